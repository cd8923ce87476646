//! Hackenbush pictures and cuts in writing.

use std::ops::Range;

use hollyhock_search::picture::Owner;
use hollyhock_values::{Error, Player, Result};
use indexmap::IndexSet;

use super::drawn::Hackenbush;
use super::edge::Edge;
use super::rooted::RootedPicture;
use crate::board::{check_name, words};

const COLOURS: [(Owner, char, &str); 3] =
    [(Some(Player::Left), 'B', "blue"), (Some(Player::Right), 'R', "red"), (None, 'G', "green")];

/// The letter and the name of a colour.
pub(super) fn colour(owner: Owner) -> (char, &'static str) {
    let (_, letter, name) = COLOURS[owner.map_or(2, |player| player as usize)];
    (letter, name)
}

fn read_colour(text: &str) -> Result<Owner> {
    let is_it =
        |name: &str| text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1]);
    COLOURS.iter().find(|colour| is_it(colour.2)).map(|colour| colour.0).ok_or_else(|| {
        Error::invalid(format!(
            "'{text}' is not a colour: write B for blue, R for red or G for green"
        ))
    })
}

pub(super) fn read(text: &str) -> Result<Hackenbush> {
    let words = words(text);
    if words.iter().any(|word| word.0.contains('-')) {
        read_graph(words)
    } else {
        read_stalks(words)
    }
}

fn read_stalks(stalks: Vec<(String, Range<usize>)>) -> Result<Hackenbush> {
    let mut edges = Vec::new();
    for (stalk, span) in stalks {
        let mut below = 0;
        for (index, letter) in stalk.char_indices() {
            let place = span.start + index..span.start + index + letter.len_utf8();
            // If spaces beside a colon were dropped from the word, its offsets no longer match the
            // input, so point at the whole word.
            let place = if stalk.len() == span.len() { place } else { span.clone() };
            let owner =
                read_colour(letter.encode_utf8(&mut [0; 4])).map_err(|error| error.at(place))?;
            let above = edges.len() as u32 + 1;
            edges.push(Edge { ends: [below, above], owner });
            below = above;
        }
    }
    Ok(Hackenbush { edges, names: None })
}

fn read_graph(chains: Vec<(String, Range<usize>)>) -> Result<Hackenbush> {
    let mut names = IndexSet::<Box<str>>::from(["0".into()]);
    let (mut edges, mut spans) = (Vec::new(), Vec::new());
    for (chain, span) in chains {
        let mut read_chain = || {
            let (path, colour) = chain.split_once(':').unwrap_or((&chain, "G"));
            let owner = read_colour(colour)?;
            let node = |name: &str| {
                check_name(name)?;
                Ok(if name.eq_ignore_ascii_case("ground") {
                    0
                } else {
                    names.insert_full(name.into()).0 as u32
                })
            };
            let nodes = path.split('-').map(node).collect::<Result<Vec<_>>>()?;
            if nodes.len() < 2 {
                return Err(Error::invalid(format!(
                    "'{chain}' is not an edge like 0-1:B; stalks and edges cannot be mixed in one string"
                )));
            }
            edges.extend(nodes.windows(2).map(|pair| Edge { ends: [pair[0], pair[1]], owner }));
            Ok(())
        };
        read_chain().map_err(|error| error.at(span.clone()))?;
        spans.resize(edges.len(), span);
    }
    let standing = RootedPicture::new(&edges);
    if let Some(index) = edges.iter().position(|edge| !standing.reaches(edge)) {
        let [a, b] = edges[index].ends.map(|end| &names[end as usize]);
        let message =
            format!("the edge {a}-{b} does not reach the ground, which is the node 0 or ground");
        return Err(Error::invalid(message).at(spans.swap_remove(index)));
    }
    Ok(Hackenbush { edges, names: Some(names.into_iter().collect()) })
}

impl Hackenbush {
    fn stalks(&self) -> impl Iterator<Item = &[Edge]> {
        self.edges.chunk_by(|_, next| next.ends[0] != 0)
    }

    pub(super) fn text(&self) -> String {
        let words: Vec<String> = match &self.names {
            None => self
                .stalks()
                .map(|stalk| stalk.iter().map(|edge| colour(edge.owner).0).collect())
                .collect(),
            Some(names) => {
                let name = |node: u32| &names[node as usize];
                let write = |&Edge { ends: [a, b], owner }| {
                    format!("{}-{}:{}", name(a), name(b), colour(owner).0)
                };
                self.edges.iter().map(write).collect()
            }
        };
        words.join(" ")
    }

    pub(super) fn words(&self, mut index: usize) -> String {
        let Edge { ends, owner } = self.edges[index];
        let name = colour(owner).1;
        if let Some(names) = &self.names {
            let [a, b] = ends.map(|end| &names[end as usize]);
            return format!("cut the {name} {} {a}-{b}", if a == b { "loop" } else { "edge" });
        }
        for (stalk, number) in self.stalks().zip(1..) {
            if index >= stalk.len() {
                index -= stalk.len();
            } else if stalk.iter().filter(|edge| edge.owner == owner).count() == 1 {
                return format!("cut the {name} edge of stalk {number}");
            } else {
                return format!("cut the {name} edge at height {} of stalk {number}", index + 1);
            }
        }
        unreachable!("every edge is in a stalk")
    }
}
