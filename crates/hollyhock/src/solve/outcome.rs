//! The outcome search: who wins some large components plus one value, without their values.

use smallvec::SmallVec;

use super::meter::{FIRST_TURN, Stage};
use super::terms::{Options, Term, Terms};
use super::{Estimate, Search};
use crate::error::Signal;
use crate::store::{RANKS_PER_MOVE, Val};
use crate::{Error, Player, Result};

/// Beside a value with more options than this, the terms are evaluated.
const MOST_OPTIONS: usize = 200;

/// Beside a larger term, one of up to this size is cheaper as a value.
const MIDDLING: usize = 14;

/// Where a move is made.
#[derive(Clone, Copy)]
enum Place {
    /// A term, and an index among its options.
    Term(u32, u32),
    /// The option of the value.
    Value(Val),
}

/// The moves of one position that its bounds do not settle, each with its likely gain.
struct Choices {
    options: SmallVec<[Option<Box<dyn Options>>; 2]>,
    places: Vec<(f32, Place)>,
}

fn total<'t>(terms: impl Iterator<Item = &'t Term>) -> Estimate {
    terms.fold(Estimate::ZERO, |sum, term| sum.plus(term.estimate))
}

impl Search<'_> {
    /// Whether `player`, moving first, wins the terms plus two values. With `may_defer` it gives
    /// way if another thread is at work on the same question.
    #[inline]
    pub(super) fn wins_sum(
        &mut self,
        mut terms: Terms,
        [mut small, value]: [Val; 2],
        player: Player,
        may_defer: bool,
    ) -> Result<bool> {
        while terms.len() > 1 && terms[terms.len() - 1].size.is_some_and(|size| size <= MIDDLING) {
            let last = terms.pop().map_or(Ok(Val::ZERO), |term| term.value(self))?;
            small = self.calc.add(small, last)?;
        }
        if terms.is_empty() {
            // A comparison costs far less than a sum.
            let balance = self.calc.negate(small)?;
            return Ok(!self.calc.as_good(player, balance, value)?);
        }
        let value = self.calc.add(small, value)?;
        self.wins_terms(&terms, value, player, may_defer)
    }

    fn wins_terms(
        &mut self,
        terms: &Terms,
        value: Val,
        player: Player,
        may_defer: bool,
    ) -> Result<bool> {
        if let Some(wins) = total(terms.iter()).settles(player, self.calc.store.rank(value, player))
        {
            return Ok(wins);
        }
        let (question, first) = (self.question(terms, value, player)?, &terms[0]);
        if let Some(wins) = first.piece.recall(self, &question) {
            return Ok(wins);
        }
        // A value lies between two numbers, and what is known of those may be enough.
        for (side, verdict) in [(player, true), (player.opponent(), false)] {
            if let Some(bound) =
                self.calc.store.number_below(value, side).filter(|_| !value.is_number())
            {
                let question = self.question(terms, bound, player)?;
                if first.piece.recall(self, &question) == Some(verdict) {
                    return Ok(verdict);
                }
            }
        }
        let _mark = match self.mark(question.digest()) {
            Err(_) if may_defer => return Err(Error::signal(Signal::Busy)),
            mark => mark.ok(),
        };
        let before = self.count_position(first.size)?;
        let wins = self.deeper(|search| search.try_moves(terms, value, player))?;
        first.piece.record(self, &question, wins, self.meter.positions - before)?;
        Ok(wins)
    }

    /// None if the bounds show a winning move.
    fn choices(&mut self, terms: &Terms, value: Val, player: Player) -> Result<Option<Choices>> {
        let (store, opponent, sign) = (self.calc.store, player.opponent(), player.sign() as f32);
        let mut choices = Choices { options: SmallVec::new(), places: Vec::with_capacity(40) };
        let (whole, rank) = (total(terms.iter()), store.rank(value, opponent));
        let middle = |value| {
            (store.rank(value, player) - store.rank(value, opponent)) as f32
                / (2 * RANKS_PER_MOVE) as f32
        };
        for option in store.canonical_options(value, player)? {
            self.calc.work(1)?;
            // By number avoidance, a move in a number is needed only if the terms add up to a number.
            // Others count as one move less, since a move in the terms brings the end nearer.
            let gain =
                if value.is_number() { f32::MIN } else { middle(option) - middle(value) - 1.0 };
            match whole.settles(opponent, store.rank(option, opponent)) {
                Some(false) => return Ok(None),
                Some(true) => {}
                None => choices.places.push((gain, Place::Value(option))),
            }
        }
        for (index, term) in terms.iter().enumerate() {
            if index > 0 && term.has_same_piece(&terms[index - 1]) {
                choices.options.push(None);
                continue;
            }
            let (others, mut count) = (total(terms[..index].iter().chain(&terms[index + 1..])), 0);
            let mut keep = |estimate: Estimate| {
                let estimate = estimate.signed(term.is_negated);
                let settled = others.plus(estimate).settles(opponent, rank);
                if settled.is_none() {
                    choices.places.push((
                        sign * (estimate.guess - term.estimate.guess),
                        Place::Term(index as u32, count),
                    ));
                    count += 1;
                }
                if settled == Some(false) {
                    Err(Error::signal(Signal::Enough))
                } else {
                    Ok(settled.is_none())
                }
            };
            match term.piece.options(
                self,
                if term.is_negated { opponent } else { player },
                &mut keep,
            ) {
                Err(error) if error.is(Signal::Enough) => return Ok(None),
                options => choices.options.push(Some(options?)),
            }
        }
        Ok(Some(choices))
    }

    fn try_moves(&mut self, terms: &Terms, value: Val, player: Player) -> Result<bool> {
        let Some(Choices { options, mut places }) = self.choices(terms, value, player)? else {
            return Ok(true);
        };
        // A move that another thread has started goes to the back. The first never does, since it usually wins.
        let (count, mut next) = (places.len(), 0);
        while next < places.len() {
            // Half of all positions need only their best move, so the others are sorted later.
            match next {
                0 if let Some(best) =
                    (0..count).min_by(|&a, &b| places[b].0.total_cmp(&places[a].0)) =>
                {
                    places[..=best].rotate_right(1)
                }
                1 => places[1..].sort_by(|a, b| b.0.total_cmp(&a.0)),
                _ => {}
            }
            let (gain, place) = places[next];
            let may_defer = (1..count).contains(&next);
            let opponent_wins = match place {
                Place::Value(option) => {
                    self.wins_terms(terms, option, player.opponent(), may_defer)
                }
                Place::Term(term, index) => {
                    let mut rest = terms.clone();
                    let is_negated = rest.remove(term as usize).is_negated;
                    let options =
                        options[term as usize].as_ref().expect("a term with moves has options");
                    let small = options.open(self, index as usize, is_negated, &mut rest)?;
                    self.wins_sum(rest, [small, value], player.opponent(), may_defer)
                }
            };
            match opponent_wins {
                Ok(false) => return Ok(true),
                Ok(true) => {}
                Err(error) if error.is(Signal::Busy) => places.push((gain, place)),
                Err(error) => return Err(error),
            }
            next += 1;
        }
        Ok(false)
    }

    /// Whether `player`, moving first, wins the sum that `open` gives, plus `value`. Searching
    /// several terms together may cost the product of their own searches, so evaluating them gets
    /// turns too.
    pub(crate) fn wins_by_either_method(
        &mut self,
        open: impl Fn(&mut Self) -> Result<(Terms, Val)>,
        value: Val,
        player: Player,
    ) -> Result<bool> {
        let mut turn = FIRST_TURN;
        loop {
            let (mut terms, mut small) = open(self)?;
            if terms.is_empty() {
                return self.wins_sum(terms, [small, value], player, false);
            }
            // Every option of the value may have to be tried, and a huge nimber has too many.
            let (store, rest) = (self.calc.store, self.calc.add(small, value)?);
            let is_wide = |player| {
                store
                    .canonical_options(rest, player)
                    .map_or(true, |mut it| it.nth(MOST_OPTIONS).is_some())
            };
            if Player::BOTH.into_iter().any(is_wide)
                && total(terms.iter()).settles(player, store.rank(rest, player)).is_none()
            {
                for term in terms.drain(..) {
                    let value = self.by_either_method(|search| term.value(search))?;
                    small = self.calc.add(small, value)?;
                }
            }
            let spared = usize::from(terms.first().is_some_and(|term| term.size.is_some()));
            let length = if terms.len() == spared { u64::MAX } else { turn };
            if let Some(wins) = self.within(Stage::Summing, length, |search| {
                search.wins_sum(terms.clone(), [small, value], player, false)
            })? {
                return Ok(wins);
            }
            self.within(Stage::Summing, turn, |search| {
                terms[spared..].iter().rev().try_for_each(|term| term.value(search).map(drop))
            })?;
            turn = turn.saturating_mul(2);
        }
    }
}
