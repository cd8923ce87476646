//! Finding what a call names: a defined function, a heap rule or a built-in function.

use std::ops::Range;

use hollyhock::{Error, Result};

use super::arguments::{Arguments, with_heaps};
use super::evaluator::Evaluator;
use super::spelling::closest;
use super::value::Value;
use crate::syntax::{Expr, Keywords};

impl Evaluator<'_> {
    pub(super) fn call(
        &mut self,
        name: &str,
        arguments: &[Expr],
        keywords: Option<&Keywords>,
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
                return self.apply_at(&definition, arguments, span.clone());
            }
            Some(Value::Rule(rule)) => {
                return with_heaps(rule, 0, &mut Arguments::of(arguments, self)?);
            }
            _ => {}
        }
        let built_ins = self.built_ins;
        if !self.hides_function(name)
            && let Some(answer) = built_ins.call(self, name, arguments, keywords)
        {
            self.scope.note_function(name);
            return answer;
        }
        Err(self.no_function(name).at(span.clone()))
    }

    fn no_function(&self, name: &str) -> Error {
        let defined = self.scope.variables.iter().filter(|it| matches!(it.1, Value::Function(_)));
        let mut known = self.built_ins.names();
        if known.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            return Error::invalid(format!(
                "your own {name} hides the built-in function; to call that, rename yours, and to multiply, write {name} * (...)"
            ));
        }
        known.extend(defined.map(|it| &**it.0));
        let hint = match closest(name, known.into_iter()) {
            _ if self.local(name).or(self.scope.variables.get(name)).is_some() => {
                format!("to multiply by {name}, write {name} * (...)")
            }
            _ if name == "thermograph" => {
                "for its picture: draw EXPR --as thermograph -o FILE.svg".to_owned()
            }
            _ if name == "range" => "a range is written 0..9, with both ends".to_owned(),
            Some(other) => format!("did you mean {other}?"),
            None => format!(
                "define it with names for its arguments, as in {name}(n) = if n == 0 then 0 else ..."
            ),
        };
        Error::invalid(format!("there is no function {name}; {hint}"))
    }
}
