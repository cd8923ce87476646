//! A Hackenbush picture as the user gave it, with the names of its nodes.

use std::sync::Arc;

use hollyhock_search::seam::Moves;
use hollyhock_values::Result;
use indexmap::IndexSet;

use super::edge::Edge;
use super::rooted::{RootedEdge, RootedPicture};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hackenbush {
    /// The edges, all of which are connected to the ground.
    pub edges: Vec<Edge>,
    /// The names of the nodes, or `None` for a picture of stalks, whose edges are listed from the
    /// ground up.
    pub names: Option<Arc<[Box<str>]>>,
}

impl Hackenbush {
    /// Some of the edges, as a picture whose ground is the node `foot`.
    pub fn part(&self, links: &[RootedEdge], foot: u32) -> Self {
        let mut indexes: Vec<usize> = links.iter().map(|link| link.edge).collect();
        indexes.sort_unstable();
        let mut nodes = IndexSet::from([foot]);
        let renumbered = |index: usize| {
            let Edge { ends, owner } = self.edges[index];
            Edge { ends: ends.map(|end| nodes.insert_full(end).0 as u32), owner }
        };
        let edges = indexes.into_iter().map(renumbered).collect();
        let names = self.names.as_ref().map(|names| {
            [&0].into_iter().chain(&nodes[1..]).map(|&node| names[node as usize].clone()).collect()
        });
        Self { edges, names }
    }

    pub fn cut(&self, index: usize, moves: &mut Moves<Self>) -> Result<()> {
        let mut edges = self.edges.clone();
        edges.remove(index);
        let standing = RootedPicture::new(&edges);
        edges.retain(|edge| standing.reaches(edge));
        moves.add(Self { edges, names: self.names.clone() }, || self.words(index))
    }
}
