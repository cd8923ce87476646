//! A parsed text. The parser and the table of built-in functions meet here.

use hollyhock::Result;
use hollyhock::internal::is_keyword;
use hollyhock_formats::Warning;

use crate::evaluate::constant;
use crate::functions::find;
use crate::syntax::{Parser, Statement, Vocabulary};

const VOCABULARY: Vocabulary = Vocabulary {
    is_reserved: |name| is_keyword(name) || constant(name).is_some() || find(name).is_some(),
    takes_keywords: |name| find(name).is_some_and(|function| !function.keywords().is_empty()),
};

/// Statements that are ready to run in a `Session`.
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
        let (statements, warnings) = Parser::parse(text, VOCABULARY)?;
        Ok(Self { statements, warnings })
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

/// Whether `text` is sound so far but stops inside a bracket or a string, so that another line
/// could finish it.
pub fn is_unfinished(text: &str) -> bool {
    Parser::stops_inside(text, VOCABULARY)
}
