//! The function table, and calls to it.

mod graphs;
mod helpers;
mod impartial;
mod theory;
mod values;

use std::ops::Range;

use hollyhock::internal::{Argument, Call, Datum, Entry, RULESETS, deeper};
use hollyhock::{Error, Game, HeapRule, Number, Position, Result};

use crate::ast::{Expr, Kind};
use crate::evaluate::{Evaluator, within};
use crate::value::Value;

/// A built-in function, with its help.
///
/// ```
/// let outcome = hollyhock_lang::internal::functions().find(|it| it.name() == "outcome").unwrap();
/// assert_eq!(outcome.usage(), ["outcome(G)"]);
/// ```
#[derive(Clone, Copy)]
pub struct Function {
    name: &'static str,
    usage: &'static [&'static str],
    about: &'static str,
    example: (&'static str, &'static str),
    body: Body,
}

#[derive(Clone, Copy)]
enum Body {
    /// Takes exactly this many arguments.
    Fixed(usize, fn(&mut Arguments) -> Result<Value>),
    /// Takes any number of arguments, and gives `None` if they fit none of its usages.
    Varying(fn(&mut Arguments) -> Result<Option<Value>>),
    /// Takes heaps, and with none is this rule.
    Heaps(fn() -> HeapRule),
    Ruleset(&'static Entry),
}

impl Function {
    /// The name, in lower case. Calls may use any case.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ways to call it.
    pub fn usage(&self) -> &'static [&'static str] {
        self.usage
    }

    /// What it gives.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// An expression, and how its answer prints.
    pub fn example(&self) -> (&'static str, &'static str) {
        self.example
    }

    /// The rule that the bare name stands for.
    pub(crate) fn as_rule(&self) -> Option<HeapRule> {
        if let Body::Heaps(rule) = self.body { Some(rule()) } else { None }
    }

    /// Whether its answer is a position of some game.
    pub(crate) fn is_ruleset(&self) -> bool {
        matches!(self.body, Body::Heaps(_) | Body::Ruleset(_))
            || ["subtraction", "octal"].contains(&self.name)
    }

    fn keywords(&self) -> &'static [&'static str] {
        if let Body::Ruleset(entry) = self.body { entry.keywords } else { &[] }
    }

    fn misuse(&self) -> Error {
        Error::invalid(format!("{} is called as {}", self.name, self.usage.join(" or ")))
    }
}

/// Every built-in function, by topic.
pub fn functions() -> impl Iterator<Item = Function> {
    topics().flat_map(|(_, functions)| functions)
}

/// The headings of the reference, each with its functions.
pub(crate) fn topics() -> impl Iterator<Item = (&'static str, impl Iterator<Item = Function>)> {
    let ruleset = |entry: &'static Entry| {
        let Entry { name, usage, about, example, .. } = *entry;
        Function { name, usage, about, example, body: Body::Ruleset(entry) }
    };
    let topics: [(_, &[Function], &[Entry]); 6] = [
        ("Games and their order", values::FUNCTIONS, &[]),
        ("Hot and small games", theory::FUNCTIONS, &[]),
        ("Rulesets", &[], RULESETS),
        ("Heap games and tic-tac-toe", impartial::FUNCTIONS, &[]),
        ("Graphs", graphs::FUNCTIONS, &[]),
        ("Numbers, lists and strings", helpers::FUNCTIONS, &[]),
    ];
    topics.into_iter().map(move |(heading, functions, rulesets)| {
        (heading, functions.iter().copied().chain(rulesets.iter().map(ruleset)))
    })
}

pub(crate) fn find(name: &str) -> Option<Function> {
    functions().find(|function| function.name.eq_ignore_ascii_case(name))
}

/// Whether `name = …` among a function's arguments is a keyword, as opposed to a comparison.
pub(crate) fn takes_keywords(function: &str) -> bool {
    find(function).is_some_and(|function| !function.keywords().is_empty())
}

/// The known name that `name` most looks like a slip for.
pub(crate) fn closest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = Some(name.to_lowercase()).filter(|name| name.len() < 100)?;
    let scored = known
        .filter(|it| it.len() < 100)
        .map(|it| (strsim::damerau_levenshtein(&name, &it.to_lowercase()), it));
    scored
        .filter(|&(distance, it)| {
            distance <= name.len() / 3 || name.len() > 3 && it.contains(&name)
        })
        .min()
        .map(|best| best.1)
}

/// The evaluated arguments of one call.
struct Arguments<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    values: Vec<(Value, &'e Expr)>,
}

impl<'e, 'a> Arguments<'e, 'a> {
    fn of(exprs: &'e [Expr], evaluator: &'e mut Evaluator<'a>) -> Result<Self> {
        let values =
            exprs.iter().map(|it| Ok((evaluator.evaluate(it)?, it))).collect::<Result<_>>()?;
        Ok(Self { evaluator, values })
    }

    /// The whole numbers from argument `first` on, where a list stands for its items.
    fn wholes(&mut self, first: usize) -> Result<Vec<Number>> {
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
    fn items<T>(&mut self, take: impl Fn(&mut Evaluator, &Value) -> Result<T>) -> Result<Vec<T>> {
        let items = self
            .values
            .iter()
            .flat_map(|(value, expr)| value.items().iter().map(move |item| (item, expr)));
        items.map(|(item, expr)| take(self.evaluator, item).map_err(within(&expr.span))).collect()
    }

    fn with<T>(
        &mut self,
        index: usize,
        take: impl FnOnce(&mut Evaluator, &Value) -> Result<T>,
    ) -> Result<T> {
        let (value, expr) = &self.values[index];
        take(self.evaluator, value).map_err(within(&expr.span))
    }

    fn position(&mut self, index: usize) -> Result<Position> {
        self.with(index, |_, value| value.position().cloned())
    }

    fn game(&mut self, index: usize) -> Result<Game> {
        self.with(index, |evaluator, value| evaluator.game(value))
    }

    fn number(&mut self, index: usize) -> Result<Number> {
        self.with(index, |evaluator, value| evaluator.number(value))
    }

    /// The argument in the form that rulesets take.
    fn plain(&mut self, index: usize) -> Result<Argument> {
        let (value, expr) = &self.values[index];
        self.evaluator.plain(value, expr)
    }
}

impl Evaluator<'_> {
    fn plain(&mut self, value: &Value, expr: &Expr) -> Result<Argument> {
        let datum = match value {
            Value::Text(text) => Datum::Text(text.to_string()),
            Value::Graph(graph) => Datum::Graph(graph.clone()),
            Value::List(list) => {
                let written = match &expr.kind {
                    Kind::List(written)
                        if !written.iter().any(|it| matches!(it.kind, Kind::For(..))) =>
                    {
                        &written[..]
                    }
                    _ => &[],
                };
                let item =
                    |(index, item)| deeper(|| self.plain(item, written.get(index).unwrap_or(expr)));
                Datum::List(list.items.iter().enumerate().map(item).collect::<Result<_>>()?)
            }
            Value::Arithmetic(_) | Value::Position(_) => self
                .game(value)?
                .to_number()
                .map_or(Datum::Other("a game that is no number"), Datum::Number),
            other => Datum::Other(other.description()),
        };
        let text_start = if let Kind::Text { start, .. } = expr.kind { Some(start) } else { None };
        Ok(Argument { datum, span: expr.span.clone(), text_start })
    }

    pub fn call(
        &mut self,
        name: &str,
        arguments: &[Expr],
        keywords: &[(Box<str>, Expr)],
        span: &Range<usize>,
    ) -> Result<Value> {
        let named = self
            .local(name)
            .filter(|it| matches!(it, Value::Function(_) | Value::Rule(_)))
            .or_else(|| self.scope.function(name));
        match named.cloned() {
            Some(Value::Function(definition)) => {
                let arguments =
                    arguments.iter().map(|it| self.evaluate(it)).collect::<Result<_>>()?;
                return self.apply(&definition, arguments);
            }
            Some(Value::Rule(rule)) => {
                return impartial::with_heaps(rule, 0, &mut Arguments::of(arguments, self)?);
            }
            _ => {}
        }
        let function = find(name).ok_or_else(|| {
            let defined = self.scope.variables.iter().filter(|it| matches!(it.1, Value::Function(_))).map(|it| &**it.0);
            let hint = match closest(name, functions().map(|it| it.name).chain(defined)) {
                _ if self.local(name).or(self.scope.variables.get(name)).is_some() => {
                    format!("; to multiply by {name}, write {name} * (...)")
                }
                _ if name == "thermograph" => "; for its picture: draw EXPR --as thermograph -o FILE.svg".to_owned(),
                _ if name == "range" => "; a range is written 0..9, with both ends".to_owned(),
                Some(other) => format!("; did you mean {other}?"),
                None => format!("; define it with names for its arguments, as in {name}(n) = if n == 0 then 0 else ..."),
            };
            Error::invalid(format!("there is no function {name}{hint}")).at(span.clone())
        })?;
        self.check_limits()?;
        match function.body {
            Body::Fixed(count, _) if count != arguments.len() => Err(function.misuse()),
            Body::Fixed(_, body) => body(&mut Arguments::of(arguments, self)?),
            Body::Varying(body) => {
                body(&mut Arguments::of(arguments, self)?)?.ok_or_else(|| function.misuse())
            }
            Body::Heaps(rule) => {
                impartial::with_heaps(rule(), 0, &mut Arguments::of(arguments, self)?)
            }
            Body::Ruleset(entry) => {
                let mut plain =
                    |expr: &Expr| self.evaluate(expr).and_then(|value| self.plain(&value, expr));
                let arguments = arguments.iter().map(&mut plain).collect::<Result<Vec<_>>>()?;
                let keyword = |(given, expr): &(Box<str>, Expr)| match entry
                    .keywords
                    .iter()
                    .find(|&&it| it == &**given)
                {
                    Some(&keyword) => Ok((keyword, plain(expr)?)),
                    None => Err(Error::invalid(format!(
                        "{name} has no keyword {given}: it takes {}",
                        entry.keywords.join(", ")
                    ))),
                };
                let keywords = keywords.iter().map(keyword).collect::<Result<Vec<_>>>()?;
                let position = (entry.build)(&Call { arguments: &arguments, keywords: &keywords })?;
                position.map(Value::Position).ok_or_else(|| function.misuse())
            }
        }
    }
}
