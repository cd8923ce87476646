//! The terms of a sum or the items of a list, gathered so that a long one takes little memory.

use std::collections::HashMap;

use super::tree::{Expr, Kind, Repeats};

/// Up to this many expressions are simply kept, since looking for repeats would cost more.
const MOST_PLAIN: usize = 1000;
/// Repeats are recognised among this many different texts.
const MOST_TEXTS: usize = 1 << 16;

/// Expressions in order. In a long series, those with the same text are kept once: they have the
/// same value, and if they fail, it is the first that does.
#[derive(Default)]
pub(super) struct Series<'a> {
    distinct: Vec<Expr>,
    /// Each expression's index in `distinct`. It stays empty for a short series.
    order: Vec<u32>,
    indexes: HashMap<&'a str, u32>,
}

impl<'a> Series<'a> {
    /// Adds an expression, whose source is `text`.
    pub fn push(&mut self, expr: Expr, text: &'a str) {
        let next = self.distinct.len() as u32;
        if self.distinct.len() < MOST_PLAIN {
            return self.distinct.push(expr);
        }
        if self.order.is_empty() {
            self.order.extend(0..next);
        }
        if let Some(&index) = self.indexes.get(text) {
            return self.order.push(index);
        }
        if self.indexes.len() < MOST_TEXTS {
            self.indexes.insert(text, next);
        }
        self.order.push(next);
        self.distinct.push(expr);
    }

    /// The expressions, without the repeats.
    pub fn distinct(&self) -> &[Expr] {
        &self.distinct
    }

    /// The expressions or, for a long series, one [`Kind::Repeats`] that stands for them all.
    pub fn finish(self) -> Vec<Expr> {
        let Self { mut distinct, order, .. } = self;
        distinct.shrink_to_fit();
        match (distinct.first(), distinct.last()) {
            (Some(first), Some(last)) if !order.is_empty() => {
                let span = first.span.start..last.span.end;
                vec![Expr { kind: Kind::Repeats(Repeats { distinct, order }.into()), span }]
            }
            _ => distinct,
        }
    }
}
