//! Expressions as parsed.

use std::ops::Range;
use std::sync::Arc;

use hollyhock::internal::{Relation, deeper};
use hollyhock::{Number, Position};

use crate::scope::Definition;

#[derive(Debug)]
pub(crate) struct Expr {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// Chains of one operator are lists, so that a long sum is no deep tree.
#[derive(Debug, Default)]
pub(crate) enum Kind {
    #[default]
    Nothing,
    Number(Number),
    /// Ups or a star.
    Infinitesimal(Position),
    /// `*(n)`.
    Nimber(Box<Expr>),
    /// `^(n)`, or with -1, `v(n)`.
    Ups(i32, Box<Expr>),
    /// An operand with the ups, star or tiny that are written onto it.
    Adorned(Vec<Expr>),
    Text {
        text: Box<str>,
        start: usize,
    },
    Name(Box<str>),
    Call {
        name: Box<str>,
        arguments: Vec<Expr>,
        keywords: Vec<(Box<str>, Expr)>,
    },
    List(Vec<Expr>),
    Braces(Vec<Expr>, Vec<Expr>),
    PlusMinus(Box<Expr>),
    Negative(Box<Expr>),
    Sum(Vec<Expr>),
    Range(Vec<Expr>),
    Ordinal(Vec<Expr>),
    /// From left to right.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Comparison(Box<Expr>, Vec<(Relation, Expr)>),
    Not(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Join(Vec<Expr>),
    /// A list or a string, and one index after another.
    Index(Box<Expr>, Vec<Expr>),
    /// Each condition with its branch, and the branch for when none holds.
    If(Vec<(Expr, Expr)>, Box<Expr>),
    /// An item that stands for one item for each turn of its clauses. On its own, it is their list.
    For(Box<Expr>, Vec<Clause>),
    Function(Arc<Definition>),
}

#[derive(Debug)]
pub(crate) enum Clause {
    For(Arc<str>, Expr),
    If(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Multiply,
    Divide,
    DivideDown,
    Remainder,
    Power,
}

impl Drop for Expr {
    fn drop(&mut self) {
        let kind = std::mem::take(&mut self.kind);
        deeper(|| drop(kind));
    }
}
