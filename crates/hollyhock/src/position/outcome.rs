//! Who wins a position under normal play, by the outcome search where values would cost more.

use super::moves::Query;
use super::{Kind, Position};
use crate::solve::{FIRST_TURN, Search, Stage, Terms};
use crate::store::Val;
use crate::{Game, Move, Player, Result};

/// More copies of a board than this are evaluated and multiplied.
const MOST_COPIES: i64 = 4;
/// Where a player has more moves than this, the winning ones are found from values.
const MOST_TRIED: usize = 20_000;

/// Boards, each with whether it is negated.
type Boards = Vec<(Position, bool)>;

/// A term as copies of one board, and whether they are negated.
fn as_boards(term: &Position) -> Option<(&Position, i64, bool)> {
    match &term.unnamed().0.kind {
        _ if term.known_value().is_some() || term.unnamed().known_value().is_some() => None,
        Kind::Board(_) => Some((term.unnamed(), 1, false)),
        Kind::Negative(inner) => crate::stack::deeper(|| as_boards(inner))
            .map(|(board, count, is_negated)| (board, count, !is_negated)),
        Kind::Copies(count, unit) if unit.unnamed().board().is_some() => as_boards(unit)
            .zip(count.to_i64().filter(|&count| count <= MOST_COPIES))
            .map(|((board, ..), count)| (board, count, false)),
        _ => None,
    }
}

impl Search<'_> {
    /// The large components of some boards, and the sum of their others.
    fn open_all(&mut self, boards: &[(Position, bool)]) -> Result<(Terms, Val)> {
        let (mut terms, mut small) = (Terms::new(), Val::ZERO);
        for (board, is_negated) in
            boards.iter().filter_map(|(board, is_negated)| Some((board.board()?, *is_negated)))
        {
            let (own, value) = board.open(self, is_negated)?;
            own.into_iter().for_each(|term| term.join(&mut terms));
            small = self.calc.add(small, value)?;
        }
        Ok((terms, small))
    }

    /// Whether a board has a large component. One that has none keeps its value from now on.
    fn is_large(&mut self, board: &Position) -> Result<bool> {
        let value = self.together(|search| {
            search
                .open_all(&[(board.clone(), false)])
                .map(|(terms, value)| terms.is_empty().then_some(value))
        })?;
        let game = value.map(|value| self.calc.export(value)).transpose()?;
        Ok(game.map(|game| board.0.value.get_or_init(|| game)).is_none())
    }

    /// Moves a sum's large boards to `boards`, and gives the value of its other terms.
    fn sort_terms(
        &mut self,
        position: &Position,
        is_negated: bool,
        boards: &mut Boards,
    ) -> Result<Val> {
        let (mut rest, before) = (Vec::new(), boards.len());
        let terms = if position.known_value().is_some() {
            Vec::new()
        } else {
            super::terms::paired(position.unnamed()).1
        };
        for term in terms {
            match as_boards(&term) {
                Some((board, count, sign)) if self.is_large(board)? => {
                    boards.extend((0..count).map(|_| (board.clone(), sign != is_negated)))
                }
                _ => rest.push(term),
            }
        }
        self.val_of(&if boards.len() == before { position.clone() } else { rest.into_iter().sum() })
    }

    /// Whether `player`, moving first, wins `position` minus `other`.
    pub(super) fn wins_difference(
        &mut self,
        position: &Position,
        other: &Position,
        player: Player,
    ) -> Result<bool> {
        let mut boards = Boards::new();
        let (value, other) = (
            self.sort_terms(position, false, &mut boards)?,
            self.sort_terms(other, true, &mut boards)?,
        );
        if boards.is_empty() {
            return Ok(!self.calc.as_good(player, other, value)?);
        }
        let value = self.calc.subtract(value, other)?;
        self.together(|search| {
            search.wins_by_either_method(|search| search.open_all(&boards), value, player)
        })
    }

    /// Up to `most` winning moves, by an outcome search after each move. It gives none if the
    /// position's parts are all solved, or if its moves are too many.
    pub(super) fn winning_moves_by_search(
        &mut self,
        position: &Position,
        player: Player,
        most: usize,
    ) -> Result<Option<Vec<Move>>> {
        let (pairs, rest) = super::terms::paired(position.unnamed());
        let mut has_large = false;
        for (board, ..) in pairs.iter().flatten().chain(&rest).filter_map(as_boards) {
            has_large = has_large
                || board.board().is_some_and(|it| it.outcome().is_none())
                    && self.is_large(board)?;
        }
        let all = [Query { player, target: None }];
        let mut moves = self.collect_moves(
            position,
            &all,
            if has_large { MOST_TRIED + 1 } else { 0 },
            &mut |_, _| Ok(true),
        )?;
        if !(1..=MOST_TRIED).contains(&moves.len()) {
            return Ok(None);
        }
        // The search that found the winner has proved one move already, and short turns come to it soon.
        let (zero, mut winning, mut turn) =
            (Position::from(Game::zero()), Vec::new(), if most == 1 { 1 } else { u64::MAX });
        while !moves.is_empty() {
            for candidate in std::mem::take(&mut moves) {
                match self.within(Stage::Glancing, turn, |search| {
                    search.wins_difference(&candidate.position, &zero, player.opponent())
                })? {
                    Some(true) => {}
                    Some(false) => winning.push(candidate),
                    None => moves.push(candidate),
                }
                if winning.len() == most {
                    return Ok(Some(winning));
                }
            }
            turn = turn.saturating_mul(4).max(FIRST_TURN / 16);
        }
        Ok(Some(winning))
    }
}
