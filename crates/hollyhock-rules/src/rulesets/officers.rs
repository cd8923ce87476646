//! Officers, 0.6: take one counter, and leave one or two heaps.

use hollyhock_search::HeapRule;

use crate::registry::{Entry, HeapGame};

pub(super) const ENTRY: Entry = Entry {
    name: "officers",
    usage: &["officers(heap, ...)"],
    about: "Officers, 0.6: take one counter, and leave one or two heaps.",
    example: ("officers(20627)", "*277"),
    heap_game: Some(HeapGame { parameters: 0, rule: |_| Ok(Some(HeapRule::officers())) }),
    ..Entry::DEFAULTS
};
