//! A figure for the web page: a finished picture with the spots that can be chosen, or for what
//! people draw themselves, nodes and edges with places to start from.

use hollyhock::Player;
use hollyhock::internal::{Dye, Figure, Owner, Square};
use serde_json::{Value as Json, json};

use super::bush::Standing;
use super::scene::{Point, rounded};
use super::{formula, graph, svg};
use crate::state::State;

/// The pixels of an edge.
const EDGE: f64 = 62.0;
/// A larger graph is a finished picture.
const MOST_MOVABLE: usize = 300;
const MOST_SPOTS: usize = 2500;

fn place(point: Point) -> Json {
    json!([(point.x * EDGE).round(), (point.y * EDGE).round()])
}

fn owner_name(owner: Owner) -> &'static str {
    ["left", "right", "either"][owner.map_or(2, |player| player as usize)]
}

fn bush(edges: &[([usize; 2], Owner)], names: Option<&[String]>) -> Json {
    let Standing { places, first_foot, .. } = Standing::new(edges);
    let name = |node: usize| names.map_or_else(|| node.to_string(), |names| names[node].clone());
    let mut feet = places[first_foot..].iter();
    let edge = |&(ends, owner): &([usize; 2], Owner)| json!({ "ends": ends.map(name), "owner": owner_name(owner), "foot": ends.contains(&0).then(|| feet.next().map(|foot| (foot.x * EDGE).round())) });
    let standing: std::collections::BTreeSet<usize> =
        edges.iter().flat_map(|edge| edge.0).filter(|&node| node != 0).collect();
    let nodes = standing
        .into_iter()
        .map(|node| json!({ "name": name(node), "place": place(places[node]) }));
    json!({ "kind": "bush", "named": names.is_some(), "nodes": nodes.collect::<Vec<_>>(), "edges": edges.iter().map(edge).collect::<Vec<_>>() })
}

fn dye_name(dye: Dye) -> &'static str {
    match dye {
        Dye::Free => "free",
        Dye::Dead => "dead",
        Dye::Tinted(Player::Left) => "left_only",
        Dye::Tinted(Player::Right) => "right_only",
        Dye::Painted(Player::Left) => "blue",
        Dye::Painted(Player::Right) => "red",
    }
}

fn letter(square: &Square) -> char {
    match *square {
        Square::Free => '.',
        Square::Blocked => '#',
        Square::Piece { letter, .. } => letter,
    }
}

/// `figure` is the state's own, if it is one board. It gives null for what has no picture, or too large a one.
pub fn for_page(figure: Option<&Figure>, state: &State) -> Json {
    let scene = match figure {
        Some(Figure::Bush { edges, names }) if edges.len() <= MOST_MOVABLE => {
            return bush(edges, names.as_deref());
        }
        Some(Figure::Graph { nodes, edges, plan }) if nodes.len() + edges.len() <= MOST_MOVABLE => {
            let placed = nodes.iter().zip(graph::places(nodes.len(), edges, plan));
            let nodes = placed.map(|((name, dye), point)| json!({ "name": name, "dye": dye_name(*dye), "place": place(point) }));
            return json!({ "kind": "graph", "nodes": nodes.collect::<Vec<_>>(), "edges": edges });
        }
        Some(figure) => formula::figure(figure).ok(),
        None => formula::terms(state)
            .ok()
            .filter(|terms| terms.iter().any(formula::Term::is_figure))
            .and_then(|terms| formula::scene(&terms).ok()),
    };
    let Some(scene) = scene else { return Json::Null };
    let spot = |(id, words, [corner, size]): &(String, String, [Point; 2])| json!({ "id": id, "words": words, "box": ([corner.x, corner.y, size.x, size.y].map(rounded)) });
    let rows = if let Some(Figure::Board(rows)) = figure {
        Some(rows.iter().map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>())
    } else {
        None
    };
    let spots: Vec<Json> =
        scene.spots.iter().filter(|_| scene.spots.len() <= MOST_SPOTS).map(spot).collect();
    json!({ "kind": "drawing", "svg": svg::write(&scene, ""), "spots": spots, "rows": rows, "has_heaps": matches!(figure, Some(Figure::Heaps(_))) })
}
