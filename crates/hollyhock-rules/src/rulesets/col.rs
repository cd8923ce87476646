//! Col: paint a node, so that no two neighbours share a colour.

use hollyhock_search::{Position, Working};
use hollyhock_values::{Game, Number, Player, Result};

use crate::board::Graph;
use crate::families::{Paint, PaintRule, Painting, Tint};
use crate::registry::{Entry, Fillings};

pub(super) const ENTRY: Entry = Entry {
    name: "col",
    usage: &[r#"col(GRAPH, left_only="a b", right_only="c", blue="d", red="e")"#],
    keywords: Paint::KEYWORDS,
    about: "Col: paint a free node in your colour, so that no neighbours share a colour.",
    example: (r#"col("a-b", left_only="a")"#, "1/2"),
    fillings: Fillings::Graphs,
    build: Painting::<Col>::called,
    ..Entry::DEFAULTS
};

/// Col: each player paints a free node, and no two neighbours may share a colour.
///
/// ```
/// use hollyhock::{Graph, rules};
///
/// let map = rules::col(&Graph::from_regions("AAB|CCB")?, &rules::Paint::new())?;
/// assert_eq!(map.value()?.to_string(), "0");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn col(graph: &Graph, paint: &Paint) -> Result<Position> {
    Painting::<Col>::position(graph, paint)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Col;

impl PaintRule for Col {
    const NAME: &str = "col";
    const CLASH: &str = "are neighbours and share a colour, which Col forbids";

    fn barred(painter: Player) -> Player {
        painter
    }

    /// Conway's chain rule: a chain of two or more nodes, with no tints between its ends, is worth
    /// half a move to the owner of each tinted end. So a ring with no tints is worth zero.
    fn closed_form(nodes: &[(Tint, usize)]) -> Option<Game> {
        let is_chain =
            nodes.iter().all(|&(tint, degree)| degree == 1 || degree == 2 && tint == Tint::EITHER);
        is_chain
            .then(|| Number::dyadic(nodes.iter().map(|node| node.0.lean()).sum::<i32>(), 1).into())
    }

    fn working(nodes: &[(Tint, usize)]) -> Option<Working> {
        let count = |lean| nodes.iter().filter(|node| node.0.lean() == lean).count().to_string();
        let statement = "A chain with no tints between its ends is worth half a move to the owner of each tinted end. A ring with no tints is worth 0.";
        let working = Working::new("Conway's chain rule", statement);
        let is_ring = nodes.iter().all(|node| node.1 == 2);
        let working = if is_ring {
            working
        } else {
            working.row(["Left's ends", &count(1)]).row(["Right's ends", &count(-1)])
        };
        Self::closed_form(nodes).map(|_| working)
    }
}
