//! Tic-tac-toe. It has draws and fixed turns, so it has a winner and best moves, but no value.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

use hollyhock_search::picture::{PieceShape, Square};
use hollyhock_search::seam::{Ending, MiserePlay, Moves, NormalPlay, Rules};
use hollyhock_search::{Picture, Position, Presentation, Solver, retrograde};
use hollyhock_values::{Convention, Error, Limits, Outcome, Player, Result};

use crate::board::{Alphabet, Grid, picture_of_rows};
use crate::registry::{Entry, called_with_board};

pub(super) const ENTRY: Entry = Entry {
    name: "tic_tac_toe",
    usage: &["tic_tac_toe()", r#"tic_tac_toe("X..|.O.|...")"#],
    about: "Tic-tac-toe. It has draws, so it has an outcome and best moves but no value.",
    example: ("outcome(tic_tac_toe())", "D"),
    build: |call| match call.arguments {
        [] => Ok(Some(TicTacToe::new().position())),
        _ => called_with_board(call, |text| text.parse().map(TicTacToe::position)),
    },
    ..Entry::DEFAULTS
};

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
        self.next_boards().map(move |(square, next)| (next.words(square), next))
    }

    /// The words for the move that filled this square.
    fn words(self, square: usize) -> String {
        format!(
            "put {} in row {}, column {}",
            char::from(self.0[square]),
            square / 3 + 1,
            square % 3 + 1
        )
    }

    fn next_boards(self) -> impl Iterator<Item = (usize, Self)> {
        let (player, is_won) = (self.to_move(), self.has_line(self.to_move().opponent()));
        (0..9).filter(move |&square| self.0[square] == b'.' && !is_won).map(move |square| {
            let mut next = self;
            next.0[square] = mark(player);
            (square, next)
        })
    }

    /// The board as a position, for a `Solver`. It has no value, and cannot be added.
    pub fn position(self) -> Position {
        Position::new(Board(self))
    }

    /// Answers a question about this board. Each thread keeps a solver, so the game is labelled
    /// only once.
    fn ask<T>(self, question: impl FnOnce(&mut Solver, &Position, Player) -> Result<T>) -> T {
        thread_local!(static SOLVER: Cell<Option<Solver>> = const { Cell::new(None) });
        let spare = SOLVER.try_with(Cell::take).ok().flatten();
        let mut solver = spare.unwrap_or_else(|| Solver::with_limits(Limits::new().threads(1)));
        let answer = question(&mut solver, &self.position(), self.to_move());
        let _ = SOLVER.try_with(|spare| spare.set(Some(solver)));
        answer.expect("a solver with no limits can search the whole game")
    }

    /// Whether the player to move wins, loses or draws. Under misère play, three in a row loses.
    pub fn outcome(self, convention: Convention) -> Outcome {
        self.ask(|solver, position, _| solver.outcome(position, convention))
    }

    /// How many boards play can reach from this one, itself included.
    pub fn position_count(self) -> usize {
        self.ask(retrograde::count_positions)
    }

    /// How many moves a game that is not drawn lasts, if the winner hurries and the loser delays.
    pub fn moves_left(self, convention: Convention) -> Option<u32> {
        self.ask(|solver, position, mover| {
            retrograde::standing(solver, position, mover, convention)
        })
        .moves_left
    }
}

/// The wrapper that implements the traits of the seam. [`TicTacToe`] does not implement them
/// itself, because their methods, such as `moves`, have the same names as its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Board(TicTacToe);

impl Rules for Board {
    type Context = ();

    fn moves(&self, _: &(), _: Player, moves: &mut Moves<Self>) -> Result<()> {
        self.0
            .next_boards()
            .try_for_each(|(square, next)| moves.add(Self(next), || next.words(square)))
    }

    fn is_short(&self, _: &()) -> bool {
        false
    }

    fn ending(&self, _: &()) -> Option<Ending> {
        let last = self.0.to_move().opponent();
        if self.0.has_line(last) {
            Some(Ending::Won(last))
        } else {
            (!self.0.0.contains(&b'.')).then_some(Ending::Draw)
        }
    }

    fn turn(&self, _: &()) -> Option<Player> {
        Some(self.0.to_move())
    }
}

impl NormalPlay for Board {}

impl MiserePlay for Board {}

impl Presentation for Board {
    fn spelling(&self, _: &()) -> String {
        self.0.to_string()
    }

    fn picture(&self, _: &()) -> Option<Picture> {
        let shape = |letter| if letter == 'X' { PieceShape::Cross } else { PieceShape::Nought };
        Some(picture_of_rows(self.0.0.chunks(3), |letter| {
            Square::read(letter, ['X', 'O'], shape(letter))
        }))
    }

    fn game_name(_: &()) -> Option<&'static str> {
        Some("tic-tac-toe")
    }

    fn player_name(_: &(), player: Player) -> &'static str {
        player.pick("X", "O")
    }

    fn ending_words(&self, _: &()) -> Option<String> {
        Some(match self.ending(&())? {
            Ending::Won(winner) => format!("{} has three in a row", char::from(mark(winner))),
            _ => "the board is full".to_owned(),
        })
    }

    fn misere_rule(_: &()) -> Option<&'static str> {
        Some("three in a row loses")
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
