//! The evaluator, and the value of each sort of expression.

use std::ops::Range;
use std::sync::Arc;

use hollyhock::{Error, ErrorKind, Game, Number, Position, Result, Solver};
use hollyhock_values::stack::deeper;

use super::draws::DrawIs;
use super::scope::Scope;
use super::spelling::closest;
use super::value::{MOST_ITEMS, Value, too_many_items};
use super::warnings::{Caller, Warnings};
use crate::syntax::{Expr, Keywords, Kind, is_reserved_function};

/// About how much stack one level of an expression takes.
const LEVEL_BYTES: usize = 1500;
/// The deepest nesting of expressions, counting those in the bodies of the calls under way.
const MOST_LEVELS: usize = 1_000_000;

/// The built-in functions and constants. A function evaluates its own arguments, so the evaluator
/// is handed this table and does not import it.
pub(crate) trait BuiltIns: Sync + std::panic::RefUnwindSafe {
    /// The value of a constant. It is `None` if there is no such constant.
    fn constant(&self, name: &str) -> Option<Value>;

    /// The names of all the functions.
    fn names(&self) -> Vec<&'static str>;

    /// What a function's name means with no call after it. It is `None` if there is no such function.
    fn bare_name(&self, name: &str) -> Option<Result<Value>>;

    /// Calls a function. It is `None` if there is no such function.
    fn call(
        &self,
        evaluator: &mut Evaluator,
        name: &str,
        arguments: &[Expr],
        keywords: Option<&Keywords>,
    ) -> Option<Result<Value>>;
}

/// The state of evaluation within one statement.
pub struct Evaluator<'a> {
    /// Finds values and winners, within the statement's limits.
    pub solver: &'a mut Solver,
    pub(crate) scope: &'a mut Scope,
    pub(crate) draw_is: DrawIs,
    pub(super) built_ins: &'static dyn BuiltIns,
    warnings: &'a mut Warnings,
    /// The defined function whose body is being evaluated, if there is one.
    pub(super) caller: Option<Caller>,
    /// Parameters and the names that `for` binds, innermost last.
    pub locals: Vec<(Arc<str>, Value)>,
    /// Where the innermost call's entries in `locals` start. Its body cannot see the earlier ones.
    pub(super) frame: usize,
    /// How many calls of defined functions are under way.
    pub(super) calls: usize,
    /// Whether the error that is being returned already says which call it arose in. A caller that
    /// goes on evaluating after an error must clear this.
    pub has_named_call: bool,
    /// How many expressions are being evaluated, one within another.
    levels: usize,
}

/// Points an error at `span`, unless it points somewhere already.
pub fn within(span: &Range<usize>) -> impl Fn(Error) -> Error {
    move |error| if error.span().is_some() { error } else { error.at(span.clone()) }
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(
        solver: &'a mut Solver,
        scope: &'a mut Scope,
        warnings: &'a mut Warnings,
        draw_is: DrawIs,
        built_ins: &'static dyn BuiltIns,
    ) -> Self {
        Self {
            solver,
            scope,
            draw_is,
            built_ins,
            warnings,
            caller: None,
            locals: Vec::new(),
            frame: 0,
            calls: 0,
            has_named_call: false,
            levels: 0,
        }
    }

    /// The value of an expression. An error points at the part that caused it.
    pub fn evaluate(&mut self, expr: &Expr) -> Result<Value> {
        if self.levels == MOST_LEVELS {
            return Err(Error::new(
                ErrorKind::Size,
                "the recursion passes the limit of 1,000,000 nested expressions: does it lack a case that ends it?",
            ));
        }
        self.levels += 1;
        let value = deeper(|| self.evaluate_kind(expr));
        self.levels -= 1;
        value.map_err(within(&expr.span))
    }

    /// Warns of a place in the expression that is being evaluated, unless it has had a warning.
    pub fn warn(&mut self, span: &Range<usize>, message: impl FnOnce() -> String) {
        match &self.caller {
            Some(caller) => self.warnings.add_within(caller, span, message),
            None => self.warnings.add(span, message),
        }
    }

    /// Evaluates something that is not in the statement's text, such as the range of a table. Its
    /// warnings start with `prefix`, and have an empty span.
    pub fn in_other_text<T>(&mut self, prefix: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::take(self.warnings);
        let answer = work(self);
        let inner = std::mem::replace(self.warnings, outer);
        self.warnings.adopt(inner, prefix);
        answer
    }

    /// Fails if the time is up, the work is cancelled, or the solver and the evaluator together
    /// take too much memory.
    pub fn check_limits(&self) -> Result<()> {
        self.solver.check_limits_with(self.scope.bytes + self.levels * LEVEL_BYTES)
    }

    /// Fails if something of this many bytes, which is about to be built, would not fit in the memory limit.
    pub(crate) fn expect_room(&self, bytes: usize) -> Result<()> {
        /// Anything smaller is left to the regular checks.
        const SMALL: usize = 1 << 16;
        match bytes {
            ..SMALL => Ok(()),
            _ => self.solver.check_limits_with(bytes.saturating_add(self.scope.bytes)),
        }
    }

    /// The position with these options. Within a call of a defined function it counts against the
    /// memory limit, because the call's answer is remembered.
    pub fn braces(&mut self, left: Vec<Position>, right: Vec<Position>) -> Value {
        self.scope.bytes += usize::from(self.calls > 0) * 100 * (left.len() + right.len());
        Value::Position(Position::from_options(left, right))
    }

    /// The value of a name that is a parameter or belongs to a `for`.
    pub fn local(&self, name: &str) -> Option<&Value> {
        self.locals[self.frame..].iter().rev().find(|local| &*local.0 == name).map(|local| &local.1)
    }

    /// Whether a name of the user's hides the built-in function that `name` would call. A variable or
    /// a parameter hides its exact spelling, and a defined function hides every letter case. A
    /// reserved function is never hidden in this way.
    pub fn hides_function(&self, name: &str) -> bool {
        !is_reserved_function(name) && (self.local(name).is_some() || self.scope.hides(name))
    }

    /// Evaluates an expression that must be a position.
    fn operand(&mut self, expr: &Expr) -> Result<(Value, Position)> {
        let value = self.evaluate(expr)?;
        let position = value.position().map_err(within(&expr.span))?.clone();
        Ok((value, position))
    }

    fn operands(&mut self, exprs: &[Expr]) -> Result<(Vec<Value>, Vec<Position>)> {
        exprs.iter().map(|expr| self.operand(expr)).collect()
    }

    fn sum(&mut self, terms: &[Expr]) -> Result<Value> {
        let (mut positions, mut is_arithmetic) = (Vec::new(), true);
        let mut add = |value: Value, term: &Expr| {
            is_arithmetic &= value.is_arithmetic();
            positions.push(value.position().map_err(within(&term.span))?.clone());
            Ok(())
        };
        match terms {
            [Expr { kind: Kind::Repeats(repeats), .. }] => {
                self.each_repeated(repeats, |_| true, &mut add)?
            }
            _ => terms.iter().try_for_each(|term| add(self.evaluate(term)?, term))?,
        }
        let sum = positions.into_iter().sum();
        Ok(if is_arithmetic { Value::Arithmetic(sum) } else { Value::Position(sum) })
    }

    /// The options that an expression stands for: a list gives each of its items.
    fn options(&mut self, exprs: &[Expr]) -> Result<Vec<Position>> {
        let mut options = Vec::new();
        self.each_value(exprs, &mut |value, expr| {
            for item in value.items() {
                options.push(item.position().map_err(within(&expr.span))?.clone());
            }
            if options.len() > MOST_ITEMS { Err(too_many_items()) } else { Ok(()) }
        })?;
        Ok(options)
    }

    /// Evaluates an expression that must be true or false.
    pub fn truth(&mut self, expr: &Expr) -> Result<bool> {
        self.evaluate(expr)?.truth().map_err(within(&expr.span))
    }

    /// Evaluates an expression that must be an integer.
    pub(super) fn count(&mut self, expr: &Expr) -> Result<Number> {
        let value = self.evaluate(expr)?;
        let count = self.number(&value)?;
        if count.is_integer() {
            Ok(count)
        } else {
            Err(Error::invalid("a count must be an integer"))
        }
    }

    fn evaluate_kind(&mut self, expr: &Expr) -> Result<Value> {
        Ok(match &expr.kind {
            Kind::Nothing => Game::zero().into(),
            Kind::Number(number) => number.clone().into(),
            Kind::Infinitesimal(ups) => hollyhock_search::value_of_ups(self.solver, ups)?.into(),
            Kind::Nimber(size) => Game::nimber(self.count(size)?)?.into(),
            Kind::Ups(sign, count) => {
                let count = self.count(count)?.checked_mul(&(*sign).into())?;
                self.solver.multiply(&count, &Game::up())?.into()
            }
            Kind::Adorned(parts) => {
                let (values, positions) = self.operands(parts)?;
                let sum = positions.into_iter().sum();
                // A literal has the moves of its canonical form.
                if values[0].is_arithmetic() {
                    self.solver.value(&sum)?.into()
                } else {
                    Value::Position(sum)
                }
            }
            Kind::Text { text, .. } => Value::Text((**text).into()),
            Kind::Name(name) => self.look_up(name)?,
            Kind::Call { name, arguments, keywords } => {
                self.call(name, arguments, keywords.as_deref(), &expr.span)?
            }
            Kind::List(items) => self.list(items)?,
            Kind::For(..) | Kind::Repeats(_) => self.list(std::slice::from_ref(expr))?,
            Kind::Join(operands) => self.join(operands)?,
            Kind::Range(ends) => self.range(ends)?,
            Kind::Index(whole, indexes) => {
                let whole = self.evaluate(whole)?;
                indexes.iter().try_fold(whole, |whole, index| self.index(&whole, index))?
            }
            Kind::Function(definition) => Value::Function(definition.clone()),
            Kind::If(branches, otherwise) => {
                for (condition, branch) in branches {
                    if self.truth(condition)? {
                        return self.evaluate(branch);
                    }
                }
                self.evaluate(otherwise)?
            }
            Kind::Braces(left, right) => {
                let (left, right) = (self.options(left)?, self.options(right)?);
                self.braces(left, right)
            }
            Kind::PlusMinus(options) => {
                let left = self.options(std::slice::from_ref(options))?;
                Value::Position(Position::from_options(
                    left.clone(),
                    left.into_iter().map(|it| -it),
                ))
            }
            Kind::Negative(operand) => {
                let (value, position) = self.operand(operand)?;
                Value::derived(-position, [&value])
            }
            Kind::Sum(terms) => self.sum(terms)?,
            Kind::Ordinal(terms) => {
                // The ordinal sum is associative. It is grouped to the right, because `G : H` depends
                // on G's real moves but only on H's value.
                let positions = self.operands(terms)?.1.into_iter().rev();
                let sum = positions.reduce(|upper, lower| lower.ordinal_sum(&upper));
                Value::Position(sum.unwrap_or_else(|| Game::zero().into()))
            }
            Kind::Chain(first, rest) => {
                let mut value = self.evaluate(first)?;
                for (operator, operand) in rest {
                    let right = self.evaluate(operand)?;
                    self.solver.check_limits()?;
                    value = self
                        .operate(*operator, &value, &right)
                        .map_err(within(&(expr.span.start..operand.span.end)))?;
                }
                value
            }
            Kind::Comparison(first, rest) => {
                let mut left = self.evaluate(first)?;
                for (relation, operand) in rest {
                    let right = self.evaluate(operand)?;
                    if !self.relate(*relation, &left, &right)? {
                        return Ok(Value::Truth(false));
                    }
                    left = right;
                }
                Value::Truth(true)
            }
            Kind::Not(operand) => Value::Truth(!self.truth(operand)?),
            Kind::All(operands) => Value::Truth(!self.any_is(false, operands)?),
            Kind::Any(operands) => Value::Truth(self.any_is(true, operands)?),
        })
    }

    /// Whether any operand has this truth value. Those after it are not evaluated.
    fn any_is(&mut self, wanted: bool, operands: &[Expr]) -> Result<bool> {
        for operand in operands {
            if self.truth(operand)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What a name stands for. The user's own names come before the built-in ones.
    fn look_up(&mut self, name: &str) -> Result<Value> {
        if let Some(value) = self.local(name).or(self.scope.variables.get(name)) {
            return Ok(value.clone());
        }
        if let Some(value) = self.built_ins.constant(name) {
            self.scope.note_constant(name);
            return Ok(value);
        }
        if !self.hides_function(name)
            && let Some(meaning) = self.built_ins.bare_name(name)
        {
            if meaning.is_ok() {
                self.scope.note_function(name);
            }
            return meaning;
        }
        let known = self
            .scope
            .variables
            .keys()
            .map(|it| &**it)
            .chain(["up", "down", "star", "true", "false"]);
        Err(Error::invalid(match closest(name, known) {
            Some(other) => format!("{name} is not defined; did you mean {other}?"),
            None if name.len() > 1 && name.chars().all(char::is_uppercase) => {
                format!("{name} is not defined; a board or a picture goes in quotes: \"{name}\"")
            }
            None => format!("{name} is not defined; define it first, as in {name} = {{0|1}}"),
        }))
    }
}
