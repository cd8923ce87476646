//! A finished explanation, and the choice of how much it says.

use hollyhock::{Error, ErrorKind, Result};
use hollyhock_formats::Format;
use hollyhock_interpreter::evaluate::Evaluator;
use hollyhock_interpreter::syntax::{Statement, StatementParts};

use super::explainer::{Detail, Explainer};
use super::render::{self, Writer};
use super::step::Step;
use crate::options::Options;
use crate::report::{Answer, SolveReport};

/// The lines of a screen.
const MOST_LINES: usize = 40;
const MOST_DEPTH: usize = 50;

/// The details that are tried for a screen, fullest first.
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
        if format != Format::Json {
            return Writer::write(&self.steps, format == Format::Latex, self.is_whole);
        }
        let unsolved = || serde_json::json!({ "value": null, "outcome": null, "winning_moves": { "left": [], "right": [] } });
        let mut report = self.solution.as_ref().map_or_else(unsolved, SolveReport::json);
        if let Some(answer) = &self.answer {
            report["answer"] = answer.to_string().into();
        }
        report["steps"] = render::json(&self.steps);
        report.to_string()
    }
}
