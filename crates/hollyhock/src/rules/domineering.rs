//! Domineering: Left places vertical dominoes, and Right horizontal ones.

use super::registry::{Call, Entry};
use crate::board::{Alphabet, Bits, Fitted, Grid, Region};
use crate::{Moves, Parts, Player, Position, Result, Ruleset};

pub(super) const ENTRY: Entry = Entry {
    name: "domineering",
    usage: &["domineering(rows, columns)", r#"domineering("..#|...")"#],
    keywords: &[],
    about: "Domineering: Left places vertical dominoes, and Right horizontal ones.",
    example: ("domineering(2, 3)", "{2|-1/2}"),
    build: called,
};

const FREE: u8 = b'.';
const COVERED: u8 = b'#';

const CELLS: Alphabet = Alphabet {
    cell: |letter| u8::try_from(letter).ok().filter(|cell| [FREE, COVERED].contains(cell)),
    allowed: ". for a free square and # for a covered one",
};

fn called(call: &Call) -> Result<Option<Position>> {
    match call.arguments {
        [board] if board.is_text() => board.read(domineering_board).map(Some),
        [rows, columns] => domineering(rows.size()?, columns.size()?).map(Some),
        _ => Ok(None),
    }
}

/// Domineering on an empty board: Left places vertical dominoes, and Right horizontal ones.
///
/// ```
/// assert_eq!(hollyhock::rules::domineering(2, 2)?.value()?.to_string(), "+-1");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn domineering(rows: usize, columns: usize) -> Result<Position> {
    Ok(Position::new(Domineering(Grid::filled(rows, columns, FREE)?)))
}

/// Domineering on a drawn board: `.` is free, `#` is covered, and `|` or a new line ends a row.
///
/// ```
/// assert_eq!(hollyhock::rules::domineering_board(".#|..")?.value()?.to_string(), "*");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn domineering_board(board: &str) -> Result<Position> {
    Ok(Position::new(Domineering(Grid::read(board, &CELLS)?)))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Domineering(Grid);

impl Ruleset for Domineering {
    fn moves(&self, player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let grid = &self.0;
        for cell in (0..grid.cells.len()).filter(|&cell| grid.cells[cell] == FREE) {
            let other = player.pick(grid.south(cell), grid.east(cell));
            let Some(other) = other.filter(|&other| grid.cells[other] == FREE) else { continue };
            let mut next = grid.clone();
            (next.cells[cell], next.cells[other]) = (COVERED, COVERED);
            let (row, column) = (grid.place(cell).0 + 1, grid.place(cell).1 + 1);
            moves.add(Self(next), || match player {
                Player::Left => format!("place a vertical domino on rows {row}-{} of column {column}", row + 1),
                Player::Right => format!("place a horizontal domino on columns {column}-{} of row {row}", column + 1),
            })?;
        }
        Ok(())
    }

    fn spelling(&self) -> String {
        if self.0.cells.contains(&COVERED) {
            format!("domineering(\"{}\")", self.0.text())
        } else {
            format!("domineering({},{})", self.0.rows, self.0.columns)
        }
    }

    fn simplify(&self, parts: &mut Parts) -> Result<()> {
        parts.search.calc.expect_room(6 * self.0.cells.len())?;
        Region::components_of(&self.0, FREE).try_for_each(|region| add_connected(&region, parts))
    }

    fn heap_bytes(&self) -> usize {
        self.0.cells.len()
    }
}

/// The free squares alone, for search.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Free<B>(Region<B>);

fn step<B: Bits>(region: &Region<B>, player: Player) -> usize {
    player.pick(region.stride(), 1)
}

#[inline]
fn add_connected<B: Bits>(region: &Region<B>, parts: &mut Parts) -> Result<()> {
    // A single line of n squares is n/2 free moves for the player who can use it.
    for player in Player::BOTH {
        if region.pairs(step(region, player.opponent())).is_empty() {
            return parts.add_integer(i64::from(player.sign()) * (region.cells.count() / 2) as i64);
        }
    }
    // Exchanging rows and columns exchanges the players.
    match region.least_image() {
        (Fitted::Small(image), transposed) => parts.add_signed(&Free(image), transposed),
        (Fitted::Medium(image), transposed) => parts.add_signed(&Free(image), transposed),
        (Fitted::Large(image), transposed) => parts.add_signed(&Free(image), transposed),
    }
}

impl<B: Bits> Ruleset for Free<B> {
    fn moves(&self, player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let step = step(&self.0, player);
        self.0.pairs(step).members().try_for_each(|cell| {
            let mut next = self.clone();
            next.0.cells.remove(cell);
            next.0.cells.remove(cell + step);
            moves.add(next, String::new)
        })
    }

    fn simplify(&self, parts: &mut Parts) -> Result<()> {
        self.0.components().try_for_each(|region| add_connected(&region, parts))
    }

    fn heap_bytes(&self) -> usize {
        self.0.cells.heap_bytes()
    }
}
