//! A finished explanation, and the choice of how much it says.

use hollyhock::{Error, ErrorKind, Result};
use hollyhock_formats::Format;
use hollyhock_interpreter::evaluate::Evaluator;
use hollyhock_interpreter::syntax::{Statement, StatementParts};
use serde::Serialize;

use super::explainer::{Detail, Explainer};
use super::json::{StepJson, steps_json};
use super::render::Writer;
use super::step::Step;
use crate::json::{BySide, to_line};
use crate::options::Options;
use crate::report::{Answer, MoveJson, SolutionJson, SolveReport, solve_json};

/// Unless a depth is asked for, an explanation should have no more lines than this.
const MOST_LINES: usize = 40;
const MOST_DEPTH: usize = 50;

/// The levels of detail, fullest first. The first at which the explanation fits a screen is used.
const SCREENS: [Detail; 8] = {
    let full = Detail { depth: 1, opens_options: false, moves_beside_theorem: 8, rows: 12 };
    let brief = Detail { moves_beside_theorem: 0, ..full };
    [
        Detail { depth: 2, ..full },
        Detail { depth: 2, ..brief },
        full,
        brief,
        Detail { rows: 4, ..brief },
        Detail { depth: 0, rows: 8, ..brief },
        Detail { depth: 0, rows: 4, ..brief },
        Detail { depth: 0, rows: 2, ..brief },
    ]
};

/// Why a position has its value and its winner, or why a comparison holds.
///
/// ```
/// use hollyhock_lang::{Format, Session};
///
/// let text = Session::new().explain("{0,1/8|1/4,3/8}")?.render(Format::Text);
/// assert!(text.contains("The simplest of them is 3/16."));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explanation {
    steps: Vec<Step>,
    solution: Option<SolveReport>,
    answer: Option<Answer>,
    is_whole: bool,
}

/// Explains a statement's expression, as deeply as the options ask or else as fully as fits a screen.
pub fn explain(
    evaluator: &mut Evaluator,
    statement: &Statement,
    options: Options,
) -> Result<Explanation> {
    let asked = match options.depth {
        Some(depth) if depth > MOST_DEPTH => {
            return Err(Error::new(ErrorKind::Size, "an explanation goes at most 50 levels down"));
        }
        depth => depth.map(|depth| {
            [Detail { depth, opens_options: true, moves_beside_theorem: 100, rows: 100 }]
        }),
    };
    let mut explanation =
        Explanation { steps: Vec::new(), solution: None, answer: None, is_whole: asked.is_some() };
    for &detail in asked.as_ref().map_or(&SCREENS[..], |it| it) {
        let (opened, stated) = Default::default();
        let mut explainer =
            Explainer { evaluator, statement, options, detail, opened, stated, solution: None };
        explanation.steps.clear();
        explanation.answer = explainer.expression(statement.expr(), &mut explanation.steps)?;
        explanation.solution = explainer.solution;
        if explanation.render(Format::Text).lines().count() <= MOST_LINES {
            break;
        }
    }
    Ok(explanation)
}

/// The report on the position that was explained, if a position was.
pub fn solution_of(explanation: &Explanation) -> Option<&SolveReport> {
    explanation.solution.as_ref()
}

impl Explanation {
    /// The explanation in a format, without a final new line. The LaTeX is a few paragraphs.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => to_line(&explanation_json(self)),
            _ => Writer::write(&self.steps, format == Format::Latex, self.is_whole),
        }
    }
}

/// The solution of the position that was explained, and the argument.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExplanationJson<'a> {
    #[serde(flatten)]
    solution: ExplainedJson,
    /// What the expression gives, if that is no position.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    answer: Option<String>,
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
enum ExplainedJson {
    Solved(SolutionJson),
    /// No position was solved, so the value and the outcome are null and there are no moves.
    Unsolved {
        value: (),
        outcome: (),
        winning_moves: BySide<Vec<MoveJson>>,
    },
}

/// The explanation's JSON form.
pub fn explanation_json(explanation: &Explanation) -> ExplanationJson<'_> {
    ExplanationJson {
        solution: match &explanation.solution {
            Some(report) => ExplainedJson::Solved(solve_json(report)),
            None => {
                ExplainedJson::Unsolved { value: (), outcome: (), winning_moves: BySide::default() }
            }
        },
        answer: explanation.answer.as_ref().map(Answer::to_string),
        steps: steps_json(&explanation.steps),
    }
}
