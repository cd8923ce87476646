//! The rectangle that Cutcake and Maundy Cake are played on.

use hollyhock_search::picture::Figure;
use hollyhock_search::{Picture, Position};
use hollyhock_values::{Error, Player, Result};

use crate::registry::Call;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cake {
    pub rows: u64,
    pub columns: u64,
}

impl Cake {
    pub fn new(rows: u64, columns: u64) -> Result<Self> {
        if rows == 0 || columns == 0 {
            return Err(Error::invalid("a cake has at least one row and one column"));
        }
        Ok(Self { rows, columns })
    }

    pub fn called(call: &Call, make: fn(u64, u64) -> Result<Position>) -> Result<Option<Position>> {
        let [rows, columns] = call.arguments else { return Ok(None) };
        make(rows.size()?, columns.size()?).map(Some)
    }

    pub fn picture(self) -> Picture {
        Picture::from(Figure::Cake { rows: self.rows, columns: self.columns })
    }

    /// The length that `player`'s cuts divide: Left cuts between columns, and Right between rows.
    pub fn side(self, player: Player) -> u64 {
        player.pick(self.columns, self.rows)
    }

    /// The piece that has this length along the side that `player` cuts, and is otherwise the same.
    pub fn piece(self, player: Player, length: u64) -> Self {
        player.pick(Self { columns: length, ..self }, Self { rows: length, ..self })
    }
}
