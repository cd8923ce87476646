//! A theorem applied to one position, as neutral data for an explanation.

use hollyhock_values::Game;

use super::{Position, Proof};

/// The working of a theorem that gives a position's value, for
/// [`Ruleset::working`](crate::Ruleset::working).
///
/// ```
/// use hollyhock::Working;
///
/// let working = Working::new("the rule of pairs", "Each pair of squares is one move for Left.")
///     .row(["squares", "7"])
///     .row(["pairs", "3"]);
/// # let _ = working;
/// ```
#[derive(Clone, Debug)]
pub struct Working(pub(super) Proof<Position>);

impl Working {
    /// A theorem's name, such as "the stalk rule", and what it says, in sentences.
    pub fn new(theorem: impl Into<String>, statement: impl Into<String>) -> Self {
        Self(Proof {
            theorem: theorem.into(),
            statement: statement.into(),
            only_outcome: false,
            rows: Vec::new(),
            stages: Vec::new(),
        })
    }

    /// Says that the theorem gives only who wins, and not the value.
    #[must_use]
    pub fn of_outcome(self) -> Self {
        Self(Proof { only_outcome: true, ..self.0 })
    }

    /// Adds a row to the table of figures. Its first cell is its heading.
    #[must_use]
    pub fn row(mut self, cells: impl IntoIterator<Item = impl ToString>) -> Self {
        self.0.rows.push(cells.into_iter().map(|cell| cell.to_string()).collect());
        self
    }

    /// Adds a stage of the argument, which finds the value of a simpler position.
    #[must_use]
    pub fn stage(mut self, words: impl Into<String>, position: Position, value: Game) -> Self {
        self.0.stages.push((words.into(), position, value));
        self
    }
}
