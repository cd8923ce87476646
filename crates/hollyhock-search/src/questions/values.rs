//! The values and moves of positions.

use hollyhock_values::{Convention, Game, Player, Result};

use super::Solution;
use super::winners::verdict;
use crate::position::{Move, Position, Query, collect_moves, game_of};
use crate::runtime::Solver;

impl Solver {
    /// The value of a position under normal play.
    pub fn value(&mut self, position: &Position) -> Result<Game> {
        match position.known_value() {
            Some(value) => Ok(value.clone()),
            None => self.run(|search| game_of(search, position)),
        }
    }

    /// The value, the outcome, and up to `most_moves` winning moves for each player.
    pub fn solve(&mut self, position: &Position, most_moves: usize) -> Result<Solution> {
        self.run(|search| {
            let value = game_of(search, position)?;
            Ok(Solution {
                value,
                verdict: verdict(search, position, Convention::Normal, most_moves)?,
            })
        })
    }

    /// [`Position::moves`], within the limits.
    pub fn moves(&mut self, position: &Position, player: Player, most: usize) -> Result<Vec<Move>> {
        self.run(|search| {
            collect_moves(search, position, &[Query { player, target: None }], most, &mut |_, _| {
                Ok(true)
            })
        })
    }
}

impl Position {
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
}
