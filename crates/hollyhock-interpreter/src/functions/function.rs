//! A built-in function: its help, and how it is called.

use hollyhock::internal::{Call, Entry};
use hollyhock::{Error, HeapRule, Result};

use crate::evaluate::{Arguments, Evaluator, Value, with_heaps};
use crate::syntax::Expr;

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
    /// Takes the sizes of heaps under this rule. With no sizes it gives the rule itself.
    Heaps(fn() -> HeapRule),
    /// Builds a position of a ruleset in the registry.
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
    pub(super) fn as_rule(&self) -> Option<HeapRule> {
        if let Body::Heaps(rule) = self.body { Some(rule()) } else { None }
    }

    /// Whether its answer is a position of some game.
    pub fn is_ruleset(&self) -> bool {
        matches!(self.body, Body::Heaps(_) | Body::Ruleset(_))
            || ["subtraction", "octal"].contains(&self.name)
    }

    pub(crate) fn keywords(&self) -> &'static [&'static str] {
        if let Body::Ruleset(entry) = self.body { entry.keywords } else { &[] }
    }

    /// Evaluates the arguments and calls the function. `name` is its name as the call spells it.
    pub(super) fn call(
        &self,
        evaluator: &mut Evaluator,
        name: &str,
        arguments: &[Expr],
        keywords: &[(Box<str>, Expr)],
    ) -> Result<Value> {
        evaluator.check_limits()?;
        match self.body {
            Body::Fixed(count, _) if count != arguments.len() => Err(self.misuse()),
            Body::Fixed(_, body) => body(&mut Arguments::of(arguments, evaluator)?),
            Body::Varying(body) => {
                body(&mut Arguments::of(arguments, evaluator)?)?.ok_or_else(|| self.misuse())
            }
            Body::Heaps(rule) => with_heaps(rule(), 0, &mut Arguments::of(arguments, evaluator)?),
            Body::Ruleset(entry) => {
                let mut plain = |expr: &Expr| {
                    evaluator.evaluate(expr).and_then(|value| evaluator.plain(&value, expr))
                };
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
                position.map(Value::Position).ok_or_else(|| self.misuse())
            }
        }
    }

    fn misuse(&self) -> Error {
        Error::invalid(format!("{} is called as {}", self.name, self.usage.join(" or ")))
    }
}
