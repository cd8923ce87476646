//! What a position looks like, as neutral data for the layer above to lay out and draw.

use crate::board::Grid;
use crate::{Number, Player};

/// A position's picture, for [`Ruleset::picture`](crate::Ruleset::picture).
///
/// ```
/// use hollyhock::Picture;
///
/// assert_eq!(Picture::board("x.#|..o"), Picture::board("x.#\n..o"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(pub(crate) Figure);

impl Picture {
    /// A board of squares, whose rows end at `|` or a new line. `x` is one of Left's stones, `o`
    /// one of Right's, `#` a blocked square and `.` a free one. Any other character is shown as it is.
    pub fn board(rows: &str) -> Self {
        let rows =
            rows.split(['|', '\n']).map(|row| row.chars().map(Square::with_stones).collect());
        Self(Figure::Board(rows.collect()))
    }

    pub(crate) fn of_grid(grid: &Grid, square: impl Fn(char) -> Square) -> Self {
        Self::of_rows(grid.cells.chunks(grid.columns.max(1)), square)
    }

    pub(crate) fn of_rows<'a>(
        rows: impl Iterator<Item = &'a [u8]>,
        square: impl Fn(char) -> Square,
    ) -> Self {
        Self(Figure::Board(
            rows.map(|row| row.iter().map(|&cell| square(cell.into())).collect()).collect(),
        ))
    }
}

/// Left for blue, Right for red, and nobody for green.
pub type Owner = Option<Player>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Rows of squares, from the north. They may differ in length.
    Board(Vec<Vec<Square>>),
    /// Coloured edges that stand on the ground, which is node 0. There may be loops and repeats.
    Bush {
        edges: Vec<([usize; 2], Owner)>,
        /// Each node's name. Stalks have none, and list their edges from the ground up.
        names: Option<Vec<String>>,
    },
    /// A simple graph with coloured nodes.
    Graph { nodes: Vec<(String, Dye)>, edges: Vec<[usize; 2]>, plan: Plan },
    /// Heaps of counters.
    Heaps(Vec<Number>),
    /// A scored rectangle, which may be far too large to draw square by square.
    Cake { rows: u64, columns: u64 },
    /// Empty chairs: in a row between two players' guests, or else round a table.
    Chairs { count: u64, ends: Option<[Player; 2]> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Free,
    Blocked,
    /// The letter stands for the piece in text.
    Piece {
        owner: Owner,
        token: Token,
        letter: char,
    },
}

/// The shape of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Stone,
    Queen,
    /// A piece that travels east for Left and west for Right.
    Runner,
    /// A runner that has lost a power.
    SpentRunner,
    /// A domino that stands on end.
    Bar,
    Cross,
    Nought,
    /// The letter itself.
    Letter,
}

impl Square {
    /// The square for a letter, where these two letters are Left's and Right's pieces.
    pub(crate) fn read(letter: char, pieces: [char; 2], token: Token) -> Self {
        match (letter, Player::BOTH.into_iter().find(|&player| pieces[player as usize] == letter)) {
            ('.', _) => Self::Free,
            ('#', _) => Self::Blocked,
            (_, None) => Self::Piece { owner: None, token: Token::Letter, letter },
            (_, owner) => Self::Piece { owner, token, letter },
        }
    }

    pub(crate) fn with_stones(letter: char) -> Self {
        Self::read(letter, ['x', 'o'], Token::Stone)
    }
}

/// The state of a node in a game of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dye {
    Free,
    /// Only this player may paint it.
    Tinted(Player),
    /// Nobody may paint it.
    Dead,
    Painted(Player),
}

/// Where a graph's nodes belong, if the way it was written says so.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Plan {
    #[default]
    Free,
    /// In order, row by row.
    Rows { columns: usize },
    /// In order, round a circle.
    Ring,
    /// The nodes are regions of a map. Each square, row by row, is in one of them or in none.
    Map { columns: usize, squares: Vec<Option<usize>> },
}
