//! What the outcome search remembers. It may forget, and with full keys it is never wrong.

use std::sync::atomic::Ordering::Relaxed;

use super::tables::Entry;
use super::terms::Term;
use super::{Ruleset, Search};
use crate::store::{Val, hash_of};
use crate::{Player, Result};

/// Who wins a sum, apart from its first term's piece.
pub(super) struct Question {
    key: Key,
    /// The number that is added, in ranks for the player to move.
    offset: i32,
    hash: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// The value that is added, less its number.
    shape: Val,
    /// The name of the other terms, then a bit for the mover.
    rest: u64,
}

/// A greater number never harms its player, so one entry answers for all numbers beyond two limits.
pub(super) struct Answer<R> {
    piece: R,
    key: Key,
    loses_up_to: i32,
    wins_from: i32,
    /// The logarithm of the positions that it took to find.
    cost: u8,
}

impl<R: Ruleset> Entry for Answer<R> {
    fn hash(&self) -> u64 {
        hash_of(&(hash_of(&self.piece), self.key))
    }

    fn heap_bytes(&self) -> usize {
        self.piece.heap_bytes()
    }

    fn worth(&self) -> u8 {
        self.cost
    }
}

/// A piece with a sign and the name of further terms, and its own name.
pub(super) struct Name<R>((R, bool, u64), u64);

impl<R: Ruleset> Entry for Name<R> {
    fn hash(&self) -> u64 {
        hash_of(&self.0)
    }

    fn heap_bytes(&self) -> usize {
        self.0.0.heap_bytes()
    }
}

impl Question {
    /// A hash of the whole question.
    pub fn digest(&self) -> u64 {
        self.hash ^ hash_of(&self.offset)
    }
}

impl Search<'_> {
    #[inline]
    pub(super) fn question(
        &mut self,
        terms: &[Term],
        mut value: Val,
        mut player: Player,
    ) -> Result<Question> {
        let (first, mut rest) = (&terms[0], 0);
        // Negating the whole sum swaps the players.
        let is_flipped = first.is_negated;
        if is_flipped {
            (value, player) = (self.calc.negate(value)?, player.opponent());
        }
        for term in terms[1..].iter().rev() {
            rest = term.piece.name(
                self,
                term.is_negated != is_flipped && !term.piece.is_own_negative(),
                rest,
            )?;
        }
        let (shape, offset) = value.without_small_number();
        let key = Key { shape, rest: rest << 1 | player as u64 };
        Ok(Question { key, offset: offset * player.sign(), hash: hash_of(&(first.hash, key)) })
    }

    #[inline]
    pub(super) fn recall<R: Ruleset>(&mut self, piece: &R, question: &Question) -> Option<bool> {
        let shard = self.table::<Answer<R>>().lock(question.hash);
        let known = shard.find(question.hash, |it| it.key == question.key && it.piece == *piece)?;
        (question.offset >= known.wins_from || question.offset <= known.loses_up_to)
            .then_some(question.offset >= known.wins_from)
    }

    #[inline]
    pub(super) fn record<R: Ruleset>(
        &mut self,
        piece: &R,
        question: &Question,
        wins: bool,
        cost: u64,
    ) -> Result<()> {
        let &Question { key, offset, hash } = question;
        let (loses_up_to, wins_from, cost) = (
            if wins { i32::MIN } else { offset },
            if wins { offset } else { i32::MAX },
            cost.max(1).ilog2() as u8,
        );
        let mut shard = self.table::<Answer<R>>().lock(hash);
        let Some(known) = shard.find_mut(hash, |it| it.key == key && it.piece == *piece) else {
            self.calc.charge(piece.heap_bytes())?;
            return self.calc.insert(
                &mut shard,
                hash,
                Answer { piece: piece.clone(), key, loses_up_to, wins_from, cost },
                Entry::hash,
            );
        };
        (known.loses_up_to, known.wins_from) =
            (known.loses_up_to.max(loses_up_to), known.wins_from.min(wins_from));
        known.cost = known.cost.max(cost);
        Ok(())
    }

    /// No name is given twice, so one that is forgotten only leaves its answers out of reach.
    pub(super) fn name<R: Ruleset>(
        &mut self,
        piece: &R,
        is_negated: bool,
        rest: u64,
    ) -> Result<u64> {
        let hash = hash_of(&(piece, is_negated, rest));
        let mut shard = self.table::<Name<R>>().lock(hash);
        if let Some(known) =
            shard.find(hash, |Name(it, _)| (&it.0, it.1, it.2) == (piece, is_negated, rest))
        {
            return Ok(known.1);
        }
        let name = self.tables.names.fetch_add(1, Relaxed) + 1;
        self.calc.charge(piece.heap_bytes())?;
        self.calc.insert(
            &mut shard,
            hash,
            Name((piece.clone(), is_negated, rest), name),
            Entry::hash,
        )?;
        Ok(name)
    }
}
