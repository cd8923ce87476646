//! Choices that change what an answer is.

use hollyhock::Convention;
use hollyhock_interpreter::evaluate::DrawIs;

/// How positions are solved.
///
/// ```
/// use hollyhock::{Convention, Outcome};
/// use hollyhock_lang::{Options, Session};
///
/// let mut session = Session::new().with_options(Options::new().convention(Convention::Misere));
/// assert_eq!(session.solve("nim(1)")?.outcome(), Outcome::Previous);
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub(crate) convention: Convention,
    pub(crate) draw_is: DrawIs,
    pub(crate) moves: Option<usize>,
    pub(crate) is_outcome_only: bool,
    pub(crate) depth: Option<usize>,
}

impl Options {
    /// Normal play, in which a draw is a draw.
    pub fn new() -> Self {
        Self::default()
    }

    /// The convention for reports. Expressions always print their values under normal play.
    #[must_use]
    pub fn convention(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// How a draw counts.
    #[must_use]
    pub fn draw_is(self, draw_is: DrawIs) -> Self {
        Self { draw_is, ..self }
    }

    /// The most winning moves that `solve` lists for each player. The default is 100, or fewer if
    /// the position's text is long.
    #[must_use]
    pub fn moves(self, moves: usize) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Has `solve` find who wins and one winning move for each player, and not the value.
    #[must_use]
    pub fn outcome_only(self) -> Self {
        Self { is_outcome_only: true, ..self }
    }

    /// How many levels down an explanation or a game tree goes. By default it fits a screen.
    #[must_use]
    pub fn depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }
}

/// The convention that was chosen. It is no method, because users see the methods of `Options`.
pub fn convention_of(options: Options) -> Convention {
    options.convention
}

/// How a draw counts under these options.
pub fn draw_is_of(options: Options) -> DrawIs {
    options.draw_is
}
