//! The argument for a value, a winner or a comparison, step by step.

mod expression;
mod mirror;
mod options;
mod parts;
mod render;
mod step;
mod winner;

use std::collections::HashSet;

use hollyhock::{Error, ErrorKind, Game, Position, Result};

use crate::ast::Expr;
use crate::evaluate::Evaluator;
use crate::{Answer, Format, SolveReport, Statement};
use render::Writer;
use step::Step;

/// The lines of a screen.
const MOST_LINES: usize = 40;
/// An explanation goes no further down once it has opened this many positions.
const MOST_OPENED: usize = 2000;
const MOST_DEPTH: usize = 50;

/// How much is said.
#[derive(Clone, Copy)]
struct Detail {
    /// How many levels of lesser positions get their own argument.
    depth: usize,
    /// Whether options count as lesser positions, and not only the parts of a sum.
    opens_options: bool,
    /// A position whose value a theorem gives is also argued from its options, if a player has no
    /// more than this many.
    moves_beside_theorem: usize,
    /// The most items of any list that are shown.
    rows: usize,
}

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

struct Explainer<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    statement: &'e Statement,
    detail: Detail,
    /// The positions that have had their argument, as they are written.
    opened: HashSet<String>,
    /// The theorems that have been stated.
    stated: HashSet<String>,
    /// The report on the position that was explained last.
    solution: Option<SolveReport>,
}

impl Explainer<'_, '_> {
    fn value(&mut self, position: &Position) -> Result<Game> {
        self.evaluator.solver.value(position)
    }

    fn source(&self, expr: &Expr) -> step::Span {
        step::Span::Code(self.statement.source(&expr.span).to_owned())
    }
}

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
    pub(crate) solution: Option<SolveReport>,
    answer: Option<Answer>,
    is_whole: bool,
}

impl Explanation {
    pub(crate) fn new(evaluator: &mut Evaluator, statement: &Statement) -> Result<Self> {
        let asked = match evaluator.options.depth {
            Some(depth) if depth > MOST_DEPTH => {
                return Err(Error::new(
                    ErrorKind::Size,
                    "an explanation goes at most 50 levels down",
                ));
            }
            depth => depth.map(|depth| {
                [Detail { depth, opens_options: true, moves_beside_theorem: 100, rows: 100 }]
            }),
        };
        let mut explanation =
            Self { steps: Vec::new(), solution: None, answer: None, is_whole: asked.is_some() };
        for &detail in asked.as_ref().map_or(&SCREENS[..], |it| it) {
            let (opened, stated) = Default::default();
            let mut explainer =
                Explainer { evaluator, statement, detail, opened, stated, solution: None };
            explanation.steps.clear();
            explanation.answer = explainer.expression(&statement.expr, &mut explanation.steps)?;
            explanation.solution = explainer.solution;
            if explanation.render(Format::Text).lines().count() <= MOST_LINES {
                break;
            }
        }
        Ok(explanation)
    }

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
