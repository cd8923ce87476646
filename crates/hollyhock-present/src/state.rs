//! A game in progress, whether a position or tic-tac-toe: what `play` and `explain` need of both.

use std::fmt;

use hollyhock::rules::TicTacToe;
use hollyhock::{Convention, Move, Outcome, Player, Position, Result, Solver};
use hollyhock_interpreter::evaluate::Value;

/// Something that can be played.
#[derive(Clone, Debug)]
pub enum State {
    /// A position that has a value.
    Position(Position),
    /// A board of tic-tac-toe.
    TicTacToe(TicTacToe),
}

/// What a player can force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// Nothing: the opponent can force a win.
    Loss,
    /// A draw, and no more.
    Draw,
    /// A win.
    Win,
}

/// A move in words, and what it leaves.
pub type Turn = (String, State);

pub(crate) fn turn(found: &Move) -> Turn {
    (found.words().to_owned(), State::Position(found.position().clone()))
}

impl State {
    /// The state that a value stands for, or an error if it cannot be played.
    pub fn of(value: &Value) -> Result<Self> {
        match value {
            Value::TicTacToe(board) => Ok(Self::TicTacToe(*board)),
            _ => value.position().cloned().map(Self::Position),
        }
    }

    /// Whose turn it is, if the board says so.
    pub fn mover(&self) -> Option<Player> {
        if let Self::TicTacToe(board) = self { Some(board.to_move()) } else { None }
    }

    /// What a player is called in this game.
    pub fn name(&self, player: Player) -> &'static str {
        [["Left", "Right"], ["X", "O"]][usize::from(self.mover().is_some())][player as usize]
    }

    /// The first `most` of a player's moves.
    pub fn moves(&self, solver: &mut Solver, player: Player, most: usize) -> Result<Vec<Turn>> {
        Ok(match self {
            Self::Position(position) => {
                solver.moves(position, player, most)?.iter().map(turn).collect()
            }
            Self::TicTacToe(board) => board
                .moves()
                .take(most)
                .map(|(words, next)| (words, Self::TicTacToe(next)))
                .collect(),
        })
    }

    /// What `player` can force, moving first.
    pub fn fate(
        &self,
        solver: &mut Solver,
        player: Player,
        convention: Convention,
    ) -> Result<Fate> {
        Ok(match self {
            Self::Position(position) if solver.wins(position, player, convention)? => Fate::Win,
            Self::Position(_) => Fate::Loss,
            Self::TicTacToe(board) => match board.outcome(convention) {
                Outcome::Next => Fate::Win,
                Outcome::Previous => Fate::Loss,
                _ => Fate::Draw,
            },
        })
    }

    /// Whether `player` loses by moving first, unless that takes more than a short search.
    pub fn plainly_loses(
        &self,
        solver: &mut Solver,
        player: Player,
        convention: Convention,
    ) -> Result<Option<bool>> {
        const MOST_POSITIONS: u64 = 300;
        match self {
            Self::Position(position) => Ok(solver
                .wins_at_a_glance(position, player, convention, MOST_POSITIONS)?
                .map(|wins| !wins)),
            Self::TicTacToe(_) => Ok(Some(self.fate(solver, player, convention)? == Fate::Loss)),
        }
    }

    /// A move that wins or, failing that, draws.
    pub fn sound_move(
        &self,
        solver: &mut Solver,
        player: Player,
        convention: Convention,
    ) -> Result<Option<Turn>> {
        match self {
            Self::Position(position) => {
                Ok(solver.winning_move(position, player, convention)?.as_ref().map(turn))
            }
            Self::TicTacToe(board) => {
                let sound =
                    board.moves().filter(|(_, next)| next.outcome(convention) != Outcome::Next);
                let quickest =
                    sound.min_by_key(|(_, next)| next.moves_left(convention).unwrap_or(u32::MAX));
                Ok(quickest.map(|(words, next)| (words, Self::TicTacToe(next))))
            }
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(position) => position.fmt(f),
            Self::TicTacToe(board) => board.fmt(f),
        }
    }
}
