//! Variables and a solver, from one statement to the next.

use hollyhock::{Error, HeapRule, Limits, Monitor, Player, Result, Solver};

use crate::evaluate::{Evaluator, within};
use crate::report::Axis;
use crate::scope::Scope;
use crate::state::State;
use crate::value::Value;
use crate::{
    Answer, DrawAs, Drawing, Explanation, HeapsReport, Options, Play, Script, SolveReport,
    Statement, TableReport,
};

/// Runs statements, and keeps the names that they define. A statement that fails changes nothing.
///
/// ```
/// let mut session = hollyhock_lang::Session::new();
/// assert_eq!(session.eval("x = 1/2; x + x > *")?.to_string(), "true");
/// assert!(session.eval("x = 1/3").is_err());
/// assert_eq!(session.eval("x")?.to_string(), "1/2");
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Default)]
pub struct Session {
    pub(crate) solver: Solver,
    scope: Scope,
    options: Options,
}

impl Session {
    /// A session that uses every core and has no other limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// A session in which each statement has these limits.
    pub fn with_limits(limits: Limits) -> Self {
        Self::with_solver(Solver::with_limits(limits))
    }

    pub(crate) fn with_solver(solver: Solver) -> Self {
        Self { solver, ..Self::default() }
    }

    /// This session, answering under these options.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Answers under these options from now on.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    /// Whether a statement has defined this name.
    #[doc(hidden)]
    pub fn is_defined(&self, name: &str) -> bool {
        self.scope.variables.contains_key(name)
    }

    /// A handle for watching and stopping this session's work from other threads.
    pub fn monitor(&self) -> Monitor {
        self.solver.monitor()
    }

    /// The names that statements have defined, in no order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.scope.variables.keys().map(|name| &**name)
    }

    pub(crate) fn define(&mut self, name: &str, value: Value) {
        self.scope.define(name, value);
    }

    /// Positions that are still held go on printing as the calls that gave them.
    pub(crate) fn forget_names(&mut self) {
        if !self.scope.variables.is_empty() {
            self.scope = Scope::default();
        }
    }

    /// Does some work within one statement's limits.
    pub(crate) fn job<T>(&mut self, work: impl FnOnce(&mut Evaluator) -> Result<T>) -> Result<T> {
        let answer = self
            .solver
            .job(|solver| work(&mut Evaluator::new(solver, &mut self.scope, self.options)));
        self.scope.end_statement(answer.is_err());
        answer
    }

    /// Evaluates a statement, and does `then` with its value, as one job.
    fn with_value<T>(
        &mut self,
        statement: &Statement,
        then: impl FnOnce(&mut Evaluator, &Value) -> Result<T>,
    ) -> Result<T> {
        let (value, answer) = self.job(|evaluator| {
            let value = evaluator.evaluate(&statement.expr)?;
            let answer = then(evaluator, &value).map_err(within(&statement.expr.span))?;
            Ok((value, answer))
        })?;
        if let Some(name) = &statement.name {
            self.scope.define(name, value);
        }
        Ok(answer)
    }

    /// Runs one statement. A definition solves nothing: its answer is what the name stands for.
    pub fn execute(&mut self, statement: &Statement) -> Result<Answer> {
        self.with_value(statement, |evaluator, value| Answer::new(statement, value, evaluator))
    }

    /// Runs all the statements in `text`, and gives the last one's answer.
    pub fn eval(&mut self, text: &str) -> Result<Answer> {
        let script = Script::parse(text)?;
        let (last, earlier) = script.statements().split_last().ok_or_else(nothing_given)?;
        earlier.iter().try_for_each(|statement| self.execute(statement).map(drop))?;
        self.execute(last)
    }

    /// Solves the position that `text` ends with; definitions may come before it.
    pub fn solve(&mut self, text: &str) -> Result<SolveReport> {
        self.with_last(text, |it, value| SolveReport::of(&State::of(value)?, it.solver, it.options))
    }

    /// Explains the position or expression that `text` ends with.
    pub fn explain(&mut self, text: &str) -> Result<Explanation> {
        let script = Script::parse(text)?;
        let last = self.define_all_but_last(&script)?;
        self.job(|it| Explanation::new(it, last).map_err(within(&last.expr.span)))
    }

    /// Starts a game from the position that `text` ends with, in which `first` moves first.
    pub fn play(&mut self, text: &str, first: Player) -> Result<Play> {
        self.with_last(text, |it, value| {
            Ok(Play::new(State::of(value)?, first, it.options.convention))
        })
    }

    /// Draws the position that `text` ends with.
    pub fn draw(&mut self, text: &str, view: DrawAs) -> Result<Drawing> {
        self.with_last(text, |it, value| Drawing::new(&State::of(value)?, view, it))
    }

    /// Tabulates the expression that `text` ends with, over one or two ranges such as `n=1..10`.
    /// The last runs across. An error in a range has no span.
    pub fn table(&mut self, text: &str, ranges: &[&str]) -> Result<TableReport> {
        let script = Script::parse(text)?;
        let last = self.define_all_but_last(&script)?;
        self.job(|it| {
            match &ranges.iter().map(|range| Axis::read(range, it)).collect::<Result<Vec<_>>>()?[..]
            {
                [across] => TableReport::new(it, last, None, across),
                [down, across] => TableReport::new(it, last, Some(down), across),
                _ => Err(Error::invalid("a table has one range or two, such as r=1..13 c=1..16")),
            }
        })
    }

    /// Makes the definitions in `text`, and does `then` with the value of its last statement.
    pub(crate) fn with_last<T>(
        &mut self,
        text: &str,
        then: impl FnOnce(&mut Evaluator, &Value) -> Result<T>,
    ) -> Result<T> {
        let script = Script::parse(text)?;
        let last = self.define_all_but_last(&script)?;
        self.with_value(last, then)
    }

    /// Tabulates heaps 0 to `last` under the rule that `text` ends with. A bare octal code will do.
    pub fn heaps(&mut self, text: &str, last: u64) -> Result<HeapsReport> {
        if let Ok(rule) = HeapRule::octal(text) {
            let convention = self.options.convention;
            return self.solver.job(|solver| HeapsReport::new(solver, rule, last, convention));
        }
        let script = Script::parse(text)?;
        let statement = self.define_all_but_last(&script)?;
        // A function must be defined before it can call itself.
        let rule = self.with_value(statement, |_, value| Ok(value.clone()))?;
        let report = self.job(|it| match &rule {
            Value::Function(definition) => {
                HeapsReport::of_function(it, definition, last, it.options.convention)
            }
            _ => HeapsReport::new(it.solver, rule.rule()?.clone(), last, it.options.convention),
        });
        report.map_err(within(&statement.expr.span))
    }

    pub(crate) fn define_all_but_last<'a>(&mut self, script: &'a Script) -> Result<&'a Statement> {
        let (last, earlier) = script.statements().split_last().ok_or_else(nothing_given)?;
        for statement in earlier {
            if statement.name.is_none() {
                let message =
                    "only definitions may come before the position; join positions with +";
                return Err(Error::invalid(message).at(statement.expr.span.clone()));
            }
            self.with_value(statement, |_, _| Ok(()))?;
        }
        Ok(last)
    }
}

fn nothing_given() -> Error {
    Error::invalid("there is no expression")
}
