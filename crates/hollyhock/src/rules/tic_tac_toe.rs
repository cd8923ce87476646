//! Tic-tac-toe. It has draws, so it is no [`Position`](crate::Position): it is solved as a graph.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexSet;

use crate::board::{Alphabet, Grid};
use crate::picture::{Figure, Square, Token};
use crate::{Convention, Error, GameGraph, Labels, Outcome, Picture, Player, Result};

const CELLS: Alphabet = Alphabet {
    cell: |letter| {
        u8::try_from(letter.to_ascii_uppercase()).ok().filter(|cell| b"XO.".contains(cell))
    },
    allowed: "X, O, or . for a free square",
};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn mark(player: Player) -> u8 {
    player.pick(b'X', b'O')
}

/// A legal board of tic-tac-toe. Left plays X, and moves first on the empty board.
///
/// ```
/// use hollyhock::rules::TicTacToe;
/// use hollyhock::{Convention, Outcome};
///
/// assert_eq!(TicTacToe::new().outcome(Convention::Normal), Outcome::Draw);
/// assert_eq!(TicTacToe::new().position_count(), 5478);
/// let board: TicTacToe = "XO.|...|...".parse()?;
/// assert_eq!(board.outcome(Convention::Normal), Outcome::Next);
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TicTacToe([u8; 9]);

impl TicTacToe {
    /// The empty board.
    pub fn new() -> Self {
        Self([b'.'; 9])
    }

    fn count(self, player: Player) -> usize {
        self.0.iter().filter(|&&cell| cell == mark(player)).count()
    }

    fn has_line(self, player: Player) -> bool {
        LINES.iter().any(|line| line.iter().all(|&square| self.0[square] == mark(player)))
    }

    /// The board, for the layer that draws it.
    #[doc(hidden)]
    pub fn figure(self) -> Figure {
        let square = |letter| {
            Square::read(
                letter,
                ['X', 'O'],
                if letter == 'X' { Token::Cross } else { Token::Nought },
            )
        };
        Picture::of_rows(self.0.chunks(3), square).0
    }

    /// Whose turn it is.
    pub fn to_move(self) -> Player {
        if self.count(Player::Left) == self.count(Player::Right) {
            Player::Left
        } else {
            Player::Right
        }
    }

    /// Each move in words, with the board that it leaves. A finished game has none.
    pub fn moves(self) -> impl Iterator<Item = (String, Self)> {
        self.next_boards().map(move |(square, next)| {
            let mark = char::from(next.0[square]);
            (format!("put {mark} in row {}, column {}", square / 3 + 1, square % 3 + 1), next)
        })
    }

    fn next_boards(self) -> impl Iterator<Item = (usize, Self)> {
        let (player, is_won) = (self.to_move(), self.has_line(self.to_move().opponent()));
        (0..9).filter(move |&square| self.0[square] == b'.' && !is_won).map(move |square| {
            let mut next = self;
            next.0[square] = mark(player);
            (square, next)
        })
    }

    /// The labels of all boards that play can reach, with this one first. A full board with no
    /// line gets a move to itself, which is a draw.
    fn labels(self, convention: Convention) -> Labels {
        let (mut boards, mut moves) = (IndexSet::from([self]), Vec::new());
        for from in 0.. {
            let Some(&board) = boards.get_index(from as usize) else { break };
            moves.extend(
                board.next_boards().map(|(_, next)| (from, boards.insert_full(next).0 as u32)),
            );
            if !board.0.contains(&b'.') && !board.has_line(Player::Left) {
                moves.push((from, from));
            }
        }
        GameGraph::new(boards.len(), moves)
            .expect("every move is between listed boards")
            .label(convention)
    }

    /// Whether the player to move wins, loses or draws. Under misère play, three in a row loses.
    pub fn outcome(self, convention: Convention) -> Outcome {
        self.labels(convention).outcome(0)
    }

    /// How many boards play can reach from this one, itself included.
    pub fn position_count(self) -> usize {
        self.labels(Convention::Normal).position_count()
    }

    /// How many moves a game that is not drawn lasts, if the winner hurries and the loser delays.
    pub fn moves_left(self, convention: Convention) -> Option<u32> {
        self.labels(convention).round(0)
    }
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for TicTacToe {
    type Err = Error;

    /// Reads three rows, such as `X..|.O.|...`, and refuses a board that play cannot reach.
    fn from_str(text: &str) -> Result<Self> {
        let grid = Grid::read(text, &CELLS)?;
        let cells = grid.cells.try_into().ok().filter(|_| grid.rows == 3);
        let board = Self(cells.ok_or_else(|| {
            Error::invalid("the board has three rows of three, as in \"X..|.O.|...\"")
        })?);
        let [crosses, noughts] = Player::BOTH.map(|player| board.count(player));
        if crosses != noughts && crosses != noughts + 1 {
            return Err(Error::invalid(format!(
                "this board cannot arise: X starts and the players take turns, but it has {crosses} X and {noughts} O"
            )));
        }
        if board.has_line(board.to_move()) {
            let mark = char::from(mark(board.to_move()));
            return Err(Error::invalid(format!(
                "this board cannot arise: play went on after {mark} had three in a row"
            )));
        }
        Ok(board)
    }
}

impl fmt::Display for TicTacToe {
    /// The board as the `hollyhock` command reads it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(
            "tic_tac_toe(\"{}\")",
            Grid { rows: 3, columns: 3, cells: self.0.to_vec() }.text()
        ))
    }
}

impl fmt::Debug for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
