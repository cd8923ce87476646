//! Cutcake: cut one piece in two.

use hollyhock_search::seam::{Goal, MiserePlay, Moves, NormalPlay, Parts, Rules};
use hollyhock_search::{Picture, Position, Presentation, Solver, Working};
use hollyhock_values::{Game, Player, Result};

use crate::families::Cake;
use crate::registry::Entry;

pub(super) const ENTRY: Entry = Entry {
    name: "cutcake",
    usage: &["cutcake(rows, columns)"],
    about: "Cutcake: Left cuts one piece from north to south, and Right from east to west.",
    example: ("cutcake(1, 4)", "3"),
    build: |call| Cake::called(call, cutcake),
    ..Entry::DEFAULTS
};

/// Cutcake: Left cuts one piece in two between columns, and Right between rows.
///
/// ```
/// assert_eq!(hollyhock::rules::cutcake(4, 16)?.value()?.to_string(), "3");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn cutcake(rows: u64, columns: u64) -> Result<Position> {
    Ok(Position::new(Cutcake(Cake::new(rows, columns)?)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cutcake(Cake);

impl Cutcake {
    /// The Cutcake theorem (Winning Ways, chapter 2): halve both sides, rounding down, until one
    /// is 1. What is left is a strip, whose cuts all belong to one player.
    fn value(self) -> i128 {
        let halvings = self.halvings();
        i128::from(self.0.columns >> halvings) - i128::from(self.0.rows >> halvings)
    }

    fn halvings(self) -> u32 {
        self.0.rows.min(self.0.columns).ilog2()
    }

    fn pieces(self, player: Player, at: u64) -> [Self; 2] {
        [at, self.0.side(player) - at].map(|length| Self(self.0.piece(player, length)))
    }

    fn cut(self, player: Player, at: u64, moves: &mut Moves<Self>) -> Result<()> {
        moves.add_sum(self.pieces(player, at).map(|piece| (piece, 1)), || {
            format!("cut between {} {at} and {}", player.pick("columns", "rows"), at + 1)
        })
    }
}

impl Rules for Cutcake {
    type Context = ();

    fn moves(&self, _: &(), player: Player, moves: &mut Moves<Self>) -> Result<()> {
        (1..self.0.side(player)).try_for_each(|at| self.cut(player, at, moves))
    }
}

impl NormalPlay for Cutcake {
    fn simplify(&self, _: &(), parts: &mut Parts) -> Result<()> {
        parts.add_value(&self.value().into())
    }

    /// Let `block` be the largest power of two that is not above the cake's other side. By the
    /// theorem, a piece's value changes only where its length reaches a smaller power of two, or a
    /// multiple of `block`. So the cuts come in runs of equal value, and one test decides a whole
    /// run. Away from both ends the runs repeat with period `block`, so once a whole period has
    /// failed, the rest of the middle is skipped.
    fn candidate_moves(&self, _: &(), goal: &mut Goal<Self>) -> Result<()> {
        let player = goal.player();
        let (side, block) = (self.0.side(player), 1 << self.0.side(player.opponent()).ilog2());
        let run_start = |length: u64| {
            if length < block { 1 << length.ilog2() } else { length - length % block }
        };
        let mut at = 1;
        let mut last_win = 0;
        while at < side {
            let grows_until = run_start(at).saturating_add(run_start(at).min(block));
            let end = grows_until.min(side - run_start(side - at) + 1);
            if goal.is_met_by(&Game::from(
                self.pieces(player, at).map(Self::value).iter().sum::<i128>(),
            ))? {
                (at..end).try_for_each(|at| self.cut(player, at, &mut goal.moves()))?;
                last_win = end;
            }
            let a_period_failed = end - last_win.max(block).min(end) >= block;
            at = if a_period_failed { end.max(side.saturating_sub(block)) } else { end };
        }
        Ok(())
    }
}

impl MiserePlay for Cutcake {}

impl Presentation for Cutcake {
    fn spelling(&self, _: &()) -> String {
        format!("cutcake({},{})", self.0.rows, self.0.columns)
    }

    fn picture(&self, _: &()) -> Option<Picture> {
        Some(self.0.picture())
    }

    fn working(&self, _: &(), _: &mut Solver) -> Result<Option<Working>> {
        let halved = |heading: &str, side: u64| {
            std::iter::once(heading.to_owned())
                .chain((0..=self.halvings()).map(move |times| (side >> times).to_string()))
        };
        let statement = "Halve both sides, rounding down, until one is 1. The cake is worth as much as the strip that is left: \
            a move for Left for each column after the first, or one for Right for each row.";
        Ok(Some(
            Working::new("the Cutcake theorem", statement)
                .row(halved("rows", self.0.rows))
                .row(halved("columns", self.0.columns)),
        ))
    }
}
