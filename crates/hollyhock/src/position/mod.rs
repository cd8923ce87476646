//! Positions with their real moves: boards of any ruleset, values, and what is built from them.

mod board;
mod evaluate;
#[allow(missing_docs, reason = "public only through `internal`")]
mod inspect;
mod misere;
mod moves;
mod outcome;
mod spelling;
mod terms;
mod verdict;

use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use board::Board;
pub use inspect::{Inspect, View};

use crate::player::ByPlayer;
use crate::solve::require_integer;
use crate::{Game, Move, Number, Player, Result, Ruleset, Solution, Solver, stack};

/// A game with its real moves: a board of any ruleset, a value, or a sum of them.
///
/// Unlike a [`Game`], a position is never simplified, so its moves can be named and played. It is
/// immutable and cheap to clone. For the built-in rulesets it prints as an expression that the
/// `hollyhock` command reads.
///
/// ```
/// use hollyhock::{Game, Player, Position, rules};
///
/// let sum = rules::hackenbush("BR")? + Position::from(Game::star());
/// assert_eq!(sum.value()?.to_string(), "1/2*");
/// let moves = sum.moves(Player::Right, 10)?;
/// assert_eq!(moves[0].position().to_string(), r#"hackenbush("B") + *"#);
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone)]
pub struct Position(Arc<Node>);

struct Node {
    kind: Kind,
    value: OnceLock<Game>,
    /// The number of nodes when written out as a tree, saturating. A name counts as one.
    size: u32,
    /// Whether it is made of numbers alone. Its value is then known from the start.
    is_plain: bool,
}

/// The call that gave a position. It reads back only until a definition that it rests on changes.
#[derive(Clone)]
struct Label {
    name: Arc<str>,
    is_current: Arc<AtomicBool>,
}

enum Kind {
    /// A value, with the moves of its canonical form.
    Value(Game),
    Board(Box<dyn Board>),
    Braces(ByPlayer<Vec<Position>>),
    Sum(Vec<Position>),
    /// Two or more copies.
    Copies(Number, Position),
    Negative(Position),
    Ordinal([Position; 2]),
    Named(Label, Position),
}

impl Kind {
    fn children(&self) -> impl Iterator<Item = &Position> {
        let (first, second): (&[Position], &[Position]) = match self {
            Self::Value(_) | Self::Board(_) => (&[], &[]),
            Self::Braces(ByPlayer([left, right])) => (left, right),
            Self::Sum(parts) => (parts, &[]),
            Self::Copies(_, only) | Self::Negative(only) | Self::Named(_, only) => {
                (std::slice::from_ref(only), &[])
            }
            Self::Ordinal(pair) => (pair, &[]),
        };
        first.iter().chain(second)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if self.kind.children().next().is_some() {
            let kind = std::mem::replace(&mut self.kind, Kind::Sum(Vec::new()));
            stack::deeper(|| drop(kind));
        }
    }
}

impl Position {
    fn of(kind: Kind) -> Self {
        let size = match kind {
            Kind::Named(..) => 1,
            _ => kind.children().map(|child| child.0.size).fold(1, u32::saturating_add),
        };
        let total: Option<Number> = match &kind {
            Kind::Sum(parts) => parts.iter().map(Self::plain_number).sum(),
            Kind::Negative(inner) => inner.plain_number().map(Neg::neg),
            Kind::Named(_, inner) => inner.plain_number(),
            _ => None,
        };
        let total = total.and_then(|total| total.within_limit().ok()).map(Game::from);
        let is_plain =
            total.is_some() || matches!(&kind, Kind::Value(value) if value.shape.is_none());
        Self(Arc::new(Node {
            kind,
            value: total.map_or_else(OnceLock::new, OnceLock::from),
            size,
            is_plain,
        }))
    }

    fn unnamed(&self) -> &Self {
        if let Kind::Named(_, inner) = &self.0.kind { inner } else { self }
    }

    /// A position of any ruleset.
    pub fn new(board: impl Ruleset) -> Self {
        Self::of(Kind::Board(Box::new(board)))
    }

    /// `{left | right}`: the game with exactly these options.
    ///
    /// ```
    /// use hollyhock::{Game, Position};
    ///
    /// let game = Position::from_options([Game::from(-1), Game::zero()], [Game::from(1)]);
    /// assert_eq!(format!("{game} = {}", game.value()?), "{-1,0|1} = 1/2");
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn from_options<P: Into<Self>>(
        left: impl IntoIterator<Item = P>,
        right: impl IntoIterator<Item = P>,
    ) -> Self {
        let left = left.into_iter().map(Into::into).collect();
        Self::of(Kind::Braces(ByPlayer([left, right.into_iter().map(Into::into).collect()])))
    }

    /// `count` copies of this position, or of its negative. It fails unless `count` is an integer.
    pub fn times(&self, count: impl Into<Number>) -> Result<Self> {
        let count = count.into();
        require_integer(&count)?;
        let copies = self.copies(count.abs());
        Ok(if count.sign().is_lt() { -copies } else { copies })
    }

    fn copies(&self, count: Number) -> Self {
        match count.to_i64() {
            Some(0) => Game::zero().into(),
            Some(1) => self.clone(),
            _ => Self::of(Kind::Copies(count, self.clone())),
        }
    }

    /// The ordinal sum `self : upper`, in which any move in `self` removes all of `upper`.
    #[must_use]
    pub fn ordinal_sum(&self, upper: &Self) -> Self {
        Self::of(Kind::Ordinal([self.clone(), upper.clone()]))
    }

    /// The first `most` of a player's moves.
    pub fn moves(&self, player: Player, most: usize) -> Result<Vec<Move>> {
        Solver::scratch(|solver| solver.moves(self, player, most))
    }

    /// The value, with no limits. [`Solver::value`] has them.
    pub fn value(&self) -> Result<Game> {
        Solver::scratch(|solver| solver.value(self))
    }

    /// The value, the outcome and up to [`Solution::DEFAULT_MOVES`] winning moves for each player,
    /// with no limits. [`Solver::solve`] has them.
    pub fn solve(&self) -> Result<Solution> {
        Solver::scratch(|solver| solver.solve(self, Solution::DEFAULT_MOVES))
    }

    fn board(&self) -> Option<&dyn Board> {
        if let Kind::Board(board) = &self.0.kind { Some(&**board) } else { None }
    }

    pub(crate) fn known_value(&self) -> Option<&Game> {
        match &self.0.kind {
            Kind::Value(value) => Some(value),
            _ => self.0.value.get(),
        }
    }
}

impl From<Game> for Position {
    /// The position with the moves of the canonical form.
    fn from(value: Game) -> Self {
        Self::of(Kind::Value(value))
    }
}

impl std::iter::Sum for Position {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        /// A sum within a sum is merged into it, unless doubling would make it grow without bound.
        const MOST_MERGED: usize = 1000;
        let mut parts = Vec::new();
        for term in terms {
            match &term.0.kind {
                Kind::Sum(inner) if inner.len() <= MOST_MERGED => parts.extend_from_slice(inner),
                _ => parts.push(term),
            }
        }
        match parts.as_slice() {
            [] => Game::zero().into(),
            [only] => only.clone(),
            _ => Self::of(Kind::Sum(parts)),
        }
    }
}

impl Add for Position {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        [self, other].into_iter().sum()
    }
}

impl Sub for Position {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Neg for Position {
    type Output = Self;

    fn neg(self) -> Self {
        match &self.0.kind {
            Kind::Negative(inner) => inner.clone(),
            Kind::Value(value) if let Some(negative) = value.quick_negative() => negative.into(),
            _ => Self::of(Kind::Negative(self)),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
