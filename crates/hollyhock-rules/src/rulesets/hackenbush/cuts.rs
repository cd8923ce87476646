//! Winning cuts, found without solving the whole picture again for every edge.

use hollyhock_search::seam::{Goal, NormalPlay, Rules};
use hollyhock_search::{Search, value_of_parts};
use hollyhock_values::store::Val;
use hollyhock_values::{Game, Number, Player, Result};

use super::bush::Bush;
use super::drawn::Hackenbush;
use super::edge::{Edge, may_cut};
use super::green;
use super::rooted::{RootedPicture, detached};

/// Adds the winning cuts. The picture is the sum of its limbs, which meet only at the ground. So
/// each limb is examined alone, against the target minus the values of the other limbs.
pub(super) fn find(picture: &Hackenbush, goal: &mut Goal<Hackenbush>) -> Result<()> {
    let (player, target) = (goal.player(), goal.target_handle());
    let whole = value(picture.edges.clone(), goal.search())?;
    let shortfall = goal.search().calc.subtract(target, whole)?;
    for limb in RootedPicture::new(&picture.edges).groups(|link| link.near == 0) {
        let edges = detached(&limb, &picture.edges);
        let worth = value(edges.clone(), goal.search())?;
        let target = goal.search().calc.add(shortfall, worth)?;
        let rooted = RootedPicture::new(&edges);
        let is_green = edges.iter().all(|edge| edge.owner.is_none());
        let heaps = is_green.then(|| green::values_after_cuts(&rooted));
        let is_blue_red_tree =
            rooted.back.is_empty() && edges.iter().all(|edge| edge.owner.is_some());
        let tree_wins = match is_blue_red_tree {
            true => Some(Tree::winning_cuts(
                &edges,
                &rooted,
                player,
                &goal.search().calc.export(target)?,
                goal.search(),
            )?),
            false => None,
        };
        for index in (0..edges.len()).filter(|&index| may_cut(player, edges[index].owner)) {
            let wins = if let Some(wins) = &tree_wins {
                wins[index]
            } else {
                let after = match &heaps {
                    Some(heaps) => goal.search().calc.store.nimber(heaps[index].into()),
                    None => value([&edges[..index], &edges[index + 1..]].concat(), goal.search())?,
                };
                goal.search().calc.as_good(player, after, target)?
            };
            if wins {
                picture.cut(limb[index].edge, &mut goal.moves())?;
            }
        }
    }
    Ok(())
}

fn value(edges: Vec<Edge>, search: &mut Search) -> Result<Val> {
    let bush = Bush::bare(edges);
    value_of_parts(search, &|parts| {
        parts.search().work(4 + bush.heap_bytes() / 4).and_then(|()| bush.simplify(&(), parts))
    })
}

/// A blue-red tree, with all values signed so that more is better for the player to move.
///
/// A branch's value rises with the value of what stands on its first edge, and determines it. So a
/// target for a branch gives a target for what stands on it, and one pass up the tree finds every
/// winning cut. Only the values of each node's smaller branches are kept, since keeping all would
/// take memory quadratic in the height.
struct Tree {
    /// The branches that stand on each node, with the largest last.
    branches: Vec<Vec<Branch>>,
    wins: Vec<bool>,
    /// Whether a cut must leave more than the target's stop, because leaving exactly that loses.
    strict: bool,
}

struct Branch {
    edge: usize,
    top: usize,
    /// The colour of the edge as the mover sees it: Left if it is the mover's own, and otherwise
    /// Right.
    side: Player,
    size: usize,
    value: Number,
}

impl Tree {
    fn winning_cuts(
        edges: &[Edge],
        rooted: &RootedPicture,
        player: Player,
        target: &Game,
        search: &mut Search,
    ) -> Result<Vec<bool>> {
        let branches = (0..rooted.node_count()).map(|_| Vec::new()).collect();
        let mut tree =
            Self { branches, wins: vec![false; edges.len()], strict: target.wins_at_stop(player) };
        for link in rooted.tree.iter().rev() {
            let side =
                if edges[link.edge].owner == Some(player) { Player::Left } else { Player::Right };
            let (crown, size) = tree.close(link.far);
            search.work(8 + crown.heap_bytes() / 16)?;
            let value = Number::from(side.sign()).ordinal_sum(&crown)?;
            tree.branches[link.near].push(Branch {
                edge: link.edge,
                top: link.far,
                side,
                size: size + 1,
                value,
            });
        }
        let (whole, _) = tree.close(0);
        tree.climb(0, whole, Some(target.stop(player).signed_for(player)), search)?;
        Ok(tree.wins)
    }

    /// The value and the number of edges of all that stands on a node. It drops the stored value of
    /// the node's largest branch, which `climb` recovers by subtraction.
    fn close(&mut self, node: usize) -> (Number, usize) {
        let branches = &mut self.branches[node];
        branches.sort_by_key(|branch| branch.size);
        let largest = branches.last_mut().map(|branch| std::mem::take(&mut branch.value));
        let value =
            branches.iter().fold(largest.unwrap_or_default(), |sum, branch| sum + &branch.value);
        (value, branches.iter().map(|branch| branch.size).sum())
    }

    /// Marks the winning cuts above `node`. `crown` is the value of all that stands on it, and a
    /// cut wins if it changes that to `target` or better. If there is no target, every cut wins.
    fn climb(
        &mut self,
        mut node: usize,
        mut crown: Number,
        mut target: Option<Number>,
        search: &mut Search,
    ) -> Result<()> {
        loop {
            search.work(8 + crown.heap_bytes() / 16)?;
            let mut branches = std::mem::take(&mut self.branches[node]);
            let Some(mut largest) = branches.pop() else { return Ok(()) };
            let change = target.map(|target| target - &crown);
            largest.value = branches.iter().fold(crown, |rest, branch| rest - &branch.value);
            for branch in &branches {
                if let Some((crown, target)) = self.enter(branch, change.as_ref()) {
                    self.climb(branch.top, crown, target, search)?;
                }
            }
            let Some(above) = self.enter(&largest, change.as_ref()) else { return Ok(()) };
            (node, crown, target) = (largest.top, above.0, above.1);
        }
    }

    /// Records whether cutting a branch's first edge wins. `change` is how much the branch's value
    /// must gain. If a cut higher up could win, this gives the value that stands on that edge, and
    /// the target for that value.
    fn enter(
        &mut self,
        branch: &Branch,
        change: Option<&Number>,
    ) -> Option<(Number, Option<Number>)> {
        let above = |value: &Number| {
            Some(value.signed_for(branch.side).above_blue_edge()?.signed_for(branch.side))
        };
        let target = change.map(|change| change + &branch.value);
        self.wins[branch.edge] =
            target.as_ref().is_none_or(|it| it.sign().is_lt() || it.is_zero() && !self.strict);
        let higher = target.as_ref().and_then(above);
        // A branch on the opponent's edge stays negative, whatever is cut above it.
        if branch.side == Player::Right && target.is_some() && higher.is_none() {
            return None;
        }
        Some((above(&branch.value)?, higher))
    }
}
