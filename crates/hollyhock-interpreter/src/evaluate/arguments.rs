//! The arguments of a call to a built-in function. An error about one points at it.

use hollyhock::{Game, HeapRule, Number, Position, Result};
use hollyhock_rules::registry::{Argument, ArgumentValue};
use hollyhock_search::Inspect;
use hollyhock_values::stack::deeper;

use super::evaluator::{Evaluator, within};
use super::value::Value;
use crate::syntax::{Expr, Kind};

/// The evaluated arguments of one call.
pub struct Arguments<'e, 'a> {
    pub evaluator: &'e mut Evaluator<'a>,
    pub values: Vec<(Value, &'e Expr)>,
}

impl<'e, 'a> Arguments<'e, 'a> {
    /// Evaluates the arguments, from left to right.
    pub fn of(
        exprs: impl IntoIterator<Item = &'e Expr>,
        evaluator: &'e mut Evaluator<'a>,
    ) -> Result<Self> {
        let values =
            exprs.into_iter().map(|it| Ok((evaluator.evaluate(it)?, it))).collect::<Result<_>>()?;
        Ok(Self { evaluator, values })
    }

    /// The whole numbers from argument `first` on, where a list stands for its items.
    pub fn wholes(&mut self, first: usize) -> Result<Vec<Number>> {
        let mut numbers = Vec::new();
        for index in first..self.values.len() {
            let argument = self.plain(index)?;
            for item in argument.list().unwrap_or(std::slice::from_ref(&argument)) {
                numbers.push(item.whole()?);
            }
        }
        Ok(numbers)
    }

    /// What `take` makes of each argument, where a list stands for its items.
    pub fn items<T>(
        &mut self,
        take: impl Fn(&mut Evaluator, &Value) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = self
            .values
            .iter()
            .flat_map(|(value, expr)| value.items().iter().map(move |item| (item, expr)));
        items.map(|(item, expr)| take(self.evaluator, item).map_err(within(&expr.span))).collect()
    }

    /// What `take` makes of one argument.
    pub fn with<T>(
        &mut self,
        index: usize,
        take: impl FnOnce(&mut Evaluator, &Value) -> Result<T>,
    ) -> Result<T> {
        let (value, expr) = &self.values[index];
        take(self.evaluator, value).map_err(within(&expr.span))
    }

    pub fn position(&mut self, index: usize) -> Result<Position> {
        self.with(index, |_, value| value.position().cloned())
    }

    pub fn game(&mut self, index: usize) -> Result<Game> {
        self.with(index, |evaluator, value| evaluator.game(value))
    }

    pub fn number(&mut self, index: usize) -> Result<Number> {
        self.with(index, |evaluator, value| evaluator.number(value))
    }

    /// The argument in the form that rulesets take.
    pub fn plain(&mut self, index: usize) -> Result<Argument> {
        let (value, expr) = &self.values[index];
        self.evaluator.plain(value, expr)
    }
}

impl Evaluator<'_> {
    /// A value in the form that rulesets take, with the place of the expression that gave it.
    pub(crate) fn plain(&mut self, value: &Value, expr: &Expr) -> Result<Argument> {
        let datum = match value {
            Value::Text(text) => ArgumentValue::Text(text.to_string()),
            Value::Graph(graph) => ArgumentValue::Graph(graph.clone()),
            Value::List(list) => {
                self.expect_room(list.items.len() * size_of::<Argument>())?;
                let written = match &expr.kind {
                    Kind::List(written) if written.iter().all(Expr::is_one_item) => &written[..],
                    _ => &[],
                };
                let item =
                    |(index, item)| deeper(|| self.plain(item, written.get(index).unwrap_or(expr)));
                ArgumentValue::List(list.items.iter().enumerate().map(item).collect::<Result<_>>()?)
            }
            Value::Arithmetic(position) | Value::Position(position) if position.is_short() => self
                .game(value)?
                .to_number()
                .map_or(ArgumentValue::Other("a game that is no number"), ArgumentValue::Number),
            other => ArgumentValue::Other(other.description()),
        };
        let text_start = if let Kind::Text { start, .. } = expr.kind { Some(start) } else { None };
        Ok(Argument { value: datum, span: expr.span.clone(), text_start })
    }
}

/// The position with the heaps from argument `first` on or, if there is none, the rule itself.
pub fn with_heaps(rule: HeapRule, first: usize, arguments: &mut Arguments) -> Result<Value> {
    if arguments.values.len() == first {
        return Ok(Value::Rule(rule));
    }
    let position = rule.position(arguments.wholes(first)?)?;
    doubt_lists_of_heaps(&rule, first, arguments);
    Ok(Value::Position(position))
}

/// Warns of a list among the heaps that was probably meant as amounts to subtract.
fn doubt_lists_of_heaps(rule: &HeapRule, first: usize, arguments: &mut Arguments) {
    let heaps = &arguments.values[first..];
    let Some((_, list)) = heaps.iter().find(|(value, _)| matches!(value, Value::List(_))) else {
        return;
    };
    let follows_amounts = first > 0
        && matches!(arguments.values[first - 1].0, Value::List(_))
        && matches!(heaps[0].0, Value::List(_));
    let is_written_out =
        matches!(&list.kind, Kind::List(items) if items.iter().all(Expr::is_one_item));
    if follows_amounts && (heaps.len() > 1 || is_written_out) {
        arguments.evaluator.warn(&list.span, || {
            "this list is read as more heaps, and not as Right's amounts. For partizan subtraction, \
             define f(n) = {f(n-k) for k in [1,3] if k <= n | f(n-k) for k in [2,3] if k <= n}, with \
             your own amounts; for heaps, write them without brackets, or as one list with ++"
                .to_owned()
        });
    } else if heaps.len() > 1 {
        arguments.evaluator.warn(&list.span, || {
            format!(
                "this list is read as more heaps of {rule}. For amounts that may be taken, write \
             subtraction([1,3,4], heap); for heaps, write them without brackets, or as one list with ++"
            )
        });
    }
}
