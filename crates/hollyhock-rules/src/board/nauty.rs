//! Graphs in nauty's formats, graph6 and sparse6. In both, each character from `?` to `~` holds six
//! bits.

use hollyhock_search::picture::GraphLayout;
use hollyhock_values::{Error, Result};

use super::graph::Graph;

impl Graph {
    /// Reads nauty's graph6 format, or its sparse6, which starts with a colon. Either may have its
    /// header.
    ///
    /// ```
    /// assert_eq!(hollyhock::Graph::from_graph6("D?{")?.edge_count(), 4);
    /// assert_eq!(hollyhock::Graph::from_graph6(">>sparse6<<:Cdv")?.edge_count(), 3);
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn from_graph6(text: &str) -> Result<Self> {
        let code = text.trim().trim_start_matches(">>graph6<<").trim_start_matches(">>sparse6<<");
        let sparse = code.strip_prefix(':');
        let (format, body) = sparse.map_or(("graph6", code), |body| ("sparse6", body));
        if let Some((index, letter)) = body.char_indices().find(|(_, it)| !('?'..='~').contains(it))
        {
            let start = body.as_ptr().addr() - text.as_ptr().addr() + index;
            let message = match letter {
                '&' if index == 0 => {
                    "this is digraph6, but the game needs a graph with no directions".into()
                }
                ';' if index == 0 => {
                    "this is incremental sparse6; convert it with nauty's copyg -s".into()
                }
                '\n' | '\r' => {
                    format!("{format} has one graph on each line, and only one can be read here")
                }
                _ => format!("{letter:?} is not a {format} character: those run from '?' to '~'"),
            };
            return Err(Error::invalid(message).at(start..start + letter.len_utf8()));
        }
        // The count of nodes takes one, three or six characters.
        let digits: Vec<u8> = body.bytes().map(|byte| byte - b'?').collect();
        let (count, digits) = match digits.as_slice() {
            [63, 63, rest @ ..] => rest.split_at_checked(6),
            [63, rest @ ..] => rest.split_at_checked(3),
            all => all.split_at_checked(1),
        }
        .ok_or_else(|| {
            Error::invalid(format!("this {format} text ends before its count of nodes"))
        })?;
        let nodes = count.iter().fold(0u64, |nodes, &digit| nodes << 6 | u64::from(digit));
        let (spelling, size) =
            (format!("graph6(\"{code}\")"), nodes.try_into().unwrap_or(usize::MAX));
        if sparse.is_some() {
            let edges = sparse_edges(nodes, digits)?.into_iter();
            return Self::build(spelling, GraphLayout::Free, size, None, edges);
        }
        let needed = (u128::from(nodes) * u128::from(nodes.saturating_sub(1)) / 2).div_ceil(6);
        if digits.len() as u128 != needed {
            let found = digits.len();
            let unit = if needed == 1 { "character" } else { "characters" };
            return Err(Error::invalid(format!(
                "graph6 for {nodes} nodes has {needed} {unit} after the count, not {found}"
            )));
        }
        // Graph6 has one bit for each pair of nodes.
        let pairs = (0..size).flat_map(|high| (0..high).map(move |low| (low, high)));
        let edges = pairs.enumerate().filter(|&(index, _)| bit(digits, index) == 1);
        Self::build(spelling, GraphLayout::Free, size, None, edges.map(|edge| edge.1))
    }
}

fn bit(digits: &[u8], index: usize) -> u64 {
    u64::from(digits[index / 6] >> (5 - index % 6) & 1)
}

/// Sparse6 is a list of records, each one bit and then a node. The bit says whether to move on from
/// the current node to the next. A later node then becomes the current one, and any other is joined
/// to it.
fn sparse_edges(nodes: u64, digits: &[u8]) -> Result<Vec<(usize, usize)>> {
    let width = 1 + (u64::BITS - nodes.saturating_sub(1).leading_zeros()) as usize;
    let (mut edges, mut current, mut start, length) = (Vec::new(), 0, 0, 6 * digits.len());
    while start + width <= length {
        let node = (start + 1..start + width).fold(0, |node, index| node << 1 | bit(digits, index));
        current += bit(digits, start);
        if current.max(node) >= nodes {
            break;
        } else if node > current {
            current = node;
        } else if node < current {
            edges.push((node as usize, current as usize));
        } else {
            let message =
                format!("node {} is joined to itself, and loops are not allowed", node + 1);
            return Err(Error::invalid(message));
        }
        start += width;
    }
    // What is left only pads the last character, and is all ones after its first bit.
    if length - start >= 6 || (start + 1..length).any(|index| bit(digits, index) == 0) {
        let message = format!("this sparse6 text is cut short, or goes beyond its {nodes} nodes");
        return Err(Error::invalid(message));
    }
    Ok(edges)
}
