//! Warnings about input that can be read, but may not mean what its author intended.

use std::fmt;
use std::ops::Range;

/// A doubt about the meaning of some text. It prints as its message.
#[derive(Clone, Debug)]
pub struct Warning {
    message: String,
    span: Range<usize>,
}

impl Warning {
    /// The bytes in doubt.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Makes a warning about the bytes `span` of some text. It is no method, because users see `Warning`'s methods.
pub fn warning(message: impl Into<String>, span: Range<usize>) -> Warning {
    Warning { message: message.into(), span }
}
