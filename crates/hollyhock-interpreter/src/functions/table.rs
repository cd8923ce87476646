//! The table of all built-in functions.

use hollyhock::internal::{Entry, RULESETS};
use hollyhock::{Error, Result};

use super::function::{Body, Function};
use super::{graphs, impartial, lists, theory, values};
use crate::evaluate::{BuiltIns, Evaluator, Value};
use crate::syntax::Expr;

/// Every built-in function, by topic.
pub fn functions() -> impl Iterator<Item = Function> {
    topics().flat_map(|(_, functions)| functions)
}

/// The headings of the reference, each with its functions.
pub fn topics() -> impl Iterator<Item = (&'static str, impl Iterator<Item = Function>)> {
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
        ("Numbers, lists and strings", lists::FUNCTIONS, &[]),
    ];
    topics.into_iter().map(move |(heading, functions, rulesets)| {
        (heading, functions.iter().copied().chain(rulesets.iter().map(ruleset)))
    })
}

/// The function with this name, in any letter case.
pub fn find(name: &str) -> Option<Function> {
    functions().find(|function| function.name.eq_ignore_ascii_case(name))
}

/// The table, as the evaluator uses it.
pub(crate) struct Table;

impl BuiltIns for Table {
    fn names(&self) -> Vec<&'static str> {
        functions().map(|function| function.name).collect()
    }

    fn bare_name(&self, name: &str) -> Option<Result<Value>> {
        let function = find(name)?;
        Some(function.as_rule().map(Value::Rule).ok_or_else(|| {
            let usage = function.usage.join(" or ");
            Error::invalid(format!(
                "{name} is a built-in function, not a variable: call it as {usage}"
            ))
        }))
    }

    fn call(
        &self,
        evaluator: &mut Evaluator,
        name: &str,
        arguments: &[Expr],
        keywords: &[(Box<str>, Expr)],
    ) -> Option<Result<Value>> {
        Some(find(name)?.call(evaluator, name, arguments, keywords))
    }
}
