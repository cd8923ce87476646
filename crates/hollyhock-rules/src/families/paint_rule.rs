//! The rule in which the games of painting nodes, Col and Snort, differ.

use std::fmt::Debug;
use std::hash::Hash;

use hollyhock_search::Working;
use hollyhock_values::{ByPlayer, Game, Player};

/// The rule of one painting game.
pub(crate) trait PaintRule:
    Clone + Debug + Default + Eq + Hash + Send + Sync + 'static
{
    const NAME: &str;

    /// The end of the error message for two painted neighbours that the rule forbids.
    const CLASH: &str;

    /// Who may no longer paint the neighbours of a node that `painter` has painted.
    fn barred(painter: Player) -> Player;

    /// The value of a connected graph, given each node's tint and degree, if a theorem gives it.
    fn closed_form(_nodes: &[(Tint, usize)]) -> Option<Game> {
        None
    }

    /// The working of that theorem, where it gives a value.
    fn working(_nodes: &[(Tint, usize)]) -> Option<Working> {
        None
    }
}

/// Who may paint a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tint(pub ByPlayer<bool>);

impl Tint {
    pub const EITHER: Self = Self(ByPlayer([true, true]));
    pub const DEAD: Self = Self(ByPlayer([false, false]));

    /// Whether painting a node of this tint can take a move away from a neighbour of the `other`
    /// tint. If not, the edge between them can be ignored.
    pub fn affects<R: PaintRule>(self, other: Self) -> bool {
        Player::BOTH.into_iter().any(|painter| self.0[painter] && other.0[R::barred(painter)])
    }

    /// 1 if only Left may paint the node, -1 if only Right may, and otherwise 0.
    pub fn lean(self) -> i32 {
        i32::from(self.0[Player::Left]) - i32::from(self.0[Player::Right])
    }

    pub fn swapped(self) -> Self {
        Self(ByPlayer::from_fn(|player| self.0[player.opponent()]))
    }
}
