//! A built-in function: its help, and how it is called.

use hollyhock::{Error, HeapRule, Result};
use hollyhock_rules::registry::{Call, Entry};

use super::doubts;
use crate::evaluate::{Arguments, Evaluator, Value, with_heaps};
use crate::syntax::{Expr, Keywords, Kind};

/// A built-in function, with its help.
///
/// ```
/// let outcome = hollyhock_interpreter::functions::functions().find(|it| it.name() == "outcome").unwrap();
/// assert_eq!(outcome.usage(), ["outcome(G)"]);
/// ```
#[derive(Clone, Copy)]
pub struct Function {
    pub(super) name: &'static str,
    pub(super) usage: &'static [&'static str],
    pub(super) about: &'static str,
    pub(super) example: (&'static str, &'static str),
    pub(super) body: Body,
}

#[derive(Clone, Copy)]
pub(super) enum Body {
    /// Takes exactly this many arguments.
    Fixed(usize, fn(&mut Arguments) -> Result<Value>),
    /// Takes any number of arguments, and gives `None` if they fit none of its usages.
    Varying(fn(&mut Arguments) -> Result<Option<Value>>),
    /// Builds a position of a ruleset in the registry.
    Ruleset(&'static Entry),
}

/// A keyword, and the expression after its `=`.
type KeywordArgument<'e> = (&'e str, &'e Expr);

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
    pub(super) fn as_rule(&self) -> Option<HeapRule> {
        let Body::Ruleset(entry) = self.body else { return None };
        (entry.heap_game?.rule)(&[]).ok()?
    }

    fn keywords(&self) -> &'static [&'static str] {
        if let Body::Ruleset(entry) = self.body { entry.keywords } else { &[] }
    }

    /// Evaluates the arguments and calls the function. `name` is its name as the call spells it.
    pub(super) fn call(
        &self,
        evaluator: &mut Evaluator,
        name: &str,
        arguments: &[Expr],
        keywords: Option<&Keywords>,
    ) -> Result<Value> {
        evaluator.check_limits()?;
        match self.body {
            Body::Fixed(count, _) if count != arguments.len() => Err(self.misuse()),
            Body::Fixed(_, body) => body(&mut Arguments::of(arguments, evaluator)?),
            Body::Varying(body) => {
                let mut arguments = Arguments::of(arguments, evaluator)?;
                let answer = body(&mut arguments)?.ok_or_else(|| self.misuse())?;
                doubts::check(self.name, &mut arguments);
                Ok(answer)
            }
            Body::Ruleset(&Entry { heap_game: Some(game), .. }) => {
                let mut arguments = Arguments::of(arguments, evaluator)?;
                let parameters = 0..game.parameters.min(arguments.values.len());
                let parameters =
                    parameters.map(|it| arguments.plain(it)).collect::<Result<Vec<_>>>()?;
                let rule = (game.rule)(&parameters)?.ok_or_else(|| self.misuse())?;
                with_heaps(rule, game.parameters, &mut arguments)
            }
            Body::Ruleset(entry) => {
                let (arguments, keywords) = self.sort_arguments(name, arguments, keywords)?;
                let mut plain = |expr: &Expr| {
                    evaluator.evaluate(expr).and_then(|value| evaluator.plain(&value, expr))
                };
                let arguments =
                    arguments.into_iter().map(&mut plain).collect::<Result<Vec<_>>>()?;
                let keywords =
                    keywords.into_iter().map(|(keyword, expr)| Ok((keyword, plain(expr)?)));
                let keywords = keywords.collect::<Result<Vec<_>>>()?;
                let call = Call::new(&arguments, &keywords);
                let position = (entry.build)(&call)?;
                for (span, message) in call.warnings.take() {
                    evaluator.warn(&span, || message);
                }
                position.map(Value::Position).ok_or_else(|| self.misuse())
            }
        }
    }

    /// Sorts the arguments of a call into those without a keyword and those with one.
    fn sort_arguments<'e>(
        &self,
        name: &str,
        arguments: &'e [Expr],
        written: Option<&'e Keywords>,
    ) -> Result<(Vec<&'e Expr>, Vec<KeywordArgument<'e>>)> {
        let Some(written) = written.filter(|_| !self.keywords().is_empty()) else {
            return Ok((arguments.iter().collect(), Vec::new()));
        };
        let mut given: Vec<_> =
            written.certain.iter().map(|(word, value)| (&**word, value)).collect();
        let mut positional = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            match &argument.kind {
                _ if written.possible.binary_search(&index).is_err() => positional.push(argument),
                Kind::Comparison(first, rest)
                    if let (Kind::Name(word), [(_, value)]) = (&first.kind, &rest[..]) =>
                {
                    given.push((word, value));
                }
                _ => {
                    let message = "the value of this keyword needs parentheses around it";
                    return Err(Error::invalid(message).at(argument.span.clone()));
                }
            }
        }
        let mut keywords: Vec<KeywordArgument> = Vec::new();
        for (word, value) in given {
            if !self.keywords().contains(&word) {
                let known = self.keywords().join(", ");
                return Err(Error::invalid(format!(
                    "{name} has no keyword {word}: it takes {known}"
                )));
            }
            if keywords.iter().any(|earlier| earlier.0 == word) {
                return Err(Error::invalid(format!("{word} is given twice")));
            }
            keywords.push((word, value));
        }
        Ok((positional, keywords))
    }

    fn misuse(&self) -> Error {
        Error::invalid(format!("{} is called as {}", self.name, self.usage.join(" or ")))
    }
}
