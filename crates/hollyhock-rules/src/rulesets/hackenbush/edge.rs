//! An edge of a Hackenbush picture.

use hollyhock_search::picture::Owner;
use hollyhock_values::Player;

/// An edge between two nodes, where node 0 is the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Edge {
    pub ends: [u32; 2],
    pub owner: Owner,
}

pub(super) fn may_cut(player: Player, owner: Owner) -> bool {
    owner != Some(player.opponent())
}
