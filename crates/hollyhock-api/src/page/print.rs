//! Values as the page displays them.

use hollyhock_present::signs::printed;

/// The page displays no more of a value than this.
const MOST_CHARACTERS: usize = 20_000;

/// An expression in the signs of print, cut short if it is very long.
pub(crate) fn in_print(text: &str) -> String {
    let mut shown = printed(text);
    if let Some((end, _)) = shown.char_indices().nth(MOST_CHARACTERS) {
        shown.replace_range(end.., "…");
    }
    shown
}
