//! Graphs from text: lists of edges, graph6, and maps.

use std::ops::Range;
use std::str::FromStr;

use hollyhock_search::picture::GraphLayout;
use hollyhock_values::{Error, Result};
use indexmap::IndexSet;

use super::{Graph, Grid};

/// The words of a list, with their places. Spaces, commas, semicolons and bars separate them, but
/// spaces around a dash or a colon do not. Each word comes without spaces, and with plain dashes.
pub(crate) fn words(text: &str) -> Vec<(String, Range<usize>)> {
    let mut words: Vec<(String, Range<usize>)> = Vec::new();
    let (mut spaced, mut ended) = (false, true);
    for (index, letter) in text.char_indices() {
        let end = index + letter.len_utf8();
        let letter = if matches!(letter, '−' | '–' | '‐' | '‑') { '-' } else { letter };
        match words.last_mut() {
            _ if matches!(letter, ',' | ';' | '|' | '∣') => ended = true,
            _ if letter.is_whitespace() => spaced = true,
            Some((word, span))
                if !ended
                    && (!spaced || matches!(letter, '-' | ':') || word.ends_with(['-', ':'])) =>
            {
                word.push(letter);
                (span.end, spaced) = (end, false);
            }
            _ => {
                words.push((letter.into(), index..end));
                (spaced, ended) = (false, false);
            }
        }
    }
    words
}

/// Fails unless a name can be written in a list of edges and read back.
pub(crate) fn check_name(name: &str) -> Result<()> {
    if name.is_empty() {
        return Err(Error::invalid("a node's name is missing: an edge is written a-b"));
    }
    let is_reserved =
        |it: char| it.is_whitespace() || it.is_control() || "-−–‐‑,;|∣:<>\"“”„".contains(it);
    match name.chars().find(|&letter| is_reserved(letter)) {
        Some(letter) => Err(Error::invalid(format!("a node's name cannot contain {letter:?}"))),
        None => Ok(()),
    }
}

/// A warning for a list of nodes that looks like damaged graph6, or like several lines of it.
pub(crate) fn graph6_doubt(text: &str) -> Option<String> {
    let lines: Vec<&str> =
        text.trim().trim_start_matches(">>graph6<<").split_whitespace().take(1000).collect();
    if !lines.iter().flat_map(|line| line.chars()).all(|it| ('?'..='~').contains(&it)) {
        return None;
    }
    // Names of letters and underscores are usual, so only other signs suggest graph6 by themselves.
    let has_sign = text.contains(|it: char| "?@[\\]^`{}~".contains(it));
    let is_graph6 = |line: &&str| Graph::from_graph6(line).is_ok();
    let reading = "this is read as names of nodes, with no edges";
    match lines[..] {
        [only] if has_sign => {
            let fault = Graph::from_graph6(only).err()?;
            Some(format!("{reading}. If it is graph6, it is damaged: {fault}"))
        }
        [_, _, ..] if has_sign || text.trim().contains('\n') && lines.iter().all(is_graph6) => {
            Some(format!("{reading}. If it is lines of graph6, give them one at a time"))
        }
        _ => None,
    }
}

#[derive(Default)]
struct Builder {
    names: IndexSet<Box<str>>,
    edges: Vec<(usize, usize)>,
    words: Vec<String>,
}

impl Builder {
    fn chain(&mut self, names: &[&str]) -> Result<()> {
        let mut previous = None;
        for &name in names {
            check_name(name)?;
            let node = self.names.insert_full(name.into()).0;
            if previous == Some(node) {
                return Err(Error::invalid(format!(
                    "node {name} is joined to itself, and loops are not allowed"
                )));
            }
            self.edges.extend(previous.replace(node).map(|previous| (previous, node)));
        }
        self.words.push(names.join("-"));
        Ok(())
    }

    fn finish(self) -> Result<Graph> {
        let spelling = format!("\"{}\"", self.words.join(" "));
        Graph::build(
            spelling,
            GraphLayout::Free,
            self.names.len(),
            Some(self.names),
            self.edges.iter().copied(),
        )
    }
}

impl FromStr for Graph {
    type Err = Error;

    /// Reads edges, chains and lone nodes, such as `a-b b-c-d e`.
    fn from_str(text: &str) -> Result<Self> {
        let whole = text.trim();
        // As the name of a lone node, a call or graph6 would give a plausible answer to another question.
        let calls = ["path(", "cycle(", "complete(", "star_graph(", "grid(", "graph6(", "regions("];
        if calls.iter().any(|call| whole.starts_with(call)) && whole.ends_with(')') {
            return Err(Error::invalid(format!("{whole} is a call, so write it without quotes")));
        }
        if whole.contains(|it: char| it.is_ascii_punctuation() && it != '_')
            && Self::from_graph6(whole).is_ok()
        {
            return Err(Error::invalid(format!("this is in graph6, so write graph6(\"{whole}\")")));
        }
        let mut builder = Builder::default();
        for (word, span) in words(text) {
            builder.chain(&word.split('-').collect::<Vec<_>>()).map_err(|error| error.at(span))?;
        }
        builder.finish()
    }
}

impl Graph {
    /// The graph with these edges, between nodes named by how they print.
    ///
    /// ```
    /// assert_eq!(hollyhock::Graph::from_edges([(1, 2), (2, 3)])?.to_string(), r#""1-2 2-3""#);
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn from_edges<N: ToString>(edges: impl IntoIterator<Item = (N, N)>) -> Result<Self> {
        let mut builder = Builder::default();
        edges
            .into_iter()
            .try_for_each(|(a, b)| builder.chain(&[&a.to_string(), &b.to_string()]))?;
        builder.finish()
    }

    /// The graph on these nodes, which are in increasing order and keep their names.
    pub(crate) fn induced(&self, nodes: &[usize]) -> Result<Self> {
        let names: IndexSet<Box<str>> = nodes.iter().map(|&node| self.name(node).into()).collect();
        let around = |index: usize| {
            self.neighbours(nodes[index]).filter_map(|it| nodes.binary_search(&it).ok())
        };
        let edges = || {
            (0..nodes.len()).flat_map(|a| around(a).filter(move |&b| a < b).map(move |b| (a, b)))
        };
        let alone = (0..nodes.len())
            .filter(|&it| around(it).next().is_none())
            .map(|it| names[it].to_string());
        let words: Vec<String> =
            edges().map(|(a, b)| format!("{}-{}", names[a], names[b])).chain(alone).collect();
        Self::build(
            format!("\"{}\"", words.join(" ")),
            GraphLayout::Free,
            nodes.len(),
            Some(names),
            edges(),
        )
    }

    /// Reads nauty's graph6 format.
    ///
    /// ```
    /// assert_eq!(hollyhock::Graph::from_graph6("D?{")?.edge_count(), 4);
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn from_graph6(text: &str) -> Result<Self> {
        let code = text.trim().trim_start_matches(">>graph6<<");
        if let Some((index, letter)) = code.char_indices().find(|(_, it)| !('?'..='~').contains(it))
        {
            let start = code.as_ptr().addr() - text.as_ptr().addr() + index;
            let message =
                format!("{letter:?} is not a graph6 character: those run from '?' to '~'");
            return Err(Error::invalid(message).at(start..start + letter.len_utf8()));
        }
        // Each character is six bits. The count of nodes takes one, three or six characters.
        let digits: Vec<u8> = code.bytes().map(|byte| byte - b'?').collect();
        let (count, bits) = match digits.as_slice() {
            [63, 63, rest @ ..] => rest.split_at_checked(6),
            [63, rest @ ..] => rest.split_at_checked(3),
            all => all.split_at_checked(1),
        }
        .ok_or_else(|| Error::invalid("this graph6 text ends before its count of nodes"))?;
        let nodes = count.iter().fold(0u128, |nodes, &digit| nodes << 6 | u128::from(digit));
        let needed = (nodes * nodes.saturating_sub(1) / 2).div_ceil(6);
        if bits.len() as u128 != needed {
            let found = bits.len();
            return Err(Error::invalid(format!(
                "graph6 for {nodes} nodes has {needed} characters after the count, not {found}"
            )));
        }
        let pairs = (0..nodes as usize).flat_map(|high| (0..high).map(move |low| (low, high)));
        let edges =
            pairs.enumerate().filter(|(index, _)| bits[index / 6] >> (5 - index % 6) & 1 == 1);
        Self::build(
            format!("graph6(\"{code}\")"),
            GraphLayout::Free,
            nodes as usize,
            None,
            edges.map(|edge| edge.1),
        )
    }

    /// Reads a map, whose letters or digits are regions that meet along sides. A `.` or `#` is in
    /// no region.
    ///
    /// ```
    /// assert_eq!(hollyhock::Graph::from_regions("AAB|CCB")?.edge_count(), 3);
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn from_regions(text: &str) -> Result<Self> {
        let cell =
            |letter: char| (letter.is_alphanumeric() || ".#".contains(letter)).then_some(letter);
        let map = Grid::read_with(text, cell, "a letter or digit for a region, or . for none")?;
        let mut names = IndexSet::new();
        let mut region = |letter: &char| {
            letter.is_alphanumeric().then(|| names.insert_full(letter.to_string().into()).0)
        };
        let nodes: Vec<Option<usize>> = map.cells.iter().map(&mut region).collect();
        let sides =
            (0..nodes.len()).flat_map(|cell| [(cell, map.east(cell)), (cell, map.south(cell))]);
        let edges =
            sides.filter_map(|(cell, next)| nodes[cell].zip(nodes[next?])).filter(|(a, b)| a != b);
        let rows: Vec<String> =
            map.cells.chunks(map.columns.max(1)).map(String::from_iter).collect();
        Self::build(
            format!("regions(\"{}\")", rows.join("|")),
            GraphLayout::Map { columns: map.columns, squares: nodes.clone() },
            names.len(),
            Some(names),
            edges,
        )
    }
}
