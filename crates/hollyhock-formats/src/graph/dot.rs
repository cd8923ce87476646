//! A game graph as a Graphviz digraph. Attributes and ports are passed over. It is read as a stream,
//! since the DOT libraries build a tree that takes many times the file's size.

use std::borrow::Cow;

use hollyhock::internal::{MOST_NESTING, deeper, too_deeply_nested};
use hollyhock::{Error, Result};

use super::names::Builder;

#[derive(PartialEq, Eq)]
enum Token<'a> {
    /// A name without quotes, which may be a keyword.
    Word(&'a str),
    Quoted(Cow<'a, str>),
    Arrow,
    Sign(char),
    End,
}

struct Reader<'a> {
    text: &'a str,
    token: Token<'a>,
    start: usize,
    end: usize,
}

/// Whether the text opens as DOT does.
pub(super) fn is_dot(text: &str) -> bool {
    Reader::new(text).and_then(|mut reader| reader.opening()).is_ok()
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<()> {
    let mut reader = Reader::new(text)?;
    if !reader.opening()? {
        return Err(reader.error(
            "this graph is undirected; a game needs a digraph, whose moves are written a -> b",
        ));
    }
    reader.block(builder, 0)?;
    if reader.token == Token::End {
        Ok(())
    } else {
        Err(reader.error("there is text after the end of the digraph"))
    }
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Result<Self> {
        let mut reader = Self { text, token: Token::End, start: 0, end: 0 };
        reader.advance()?;
        Ok(reader)
    }

    fn error(&self, message: &str) -> Error {
        Error::invalid(message).at(self.start..self.end)
    }

    /// Moves on, and gives the token that was in hand.
    fn advance(&mut self) -> Result<Token<'a>> {
        let mut rest = &self.text[self.end..];
        loop {
            rest = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
            rest = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => {
                    rest.trim_start_matches(|it| it != '\n' && it != '\r')
                }
                [b'/', b'*', ..] => rest[2..].split_once("*/").map_or("", |it| it.1),
                _ => break,
            };
        }
        self.start = self.text.len() - rest.len();
        self.end = self.text.ceil_char_boundary(self.start + 1);
        let in_word = |it: char| {
            it.is_ascii_alphanumeric() || "_.".contains(it) || !it.is_ascii() && !it.is_whitespace()
        };
        let (token, length) = match rest.chars().next() {
            None => (Token::End, 0),
            Some('-') if rest.starts_with("->") => (Token::Arrow, 2),
            Some('"' | '<' | '“') => self.quoted(rest)?,
            Some(first)
                if in_word(first)
                    || first == '-' && rest[1..].starts_with(|it: char| it.is_ascii_digit()) =>
            {
                let length =
                    rest.len() - rest[first.len_utf8()..].trim_start_matches(in_word).len();
                (Token::Word(&rest[..length]), length)
            }
            Some(sign) => (Token::Sign(sign), sign.len_utf8()),
        };
        self.end = self.start + length;
        Ok(std::mem::replace(&mut self.token, token))
    }

    /// A string in quotes, or HTML in angle brackets, and its length.
    fn quoted(&self, rest: &'a str) -> Result<(Token<'a>, usize)> {
        let (is_html, start) = (rest.starts_with('<'), rest.ceil_char_boundary(1));
        let (mut depth, mut is_escaped) = (1, false);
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
                let name = if content.contains('\\') {
                    content.replace("\\\"", "\"").replace("\\\n", "").into()
                } else {
                    content.into()
                };
                return Ok((Token::Quoted(name), index + letter.len_utf8()));
            }
        }
        Err(self.error("this string is not closed"))
    }

    fn eat(&mut self, wanted: &Token) -> Result<bool> {
        let is_next = match (&self.token, wanted) {
            (Token::Word(word), Token::Word(keyword)) => word.eq_ignore_ascii_case(keyword),
            (token, _) => token == wanted,
        };
        if is_next { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn name(&mut self) -> Result<Option<Cow<'a, str>>> {
        if !matches!(self.token, Token::Word(_) | Token::Quoted(_)) {
            return Ok(None);
        }
        Ok(match self.advance()? {
            Token::Word(word) => Some(word.into()),
            Token::Quoted(name) => Some(name),
            _ => None,
        })
    }

    /// Reads up to the first brace, and says whether the graph is directed.
    fn opening(&mut self) -> Result<bool> {
        self.eat(&Token::Word("strict"))?;
        let is_directed = self.eat(&Token::Word("digraph"))?;
        let is_graph = is_directed || self.eat(&Token::Word("graph"))?;
        self.name()?;
        if is_graph && self.token == Token::Sign('{') {
            Ok(is_directed)
        } else {
            Err(self.error("expected a digraph"))
        }
    }

    /// Reads statements in braces, and gives the positions in them, unless they are the whole graph.
    fn block(&mut self, builder: &mut Builder, depth: usize) -> Result<Vec<u32>> {
        if depth > MOST_NESTING {
            return Err(too_deeply_nested());
        }
        let not_closed = self.error("this brace is not closed");
        self.advance()?;
        let mut members = Vec::new();
        while !self.eat(&Token::Sign('}'))? {
            if self.token == Token::End {
                return Err(not_closed);
            }
            if self.eat(&Token::Sign(';'))? || self.eat(&Token::Sign(','))? {
                continue;
            }
            let sets_defaults = self.eat(&Token::Word("graph"))?
                || self.eat(&Token::Word("node"))?
                || self.eat(&Token::Word("edge"))?;
            let (mut sources, mut goes_on) = (Vec::new(), !sets_defaults);
            while goes_on {
                let targets = self.end_of_edge(builder, depth)?;
                builder.moves.extend(
                    sources
                        .iter()
                        .flat_map(|&source| targets.iter().map(move |&target| (source, target))),
                );
                members.extend(targets.iter().filter(|_| depth > 0));
                (sources, goes_on) = (targets, self.eat(&Token::Arrow)?);
            }
            while self.token == Token::Sign('[') {
                let not_closed = self.error("this bracket is not closed");
                while !self.eat(&Token::Sign(']'))? {
                    if self.advance()? == Token::End {
                        return Err(not_closed);
                    }
                }
            }
        }
        Ok(members)
    }

    /// The positions of a subgraph, or of a list of names. A setting such as `rankdir=LR` has none.
    fn end_of_edge(&mut self, builder: &mut Builder, depth: usize) -> Result<Vec<u32>> {
        if self.eat(&Token::Word("subgraph"))? {
            self.name()?;
        }
        if self.token == Token::Sign('{') {
            return deeper(|| self.block(builder, depth + 1));
        }
        let mut positions = Vec::new();
        while let Some(name) = self.name()? {
            if self.eat(&Token::Sign('='))? {
                return self.name().map(|_| positions);
            }
            positions.push(builder.position(&name));
            while self.eat(&Token::Sign(':'))? {
                self.name()?;
            }
            if !self.eat(&Token::Sign(','))? {
                break;
            }
        }
        if positions.is_empty() {
            Err(self.error("expected a position, or a move such as a -> b"))
        } else {
            Ok(positions)
        }
    }
}
