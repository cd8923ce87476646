//! Misère play, in which a player who cannot move wins.
//!
//! Values and their shortcuts do not hold here, so this searches the real moves of whole sums. It
//! uses only what keeps those moves: a ruleset's components, and the order of parts not mattering.

use std::sync::Arc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::moves::Query;
use super::terms::Written;
use super::{Kind, Position};
use crate::player::ByPlayer;
use crate::rules::heaps::Heaps;
use crate::solve::Search;
use crate::value::UpStar;
use crate::{Convention, Error, Game, Player, Result};

/// A part's index, and whether it is negated.
type Part = (u32, bool);

/// Parts in increasing order, each with its number of copies.
type Sum = Vec<(Part, u64)>;

/// What makes two parts the same.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Value(Game),
    Board(Written),
    /// By address, which the part's own record keeps in use.
    Braces(usize),
    Ordinal(usize, Sum),
}

struct Record {
    position: Position,
    is_impartial: bool,
    options: ByPlayer<Option<Arc<[Sum]>>>,
}

impl Record {
    fn nim_heap(&self) -> Option<UBig> {
        let Kind::Value(value) = &self.position.0.kind else { return None };
        value.nim_value()?.to_whole()
    }
}

#[derive(Default)]
struct Misere {
    /// None for a part in which nobody can move.
    indexes: FxHashMap<Identity, (Option<u32>, Position)>,
    parts: Vec<Record>,
    wins: FxHashMap<(Sum, Player), bool>,
    /// The question at each depth of the path that is a power of two, from [`FIRST_ANCHOR`] on.
    anchors: Vec<(Sum, Player)>,
}

/// A loop comes round again and again, so it is enough to look for it deep down, and to look back
/// to one place (Brent's method).
const FIRST_ANCHOR: usize = 64;

/// How the search came to a sum: its depth, and the part in which the last move was made.
#[derive(Clone, Copy, Default)]
struct Arrival {
    depth: usize,
    part: usize,
}

fn too_many_copies() -> Error {
    Error::size("misère play is searched with fewer than 2^63 copies of a part")
}

/// Sorts parts, and gathers equal ones.
fn gathered(mut sum: Sum) -> Result<Sum> {
    sum.sort_unstable();
    let total =
        |run: &[(Part, u64)]| run.iter().try_fold(0u64, |total, it| total.checked_add(it.1));
    sum.chunk_by(|a, b| a.0 == b.0)
        .map(|run| Ok((run[0].0, total(run).ok_or_else(too_many_copies)?)))
        .collect()
}

impl Misere {
    fn sum_of(&mut self, position: &Position, search: &mut Search) -> Result<Sum> {
        let mut sum = Sum::new();
        self.add(position, false, 1, &mut sum, search)?;
        gathered(sum)
    }

    fn add(
        &mut self,
        position: &Position,
        negated: bool,
        copies: u64,
        sum: &mut Sum,
        search: &mut Search,
    ) -> Result<()> {
        let times = |count: Option<u64>| {
            count.and_then(|it| it.checked_mul(copies)).ok_or_else(too_many_copies)
        };
        let mut add = |part: &Position, negated, copies, search: &mut Search| {
            search.deeper(|search| self.add(part, negated, copies, sum, search))
        };
        let identity = match &position.0.kind {
            Kind::Sum(parts) => {
                return parts.iter().try_for_each(|part| add(part, negated, copies, search));
            }
            Kind::Copies(count, unit) => {
                return add(unit, negated, times(count.to_i64().map(i64::unsigned_abs))?, search);
            }
            Kind::Named(_, inner) => return add(inner, negated, copies, search),
            Kind::Negative(inner) => return add(inner, !negated, copies, search),
            Kind::Board(board) if let Some(parts) = board.split() => {
                return parts.iter().try_for_each(|(part, count)| {
                    add(part, negated, times(Some(*count))?, search)
                });
            }
            Kind::Board(_)
                if let Some((heaps, heap)) = single_heap(position)
                    && heaps.rule.takes().is_none() =>
            {
                return add(
                    &Game::from(UpStar::new(0, heap.clone())).into(),
                    negated,
                    copies,
                    search,
                );
            }
            Kind::Board(_) => Identity::Board(Written(position.clone())),
            Kind::Value(value) => Identity::Value(value.clone()),
            Kind::Braces(_) => Identity::Braces(Arc::as_ptr(&position.0).addr()),
            Kind::Ordinal([lower, upper]) => Identity::Ordinal(
                Arc::as_ptr(&lower.0).addr(),
                search.deeper(|search| self.sum_of(upper, search))?,
            ),
        };
        if let Some(index) = self.index_of(identity, position, search)? {
            sum.push(((index, negated && !self.parts[index as usize].is_impartial), copies));
        }
        Ok(())
    }

    fn index_of(
        &mut self,
        identity: Identity,
        position: &Position,
        search: &mut Search,
    ) -> Result<Option<u32>> {
        if let Some(known) = self.indexes.get(&identity) {
            return Ok(known.0);
        }
        let can_move =
            search.can_move(position, Player::Left)? || search.can_move(position, Player::Right)?;
        let index = u32::try_from(self.parts.len())
            .map_err(|_| Error::size("misère play is searched with fewer than 2^32 parts"))?;
        let (board, is_nimber) = (
            position.board(),
            matches!(&identity, Identity::Value(it) if it.nim_value().is_some()),
        );
        search.calc.charge(400 + board.map_or(0, |it| it.owned_bytes()))?;
        if can_move {
            let is_impartial = is_nimber || board.is_some_and(|it| it.impartial());
            self.parts.push(Record {
                position: position.clone(),
                is_impartial,
                options: ByPlayer::default(),
            });
        }
        self.indexes.insert(identity, (can_move.then_some(index), position.clone()));
        Ok(can_move.then_some(index))
    }

    fn options(&mut self, index: usize, player: Player, search: &mut Search) -> Result<Arc<[Sum]>> {
        let player = if self.parts[index].is_impartial { Player::Left } else { player };
        if let Some(known) = &self.parts[index].options[player] {
            return Ok(known.clone());
        }
        let (position, mut options) = (self.parts[index].position.clone(), Vec::new());
        search.visit_moves(
            &position,
            Query { player, target: None },
            &mut |search, option, _| {
                options.push(self.sum_of(&option, search)?);
                search.calc.charge(96)
            },
        )?;
        options.sort_unstable();
        options.dedup();
        Ok(self.parts[index].options[player].insert(options.into()).clone())
    }

    /// Each heap's size and number of copies, if the sum is Nim.
    fn nim_heaps(&self, sum: &Sum) -> Option<Vec<(UBig, u64)>> {
        sum.iter()
            .map(|&((index, _), copies)| Some((self.parts[index as usize].nim_heap()?, copies)))
            .collect()
    }

    /// Whether the player to move wins, if a theorem says.
    fn shortcut(&self, sum: &Sum, search: &mut Search) -> Result<Option<bool>> {
        // Bouton's rule: as in normal play, unless no heap has more than one counter.
        if let Some(heaps) = self.nim_heaps(sum) {
            let nim_sum =
                heaps.iter().filter(|it| it.1 % 2 == 1).fold(UBig::ZERO, |sum, it| sum ^ &it.0);
            return Ok(Some(nim_sum.is_zero() == heaps.iter().all(|it| it.0.is_one())));
        }
        // A heap that never splits is never a sum, so its own sequence decides it.
        if let [((index, _), 1)] = sum[..]
            && let Some((Heaps { rule, .. }, heap)) =
                single_heap(&self.parts[index as usize].position)
            && !rule.splits_heaps()
        {
            return Ok(search
                .sequence_to(rule, Convention::Misere, heap)?
                .value_of_any(heap)
                .map(|value| value != 0));
        }
        Ok(None)
    }

    fn check_for_loop(
        &mut self,
        key: &(Sum, Player),
        Arrival { depth, part }: Arrival,
    ) -> Result<()> {
        let Some(level) = (depth / FIRST_ANCHOR).checked_ilog2().map(|it| it as usize) else {
            return Ok(());
        };
        if depth.is_power_of_two() {
            self.anchors.truncate(level);
            self.anchors.push(key.clone());
        } else if let Some(board) =
            self.parts[part].position.board().filter(|_| self.anchors[level] == *key)
        {
            return Err(board.loop_error());
        }
        Ok(())
    }

    fn wins(
        &mut self,
        sum: Sum,
        player: Player,
        arrival: Arrival,
        search: &mut Search,
    ) -> Result<bool> {
        let is_impartial =
            sum.iter().all(|((index, _), _)| self.parts[*index as usize].is_impartial);
        let key = (sum, if is_impartial { Player::Left } else { player });
        if let Some(wins) = self
            .wins
            .get(&key)
            .copied()
            .map_or_else(|| self.shortcut(&key.0, search), |it| Ok(Some(it)))?
        {
            return Ok(wins);
        }
        search.count_position(Some(0))?;
        self.check_for_loop(&key, arrival)?;
        let wins =
            search.deeper(|search| self.search_moves(&key.0, player, arrival.depth, search))?;
        search.calc.charge(96 + size_of_val(key.0.as_slice()))?;
        self.wins.insert(key, wins);
        Ok(wins)
    }

    fn search_moves(
        &mut self,
        sum: &Sum,
        player: Player,
        depth: usize,
        search: &mut Search,
    ) -> Result<bool> {
        let mut is_stuck = true;
        for (place, &((index, negated), _)) in sum.iter().enumerate() {
            let mover = if negated { player.opponent() } else { player };
            for option in self.options(index as usize, mover, search)?.iter() {
                is_stuck = false;
                search.calc.work(4 + sum.len())?;
                let mut next = sum.clone();
                next[place].1 -= 1;
                next.retain(|part| part.1 > 0);
                let sign = |index: u32, inner: bool| {
                    inner != negated && !self.parts[index as usize].is_impartial
                };
                next.extend(
                    option
                        .iter()
                        .map(|&((index, inner), copies)| ((index, sign(index, inner)), copies)),
                );
                let arrival = Arrival { depth: depth + 1, part: index as usize };
                if !self.wins(gathered(next)?, player.opponent(), arrival, search)? {
                    return Ok(true);
                }
            }
        }
        Ok(is_stuck)
    }
}

fn single_heap(position: &Position) -> Option<(&Heaps, &UBig)> {
    let heaps: &Heaps = (position.board()? as &dyn std::any::Any).downcast_ref()?;
    Some((heaps, heaps.heaps.first().filter(|_| heaps.heaps.len() == 1)?))
}

impl Search<'_> {
    /// Whether `player`, moving first, wins under misère play.
    pub(super) fn wins_misere(&mut self, position: &Position, player: Player) -> Result<bool> {
        self.with_memo(|search, misere: &mut Misere| {
            let sum = misere.sum_of(position, search)?;
            misere.wins(sum, player, Arrival::default(), search)
        })
    }

    /// Whether a position is nothing but Nim heaps.
    pub(super) fn is_nim(&mut self, position: &Position) -> Result<bool> {
        self.with_memo(|search, misere: &mut Misere| {
            Ok(misere.sum_of(position, search).map(|sum| misere.nim_heaps(&sum))?.is_some())
        })
    }
}
