//! The tree of an expression.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use hollyhock::internal::{Relation, deeper};
use hollyhock::{Number, Position};

/// An expression, and where it stands in its text.
#[derive(Debug)]
pub struct Expr {
    /// What sort of expression it is, with its operands.
    pub kind: Kind,
    /// Its bytes in the text that was parsed.
    pub span: Range<usize>,
}

/// The sorts of expression. A chain of one operator is a list, so that a long sum is no deep tree.
#[derive(Debug, Default)]
pub enum Kind {
    /// What is left behind while an expression is dropped. The parser never makes it.
    #[default]
    Nothing,
    /// A numeral.
    Number(Number),
    /// Ups or a star, such as `^^` or `*2`.
    Infinitesimal(Position),
    /// `*(n)`.
    Nimber(Box<Expr>),
    /// `^(n)` with the sign 1, or `v(n)` with the sign -1.
    Ups(i32, Box<Expr>),
    /// An operand with the ups, star or tiny that are written onto it, as in `1/2^*`.
    Adorned(Vec<Expr>),
    /// A string.
    Text {
        /// What stands between the quotes.
        text: Box<str>,
        /// The byte after the opening quote.
        start: usize,
    },
    /// A variable or a constant.
    Name(Box<str>),
    /// `name(a, b, keyword=c)`.
    Call {
        /// The function, as it is written.
        name: Box<str>,
        /// The arguments that have no keyword.
        arguments: Vec<Expr>,
        /// The arguments that have one.
        keywords: Vec<(Box<str>, Expr)>,
    },
    /// `[a, b]`.
    List(Vec<Expr>),
    /// `{a, b | c}`: Left's options, and then Right's.
    Braces(Vec<Expr>, Vec<Expr>),
    /// `+-a`.
    PlusMinus(Box<Expr>),
    /// `-a`.
    Negative(Box<Expr>),
    /// `a + b - c`, in which `- c` is a `Negative`.
    Sum(Vec<Expr>),
    /// `a..b`.
    Range(Vec<Expr>),
    /// `a : b`.
    Ordinal(Vec<Expr>),
    /// Products, quotients or a power, which are worked out from left to right.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    /// `a < b <= c`.
    Comparison(Box<Expr>, Vec<(Relation, Expr)>),
    /// `not a`.
    Not(Box<Expr>),
    /// `a and b`.
    All(Vec<Expr>),
    /// `a or b`.
    Any(Vec<Expr>),
    /// `a ++ b`.
    Join(Vec<Expr>),
    /// `a[i][j]`.
    Index(Box<Expr>, Vec<Expr>),
    /// Each condition with its branch, and then the branch for when none holds.
    If(Vec<(Expr, Expr)>, Box<Expr>),
    /// `a for x in xs if c`. Within a list it stands for several items, and alone for their list.
    For(Box<Expr>, Vec<Clause>),
    /// `f(a, b) = ...`.
    Function(Arc<Definition>),
}

/// One of the clauses after an item of a list.
#[derive(Debug)]
pub enum Clause {
    /// `for name in list`.
    For(Arc<str>, Expr),
    /// `if condition`.
    If(Expr),
}

/// An operator of a [`Kind::Chain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `*`.
    Multiply,
    /// `/`.
    Divide,
    /// `//`.
    DivideDown,
    /// `%`.
    Remainder,
    /// `^`.
    Power,
}

/// A function that a statement defines.
#[derive(Debug)]
pub struct Definition {
    /// Its name, as it is written.
    pub name: Box<str>,
    /// The names of its parameters.
    pub parameters: Vec<Arc<str>>,
    /// The expression after the `=`.
    pub body: Expr,
    /// The whole statement, as it is written.
    pub text: String,
    /// Where the statement starts in the text that the body's spans refer to.
    pub start: usize,
    /// The names in the body that are no parameters, in lower case.
    pub mentions: HashSet<String>,
}

/// A tree may be deeper than the stack, so it is dropped on a stack that grows.
impl Drop for Expr {
    fn drop(&mut self) {
        let kind = std::mem::take(&mut self.kind);
        deeper(|| drop(kind));
    }
}
