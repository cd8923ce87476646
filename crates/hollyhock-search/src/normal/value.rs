//! The value search: a position's canonical form, from those of its options.

use hollyhock_values::store::{BestOptions, Val};
use hollyhock_values::{Player, Result, Signal};

use super::component::new_term;
use super::prune::{by_gift_horses, by_nimbers};
use super::sums::{is_small, sum};
use crate::runtime::Search;
use crate::seam::{Moves, NormalPlay, Successor, Words, moves_in_short_game};

/// Finds the value of a position from its moves. The caller has already looked for it in the table.
pub(super) fn by_moves<R: NormalPlay>(
    search: &mut Search,
    context: &R::Context,
    position: &R,
) -> Result<Val> {
    let (size, is_impartial) = (position.size(context), position.is_impartial(context));
    search.count_position(size.is_some() || is_impartial)?;
    let is_large =
        if size.is_some() { !is_small(size) } else { search.prunes_unsized && !is_impartial };
    if is_large {
        let term = new_term(context, position, false);
        return if is_impartial { by_nimbers(search, term) } else { by_gift_horses(search, &term) };
    }
    // An impartial position is worth the mex of all its options. A partizan one needs only those
    // that are not dominated.
    let (mut nimbers, mut best) = (Vec::new(), BestOptions::default());
    let mut collect = |search: &mut Search, player, option| {
        if is_impartial {
            nimbers.push(option);
            Ok(())
        } else {
            search.calc.offer(&mut best, player, option)
        }
    };
    let (may_defer, mut deferred) = (search.is_in_team(), Vec::new());
    for &player in &Player::BOTH[..if is_impartial { 1 } else { 2 }] {
        let mut receive =
            |successor: Successor<R>, _: Words| match sum(search, may_defer, |parts| {
                parts.add_successor(context, &successor)
            }) {
                Ok(option) => collect(search, player, option),
                Err(error) if error.is(Signal::Busy) => {
                    deferred.push((player, successor));
                    Ok(())
                }
                Err(error) => Err(error),
            };
        moves_in_short_game(context, position, player, &mut Moves(&mut receive))?;
    }
    // Other threads had started these options. Most are finished by now, and this thread helps with
    // the rest.
    for (player, successor) in deferred {
        let option = sum(search, false, |parts| parts.add_successor(context, &successor))?;
        collect(search, player, option)?;
    }
    if is_impartial { search.calc.mex(nimbers) } else { search.calc.value_of(best) }
}
