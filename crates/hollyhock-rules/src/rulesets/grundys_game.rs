//! Grundy's game: split a heap into two of different sizes.

use hollyhock_search::HeapRule;

use crate::registry::{Entry, HeapGame};

pub(super) const ENTRY: Entry = Entry {
    name: "grundys_game",
    usage: &["grundys_game(heap, ...)"],
    about: "Grundy's game: split a heap into two of different sizes.",
    example: ("grundys_game(5)", "*2"),
    heap_game: Some(HeapGame { parameters: 0, rule: |_| Ok(Some(HeapRule::grundys_game())) }),
    ..Entry::DEFAULTS
};
