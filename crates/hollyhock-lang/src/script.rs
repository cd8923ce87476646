//! Parsed text.

use std::ops::Range;

use hollyhock::Result;
use hollyhock_formats::Warning;

use crate::ast::Expr;
use crate::parse::Parser;

/// Statements that are ready to run in a [`Session`](crate::Session).
///
/// ```
/// use hollyhock_lang::{Script, Session};
///
/// let script = Script::parse("n = 3; n-1*2")?;
/// assert!(script.warnings()[0].to_string().contains("a product needs spaces"));
/// let mut session = Session::new();
/// for statement in script.statements() {
///     println!("{} gives {}", statement.text(), session.execute(statement)?);
/// }
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub struct Script {
    statements: Vec<Statement>,
    warnings: Vec<Warning>,
}

impl Script {
    /// Parses statements, which end at a `;` or at a new line outside all brackets. The spans of
    /// its errors, and of those from running it, are places in `text`.
    pub fn parse(text: &str) -> Result<Self> {
        let (statements, warnings) = Parser::parse(text)?;
        Ok(Self { statements, warnings })
    }

    /// Whether `text` is sound so far but stops inside a bracket or a string, so that another line
    /// could finish it.
    #[doc(hidden)]
    pub fn is_unfinished(text: &str) -> bool {
        Parser::stops_inside(text)
    }

    /// The statements, in order.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// What is legal but may not be what was meant.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// An expression, or the definition of a name.
pub struct Statement {
    pub(crate) text: String,
    /// Where it starts in the text that its spans refer to.
    pub(crate) start: usize,
    pub(crate) name: Option<Box<str>>,
    pub(crate) expr: Expr,
}

impl Statement {
    /// The statement as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text of a part of it.
    pub(crate) fn source(&self, span: &Range<usize>) -> &str {
        &self.text[span.start - self.start..span.end - self.start]
    }

    /// The name that it defines, if it is a definition.
    pub fn defines(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
