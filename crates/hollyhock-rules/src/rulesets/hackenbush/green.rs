//! The nim value after each single cut of a green picture, in O(n log n) for all n together.
//!
//! Fusion makes each part without bridges a single node. Cutting one of its edges turns into
//! bridges exactly those edges that lie on the same cycles; they form a ring with fused beads
//! between them, which the cut opens into two chains. The colon principle then carries the part's
//! new value down to the ground, bridge by bridge.

use hollyhock_values::store::hash_of;
use rustc_hash::FxHashMap;

use super::rooted::{Link, Rooted};

/// A map of nim values, built by nim-adding constants and adding ones before it applies.
///
/// Under such a map each binary digit of the result depends only on that digit and the lower ones,
/// so it is a binary tree of flips, and adding one changes a single path of the tree.
struct Descent {
    flips: Vec<bool>,
    mask: u32,
}

impl Descent {
    /// The identity, for values up to `most`.
    fn new(most: usize) -> Self {
        Self { flips: vec![false; 2 * (most + 1).next_power_of_two()], mask: 0 }
    }

    /// Follows `value` down the tree and gives its image, toggling the flips on the way if asked.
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

    /// Goes up a bridge that stands beside the nim value `beside`: x becomes (x + 1) xor beside.
    fn climb(&mut self, beside: u32) {
        self.mask ^= beside;
        self.follow(0, true);
    }

    /// Undoes [`climb`](Self::climb).
    fn descend(&mut self, beside: u32) {
        self.follow(u32::MAX, true);
        self.mask ^= beside;
    }

    /// The values of the chains that end at each of these beads, after the empty chain.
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

/// Indexed as the picture's edges are.
pub(super) fn values_after_cuts(rooted: &Rooted) -> Vec<u32> {
    let (nodes, edges) = (rooted.node_count(), rooted.tree.len() + rooted.back.len());
    // An edge's signature is the xor of a 128-bit hash for each back edge whose cycle it lies on.
    // A collision could only hide a move: the solver checks each one that is proposed.
    let hash = |link: &Link| {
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
    let is_bridge = |link: &Link| signatures[link.far] == 0;
    // The value of the whole fused part that each node is in.
    let mut part = fused.clone();
    let mut rings = FxHashMap::<u128, Vec<Link>>::default();
    for link in rooted.tree.iter().filter(|link| !is_bridge(link)) {
        part[link.far] = part[link.near];
        rings.entry(signatures[link.far]).or_default().push(*link);
    }
    rooted.back.iter().for_each(|link| rings.entry(hash(link)).or_default().push(*link));

    // First the value of each edge's own part after the cut, filed under the edge's far end.
    let mut descent = Descent::new(edges);
    let mut cuts_at = vec![Vec::new(); nodes];
    for ring in rings.values() {
        let beyond = |link: &Link| {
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
        let before = descent.chains(&beads);
        beads.reverse();
        let after = descent.chains(&beads);
        for (index, link) in ring.iter().enumerate() {
            cuts_at[link.far].push((link.edge, base ^ before[index] ^ after[beads.len() - index]));
        }
    }

    // Then its effect at the ground, with `descent` following the bridges below the node in hand.
    let mut values = vec![0; edges];
    let mut path: Vec<(usize, Option<u32>)> = Vec::new();
    for (node, cuts) in cuts_at.iter().enumerate() {
        if let Some(link) = rooted.tree.get(node.wrapping_sub(1)) {
            while let Some((_, beside)) = path.pop_if(|top| top.0 != link.near) {
                beside.into_iter().for_each(|beside| descent.descend(beside));
            }
            let beside = is_bridge(link).then(|| part[link.near] ^ (part[node] + 1));
            if let Some(beside) = beside {
                values[link.edge] = descent.apply(beside);
                descent.climb(beside);
            }
            path.push((node, beside));
        }
        cuts.iter().for_each(|&(edge, value)| values[edge] = descent.apply(value));
    }
    values
}
