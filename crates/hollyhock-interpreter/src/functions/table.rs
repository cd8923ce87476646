//! The table of all built-in functions.

use hollyhock::{Error, Result};
use hollyhock_rules::RULESETS;
use hollyhock_rules::registry::Entry;

use super::constants::constant;
use super::function::{Body, Function};
use super::{graphs, impartial, lists, theory, values};
use crate::evaluate::{BuiltIns, Evaluator, Value};
use crate::syntax::{Expr, Keywords, Kind};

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
        ("Periods and nim values", impartial::FUNCTIONS, &[]),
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

/// The built-in function that an expression calls. It is `None` if a user's name hides that function.
pub fn called_by(expr: &Expr, evaluator: &Evaluator) -> Option<Function> {
    match &expr.kind {
        Kind::Call { name, .. } if !evaluator.hides_function(name) => find(name),
        _ => None,
    }
}

/// A set of built-in names, as the evaluator uses it.
pub(crate) struct Table {
    constant: fn(&str) -> Option<Value>,
    /// Functions besides those of the manual. Only tests have any.
    extra: &'static [Function],
}

/// The language's own functions and constants.
pub(crate) static BUILT_INS: Table = Table { constant, extra: &[] };

impl Table {
    fn find(&self, name: &str) -> Option<Function> {
        let is_named = |function: &&Function| function.name.eq_ignore_ascii_case(name);
        self.extra.iter().find(is_named).copied().or_else(|| find(name))
    }
}

impl BuiltIns for Table {
    fn constant(&self, name: &str) -> Option<Value> {
        (self.constant)(name)
    }

    fn names(&self) -> Vec<&'static str> {
        functions().chain(self.extra.iter().copied()).map(|function| function.name).collect()
    }

    fn bare_name(&self, name: &str) -> Option<Result<Value>> {
        let function = self.find(name)?;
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
        keywords: Option<&Keywords>,
    ) -> Option<Result<Value>> {
        Some(self.find(name)?.call(evaluator, name, arguments, keywords))
    }
}

/// The table as a later version might have it, with one more built-in name of each sort.
#[cfg(test)]
pub(crate) fn extended() -> &'static Table {
    use hollyhock::Number;

    const BLANK: Function = Function {
        name: "",
        usage: &[],
        about: "",
        example: ("", ""),
        body: Body::Fixed(1, |_| Ok(Number::from(100).into())),
    };
    let col = find("col").expect("Col is built in");
    let extra = vec![
        Function { name: "later_function", ..BLANK },
        Function { name: "later_heaps", ..find("nim").expect("Nim is built in") },
        Function { name: "later_ruleset", ..col },
    ];
    let constant = |name: &str| match name {
        "later_constant" => Some(Number::from(200).into()),
        _ => constant(name),
    };
    Box::leak(Box::new(Table { constant, extra: extra.leak() }))
}
