//! The nim value that each single cut leaves of an all-green picture. For n edges, finding all n
//! values takes O(n log n) time.
//!
//! Fusion makes each part without bridges a single node. Cutting one of its edges turns into
//! bridges exactly those edges that lie on the same cycles; they form a ring with fused beads
//! between them, which the cut opens into two chains. The colon principle then carries the part's
//! new value down to the ground, bridge by bridge.

use hollyhock_values::store::hash_of;
use rustc_hash::FxHashMap;

use super::rooted::{RootedEdge, RootedPicture};

/// The function that takes the nim value at some node to the nim value at the ground. Each bridge
/// on the way down adds one, and then nim-adds whatever stands beside the bridge.
///
/// Under such a map each binary digit of the result depends only on that digit and the lower ones,
/// so it is a binary tree of flips, and adding one changes a single path of the tree.
struct MapToGround {
    flips: Vec<bool>,
    mask: u32,
}

impl MapToGround {
    /// The identity, for values up to `most`.
    fn new(most: usize) -> Self {
        Self { flips: vec![false; 2 * (most + 1).next_power_of_two()], mask: 0 }
    }

    /// The image of `value`, found by following its digits down the tree. With `toggle`, each flip
    /// on that path is reversed, which is how adding or subtracting one is recorded.
    fn follow(&mut self, value: u32, toggle: bool) -> u32 {
        let (mut node, mut image) = (1, 0);
        for place in 0..self.flips.len().ilog2() {
            let digit = ((value ^ self.mask) >> place & 1) ^ u32::from(self.flips[node]);
            self.flips[node] ^= toggle;
            image |= digit << place;
            node = 2 * node + digit as usize;
        }
        image
    }

    fn apply(&mut self, value: u32) -> u32 {
        self.follow(value, false)
    }

    /// Moves the function's input up one bridge, whose foot also carries the nim value `beside`.
    /// The new function takes x to what the old one gave for (x + 1) xor `beside`.
    fn climb(&mut self, beside: u32) {
        self.mask ^= beside;
        self.follow(0, true);
    }

    /// Undoes [`climb`](Self::climb).
    fn descend(&mut self, beside: u32) {
        self.follow(u32::MAX, true);
        self.mask ^= beside;
    }

    /// The nim values of the chains that hold the first 0, 1, 2, ... of these beads. A chain is a
    /// path of bridges, with a bead's nim value standing at the top of each.
    fn chains(&mut self, beads: &[u32]) -> Vec<u32> {
        let mut values = vec![0];
        let besides: Vec<u32> = [0].iter().chain(beads).copied().take(beads.len()).collect();
        for (&beside, &bead) in besides.iter().zip(beads) {
            self.climb(beside);
            values.push(self.apply(bead));
        }
        besides.iter().rev().for_each(|&beside| self.descend(beside));
        values
    }
}

/// The nim value of the picture after each edge is cut, indexed as the picture's edges are.
pub(super) fn values_after_cuts(rooted: &RootedPicture) -> Vec<u32> {
    let (nodes, edges) = (rooted.node_count(), rooted.tree.len() + rooted.back.len());
    // Give each back edge a 128-bit hash. An edge's signature is the xor of the hashes of the back
    // edges whose cycles it lies on. So bridges have the signature 0, and edges that lie on the
    // same cycles have equal ones. A collision could only hide a move, since the solver checks each
    // one that is proposed.
    let hash = |link: &RootedEdge| {
        u128::from(hash_of(&(link.edge, 1u8))) << 64
            | u128::from(hash_of(&hash_of(&(2u8, link.edge))))
    };
    let mut signatures = vec![0; nodes];
    // The fused value of each node's subtree, with the back edges that start in it.
    let mut fused = vec![0; nodes];
    for link in &rooted.back {
        signatures[link.far] ^= hash(link);
        signatures[link.near] ^= hash(link);
        fused[link.far] ^= 1;
    }
    for link in rooted.tree.iter().rev() {
        signatures[link.near] ^= signatures[link.far];
        fused[link.near] ^=
            if signatures[link.far] == 0 { fused[link.far] + 1 } else { fused[link.far] ^ 1 };
    }
    let is_bridge = |link: &RootedEdge| signatures[link.far] == 0;
    // The value of the whole fused part that each node is in.
    let mut part = fused.clone();
    let mut rings = FxHashMap::<u128, Vec<RootedEdge>>::default();
    for link in rooted.tree.iter().filter(|link| !is_bridge(link)) {
        part[link.far] = part[link.near];
        rings.entry(signatures[link.far]).or_default().push(*link);
    }
    rooted.back.iter().for_each(|link| rings.entry(hash(link)).or_default().push(*link));

    // First find the value of each edge's own fused part after that edge is cut, and list it under
    // the edge's far end.
    let mut to_ground = MapToGround::new(edges);
    let mut cuts_at = vec![Vec::new(); nodes];
    for ring in rings.values() {
        let beyond = |link: &RootedEdge| {
            if rooted.tree.get(link.far.wrapping_sub(1)).is_some_and(|it| it.edge == link.edge) {
                fused[link.far]
            } else {
                0
            }
        };
        let mut beads: Vec<u32> =
            ring.windows(2).map(|pair| beyond(&pair[0]) ^ beyond(&pair[1]) ^ 1).collect();
        let base = beads
            .iter()
            .fold(part[ring[0].far] ^ (ring.len() as u32 % 2), |rest, bead| rest ^ bead);
        let before = to_ground.chains(&beads);
        beads.reverse();
        let after = to_ground.chains(&beads);
        for (index, link) in ring.iter().enumerate() {
            cuts_at[link.far].push((link.edge, base ^ before[index] ^ after[beads.len() - index]));
        }
    }

    // Then carry each such value down to the ground. The nodes are visited depth first, and
    // `to_ground` is kept as the function for the bridges below the current one.
    let mut values = vec![0; edges];
    let mut path: Vec<(usize, Option<u32>)> = Vec::new();
    for (node, cuts) in cuts_at.iter().enumerate() {
        if let Some(link) = rooted.tree.get(node.wrapping_sub(1)) {
            while let Some((_, beside)) = path.pop_if(|top| top.0 != link.near) {
                beside.into_iter().for_each(|beside| to_ground.descend(beside));
            }
            let beside = is_bridge(link).then(|| part[link.near] ^ (part[node] + 1));
            if let Some(beside) = beside {
                values[link.edge] = to_ground.apply(beside);
                to_ground.climb(beside);
            }
            path.push((node, beside));
        }
        cuts.iter().for_each(|&(edge, value)| values[edge] = to_ground.apply(value));
    }
    values
}
