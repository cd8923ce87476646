//! What the page's editors offer, found by trying the function table. So a new ruleset needs no entry.

use hollyhock::internal::{Figure, Inspect, Square};
use hollyhock_interpreter::functions::{Function, functions};
use hollyhock_present::draw::OwnerJson;
use serde::Serialize;

use crate::session::Session;

/// A ruleset that the page offers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CatalogueEntry {
    name: &'static str,
    about: &'static str,
    /// A small position to start from.
    text: String,
}

/// A letter that may stand on a square.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Letter {
    letter: char,
    /// Whose piece it is. It is null for a free or a blocked square.
    owner: Option<OwnerJson>,
}

fn figure(session: &mut Session, text: &str) -> Option<Figure> {
    session.interpreter.with_last(text, |_, value| Ok(value.position()?.figure())).ok().flatten()
}

/// A usage with numbers for its parameters.
fn filled(usage: &str) -> String {
    let Some((name, rest)) = usage.strip_suffix(')').and_then(|usage| usage.split_once('(')) else {
        return usage.into();
    };
    let is_parameter = |word: &str| word.bytes().all(|it| it.is_ascii_lowercase() || it == b'.');
    let arguments = rest
        .split(", ")
        .zip(3..)
        .map(|(word, size)| if is_parameter(word) { size.to_string() } else { word.into() });
    format!("{name}({})", arguments.collect::<Vec<_>>().join(", "))
}

/// A small position of each ruleset that has a picture.
pub(crate) fn boards(session: &mut Session) -> Vec<CatalogueEntry> {
    let entry = |function: Function| {
        let mut candidates = function
            .usage()
            .iter()
            .map(|usage| filled(usage))
            .chain([function.example().0.to_owned()]);
        let text = candidates.find(|text| figure(session, text).is_some())?;
        Some(CatalogueEntry { name: function.name(), about: function.about(), text })
    };
    functions().filter(|function| function.is_ruleset()).filter_map(entry).collect()
}

/// The letters that may stand on a board, if its ruleset reads drawn boards.
pub(super) fn letters(session: &mut Session, board: &str) -> Option<Vec<Letter>> {
    let (name, mut found) = (board.split_once('(')?.0, Vec::new());
    for letter in ".#".chars().chain('A'..='Z').chain('a'..='z') {
        // Some pieces may not stand alone.
        let square = ["", "."].into_iter().find_map(|beside| {
            match figure(session, &format!("{name}(\"{letter}{beside}\")"))? {
                Figure::Board(rows) => rows.first()?.first().copied(),
                _ => None,
            }
        });
        let owner = match square {
            Some(Square::Piece { owner, letter: shown, .. }) if shown == letter => {
                Some(owner.into())
            }
            Some(Square::Free) if letter == '.' => None,
            Some(Square::Blocked) if letter == '#' => None,
            _ => continue,
        };
        found.push(Letter { letter, owner });
    }
    (!found.is_empty()).then_some(found)
}
