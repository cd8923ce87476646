//! Nim: take any number from one heap.

use hollyhock_search::HeapRule;

use crate::registry::{Entry, HeapGame};

pub(super) const ENTRY: Entry = Entry {
    name: "nim",
    usage: &["nim(heap, ...)"],
    about: "Nim: take any number from one heap. With no heaps, each heap game is a RULE.",
    example: ("nim(3, 4, 5)", "*2"),
    heap_game: Some(HeapGame { parameters: 0, rule: |_| Ok(Some(HeapRule::nim())) }),
    ..Entry::DEFAULTS
};
