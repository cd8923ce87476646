//! The choices that any request may make.

use hollyhock::Convention;
use hollyhock_interpreter::evaluate::DrawIs;
use hollyhock_present::options::Options;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

/// Choices that change what an answer is. A request ignores those that do not apply to it.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    /// Whether a player who cannot move wins.
    #[serde(deserialize_with = "lenient")]
    pub misere: bool,
    /// How a draw counts for the player who moves first, if not as a draw.
    #[serde(deserialize_with = "lenient")]
    pub draw_is: Option<DrawCounts>,
    /// The most winning moves that are listed for each player.
    #[serde(deserialize_with = "lenient")]
    pub moves: Option<u64>,
    /// Whether to find only who wins and one winning move, and not the value.
    #[serde(deserialize_with = "lenient")]
    pub outcome_only: bool,
    /// How many levels down an explanation or a game tree goes. By default it fits a screen.
    #[serde(deserialize_with = "lenient")]
    pub depth: Option<u64>,
}

/// What a draw counts as.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum DrawCounts {
    /// A win.
    Win,
    /// A loss.
    Loss,
}

impl Settings {
    /// The same choices, as a session takes them.
    pub fn options(self) -> Options {
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        let mut options = Options::new().convention(convention).draw_is(match self.draw_is {
            None => DrawIs::Draw,
            Some(DrawCounts::Win) => DrawIs::Win,
            Some(DrawCounts::Loss) => DrawIs::Loss,
        });
        if let Some(moves) = self.moves {
            options = options.moves(saturated(moves));
        }
        if let Some(depth) = self.depth {
            options = options.depth(saturated(depth));
        }
        if self.outcome_only { options.outcome_only() } else { options }
    }
}

/// A count from a request, which a 32-bit machine may be unable to hold.
pub(crate) fn saturated(count: u64) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}

/// Reads a field, and takes its default if it has the wrong type. Released requests rely on that.
pub(crate) fn lenient<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(deserializer)?).unwrap_or_default())
}
