//! What the JSON forms of all reports share.

use std::io::{self, Write};

use hollyhock::Player;
use serde::{Deserialize, Serialize};

/// A player, as JSON names it.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Left.
    #[default]
    Left,
    /// Right.
    Right,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        if player == Player::Left { Self::Left } else { Self::Right }
    }
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

/// One thing for each player.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BySide<T> {
    /// Left's.
    pub left: T,
    /// Right's.
    pub right: T,
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([left, right]: [T; 2]) -> Self {
        Self { left, right }
    }
}

/// Data as one line of JSON, without the line's end.
pub fn to_line(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("a report has only strings as keys, so it is valid JSON")
}

/// Writes data as one line of JSON. Its lists are written item by item, and are never held whole.
pub fn write_line(data: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, data)?;
    writeln!(out)
}
