//! Dawson's Kayles, 0.07: knock down two neighbouring pins.

use hollyhock_search::HeapRule;

use crate::registry::{Entry, HeapGame};

pub(super) const ENTRY: Entry = Entry {
    name: "dawsons_kayles",
    usage: &["dawsons_kayles(heap, ...)"],
    about: "Dawson's Kayles, 0.07: knock down two neighbouring pins.",
    example: ("dawsons_kayles(4)", "*2"),
    heap_game: Some(HeapGame { parameters: 0, rule: |_| Ok(Some(HeapRule::dawsons_kayles())) }),
    ..Entry::DEFAULTS
};
