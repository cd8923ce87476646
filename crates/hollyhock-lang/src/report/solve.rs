//! The report of `solve`.

use hollyhock::{Move, Outcome, Player, Solution};
use serde_json::json;

use super::{Format, latex};

/// A position's value, who wins it, and how.
///
/// ```
/// use hollyhock_lang::{Format, Session};
///
/// let report = Session::new().solve("{1|-1}", None)?;
/// assert!(report.render(Format::Json).starts_with(r#"{"value":"+-1","outcome":"N","#));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SolveReport {
    solution: Solution,
}

fn who_wins(outcome: Outcome) -> &'static str {
    match Player::BOTH.map(|player| outcome.wins_moving_first(player)) {
        [true, false] => "Left wins, whoever starts",
        [false, true] => "Right wins, whoever starts",
        [true, true] => "The first player wins: whoever starts has a winning move",
        [false, false] => "The second player wins: whoever starts loses",
    }
}

impl SolveReport {
    pub(crate) fn new(solution: Solution) -> Self {
        Self { solution }
    }

    /// The facts of the report.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The report in a format, without a final new line. The LaTeX is a few paragraphs.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => self.text(),
            Format::Json => self.json(),
            Format::Latex => self.latex(),
        }
    }

    fn heading(&self, player: Player) -> String {
        match (self.solution.winning_moves(player).len(), self.solution.has_more_moves(player)) {
            (0, false) => format!("{player} has no winning move."),
            (0, true) => format!("{player} has winning moves, which are not listed."),
            (1, false) => format!("{player}'s winning move:"),
            (count, false) => format!("{player}'s {count} winning moves:"),
            (count, true) => format!("{count} of {player}'s winning moves (there are more):"),
        }
    }

    fn text(&self) -> String {
        let outcome = self.solution.outcome();
        let mut text =
            format!("Value: {}\n{} ({outcome}).", self.solution.value(), who_wins(outcome));
        for player in Player::BOTH {
            text += &format!("\n\n{}", self.heading(player));
            for it in self.solution.winning_moves(player) {
                text += &format!("\n  {}\n    leaves {}", it.words(), it.position());
            }
        }
        text
    }

    fn json(&self) -> String {
        let solution = &self.solution;
        let entry =
            |it: &Move| json!({ "move": it.words(), "position": it.position().to_string() });
        let [left, right] =
            Player::BOTH.map(|it| solution.winning_moves(it).iter().map(entry).collect::<Vec<_>>());
        json!({
            "value": solution.value().to_string(),
            "outcome": solution.outcome().to_string(),
            "winning_moves": { "left": left, "right": right },
            "more_winning_moves": {
                "left": solution.has_more_moves(Player::Left),
                "right": solution.has_more_moves(Player::Right),
            },
        })
        .to_string()
    }

    fn latex(&self) -> String {
        let (value, outcome) = (self.solution.value().to_latex(), self.solution.outcome());
        let mut text =
            format!("Value: ${value}$.\n{} ($\\mathcal{{{outcome}}}$).", who_wins(outcome));
        for player in Player::BOTH {
            text += &format!("\n\n{}", self.heading(player));
            let item = |it: &Move| {
                format!(
                    "\n  \\item {}; this leaves {}",
                    latex::escape(it.words()),
                    latex::code(&it.position().to_string())
                )
            };
            let items: String = self.solution.winning_moves(player).iter().map(item).collect();
            if !items.is_empty() {
                text += &format!("\n\\begin{{itemize}}\\raggedright{items}\n\\end{{itemize}}");
            }
        }
        text
    }
}
