//! The depth-first tree of a picture, from which its bridges and blocks are read.

use super::edge::Edge;

const FALLEN: u32 = u32::MAX;

/// An edge of the picture, with its ends given by their depth-first numbers. `far` is `near`
/// itself, for a loop, or one of its descendants.
#[derive(Clone, Copy)]
pub(super) struct RootedEdge {
    pub near: usize,
    pub far: usize,
    /// Its index in the picture.
    pub edge: usize,
}

/// The part of a picture that reaches the ground, with its nodes numbered in depth-first order.
pub(super) struct RootedPicture {
    /// The depth-first number of each of the picture's nodes, or [`FALLEN`] if it does not reach
    /// the ground.
    labels: Vec<u32>,
    /// The tree edge that leads to node 1, to node 2, and so on.
    pub tree: Vec<RootedEdge>,
    /// The other edges, loops among them.
    pub back: Vec<RootedEdge>,
}

impl RootedPicture {
    pub fn new(edges: &[Edge]) -> Self {
        // Build a linked list of the edge ends at each node. The ends of edge i are numbered 2i and
        // 2i + 1.
        let nodes = edges.iter().flat_map(|edge| edge.ends).max().unwrap_or(0) as usize + 1;
        let (mut first, mut next) = (vec![None; nodes], vec![None; 2 * edges.len()]);
        for end in (0..next.len()).rev() {
            next[end] = first[edges[end / 2].ends[end % 2] as usize].replace(end as u32);
        }
        let mut rooted = Self { labels: vec![FALLEN; nodes], tree: Vec::new(), back: Vec::new() };
        rooted.labels[0] = 0;
        let (mut path, mut used) = (vec![0], vec![false; edges.len()]);
        while let Some(&node) = path.last() {
            let Some(end) = first[node].map(|end| end as usize) else {
                path.pop();
                continue;
            };
            first[node] = next[end];
            let (edge, other) = (end / 2, edges[end / 2].ends[1 - end % 2] as usize);
            let here = rooted.labels[node] as usize;
            if std::mem::replace(&mut used[edge], true) {
                continue;
            }
            if rooted.labels[other] == FALLEN {
                rooted.labels[other] = rooted.node_count() as u32;
                rooted.tree.push(RootedEdge { near: here, far: rooted.node_count(), edge });
                path.push(other);
            } else {
                rooted.back.push(RootedEdge {
                    near: rooted.labels[other] as usize,
                    far: here,
                    edge,
                });
            }
        }
        rooted
    }

    pub fn node_count(&self) -> usize {
        self.tree.len() + 1
    }

    /// The new number of one of the picture's nodes, unless it has fallen.
    pub fn label(&self, node: usize) -> Option<usize> {
        self.labels.get(node).filter(|&&label| label != FALLEN).map(|&label| label as usize)
    }

    pub fn reaches(&self, edge: &Edge) -> bool {
        self.label(edge.ends[0] as usize).is_some()
    }

    /// Divides the edges into groups. A tree edge begins a new group if `starts` accepts it, and
    /// otherwise joins the group of the tree edge below it. A back edge joins the group of the tree
    /// edge that leads to its far end, except that a loop which `starts` accepts is a group by
    /// itself. No group comes before the one that it stands on.
    pub fn groups(&self, starts: impl Fn(RootedEdge) -> bool) -> Vec<Vec<RootedEdge>> {
        let mut groups: Vec<Vec<RootedEdge>> = Vec::new();
        let mut group_of = vec![0; self.node_count()];
        for &link in &self.tree {
            group_of[link.far] = if starts(link) { groups.len() } else { group_of[link.near] };
            groups.resize_with(groups.len().max(group_of[link.far] + 1), Vec::new);
            groups[group_of[link.far]].push(link);
        }
        for &link in &self.back {
            if link.near == link.far && starts(link) {
                groups.push(vec![link]);
            } else {
                groups[group_of[link.far]].push(link);
            }
        }
        groups
    }

    /// The blocks: loops, bridges, and the largest parts that have no cut node.
    pub fn blocks(&self) -> Vec<Vec<RootedEdge>> {
        let mut lowest: Vec<usize> = (0..self.node_count()).collect();
        self.back.iter().for_each(|link| lowest[link.far] = lowest[link.far].min(link.near));
        self.tree
            .iter()
            .rev()
            .for_each(|link| lowest[link.near] = lowest[link.near].min(lowest[link.far]));
        self.groups(|link| link.near == link.far || lowest[link.far] >= link.near)
    }
}

/// A group as a picture of its own, whose ground is the node that the group stands on. Its edges
/// are in the order of the group's, and for n >= 1 its node n is the far end of `group[n - 1]`.
pub(super) fn detached(group: &[RootedEdge], edges: &[Edge]) -> Vec<Edge> {
    let tree_links = 1 + group.windows(2).take_while(|pair| pair[0].far < pair[1].far).count();
    let label = |node: usize| match group[..tree_links].binary_search_by_key(&node, |link| link.far)
    {
        Ok(index) if node != group[0].near => index as u32 + 1,
        _ => 0,
    };
    group
        .iter()
        .map(|link| Edge {
            ends: [label(link.near), label(link.far)],
            owner: edges[link.edge].owner,
        })
        .collect()
}
