//! The tokens of Graphviz's DOT language.

use std::borrow::Cow;
use std::ops::Range;

use hollyhock::{Error, Result};

use crate::warning::{Warning, warning};

#[derive(PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name or a numeral without quotes. It may be a keyword.
    Word(&'a str),
    /// The content of a string in quotes, or of HTML in angle brackets.
    Quoted(Cow<'a, str>),
    Arrow,
    Sign(char),
    End,
}

/// A text that is read one token at a time.
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// The token that is next to be taken, and its place.
    pub next: Token<'a>,
    pub span: Range<usize>,
    /// The first place where legal DOT probably does not say what its author meant.
    pub doubt: Option<Warning>,
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || matches!(letter, '_' | '.')
        || !letter.is_ascii() && !letter.is_whitespace()
}

/// The text after any spaces and comments.
fn after_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        text = match text.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => text.trim_start_matches(|it| it != '\n' && it != '\r'),
            [b'/', b'*', ..] => text[2..].split_once("*/").map_or("", |it| it.1),
            _ => return text,
        };
    }
}

/// In a string, a backslash hides a quote or a line break. Any other backslash stays.
fn unescaped(content: &str) -> Cow<'_, str> {
    if !content.contains('\\') {
        return content.into();
    }
    let piece = |it: &str| it.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", "");
    content.split("\\\\").map(piece).collect::<Vec<_>>().join("\\\\").into()
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut tokens = Self { text, next: Token::End, span: 0..0, doubt: None };
        tokens.take()?;
        Ok(tokens)
    }

    /// An error at the next token.
    pub fn error(&self, message: &str) -> Error {
        Error::invalid(message).at(self.span.clone())
    }

    pub fn take(&mut self) -> Result<Token<'a>> {
        let rest = after_blanks(&self.text[self.span.end..]);
        let start = self.text.len() - rest.len();
        let follows_word = start == self.span.end && matches!(self.next, Token::Word(_));
        self.span = start..self.text.ceil_char_boundary(start + 1);
        let (token, length) = match (rest.as_bytes(), rest.chars().next()) {
            (_, None) => (Token::End, 0),
            ([b'-', b'>', ..], _) => (Token::Arrow, 2),
            (_, Some('"' | '<' | '“')) => self.quoted(rest)?,
            ([b'-', b'0'..=b'9', ..] | [b'-', b'.', b'0'..=b'9', ..], _) => word(rest, 1),
            (_, Some(first)) if is_in_word(first) => word(rest, 0),
            (_, Some(sign)) => (Token::Sign(sign), sign.len_utf8()),
        };
        self.span.end = start + length;
        let doubt = match token {
            Token::Word(word) if follows_word && word.starts_with('-') => Some(
                "in DOT, a hyphen starts another name here; for one name, put it all in quotes",
            ),
            Token::Word(word) if !word.is_ascii() && word.contains(['→', '⇒', '⟶']) => {
                Some("in DOT, this arrow is part of a name; a move is written a -> b")
            }
            Token::Quoted(_) if rest.starts_with("<-") => {
                Some("in DOT, this is a name in angle brackets; a move is written a -> b")
            }
            _ => None,
        };
        if let Some(message) = doubt {
            self.doubt.get_or_insert_with(|| warning(message, self.span.clone()));
        }
        Ok(std::mem::replace(&mut self.next, token))
    }

    /// The string or HTML that `rest` starts with, and its length.
    fn quoted(&self, rest: &'a str) -> Result<(Token<'a>, usize)> {
        let (is_html, start) = (rest.starts_with('<'), rest.ceil_char_boundary(1));
        let (mut depth, mut is_escaped) = (1isize, false);
        for (index, letter) in rest.char_indices().skip(1) {
            depth += match letter {
                '<' if is_html => 1,
                '>' if is_html => -1,
                '"' if !is_html && !is_escaped => -1,
                '”' if rest.starts_with('“') => -1,
                _ => 0,
            };
            is_escaped = letter == '\\' && !is_escaped;
            if depth == 0 {
                let content = &rest[start..index];
                let name = if is_html { content.into() } else { unescaped(content) };
                return Ok((Token::Quoted(name), index + letter.len_utf8()));
            }
        }
        Err(self.error("this string is not closed"))
    }

    /// Takes the next token if it is this one. Keywords may be in either case.
    #[inline]
    pub fn eat(&mut self, wanted: &Token) -> Result<bool> {
        let is_next = match (&self.next, wanted) {
            (Token::Word(word), Token::Word(keyword)) => word.eq_ignore_ascii_case(keyword),
            (token, _) => token == wanted,
        };
        if is_next { self.take().map(|_| true) } else { Ok(false) }
    }

    /// Takes a name, if one is next. Strings with `+` between them make one name.
    pub fn name(&mut self) -> Result<Option<Cow<'a, str>>> {
        let mut name = match &mut self.next {
            &mut Token::Word(word) => return self.take().map(|_| Some(word.into())),
            Token::Quoted(name) => std::mem::take(name),
            _ => return Ok(None),
        };
        self.take()?;
        while self.eat(&Token::Sign('+'))? {
            let Token::Quoted(more) = &self.next else {
                return Err(self.error("expected a string in quotes after +"));
            };
            name.to_mut().push_str(more);
            self.take()?;
        }
        Ok(Some(name))
    }
}

/// The word that `text` starts with, after a sign of `sign_length` bytes, and its length.
fn word(text: &str, sign_length: usize) -> (Token<'_>, usize) {
    let length = text.len() - text[sign_length..].trim_start_matches(is_in_word).len();
    (Token::Word(&text[..length]), length)
}
