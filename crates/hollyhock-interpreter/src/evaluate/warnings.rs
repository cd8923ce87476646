//! Warnings that arise during evaluation. Each place in a text gets at most one.

use std::ops::Range;
use std::sync::Arc;

use hollyhock_formats::{Warning, warning};

use crate::syntax::Definition;

/// No more than this many warnings wait to be taken, so a caller who never takes them loses no memory.
const MOST_WAITING: usize = 100;

/// The call of a defined function that is being evaluated.
#[derive(Clone)]
pub(super) struct Caller {
    /// The innermost function.
    pub definition: Arc<Definition>,
    /// The outermost call, which is the only one that stands in the statement's own text. It is
    /// empty if no text makes that call.
    pub span: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Warnings {
    waiting: Vec<Warning>,
    /// The places in the text being run that have a warning in `waiting`.
    in_text: Vec<Range<usize>>,
}

impl Warnings {
    /// Adds a warning about the text that is being run.
    pub fn add(&mut self, span: &Range<usize>, message: impl FnOnce() -> String) {
        if self.waiting.len() < MOST_WAITING && !self.in_text.contains(span) {
            self.in_text.push(span.clone());
            self.waiting.push(warning(message(), span.clone()));
        }
    }

    /// Adds a warning about the body of a defined function. It points at the call, since the body
    /// may be in another text, and quotes the place in the body.
    pub(super) fn add_within(
        &mut self,
        caller: &Caller,
        span: &Range<usize>,
        message: impl FnOnce() -> String,
    ) {
        let definition = &caller.definition;
        if self.waiting.len() < MOST_WAITING && definition.is_first_warning_at(span) {
            let place = definition.place(Some(span.clone()), &definition.name);
            self.waiting.push(warning(message() + &place, caller.span.clone()));
        }
    }

    /// Takes over the warnings about another text. Their places mean nothing in this one.
    pub(super) fn adopt(&mut self, other: Self, prefix: &str) {
        let adopted = other.waiting.iter().map(|it| warning(format!("{prefix}{it}"), 0..0));
        self.waiting.extend(adopted.take(MOST_WAITING.saturating_sub(self.waiting.len())));
    }

    pub fn take(&mut self) -> Vec<Warning> {
        std::mem::take(self).waiting
    }
}
