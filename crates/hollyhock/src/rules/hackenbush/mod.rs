//! Hackenbush: cut an edge of your colour or a green one, and what loses the ground falls.

mod bush;
mod cuts;
mod green;
mod rooted;
mod text;
mod theorems;

use std::sync::Arc;

use indexmap::IndexSet;

use super::registry::{Entry, Fillings, Symmetry, called_with_board};
use crate::picture::{Figure, Owner};
use crate::{
    Error, Goal, Moves, Number, Parts, Picture, Player, Position, Result, Ruleset, Solver, Working,
};
use bush::Bush;
use rooted::{Link, Rooted};

pub(super) const ENTRY: Entry = Entry {
    name: "hackenbush",
    usage: &[r#"hackenbush("BRR GB")"#, r#"hackenbush("0-1:B 1-2:R 2-0:G")"#],
    keywords: &[],
    about: "Hackenbush: Left cuts blue or green, Right red or green; what loses the ground falls.",
    example: (r#"hackenbush("BRR")"#, "1/4"),
    fillings: Fillings::Strip("BRG", Symmetry::None),
    build: |call| called_with_board(call, hackenbush),
};

/// Hackenbush, given as stalks from the ground up (`"BRR GB"`) or as the edges of any graph
/// (`"0-1:B 1-2:R 2-0:G"`). Node `0` or `ground` is the ground, and an edge with no colour is green.
///
/// ```
/// assert_eq!(hollyhock::rules::hackenbush("0-1 1-2 2-0")?.value()?.to_string(), "*");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn hackenbush(picture: &str) -> Result<Position> {
    text::read(picture).map(Position::new)
}

/// The blue-red Hackenbush stalk that is worth `value`.
///
/// ```
/// let stalk = hollyhock::rules::stalk(&"3/16".parse()?)?;
/// assert_eq!(stalk.to_string(), r#"hackenbush("BRRRB")"#);
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn stalk(value: &Number) -> Result<Position> {
    let signs = value
        .signs(1 << 24)
        .ok_or_else(|| Error::size("this stalk passes the limit of 2^24 edges"))?;
    let edges = signs
        .into_iter()
        .zip(0..)
        .map(|(owner, node)| Edge { ends: [node, node + 1], owner: Some(owner) });
    Ok(Position::new(Hackenbush { edges: edges.collect(), names: None }))
}

/// Node 0 is the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Edge {
    ends: [u32; 2],
    owner: Owner,
}

fn may_cut(player: Player, owner: Owner) -> bool {
    owner != Some(player.opponent())
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hackenbush {
    /// All of them reach the ground.
    edges: Vec<Edge>,
    /// None for stalks, whose edges are listed from the ground up.
    names: Option<Arc<[Box<str>]>>,
}

impl Hackenbush {
    /// Some of the edges, as a picture whose ground is the node `foot`.
    fn part(&self, links: &[Link], foot: u32) -> Self {
        let mut indexes: Vec<usize> = links.iter().map(|link| link.edge).collect();
        indexes.sort_unstable();
        let mut nodes = IndexSet::from([foot]);
        let renumbered = |index: usize| {
            let Edge { ends, owner } = self.edges[index];
            Edge { ends: ends.map(|end| nodes.insert_full(end).0 as u32), owner }
        };
        let edges = indexes.into_iter().map(renumbered).collect();
        let names = self.names.as_ref().map(|names| {
            [&0].into_iter().chain(&nodes[1..]).map(|&node| names[node as usize].clone()).collect()
        });
        Self { edges, names }
    }

    fn cut(&self, index: usize, moves: &mut Moves<Self>) -> Result<()> {
        let mut edges = self.edges.clone();
        edges.remove(index);
        let standing = Rooted::new(&edges);
        edges.retain(|edge| standing.reaches(edge));
        moves.add(Self { edges, names: self.names.clone() }, || self.words(index))
    }
}

impl Ruleset for Hackenbush {
    fn moves(&self, player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let mut cuts =
            (0..self.edges.len()).filter(|&index| may_cut(player, self.edges[index].owner));
        cuts.try_for_each(|index| self.cut(index, moves))
    }

    fn spelling(&self) -> String {
        format!("hackenbush(\"{}\")", self.text())
    }

    fn picture(&self) -> Option<Picture> {
        Some(Picture(Figure::Bush {
            edges: self
                .edges
                .iter()
                .map(|edge| (edge.ends.map(|end| end as usize), edge.owner))
                .collect(),
            names: self
                .names
                .as_ref()
                .map(|names| names.iter().map(|name| name.to_string()).collect()),
        }))
    }

    fn working(&self, solver: &mut Solver) -> Result<Option<Working>> {
        theorems::working(self, solver)
    }

    /// The limbs, which meet only at the ground.
    fn components(&self) -> Option<Vec<(Self, u64)>> {
        let limbs = Some(Rooted::new(&self.edges).groups(|link| link.near == 0))
            .filter(|limbs| limbs.len() > 1)?;
        Some(limbs.iter().map(|limb| (self.part(limb, 0), 1)).collect())
    }

    fn simplify(&self, parts: &mut Parts) -> Result<()> {
        Bush::bare(self.edges.clone()).simplify(parts)
    }

    fn candidate_moves(&self, goal: &mut Goal<Self>) -> Result<()> {
        cuts::find(self, goal)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.edges.as_slice())
    }
}
