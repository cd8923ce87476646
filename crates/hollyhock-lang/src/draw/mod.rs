//! Pictures: positions, game trees and thermographs, as SVG, TikZ or text.

mod boards;
mod bush;
mod canvas;
mod formula;
mod graph;
mod layout;
mod page;
mod scene;
mod svg;
mod text;
mod thermograph;
mod tikz;
mod tree;

use hollyhock::{Error, ErrorKind, Result};

use crate::evaluate::Evaluator;
use crate::report::elided;
use crate::state::State;
pub(crate) use page::for_page;
use scene::Scene;
pub(crate) use text::text;

/// What is drawn of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawAs {
    /// Its boards side by side. A position with no board is drawn as its tree.
    #[default]
    Position,
    /// Its moves, Left's to the left and Right's to the right, with the value of each position.
    Tree,
    /// Its thermograph, with the scaffolds of its canonical options.
    Thermograph,
}

/// A picture that is laid out and ready to write.
///
/// ```
/// use hollyhock_lang::{DrawAs, Session};
///
/// let drawing = Session::new().draw(r#"hackenbush("BR") + domineering(2,3)"#, DrawAs::Position)?;
/// assert!(drawing.svg().starts_with("<svg") && drawing.tikz().contains("tikzpicture"));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    title: String,
    scene: Scene,
}

impl Drawing {
    pub(crate) fn new(state: &State, view: DrawAs, evaluator: &mut Evaluator) -> Result<Self> {
        let (terms, name) = (formula::terms(state)?, elided(&state.to_string(), 200));
        let (title, scene) = match (view, state) {
            (DrawAs::Position, _) if terms.iter().any(formula::Term::is_figure) => {
                (name, formula::scene(&terms)?)
            }
            (DrawAs::Position | DrawAs::Tree, _) => {
                (format!("The game tree of {name}"), tree::scene(state, evaluator)?)
            }
            (DrawAs::Thermograph, State::Position(position)) => {
                let game = evaluator.solver.value(position)?;
                (format!("The thermograph of {name}"), thermograph::scene(&game, evaluator.solver)?)
            }
            (DrawAs::Thermograph, State::TicTacToe(_)) => {
                return Err(Error::invalid(
                    "tic-tac-toe has draws, so it has no value and no thermograph",
                ));
            }
        };
        Ok(Self { title, scene })
    }

    /// The picture as an SVG file.
    pub fn svg(&self) -> String {
        svg::write(&self.scene, &self.title)
    }

    /// The picture as a `tikzpicture`, for a document that uses the package `tikz`.
    pub fn tikz(&self) -> String {
        tikz::write(&self.scene, &self.title)
    }
}

/// Fails if there are more than `most` of something to draw.
fn check_size(count: usize, most: usize, what: &str) -> Result<()> {
    if count > most {
        return Err(Error::new(
            ErrorKind::Size,
            format!("this is too large to draw: the limit is {most} {what}"),
        ));
    }
    Ok(())
}
