//! Calls to the functions that users define. Each answer is remembered, and prints as its call.

use std::ops::Range;
use std::sync::Arc;

use hollyhock::{Error, ErrorKind, Result};
use hollyhock_search::Inspect;
use hollyhock_values::stack::deeper;

use super::evaluator::Evaluator;
use super::value::{Value, order_sign, quoted};
use super::warnings::Caller;
use crate::syntax::Definition;

const MOST_CALLS: usize = 100_000;
/// The answer of a call with a longer text prints as itself, and not as the call.
const MOST_NAME_BYTES: usize = 200;
/// An argument with more items than this stands in a call's text as its address in memory, so that
/// looking up the call does not take time in proportion to the argument.
const MOST_WRITTEN_ITEMS: usize = 100;

/// A call as text. Two calls with the same text have the same answer.
struct CallText {
    text: String,
    /// Whether evaluating the text would make the same call.
    reads_back: bool,
    /// The arguments that the text gives as addresses. They must stay alive for as long as it is used.
    held: Vec<Value>,
}

impl CallText {
    fn list(&mut self, items: &[Value], [open, close]: [char; 2], evaluator: &Evaluator) {
        self.text.push(open);
        for (index, item) in items.iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { "," });
            deeper(|| self.value(item, evaluator));
        }
        self.text.push(close);
    }

    fn value(&mut self, value: &Value, evaluator: &Evaluator) {
        let text = match value {
            Value::Arithmetic(position) | Value::Position(position) => {
                match position.printed_size() as usize {
                    ..=MOST_WRITTEN_ITEMS => Ok(position.to_string()),
                    _ => Err(position.address()),
                }
            }
            Value::List(list) if list.size <= MOST_WRITTEN_ITEMS => {
                return self.list(&list.items, ['[', ']'], evaluator);
            }
            Value::List(list) => Err(Arc::as_ptr(list).addr()),
            Value::Text(text) if text.len() <= 100 * MOST_WRITTEN_ITEMS && !text.contains('\'') => {
                Ok(quoted(text))
            }
            Value::Text(text) => Err(Arc::as_ptr(text).addr()),
            Value::Function(definition) => match evaluator.scope.variables.get(&definition.name) {
                Some(Value::Function(current)) if Arc::ptr_eq(current, definition) => {
                    Ok(definition.name.to_string())
                }
                _ => Err(Arc::as_ptr(definition).addr()),
            },
            Value::Truth(truth) => Ok(truth.to_string()),
            Value::Outcome(outcome) => Ok(outcome.to_string()),
            Value::Order(order) => {
                self.reads_back = false;
                Ok(order_sign(*order).to_owned())
            }
            Value::Graph(graph) => Ok(graph.to_string()),
            Value::Rule(rule) => Ok(rule.to_string()),
        };
        let is_ambiguous = |text: &String| {
            evaluator.scope.ambiguous.iter().any(|hidden| text.contains(hidden.as_str()))
        };
        let text = match (text, value.position()) {
            (Ok(text), Ok(position)) if is_ambiguous(&text) => Err(position.address()),
            (text, _) => text,
        };
        self.reads_back &= text.as_ref().is_ok_and(|text| !is_ambiguous(text));
        self.text += &text.unwrap_or_else(|address| {
            self.held.push(value.clone());
            format!("@{address:x}")
        });
    }
}

impl Evaluator<'_> {
    /// Calls a defined function. Its errors have no span, since its text is not the caller's.
    pub fn apply(&mut self, definition: &Arc<Definition>, arguments: Vec<Value>) -> Result<Value> {
        self.apply_at(definition, arguments, 0..0)
    }

    /// The same, for the call that is written at `span`.
    pub(super) fn apply_at(
        &mut self,
        definition: &Arc<Definition>,
        mut arguments: Vec<Value>,
        span: Range<usize>,
    ) -> Result<Value> {
        let Definition { name, parameters, .. } = &**definition;
        if arguments.len() != parameters.len() {
            return Err(Error::invalid(format!(
                "{name} is called as {name}({})",
                parameters.join(", ")
            )));
        }
        // A sum of numbers is passed as its total, so that f(3-1) and f(2) are one call.
        for argument in &mut arguments {
            if let Some(total) = argument.position().ok().and_then(Inspect::plain_number) {
                *argument = total.into();
            }
        }
        let mut call = CallText { text: String::new(), reads_back: true, held: Vec::new() };
        call.value(&Value::Function(definition.clone()), self);
        call.list(&arguments, ['(', ')'], self);
        let is_name = call.reads_back && call.text.len() <= MOST_NAME_BYTES;
        let shown = |text: &str| if is_name { text.to_owned() } else { format!("{name}(...)") };
        match self.scope.answers.get(call.text.as_str()) {
            Some(Some(answer)) => return Ok(answer.clone()),
            Some(None) => {
                self.has_named_call = true;
                return Err(Error::invalid(format!(
                    "{} depends on itself, so its recursion never ends",
                    shown(&call.text)
                )));
            }
            None if self.calls == MOST_CALLS => {
                let message = format!(
                    "the recursion passes the limit of 100,000 nested calls, at {}: does it lack a case that ends it?",
                    shown(&call.text)
                );
                return Err(Error::new(ErrorKind::Size, message));
            }
            None => {}
        }
        let key: Arc<str> = call.text.into();
        self.scope.held.append(&mut call.held);
        self.scope.answers.insert(key.clone(), None);
        self.scope.bytes += key.len() + 250;

        let outer = std::mem::replace(&mut self.frame, self.locals.len());
        self.locals.extend(parameters.iter().cloned().zip(arguments));
        let span = self.caller.as_ref().map_or(span, |outermost| outermost.span.clone());
        let caller = self.caller.replace(Caller { definition: definition.clone(), span });
        self.calls += 1;
        let answer = self.check_limits().and_then(|()| self.evaluate(&definition.body));
        self.calls -= 1;
        self.caller = caller;
        self.locals.truncate(std::mem::replace(&mut self.frame, outer));

        let named = |position: hollyhock::Position| {
            position.named(key.clone(), self.scope.is_current.clone())
        };
        let answer = match answer {
            Ok(Value::Arithmetic(position)) if is_name => Value::Arithmetic(named(position)),
            Ok(Value::Position(position)) if is_name && position.is_short() => {
                Value::Position(named(position))
            }
            Ok(other) => other,
            Err(error) => {
                self.scope.answers.remove(&key);
                return Err(self.call_error(error, definition, &shown(&key)));
            }
        };
        self.scope.answers.insert(key, Some(answer.clone()));
        Ok(answer)
    }

    /// The error that a failed call returns. Only the innermost call adds where it arose.
    fn call_error(&mut self, error: Error, definition: &Definition, call: &str) -> Error {
        let is_innermost = !std::mem::replace(&mut self.has_named_call, true);
        let place = match is_innermost && error.kind() == ErrorKind::Invalid {
            true => definition.place(error.span(), call),
            false => String::new(),
        };
        Error::new(error.kind(), format!("{error}{place}"))
    }
}
