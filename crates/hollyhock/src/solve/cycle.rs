//! Naming the cycle of a ruleset whose play need not end.

use indexmap::IndexMap;

use super::{Leaves, Moves, Ruleset, Words};
use crate::error::Signal;
use crate::{Error, ErrorKind, Player};

const MOST_MOVES: usize = 100_000;
/// A longer cycle is shown by its two ends.
const MOST_SHOWN: usize = 20;

/// A shortest way from a position back to itself, by breadth-first search.
fn shortest<R: Ruleset>(start: &R) -> Option<Vec<String>> {
    let (mut parents, mut moves) = (IndexMap::from([(start.clone(), 0)]), 0);
    for mut index in 0.. {
        let (position, mut is_closed) = (parents.get_index(index)?.0.clone(), false);
        let mut receive = |leaves: Leaves<R>, _: Words| {
            let pieces = match leaves {
                Leaves::One(next) => next.components().unwrap_or_else(|| vec![(next, 1)]),
                Leaves::Sum(pieces) => pieces,
            };
            for (piece, _) in pieces {
                is_closed |= piece == *start;
                parents.entry(piece).or_insert(index);
            }
            moves += 1;
            if is_closed || moves > MOST_MOVES {
                Err(Error::signal(Signal::Enough))
            } else {
                Ok(())
            }
        };
        let listed = Player::BOTH
            .into_iter()
            .try_for_each(|player| position.moves(player, &mut Moves(&mut receive)));
        if is_closed {
            let mut cycle = vec![start.spelling()];
            while index > 0 {
                let (position, &parent) = parents.get_index(index)?;
                cycle.push(position.spelling());
                index = parent;
            }
            cycle.push(start.spelling());
            cycle.reverse();
            return Some(cycle);
        }
        listed.ok()?;
    }
    None
}

pub(crate) fn error<R: Ruleset>(start: &R) -> Error {
    let mut message = format!("play need not end: {} can be reached from itself", start.spelling());
    if let Some(mut cycle) = shortest(start) {
        if cycle.len() > MOST_SHOWN {
            cycle.splice(MOST_SHOWN / 2..cycle.len() - MOST_SHOWN / 2, ["...".to_owned()]);
        }
        message += &format!(", by {}", cycle.join(" -> "));
    }
    Error::new(ErrorKind::Ruleset, message)
}
