//! The large components of a sum, whose values are not known, with their types erased.

use std::any::Any;
use std::rc::Rc;

use smallvec::SmallVec;

use super::answers::Question;
use super::{Estimate, Leaves, Moves, Ruleset, Search, Words};
use crate::store::{Val, hash_of};
use crate::{Player, Result};

#[derive(Clone)]
pub(crate) struct Term {
    pub(super) piece: Rc<dyn Piece>,
    pub(super) is_negated: bool,
    pub(super) hash: u64,
    /// See [`Ruleset::size`].
    pub(super) size: Option<usize>,
    /// With the sign applied.
    pub(super) estimate: Estimate,
}

/// The largest first.
pub(crate) type Terms = SmallVec<[Term; 2]>;

/// A position of some ruleset.
pub(super) trait Piece: Any {
    fn is(&self, other: &dyn Piece) -> bool;
    fn is_own_negative(&self) -> bool;
    fn evaluate(&self, search: &mut Search) -> Result<Val>;
    /// `player`'s options, of which only those are kept, in order, that `keep` accepts.
    fn options(
        &self,
        search: &mut Search,
        player: Player,
        keep: &mut dyn FnMut(Estimate) -> Result<bool>,
    ) -> Result<Box<dyn Options>>;
    fn recall(&self, search: &mut Search, question: &Question) -> Option<bool>;
    fn record(&self, search: &mut Search, question: &Question, wins: bool, cost: u64)
    -> Result<()>;
    /// A name for this piece with a sign, followed by the terms that have the name `rest`.
    fn name(&self, search: &mut Search, is_negated: bool, rest: u64) -> Result<u64>;
}

pub(super) trait Options {
    /// Adds an option's large components to `terms`, and gives the sum of its others.
    fn open(
        &self,
        search: &mut Search,
        index: usize,
        is_negated: bool,
        terms: &mut Terms,
    ) -> Result<Val>;
}

impl<R: Ruleset> Leaves<R> {
    #[inline]
    pub(super) fn estimate(&self) -> Estimate {
        let copied = |(piece, copies): &(R, u64)| {
            if *copies == 1 { piece.estimate() } else { Estimate::new() }
        };
        match self {
            Self::One(position) => position.estimate(),
            Self::Sum(pieces) => pieces.iter().map(copied).fold(Estimate::ZERO, Estimate::plus),
        }
    }
}

impl<R: Ruleset> Options for Vec<Leaves<R>> {
    fn open(
        &self,
        search: &mut Search,
        index: usize,
        is_negated: bool,
        terms: &mut Terms,
    ) -> Result<Val> {
        search.open(&self[index], is_negated, terms)
    }
}

impl<R: Ruleset> Piece for R {
    fn is(&self, other: &dyn Piece) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn is_own_negative(&self) -> bool {
        self.is_impartial()
    }

    fn evaluate(&self, search: &mut Search) -> Result<Val> {
        search.sum(false, |parts| parts.add(self))
    }

    fn options(
        &self,
        search: &mut Search,
        player: Player,
        keep: &mut dyn FnMut(Estimate) -> Result<bool>,
    ) -> Result<Box<dyn Options>> {
        let mut options = Vec::with_capacity(32);
        let mut receive = |leaves: Leaves<R>, _: Words| {
            search.calc.work(1 + self.heap_bytes() / 4)?;
            if keep(leaves.estimate())? {
                if options.len() == options.capacity() {
                    search.calc.expect_room(
                        2 * options.len() * (size_of_val(&leaves) + self.heap_bytes()),
                    )?;
                }
                options.push(leaves);
            }
            Ok(())
        };
        self.moves(
            if self.is_impartial() { Player::Left } else { player },
            &mut Moves(&mut receive),
        )?;
        Ok(Box::new(options))
    }

    fn recall(&self, search: &mut Search, question: &Question) -> Option<bool> {
        search.recall(self, question)
    }

    fn record(
        &self,
        search: &mut Search,
        question: &Question,
        wins: bool,
        cost: u64,
    ) -> Result<()> {
        search.record(self, question, wins, cost)
    }

    fn name(&self, search: &mut Search, is_negated: bool, rest: u64) -> Result<u64> {
        search.name(self, is_negated, rest)
    }
}

impl Term {
    pub(super) fn new<R: Ruleset>(position: &R, is_negated: bool) -> Self {
        let is_negated = is_negated && !position.is_impartial();
        let estimate = position.estimate().signed(is_negated);
        Self {
            piece: Rc::new(position.clone()),
            is_negated,
            hash: hash_of(position),
            size: position.size(),
            estimate,
        }
    }

    pub(super) fn has_same_piece(&self, other: &Self) -> bool {
        self.hash == other.hash && self.piece.is(&*other.piece)
    }

    pub(super) fn value(&self, search: &mut Search) -> Result<Val> {
        let value = self.piece.evaluate(search)?;
        if self.is_negated { search.calc.negate(value) } else { Ok(value) }
    }

    /// Puts this term in its place among others, unless it cancels one: G + (-G) = 0.
    pub(crate) fn join(self, terms: &mut Terms) {
        let cancels = |other: &Self| {
            self.has_same_piece(other)
                && (self.is_negated != other.is_negated || self.piece.is_own_negative())
        };
        match terms.iter().position(cancels) {
            Some(index) => drop(terms.remove(index)),
            None => terms.insert(
                terms.partition_point(|other| (other.size, other.hash) > (self.size, self.hash)),
                self,
            ),
        }
    }
}

impl Search<'_> {
    /// The large components of a position that is asked about, and the sum of its others.
    pub(crate) fn open_apart<R: Ruleset>(
        &mut self,
        leaves: &Leaves<R>,
        is_negated: bool,
    ) -> Result<(Terms, Val)> {
        self.by_either_method(|search| {
            let mut terms = Terms::new();
            search.open(leaves, is_negated, &mut terms).map(|small| (terms, small))
        })
    }

    /// Adds the large components of a position to `terms`, and gives the sum of its others.
    #[inline]
    pub(super) fn open<R: Ruleset>(
        &mut self,
        leaves: &Leaves<R>,
        is_negated: bool,
        terms: &mut Terms,
    ) -> Result<Val> {
        let value = self.simplified_into(leaves, false, Some((terms, is_negated)))?;
        if is_negated { self.calc.negate(value) } else { Ok(value) }
    }
}
