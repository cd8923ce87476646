//! The owner of the tables and the limits.

use std::cmp::Ordering;
use std::fmt;

use super::workspace::{Resting, Workspace};
use super::{Search, Solution};
use crate::limits::Budget;
use crate::store::{Calc, Val};
use crate::{Convention, Error, Game, Limits, Monitor, Number, Position, Result};

/// Between jobs, a solver keeps its tables only while they are smaller than this.
const KEPT_BYTES: usize = 64 << 20;

/// Finds values and winning moves, within [`Limits`].
///
/// A solver remembers positions from one call to the next. When a call ends with more than 64 MiB
/// remembered, or a quarter of the memory limit, it frees all of that, so a solver can live as long
/// as the program. The answers are independent of it.
///
/// ```
/// use hollyhock::{Limits, Solver, rules};
///
/// let mut solver = Solver::with_limits(Limits::new().threads(2));
/// assert_eq!(solver.value(&rules::domineering(2, 3)?)?.to_string(), "{2|-1/2}");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub struct Solver {
    pub(super) limits: Limits,
    pub(super) monitor: Monitor,
    pub(super) kept_bytes: usize,
    pub(super) workspace: Option<Workspace>,
    /// The workspace of a member of a crew, between its shifts.
    pub(super) resting: Option<Resting>,
    /// The budget of the job in hand.
    budget: Option<Budget>,
}

impl Solver {
    /// A solver that uses every core and has no other limit.
    pub fn new() -> Self {
        Self::with_limits(Limits::new())
    }

    /// A solver with these limits.
    pub fn with_limits(limits: Limits) -> Self {
        let kept_bytes = KEPT_BYTES.min(limits.memory_bytes() / 4);
        let (monitor, workspace, resting, budget) = Default::default();
        Self { limits, monitor, kept_bytes, workspace, resting, budget }
    }

    pub(crate) fn keeping(self, kept_bytes: usize) -> Self {
        Self { kept_bytes, ..self }
    }

    /// A handle for watching and stopping this solver from other threads.
    pub fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }

    /// About how many bytes the solver holds.
    pub fn memory_used(&self) -> usize {
        self.workspace.as_ref().map_or(0, Workspace::bytes)
    }

    /// Runs several calls as one: they share one timeout, and nothing is freed between them.
    pub fn job<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        /// Ends the job even if a ruleset panics.
        struct Running<'a>(&'a mut Solver);

        impl Drop for Running<'_> {
            fn drop(&mut self) {
                self.0.budget = None;
                if self.0.memory_used() > self.0.kept_bytes {
                    self.0.workspace = None;
                }
                self.0.monitor.forget_cancel();
            }
        }

        if self.budget.is_some() {
            return work(self);
        }
        self.budget = Some(Budget::start(self.limits.clone(), self.monitor()));
        let running = Running(self);
        work(running.0)
    }

    /// Fails if the job in hand has met a limit or been cancelled. Long work between a job's calls
    /// should ask now and then.
    pub fn check_limits(&self) -> Result<()> {
        self.check_limits_with(0)
    }

    /// [`check_limits`](Self::check_limits), for a caller that holds this many bytes of its own.
    #[doc(hidden)]
    pub fn check_limits_with(&self, bytes: usize) -> Result<()> {
        self.budget
            .as_ref()
            .map_or(Ok(()), |budget| budget.check(self.memory_used().saturating_add(bytes)))
    }

    pub(crate) fn run<T>(&mut self, work: impl FnOnce(&mut Search) -> Result<T>) -> Result<T> {
        self.job(|solver| {
            solver.check_limits()?;
            let budget = solver.budget.as_ref().expect("a job has a budget");
            solver.workspace.get_or_insert_default().search(budget, work)
        })
    }

    /// Computes with values, and brings back the result.
    fn calculate<const N: usize>(
        &mut self,
        games: [&Game; N],
        work: impl FnOnce(&mut Calc, [Val; N]) -> Result<Val>,
    ) -> Result<Game> {
        self.run(|Search { calc, .. }| {
            let values = calc.import_all(games)?;
            let result = work(calc, values)?;
            calc.export(result)
        })
    }

    /// The value of a position under normal play.
    pub fn value(&mut self, position: &Position) -> Result<Game> {
        match position.known_value() {
            Some(value) => Ok(value.clone()),
            None => self.run(|search| search.game_of(position)),
        }
    }

    /// The value, the outcome, and up to `most_moves` winning moves for each player.
    pub fn solve(&mut self, position: &Position, most_moves: usize) -> Result<Solution> {
        self.run(|search| {
            let value = search.game_of(position)?;
            Ok(Solution {
                value,
                verdict: search.verdict(position, Convention::Normal, most_moves)?,
            })
        })
    }

    /// `a + b`, within the limits.
    pub fn add(&mut self, a: &Game, b: &Game) -> Result<Game> {
        self.calculate([a, b], |calc, [a, b]| calc.add(a, b))
    }

    /// An integer times a game, within the limits.
    pub fn multiply(&mut self, count: &Number, game: &Game) -> Result<Game> {
        require_integer(count)?;
        self.calculate([game], |calc, [value]| calc.multiply(count, value))
    }

    /// How `a` compares with `b`, or `None` if they are confused, within the limits.
    pub fn compare(&mut self, a: &Game, b: &Game) -> Result<Option<Ordering>> {
        if a.shape.is_none() && b.shape.is_none() {
            return Ok(Some(a.offset.cmp(&b.offset)));
        }
        self.run(|Search { calc, .. }| {
            let (a, b) = (calc.import(a)?, calc.import(b)?);
            calc.compare(a, b)
        })
    }

    /// [`Game::birthday`], within the limits.
    pub fn birthday(&mut self, game: &Game) -> Result<Number> {
        self.run(|Search { calc, .. }| {
            let value = calc.import(game)?;
            calc.birthday(value)
        })
    }
}

pub(crate) fn require_integer(count: &Number) -> Result<()> {
    if count.is_integer() {
        Ok(())
    } else {
        Err(Error::invalid("only an integer multiplies a game"))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits).finish_non_exhaustive()
    }
}
