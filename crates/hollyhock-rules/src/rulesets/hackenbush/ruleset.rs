//! Hackenbush as a ruleset: its entry in the registry, its constructors and its moves.

use hollyhock_search::picture::Figure;
use hollyhock_search::seam::{Goal, MiserePlay, Moves, NormalPlay, Parts, Rules};
use hollyhock_search::{Picture, Position, Presentation, Solver, Working};
use hollyhock_values::{Error, Number, Player, Result};

use super::bush::Bush;
use super::drawn::Hackenbush;
use super::edge::{Edge, may_cut};
use super::rooted::RootedPicture;
use super::{cuts, text, theorems};
use crate::registry::{Entry, Fillings, Symmetry, called_with_board};

pub(crate) const ENTRY: Entry = Entry {
    name: "hackenbush",
    usage: &[r#"hackenbush("BRR GB")"#, r#"hackenbush("0-1:B 1-2:R 2-0:G")"#],
    about: "Hackenbush: Left cuts blue or green, Right red or green; what loses the ground falls.",
    example: (r#"hackenbush("BRR")"#, "1/4"),
    fillings: Fillings::Strip("BRG", Symmetry::None),
    build: |call| called_with_board(call, hackenbush),
    ..Entry::DEFAULTS
};

/// Hackenbush, given as stalks from the ground up (`"BRR GB"`) or as the edges of any graph
/// (`"0-1:B 1-2:R 2-0:G"`). Node `0` or `ground` is the ground, and an edge with no colour is
/// green.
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

impl Rules for Hackenbush {
    type Context = ();

    fn moves(&self, _: &(), player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let mut cuts =
            (0..self.edges.len()).filter(|&index| may_cut(player, self.edges[index].owner));
        cuts.try_for_each(|index| self.cut(index, moves))
    }

    /// The limbs, which meet only at the ground.
    fn components(&self, _: &()) -> Option<Vec<(Self, u64)>> {
        let limbs = Some(RootedPicture::new(&self.edges).groups(|link| link.near == 0))
            .filter(|limbs| limbs.len() > 1)?;
        Some(limbs.iter().map(|limb| (self.part(limb, 0), 1)).collect())
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.edges.as_slice())
    }
}

impl NormalPlay for Hackenbush {
    fn simplify(&self, _: &(), parts: &mut Parts) -> Result<()> {
        Bush::bare(self.edges.clone()).simplify(&(), parts)
    }

    fn candidate_moves(&self, _: &(), goal: &mut Goal<Self>) -> Result<()> {
        cuts::find(self, goal)
    }
}

impl MiserePlay for Hackenbush {}

impl Presentation for Hackenbush {
    fn spelling(&self, _: &()) -> String {
        format!("hackenbush(\"{}\")", self.text())
    }

    fn picture(&self, _: &()) -> Option<Picture> {
        Some(Picture::from(Figure::Bush {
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

    fn working(&self, _: &(), solver: &mut Solver) -> Result<Option<Working>> {
        theorems::working(self, solver)
    }
}
