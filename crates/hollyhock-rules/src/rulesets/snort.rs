//! Snort: paint a node, so that no two neighbours differ in colour.

use hollyhock_search::Position;
use hollyhock_values::{Player, Result};

use crate::board::Graph;
use crate::families::{Paint, PaintRule, Painting};
use crate::registry::{Entry, Fillings};

pub(super) const ENTRY: Entry = Entry {
    name: "snort",
    usage: &[r#"snort(GRAPH, left_only="a b", right_only="c", blue="d", red="e")"#],
    keywords: Paint::KEYWORDS,
    about: "Snort: paint a free node in your colour, so that no neighbours differ in colour.",
    example: ("snort(path(3))", "+-2"),
    fillings: Fillings::Graphs,
    build: Painting::<Snort>::called,
    ..Entry::DEFAULTS
};

/// Snort: each player paints a free node, and no two neighbours may differ in colour.
///
/// ```
/// use hollyhock::{Graph, rules};
///
/// let row = rules::snort(&Graph::path(3)?, &rules::Paint::new())?;
/// assert_eq!(row.value()?.to_string(), "+-2");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn snort(graph: &Graph, paint: &Paint) -> Result<Position> {
    Painting::<Snort>::position(graph, paint)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Snort;

impl PaintRule for Snort {
    const NAME: &str = "snort";
    const CLASH: &str = "are neighbours and differ in colour, which Snort forbids";

    fn barred(painter: Player) -> Player {
        painter.opponent()
    }
}
