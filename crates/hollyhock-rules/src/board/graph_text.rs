//! Graphs from text: lists of edges, and maps.

use std::ops::Range;
use std::str::FromStr;

use hollyhock_search::picture::GraphLayout;
use hollyhock_values::{Error, Result};
use indexmap::IndexSet;

use super::graph::Graph;
use super::grid::Grid;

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

/// A warning for a list of lone nodes that looks like graph6: whole, cut short, or in several
/// lines.
pub(crate) fn graph6_doubt(text: &str) -> Option<String> {
    let text = text.trim().trim_start_matches(">>graph6<<");
    let words: Vec<&str> = text
        .split(|it: char| it.is_whitespace() || it == ',')
        .filter(|it| !it.is_empty())
        .collect();
    if !words.iter().all(|word| word.bytes().all(|it| (b'?'..=b'~').contains(&it))) {
        return None;
    }
    // A bar parts the nodes of a list, and an underscore is usual in names.
    let is_sign = |it: char| it.is_ascii_punctuation() && !"_|".contains(it);
    let has_sign = words.iter().any(|word| word.len() > 1 && word.contains(is_sign));
    let is_graph6 = |word: &&str| word.len() > 1 && Graph::from_graph6(word).is_ok();
    if let [word] = words[..] {
        let has_bar = word.contains('|');
        let reading = if has_bar { "lone nodes" } else { "one lone node" };
        // Graph6 starts with its number of nodes, which is a capital letter for 2 to 27.
        let starts_as_graph6 =
            word.len() > 1 && word.starts_with(|it: char| it.is_ascii_uppercase());
        let advice = match Graph::from_graph6(word) {
            Ok(_) if word.len() > 1 => format!("if it is graph6, write graph6(\"{word}\")"),
            Err(cause) if has_sign || starts_as_graph6 && !has_bar => {
                format!("if it was meant as graph6: {cause}")
            }
            _ => return None,
        };
        return Some(format!("this is read as {reading}; {advice}"));
    }
    let graphs = words.iter().filter(|it| is_graph6(it)).count();
    let is_one_a_line = text.trim().lines().count() == words.len();
    (has_sign || graphs > 0 && (graphs == words.len() || is_one_a_line)).then(|| {
        "this is read as lone nodes; if it is graph6, give the graphs one at a time, or take a census".into()
    })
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
        // Text that looks like a call, or like graph6, could be read as the name of a single node.
        // That would give a plausible answer to the wrong question, so refuse it.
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

    /// The subgraph on these nodes, which keep their names. `nodes` must be in increasing order.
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
