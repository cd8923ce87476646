//! A subtraction game: take one of the listed amounts from one heap.

use hollyhock_search::HeapRule;
use hollyhock_values::Result;

use crate::registry::{Argument, Entry, HeapGame};

pub(super) const ENTRY: Entry = Entry {
    name: "subtraction",
    usage: &["subtraction([1,3,4], heap, ...)"],
    about: "A subtraction game: take one of the listed amounts from one heap.",
    example: ("subtraction([1,3,4], 1000)", "*2"),
    heap_game: Some(HeapGame { parameters: 1, rule }),
    ..Entry::DEFAULTS
};

fn rule(parameters: &[Argument]) -> Result<Option<HeapRule>> {
    let [amounts] = parameters else { return Ok(None) };
    let Some(items) = amounts.list() else { return Ok(None) };
    let sizes = items.iter().map(Argument::size).collect::<Result<Vec<_>>>()?;
    HeapRule::subtraction(sizes).map(Some).map_err(|error| error.at(amounts.span.clone()))
}
