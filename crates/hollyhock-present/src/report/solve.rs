//! The report of `solve`.

use std::cmp::Reverse;

use hollyhock::rules::TicTacToe;
use hollyhock::{
    Convention, ErrorKind, Game, Outcome, Player, Position, Result, Solution, Solver, Verdict,
};
use hollyhock_formats::{Format, latex};
use hollyhock_interpreter::evaluate::{DrawIs, counted};
use serde::Serialize;

use crate::json::{BySide, to_line};
use crate::options::Options;
use crate::state::{State, Turn, turn};

/// By default, no more moves are listed for a player than fill about this many bytes.
const MOST_LISTED_BYTES: usize = 200_000;

const MISERE: &str = "Misère play: a player who cannot move wins.";

/// A position's value, who wins it, and how.
///
/// ```
/// use hollyhock_lang::{Format, Session};
///
/// let report = Session::new().solve("{1|-1}")?;
/// assert!(report.render(Format::Json).starts_with(r#"{"value":"+-1","outcome":"N","#));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SolveReport {
    /// The value, or a sentence in its place.
    value: std::result::Result<Game, String>,
    outcome: Outcome,
    winning: [MoveList; 2],
    /// In a game with turns fixed by the board: who moves, and that player's best moves.
    turn: Option<(Player, MoveList)>,
}

#[derive(Clone, Debug)]
struct ListedMove {
    words: String,
    /// What the move leaves, and its text.
    state: State,
    text: String,
}

impl ListedMove {
    fn new((words, state): Turn) -> Self {
        Self { words, text: state.to_string(), state }
    }
}

impl PartialEq for ListedMove {
    fn eq(&self, other: &Self) -> bool {
        (&self.words, &self.text) == (&other.words, &other.text)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct MoveList {
    moves: Vec<ListedMove>,
    has_more: bool,
    /// Whether the search stopped at the first move, so that there may or may not be more.
    is_first_only: bool,
}

impl MoveList {
    fn first(most: usize, mut moves: Vec<ListedMove>) -> Self {
        let has_more = moves.len() > most;
        moves.truncate(most);
        Self { moves, has_more, is_first_only: false }
    }

    fn json(&self) -> Vec<MoveJson> {
        let json =
            |it: &ListedMove| MoveJson { words: it.words.clone(), position: it.text.clone() };
        self.moves.iter().map(json).collect()
    }

    /// The line above the moves. `whose` is a word such as "Left's", and `kind` one such as "winning".
    fn heading(&self, whose: &str, kind: &str) -> String {
        match (self.moves.len(), self.has_more) {
            (0, _) => format!("{whose} {kind} moves are not listed."),
            _ if self.is_first_only => format!("One of {whose} {kind} moves:"),
            (1, false) => format!("{whose} {kind} move:"),
            (count, false) => format!("{whose} {count} {kind} moves:"),
            (count, true) => format!("{count} of {whose} {kind} moves (there are more):"),
        }
    }

    fn is_empty(&self) -> bool {
        self.moves.is_empty() && !self.has_more
    }
}

fn mark(player: Player) -> &'static str {
    if player == Player::Left { "X" } else { "O" }
}

/// Finds the value, the winner and the winning moves.
pub fn solve(state: &State, solver: &mut Solver, options: Options) -> Result<SolveReport> {
    match state {
        State::TicTacToe(board) => Ok(SolveReport::of_board(*board, options)),
        State::Position(position) if options.is_outcome_only => {
            SolveReport::without_value(position, solver, options.convention)
        }
        State::Position(position) => SolveReport::of_position(position, solver, options),
    }
}

/// What each of a player's listed winning moves leaves.
pub fn after_winning(report: &SolveReport, player: Player) -> impl Iterator<Item = &State> {
    report.winning[player as usize].moves.iter().map(|it| &it.state)
}

/// A sentence on who wins, without its full stop.
pub fn who_wins(report: &SolveReport) -> String {
    match (report.outcome, &report.turn) {
        (Outcome::Left, _) => "Left wins, whoever starts".into(),
        (Outcome::Right, _) => "Right wins, whoever starts".into(),
        (Outcome::Next, None) => "The first player wins, whoever that is".into(),
        (Outcome::Previous, None) => "The second player wins, whoever that is".into(),
        (Outcome::Next, Some((mover, _))) => format!("{} wins", mark(*mover)),
        (Outcome::Previous, Some((mover, _))) => format!("{} wins", mark(mover.opponent())),
        _ => "It is a draw with best play".into(),
    }
}

/// A move.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveJson {
    /// The move in words.
    #[serde(rename = "move")]
    pub words: String,
    /// What it leaves, as an expression.
    pub position: String,
}

/// A position's value, who wins it, and how.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SolutionJson {
    /// There is none under misère play, in a game with draws, or if it was not sought.
    value: Option<String>,
    /// The letter of the outcome.
    outcome: String,
    winning_moves: BySide<Vec<MoveJson>>,
    /// Whether there are winning moves that are not listed. It is null if they were not sought.
    more_winning_moves: BySide<Option<bool>>,
    /// Whose turn it is, in a game whose board says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    to_move: Option<&'static str>,
    /// The best moves of that player, who may have no winning one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    best_moves: Option<Vec<MoveJson>>,
}

/// The report's JSON form.
pub fn solve_json(report: &SolveReport) -> SolutionJson {
    let more = |list: &MoveList| (!list.is_first_only).then_some(list.has_more);
    SolutionJson {
        value: report.value().map(Game::to_string),
        outcome: report.outcome.to_string(),
        winning_moves: report.winning.each_ref().map(MoveList::json).into(),
        more_winning_moves: report.winning.each_ref().map(more).into(),
        to_move: report.turn.as_ref().map(|(mover, _)| mark(*mover)),
        best_moves: report.turn.as_ref().map(|(_, best)| best.json()),
    }
}

impl SolveReport {
    fn without_value(
        position: &Position,
        solver: &mut Solver,
        convention: Convention,
    ) -> Result<Self> {
        let (outcome, mut winning) =
            (solver.outcome(position, convention)?, <[MoveList; 2]>::default());
        for (player, list) in Player::BOTH.into_iter().zip(&mut winning) {
            list.moves.extend(
                solver
                    .winning_move(position, player, convention)?
                    .map(|it| ListedMove::new(turn(&it))),
            );
            list.is_first_only = !list.moves.is_empty();
        }
        let heading =
            if convention == Convention::Misere { MISERE } else { "The value is not sought." };
        Ok(Self { value: Err(heading.to_owned()), outcome, winning, turn: None })
    }

    fn of_position(position: &Position, solver: &mut Solver, options: Options) -> Result<Self> {
        let fitting =
            || (MOST_LISTED_BYTES / position.to_string().len()).clamp(3, Solution::DEFAULT_MOVES);
        let most = options.moves.unwrap_or_else(fitting);
        let value = match options.convention {
            Convention::Misere => Err(MISERE.to_owned()),
            Convention::Normal => match solver.value(position) {
                Ok(value) => Ok(value),
                // A theorem may still say who wins; if none does, this error comes again below.
                Err(error) if error.kind() == ErrorKind::Size => Err(format!("No value: {error}.")),
                Err(error) => return Err(error),
            },
        };
        let verdict: Verdict = solver.verdict(position, options.convention, most)?;
        let winning = Player::BOTH.map(|player| MoveList {
            moves: verdict
                .winning_moves(player)
                .iter()
                .map(|it| ListedMove::new(turn(it)))
                .collect(),
            has_more: verdict.has_more_moves(player),
            is_first_only: false,
        });
        Ok(Self { value, outcome: verdict.outcome(), winning, turn: None })
    }

    fn of_board(board: TicTacToe, options: Options) -> Self {
        let convention = options.convention;
        // Win, or else draw, or else lose as late as can be. Among wins, the quickest come first.
        let merit = |next: TicTacToe| match (
            next.outcome(convention),
            next.moves_left(convention).unwrap_or(0),
        ) {
            (Outcome::Previous, _) => (2, 0),
            (Outcome::Draw, _) => (1, 0),
            (_, moves_left) => (0, moves_left),
        };
        let mut moves: Vec<_> = board
            .moves()
            .map(|(words, next)| {
                (
                    merit(next),
                    next.moves_left(convention),
                    ListedMove::new((words, State::TicTacToe(next))),
                )
            })
            .collect();
        moves.sort_by_key(|&(merit, moves_left, _)| (Reverse(merit), moves_left));
        let at_least = |least| {
            let good = moves.iter().filter(|it| it.0 >= least).map(|it| it.2.clone());
            MoveList::first(options.moves.unwrap_or(usize::MAX), good.collect())
        };
        let wins = at_least((if options.draw_is == DrawIs::Win { 1 } else { 2 }, 0));
        let (mover, count) = (board.to_move(), board.position_count());
        let play = if convention == Convention::Misere {
            "Misère play: three in a row loses. "
        } else {
            ""
        };
        let draws = match options.draw_is {
            DrawIs::Win => format!(" A draw counts as a win for {}.", mark(mover)),
            DrawIs::Loss => format!(" A draw counts as a loss for {}.", mark(mover)),
            _ => String::new(),
        };
        let state = if moves.is_empty() {
            "The game is over.".to_owned()
        } else {
            format!(
                "{} moves, and play can reach {count} positions, this one included.",
                mark(mover)
            )
        };
        Self {
            value: Err(format!("{play}{state}{draws}")),
            outcome: counted(board.outcome(convention), options.draw_is),
            winning: Player::BOTH
                .map(|player| if player == mover { wins.clone() } else { MoveList::default() }),
            turn: Some((mover, at_least(moves.first().map_or((0, 0), |best| best.0)))),
        }
    }

    /// The value. There is none under misère play, for tic-tac-toe, or where only a theorem on
    /// outcomes reaches.
    pub fn value(&self) -> Option<&Game> {
        self.value.as_ref().ok()
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The report in a format, without a final new line. The LaTeX is a few paragraphs.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => to_line(&solve_json(self)),
            Format::Latex => self.latex(),
            _ => self.text(),
        }
    }

    /// The headings, each with the moves under it.
    fn sections(&self) -> Vec<(String, &[ListedMove])> {
        let section = |player: Player| {
            let list = &self.winning[player as usize];
            let heading = match (list.is_empty(), self.outcome.wins_moving_first(player)) {
                (false, _) => list.heading(&format!("{player}'s"), "winning"),
                (true, true) => format!("{player} has no move, and so wins."),
                (true, false) => format!("{player} has no winning move."),
            };
            (heading, &list.moves[..])
        };
        match (&self.turn, &self.winning) {
            (Some((_, best)), _) if best.is_empty() => Vec::new(),
            (Some((mover, best)), _) => {
                vec![(best.heading(&format!("{}'s", mark(*mover)), "best"), &best.moves[..])]
            }
            (None, [left, right]) if left == right && !left.is_empty() => {
                vec![(left.heading("Left's and Right's", "winning"), &left.moves[..])]
            }
            (None, _) => Player::BOTH.map(section).into(),
        }
    }

    fn text(&self) -> String {
        let value =
            self.value.as_ref().map_or_else(String::clone, |value| format!("Value: {value}"));
        let mut text = format!("{value}\n{} ({}).", who_wins(self), self.outcome);
        for (heading, moves) in self.sections() {
            text += &format!("\n\n{heading}");
            text.extend(moves.iter().map(|it| format!("\n  {}\n    leaves {}", it.words, it.text)));
        }
        text
    }

    fn latex(&self) -> String {
        let value = self
            .value
            .as_ref()
            .map_or_else(|it| latex::escape(it), |it| format!("Value: ${}$.", it.to_latex()));
        let mut text = format!("{value}\n{} ($\\mathcal{{{}}}$).", who_wins(self), self.outcome);
        for (heading, moves) in self.sections() {
            text += &format!("\n\n{heading}");
            let item = |it: &ListedMove| {
                format!(
                    "\n  \\item {}; this leaves {}",
                    latex::escape(&it.words),
                    latex::code(&it.text)
                )
            };
            if !moves.is_empty() {
                text += &format!(
                    "\n\\begin{{itemize}}\\raggedright{}\n\\end{{itemize}}",
                    moves.iter().map(item).collect::<String>()
                );
            }
        }
        text
    }
}
