//! Products, quotients, powers and comparisons of values.

use std::cmp::Ordering;

use hollyhock::{Error, Game, Number, Position, Result};
use hollyhock_values::notation::Relation;
use hollyhock_values::stack::deeper;

use super::evaluator::Evaluator;
use super::value::{Value, order_sign};
use crate::syntax::Operator;

impl Evaluator<'_> {
    /// The canonical form of a value that must be a position.
    pub fn game(&mut self, value: &Value) -> Result<Game> {
        self.solver.value(value.position()?)
    }

    /// The number that a value must equal.
    pub fn number(&mut self, value: &Value) -> Result<Number> {
        value.position().map_err(|_| value.mismatch("a number"))?;
        let number = self.game(value)?.to_number();
        number.ok_or_else(|| {
            Error::invalid("expected a number, but this is a game that is no number")
        })
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Value,
    ) -> Result<Value> {
        let operation: fn(&Number, &Number) -> Result<Number> = match operator {
            Operator::Multiply => return self.multiply(left, right),
            Operator::Divide => Number::checked_div,
            Operator::DivideDown => Number::checked_div_floor,
            Operator::Remainder => |a, b| Ok(a - a.checked_div_floor(b)?.checked_mul(b)?),
            Operator::Power => Number::checked_pow,
        };
        Ok(operation(&self.number(left)?, &self.number(right)?)?.into())
    }

    fn multiply(&mut self, left: &Value, right: &Value) -> Result<Value> {
        // An integer times a board or braces is that many copies of it, so nothing is solved yet.
        for (count, unit) in [(left, right), (right, left)] {
            if count.is_arithmetic()
                && !unit.is_arithmetic()
                && let Some(count) = self.integer(count)?
            {
                return Ok(Value::Position(unit.position()?.times(count)?));
            }
        }
        if let (Some(a), Some(b)) = (self.game(left)?.to_number(), self.game(right)?.to_number()) {
            return Ok(a.checked_mul(&b)?.into());
        }
        for (count, unit) in [(left, right), (right, left)] {
            if let Some(count) = self.integer(count)? {
                return Ok(Value::derived(unit.position()?.times(count)?, [unit]));
            }
        }
        Err(Error::invalid("only an integer multiplies a game; other products need two numbers"))
    }

    fn integer(&mut self, value: &Value) -> Result<Option<Number>> {
        Ok(self.game(value)?.to_number().filter(Number::is_integer))
    }

    /// Whether `left` stands in this relation to `right`.
    pub fn relate(&mut self, relation: Relation, left: &Value, right: &Value) -> Result<bool> {
        if let Relation::Equal | Relation::NotEqual = relation {
            return Ok(self.equal(left, right)? == (relation == Relation::Equal));
        }
        // Each direction may take a search, so only those are made that the relation needs.
        let [a, b] = [left.position()?, right.position()?];
        Ok(match relation {
            Relation::GreaterOrEqual | Relation::LessOrConfused => {
                self.solver.is_at_least(a, b)? == (relation == Relation::GreaterOrEqual)
            }
            Relation::LessOrEqual | Relation::GreaterOrConfused => {
                self.solver.is_at_least(b, a)? == (relation == Relation::LessOrEqual)
            }
            Relation::Greater => {
                self.solver.is_at_least(a, b)? && !self.solver.is_at_least(b, a)?
            }
            Relation::Less => self.solver.is_at_least(b, a)? && !self.solver.is_at_least(a, b)?,
            _ => !self.solver.is_at_least(a, b)? && !self.solver.is_at_least(b, a)?,
        })
    }

    /// How `a` compares with `b`. It is `None` if they are confused.
    pub fn order(&mut self, a: &Position, b: &Position) -> Result<Option<Ordering>> {
        Ok(match (self.solver.is_at_least(a, b)?, self.solver.is_at_least(b, a)?) {
            (false, false) => None,
            (at_least, at_most) => Some(at_least.cmp(&at_most)),
        })
    }

    fn equal(&mut self, left: &Value, right: &Value) -> Result<bool> {
        Ok(match (left, right) {
            (Value::Truth(a), Value::Truth(b)) => a == b,
            (Value::Outcome(a), Value::Outcome(b)) => a == b,
            (Value::Order(a), Value::Order(b)) => a == b,
            (Value::Order(order), Value::Text(text)) | (Value::Text(text), Value::Order(order)) => {
                order_sign(*order) == &**text
            }
            (Value::Text(a), Value::Text(b)) => a == b,
            (Value::List(a), Value::List(b)) => {
                for (a, b) in a.items.iter().zip(&b.items) {
                    if !deeper(|| self.equal(a, b))? {
                        return Ok(false);
                    }
                }
                a.items.len() == b.items.len()
            }
            _ if let (Ok(a), Ok(b)) = (left.position(), right.position()) => {
                self.solver.is_at_least(a, b)? && self.solver.is_at_least(b, a)?
            }
            _ => {
                let hint = if let Value::Outcome(_) = left {
                    "; L, R, N, P and D are outcomes, and cannot be names"
                } else {
                    ""
                };
                let (left, right) = (left.description(), right.description());
                return Err(Error::invalid(format!(
                    "{left} cannot be compared with {right}{hint}"
                )));
            }
        })
    }
}
