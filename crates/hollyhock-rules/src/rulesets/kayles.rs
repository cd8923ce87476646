//! Kayles, 0.77: knock down one pin of a row, or two neighbours.

use hollyhock_search::HeapRule;

use crate::registry::{Entry, HeapGame};

pub(super) const ENTRY: Entry = Entry {
    name: "kayles",
    usage: &["kayles(heap, ...)"],
    about: "Kayles, 0.77: knock down one pin of a row, or two neighbours.",
    example: ("kayles(10^30)", "*"),
    heap_game: Some(HeapGame { parameters: 0, rule: |_| Ok(Some(HeapRule::kayles())) }),
    ..Entry::DEFAULTS
};
