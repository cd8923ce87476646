//! Questions whose answers a host program, such as Python, keeps as objects.

use hollyhock::Result;
use hollyhock_present::json::Side;
use serde::Deserialize;

use super::question::{Question, Reply};
use crate::data::Data;
use crate::session::Session;
use crate::settings::saturated;

/// Gives what the text ends with, with each position in it solved.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct GetValue {}

impl Question for GetValue {
    type Reply = Data;

    fn answer(&self, session: &mut Session, text: &str) -> Result<Self::Reply> {
        Data::fetch(session, text, true)
    }
}

/// Gives what the text ends with, and solves nothing.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct GetPosition {}

impl Question for GetPosition {
    type Reply = Data;

    fn answer(&self, session: &mut Session, text: &str) -> Result<Self::Reply> {
        Data::fetch(session, text, false)
    }
}

/// Gives a player's moves, each as its words and the position that it leaves.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct GetMoves {
    /// Whose moves they are.
    pub mover: Side,
    /// The most moves to give.
    pub most: Option<u64>,
}

impl Question for GetMoves {
    type Reply = Data;

    fn answer(&self, session: &mut Session, text: &str) -> Result<Self::Reply> {
        Data::moves(session, text, self.mover.into(), self.most.map_or(usize::MAX, saturated))
    }
}

impl Reply for Data {
    type Json<'a> = &'a Self;

    fn json(&self) -> Self::Json<'_> {
        self
    }

    fn into_objects(self) -> Data {
        self
    }
}
