//! Which cells of a CSV file a spreadsheet would change when it opens the file.

use crate::span::span_of;

/// A spreadsheet rounds a number that has more digits than this.
const MOST_DIGITS: usize = 15;

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Whether a spreadsheet would take this text for a formula, an error, a date or a time, or for a
/// number that it would then write in another way.
pub(crate) fn would_be_changed(text: &str) -> bool {
    let inside = text.trim_matches(' ');
    let is_error = inside.starts_with('#') && (inside.ends_with(['!', '?']) || inside == "#N/A");
    !is_plain_number(text)
        && (inside.starts_with(['=', '+', '-', '@', '\t', '\r'])
            || is_error
            || looks_like_number_or_date(inside))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// Whether this is a positive decimal that a spreadsheet keeps digit for digit, or an integer. Integers
/// of any length stay plain, since programs read them from these files too.
fn is_plain_number(text: &str) -> bool {
    let (whole, places) = match text.split_once('.') {
        Some((whole, places)) if is_digits(places) && !places.ends_with('0') => (whole, places),
        _ => (text.strip_prefix('-').filter(|&size| size != "0").unwrap_or(text), ""),
    };
    is_digits(whole)
        && (whole == "0" || !whole.starts_with('0'))
        && (places.is_empty() || whole.len() + places.len() <= MOST_DIGITS)
}

/// Whether the text has digits, and otherwise only the signs and words of numbers, dates and times.
fn looks_like_number_or_date(text: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || " .,-+/:%$€£¥()".contains(it);
    if !text.contains(is_digit) || !text.chars().all(is_allowed) {
        return false;
    }
    let (text, mut has_month) = (text.to_ascii_lowercase(), false);
    for word in text.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| !it.is_empty()) {
        let span = span_of(word, &text);
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let fits = match word {
            // An exponent, or the T between a date and a time.
            "e" | "t" => before.trim_end_matches('.').ends_with(is_digit) && !after.is_empty(),
            "am" | "pm" => before.trim_end().ends_with(is_digit),
            "a" | "p" => before.strip_suffix(' ').is_some_and(|it| it.ends_with(is_digit)),
            _ => word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)),
        };
        if !fits {
            return false;
        }
        has_month |= word.len() >= 3;
    }
    // Lists such as `1, 2` and pairs such as `(1,2)` stay text, but accountants write -1200 as (1,200).
    let is_thousands = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let is_tuple = text.starts_with('(') && !text.split(',').skip(1).all(is_thousands);
    has_month || !text.contains(", ") && !is_tuple
}
