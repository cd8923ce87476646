//! A game graph as a Graphviz digraph. Attributes and ports are passed over. It is read as a stream,
//! since the DOT libraries build a tree that takes many times the file's size.

use std::borrow::Cow;

use hollyhock::{Error, ErrorKind, Result};
use hollyhock_values::notation::{MOST_NESTING, too_deeply_nested};
use hollyhock_values::stack::deeper;
use indexmap::{IndexMap, IndexSet};
use smallvec::SmallVec;

use super::dot_tokens::{Token, Tokens};
use super::names::Builder;
use crate::warning::{Warning, warning};

/// A short text can ask for very many moves, as `{a b c} -> {d e f}` gives nine. No file of plain
/// moves within the limit of 2 GiB has more than this.
const MOST_MOVES: usize = 1 << 30;

/// The number of the whole graph, among the subgraphs.
const WHOLE: usize = 0;

/// What stands on one side of an arrow.
enum End {
    Positions(SmallVec<[u32; 4]>),
    /// The index of a subgraph that has a name.
    Named(usize),
}

struct Subgraph {
    number: usize,
    members: IndexSet<u32>,
}

struct Reader<'a, 'b> {
    tokens: Tokens<'a>,
    builder: &'b mut Builder,
    /// The subgraphs that have names, by the parent's number and the name. They can be opened again.
    named: IndexMap<(usize, Cow<'a, str>), Subgraph>,
    subgraph_count: usize,
    /// The first attribute that makes the drawing show other moves than the text has.
    misleading: Option<Warning>,
}

/// Reads up to the first brace. If the text opens as DOT does, this says whether it is directed.
fn opening(tokens: &mut Tokens) -> Result<Option<bool>> {
    tokens.eat(&Token::Word("strict"))?;
    let is_directed = tokens.eat(&Token::Word("digraph"))?;
    let is_graph = is_directed || tokens.eat(&Token::Word("graph"))?;
    tokens.name()?;
    Ok((is_graph && tokens.next == Token::Sign('{')).then_some(is_directed))
}

pub(super) fn is_dot(text: &str) -> bool {
    matches!(Tokens::new(text).and_then(|mut tokens| opening(&mut tokens)), Ok(Some(_)))
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<()> {
    let mut tokens = Tokens::new(text)?;
    if opening(&mut tokens)? != Some(true) {
        return Err(tokens.error(
            "this graph is undirected; a game needs a digraph, whose moves are written a -> b",
        ));
    }
    let mut reader =
        Reader { tokens, builder, named: IndexMap::new(), subgraph_count: 0, misleading: None };
    reader.block(WHOLE, 0)?;
    reader.tokens.eat(&Token::Sign(';'))?;
    if reader.tokens.next != Token::End {
        return Err(reader.tokens.error("there is text after the end of the digraph"));
    }
    reader.builder.warnings.extend(reader.tokens.doubt.into_iter().chain(reader.misleading));
    Ok(())
}

impl Reader<'_, '_> {
    fn eat_sign(&mut self, sign: char) -> Result<bool> {
        self.tokens.eat(&Token::Sign(sign))
    }

    /// Reads statements in braces, and gives the positions in them, unless they are the whole graph.
    fn block(&mut self, graph: usize, depth: usize) -> Result<Vec<u32>> {
        if depth > MOST_NESTING {
            return Err(too_deeply_nested());
        }
        let brace = self.tokens.span.clone();
        self.tokens.take()?;
        let (mut mentioned, mut ends) = (Vec::new(), Vec::new());
        while !self.eat_sign('}')? {
            if self.tokens.next == Token::End {
                return Err(Error::invalid("this brace is not closed").at(brace));
            }
            if self.eat_sign(';')? || self.eat_sign(',')? {
                continue;
            }
            let sets_defaults = self.tokens.eat(&Token::Word("graph"))?
                || self.tokens.eat(&Token::Word("node"))?
                || self.tokens.eat(&Token::Word("edge"))?;
            if sets_defaults && self.tokens.next == Token::Arrow {
                return Err(self.tokens.error(
                    "graph, node and edge are keywords of DOT; put a position of that name in quotes",
                ));
            }
            ends.clear();
            while !sets_defaults && (ends.is_empty() || self.tokens.eat(&Token::Arrow)?) {
                ends.push(self.end(graph, depth, ends.is_empty(), &mut mentioned)?);
            }
            if graph == WHOLE {
                mentioned.clear();
            }
            // Graphviz adds the moves once the statement is over, when a subgraph may have grown.
            ends.windows(2).try_for_each(|pair| self.add_moves(&pair[0], &pair[1]))?;
            while self.tokens.next == Token::Sign('[') {
                self.attributes(ends.len() != 1)?;
            }
        }
        Ok(mentioned)
    }

    /// Reads a subgraph or a list of names, and adds the positions that it spells out to `mentioned`.
    /// The first end of a statement may be a setting such as `rankdir=LR`, which has no positions.
    fn end(
        &mut self,
        graph: usize,
        depth: usize,
        is_first: bool,
        mentioned: &mut Vec<u32>,
    ) -> Result<End> {
        let has_keyword = self.tokens.eat(&Token::Word("subgraph"))?;
        let name = if has_keyword { self.tokens.name()? } else { None };
        if self.tokens.next == Token::Sign('{') {
            let name = name.map(|name| (graph, name));
            self.subgraph_count += 1;
            let new = Subgraph { number: self.subgraph_count, members: IndexSet::new() };
            let (number, index) = match name {
                Some(name) => {
                    let entry = self.named.entry(name);
                    let index = entry.index();
                    (entry.or_insert(new).number, Some(index))
                }
                None => (new.number, None),
            };
            let inside = deeper(|| self.block(number, depth + 1))?;
            mentioned.extend(&inside);
            let Some(index) = index else { return Ok(End::Positions(inside.into())) };
            self.named[index].members.extend(inside);
            return Ok(End::Named(index));
        }
        if has_keyword {
            return Err(self.tokens.error("expected the brace that opens the subgraph"));
        }
        let mut positions = SmallVec::new();
        while let Some(name) = self.tokens.name()? {
            if (is_first || !positions.is_empty()) && self.eat_sign('=')? {
                self.tokens.name()?;
                mentioned.extend(&positions);
                return Ok(End::Positions(positions));
            }
            positions.push(self.builder.position(&name));
            while self.eat_sign(':')? {
                self.tokens.name()?;
            }
            if !self.eat_sign(',')? {
                break;
            }
        }
        if positions.is_empty() {
            return Err(self.tokens.error("expected a position, or a move such as a -> b"));
        }
        mentioned.extend(&positions);
        Ok(End::Positions(positions))
    }

    fn add_moves(&mut self, from: &End, to: &End) -> Result<()> {
        let count = |end: &End| match end {
            End::Positions(positions) => positions.len(),
            End::Named(index) => self.named[*index].members.len(),
        };
        let member = |end: &End, place: usize| match end {
            End::Positions(positions) => positions[place],
            End::Named(index) => self.named[*index].members[place],
        };
        let (starts, ends) = (count(from), count(to));
        if ends == 0 {
            return Ok(());
        }
        let (moves, count) = (&mut self.builder.moves, starts.saturating_mul(ends));
        if count > MOST_MOVES - moves.len() {
            let message = "this graph passes the limit of 2^30 moves";
            return Err(Error::new(ErrorKind::Size, message).at(self.tokens.span.clone()));
        }
        moves.try_reserve(count).map_err(|_| {
            Error::new(ErrorKind::Memory, "there is no memory for the moves of this graph")
        })?;
        for start in (0..starts).map(|place| member(from, place)) {
            moves.extend((0..ends).map(|place| (start, member(to, place))));
        }
        Ok(())
    }

    /// Passes over a list of attributes in square brackets.
    fn attributes(&mut self, may_be_for_moves: bool) -> Result<()> {
        let bracket = self.tokens.span.clone();
        self.tokens.take()?;
        while !self.eat_sign(']')? {
            // Without this check, a later statement's bracket would close this one, and hide the moves between.
            if matches!(self.tokens.next, Token::End | Token::Sign('[')) {
                return Err(Error::invalid("this bracket is not closed").at(bracket));
            }
            let place = self.tokens.span.clone();
            let Some(key) = self.tokens.name()? else {
                self.tokens.take()?;
                continue;
            };
            if may_be_for_moves
                && matches!(&*key, "dir" | "style")
                && self.eat_sign('=')?
                && let Some(value) = self.tokens.name()?
                && matches!(&*value, "back" | "both" | "none" | "invis")
            {
                let message = format!(
                    "{key}={value} changes only the drawing: each a -> b is one move, from a to b"
                );
                self.misleading.get_or_insert(warning(message, place));
            }
        }
        Ok(())
    }
}
