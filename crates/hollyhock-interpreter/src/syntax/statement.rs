//! One statement of a script.

use std::ops::Range;

use super::lookalike::Lookalike;
use super::tree::Expr;

/// An expression, or the definition of a name.
pub struct Statement {
    pub(crate) text: String,
    pub(crate) start: usize,
    pub(crate) name: Option<Box<str>>,
    pub(crate) expr: Expr,
    /// It is set if this would be a definition, but for a reserved word.
    pub(crate) lookalike: Option<Box<Lookalike>>,
}

impl Statement {
    /// The statement as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name that it defines, if it is a definition.
    pub fn defines(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

/// The inside of a statement. This is a trait so that the released type does not gain its methods.
pub trait StatementParts {
    /// The expression, which in a definition is what the name stands for.
    fn expr(&self) -> &Expr;

    /// Where the statement starts in the text that its spans refer to.
    fn start(&self) -> usize;

    /// The text of one of its spans.
    fn source(&self, span: &Range<usize>) -> &str;
}

impl StatementParts for Statement {
    fn expr(&self) -> &Expr {
        &self.expr
    }

    fn start(&self) -> usize {
        self.start
    }

    fn source(&self, span: &Range<usize>) -> &str {
        &self.text[span.start - self.start..span.end - self.start]
    }
}
