//! The working of the stalk rule, the own-colour rule, and the colon and fusion principles.

use hollyhock_search::picture::Owner;
use hollyhock_search::{Position, Solver, Working};
use hollyhock_values::{Number, Player, Result};

use super::bush::Bush;
use super::drawn::Hackenbush;
use super::rooted::{RootedEdge, RootedPicture};
use super::text::colour;

/// A picture with more blocks than this shows only those nearest to the ground.
const MOST_STAGES: usize = 100;
/// A stalk shows only this many edges.
const MOST_SHOWN: usize = 200;

const COLON: &str = "Work down from the top. By the colon principle, whatever stands on a node may be replaced by anything \
    of the same value, and branches that meet at a node add.";
const FUSION: &str = " By the fusion principle, the nodes of a green cycle may be made one: each of its edges becomes a loop, worth *.";

pub(super) fn working(picture: &Hackenbush, solver: &mut Solver) -> Result<Option<Working>> {
    let rooted = RootedPicture::new(&picture.edges);
    let owners: Vec<Owner> =
        rooted.tree.iter().map(|link| picture.edges[link.edge].owner).collect();
    let is_stalk =
        rooted.back.is_empty() && rooted.tree.iter().all(|link| link.far == link.near + 1);
    let count = |owner| picture.edges.iter().filter(|edge| edge.owner == owner).count().to_string();
    Ok(if picture.edges.is_empty() {
        None
    } else if is_stalk && let Some(signs) = owners.iter().copied().collect::<Option<Vec<Player>>>()
    {
        Some(stalk_rule(&signs))
    } else if is_stalk && owners.iter().all(Option::is_none) {
        Some(Working::new(
            "the rule for a green stalk",
            "A green stalk of n edges can be cut to any smaller height, like a Nim heap, so it is worth *n.",
        ))
    } else if Bush::bare(picture.edges.clone()).count_if_self_supporting().is_some() {
        let statement = "Every edge reaches the ground by its own colour, so neither player can bring down the other's edges. \
            The value is the number of blue edges less the number of red ones.";
        let working = Working::new("the own-colour rule", statement);
        Some(
            working
                .row(["blue", &count(Some(Player::Left))])
                .row(["red", &count(Some(Player::Right))]),
        )
    } else {
        by_blocks(picture, &rooted, solver)?
    })
}

fn stalk_rule(signs: &[Player]) -> Working {
    let whole = signs.iter().take_while(|&&sign| sign == signs[0]).count();
    let worth = |(index, sign): (usize, &Player)| {
        format!("{}{}", sign.pick("+", "-"), Number::dyadic(1, (index + 1).saturating_sub(whole)))
    };
    let shown = || signs.iter().take(MOST_SHOWN);
    let rest = || (signs.len() > MOST_SHOWN).then(|| "...".to_owned());
    let statement = "From the ground up, each edge counts 1 until the colour first changes. From there each counts half as much \
        as the one below it. Blue edges add, and red ones subtract.";
    Working::new("the stalk rule", statement)
        .row(
            ["edge".to_owned()]
                .into_iter()
                .chain(shown().map(|&sign| colour(Some(sign)).0.into()))
                .chain(rest()),
        )
        .row(["counts".to_owned()].into_iter().chain(shown().enumerate().map(worth)).chain(rest()))
}

/// The working of the colon principle, with one stage for each block and all that stands on it.
fn by_blocks(
    picture: &Hackenbush,
    rooted: &RootedPicture,
    solver: &mut Solver,
) -> Result<Option<Working>> {
    let mut blocks = rooted.blocks();
    // `blocks` lists the loops last. Sort each next to the other blocks on its node, so that its
    // stage comes before that of the block below it.
    blocks.sort_by_key(|block| (block[0].near, block[0].far));
    let is_green =
        |block: &[RootedEdge]| block.iter().all(|link| picture.edges[link.edge].owner.is_none());
    let all_green = picture.edges.iter().all(|edge| edge.owner.is_none());
    let fuses = all_green && blocks.iter().any(|block| block.len() > 1);
    if blocks.len() == 1 && !fuses {
        return Ok(None);
    }
    let mut working = match fuses {
        true => Working::new("the colon and fusion principles", format!("{COLON}{FUSION}")),
        false => Working::new("the colon principle", COLON),
    };
    let mut nodes = vec![0; rooted.node_count()];
    picture
        .edges
        .iter()
        .flat_map(|edge| edge.ends)
        .for_each(|node| nodes[rooted.label(node as usize).unwrap_or(0)] = node);
    let name = |node: usize| {
        picture
            .names
            .as_ref()
            .map_or(node.to_string(), |names| names[nodes[node] as usize].to_string())
    };
    // In depth-first order, the nodes above a node come straight after it.
    let mut ends: Vec<usize> = (1..=rooted.node_count()).collect();
    rooted.tree.iter().rev().for_each(|link| ends[link.near] = ends[link.near].max(ends[link.far]));
    for block in blocks.iter().take(MOST_STAGES).rev() {
        let RootedEdge { near, far, edge } = block[0];
        let links = || rooted.tree.iter().chain(&rooted.back).copied();
        let above: Vec<RootedEdge> = if near == far {
            block.clone()
        } else {
            links().filter(|link| (far..ends[far]).contains(&link.far)).collect()
        };
        let shade = colour(picture.edges[edge].owner).1;
        let mut words = match block.len() {
            1 if near == far => format!("the {shade} loop at {}", name(near)),
            1 if picture.names.is_none() => format!("the {shade} edge at height {far}"),
            1 => format!("the {shade} edge {}-{}", name(near), name(far)),
            edges if fuses && is_green(block) => {
                format!("the cycles on {}, fused into {edges} loops", name(near))
            }
            edges => format!("the {edges} edges in cycles on {}", name(near)),
        };
        if let ([_], [_, _, ..]) = (&block[..], &above[..]) {
            let load: Vec<RootedEdge> =
                above.iter().copied().filter(|link| link.edge != edge).collect();
            let load = solver.value(&Position::new(picture.part(&load, nodes[far])))?;
            words += &Some(load.to_string())
                .filter(|it| it.len() <= 20)
                .map_or(", with its load".into(), |it| format!(", which carries {it}"));
        } else if above.len() > block.len() {
            words += ", with their loads";
        }
        let position = Position::new(picture.part(&above, nodes[near]));
        let value = solver.value(&position)?;
        working = working.stage(words, position, value);
    }
    Ok(Some(working))
}
