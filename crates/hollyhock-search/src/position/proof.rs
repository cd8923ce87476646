//! The contents of a [`Working`](super::Working), for the layer that writes explanations.

use hollyhock_values::Game;

/// A theorem applied to one position. `P` is the type of the positions in its stages.
#[derive(Clone, Debug)]
pub struct Proof<P> {
    /// The theorem's name.
    pub theorem: String,
    /// What the theorem says, in sentences.
    pub statement: String,
    /// Whether it says only who wins, and not the value.
    pub only_outcome: bool,
    /// A table of figures. The first cell of each row is its heading.
    pub rows: Vec<Vec<String>>,
    /// For each simpler position that the argument uses: words for it, the position, and its value.
    pub stages: Vec<(String, P, Game)>,
}
