//! Where a ruleset puts its moves.

use hollyhock_values::Result;

/// What a move leaves.
#[derive(Clone)]
pub(crate) enum Successor<R> {
    /// A single position.
    One(R),
    /// A sum of positions, each with its number of copies.
    Sum(Vec<(R, u64)>),
}

/// A move in words, written only if someone will read it.
pub(crate) type Words<'a> = &'a dyn Fn() -> String;

/// Receives the moves of a position, one at a time.
pub struct Moves<'a, R>(pub(crate) &'a mut dyn Receiver<R>);

pub(crate) trait Receiver<R> {
    fn receive(&mut self, successor: Successor<R>, words: Words) -> Result<()>;
}

impl<R, F: FnMut(Successor<R>, Words) -> Result<()>> Receiver<R> for F {
    #[inline]
    fn receive(&mut self, successor: Successor<R>, words: Words) -> Result<()> {
        self(successor, words)
    }
}

impl<R> Moves<'_, R> {
    /// Adds a move to `next`. `words` says what the player does, such as "take 2 from the heap";
    /// it is called only for a move that is shown.
    #[inline]
    pub fn add(&mut self, next: R, words: impl Fn() -> String) -> Result<()> {
        self.0.receive(Successor::One(next), &words)
    }

    /// Adds a move that leaves a sum: several positions, each with its number of copies.
    pub fn add_sum(
        &mut self,
        pieces: impl IntoIterator<Item = (R, u64)>,
        words: impl Fn() -> String,
    ) -> Result<()> {
        self.0.receive(Successor::Sum(pieces.into_iter().collect()), &words)
    }
}
