//! Keeping users' text as text in each format.

use crate::format::Format;
use crate::latex;

/// Whether a spreadsheet would take this for a formula or a date. An apostrophe keeps it text.
fn is_at_risk(text: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let is_integer = is_digits(text.strip_prefix('-').unwrap_or(text));
    let is_fraction =
        text.split_once('/').is_some_and(|(top, bottom)| is_digits(top) && is_digits(bottom));
    is_fraction || text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_integer
}

/// Text as it may stand in a format, whatever it holds.
pub fn escaped(text: &str, format: Format) -> String {
    let printable = || text.chars().map(|it| if it.is_control() { ' ' } else { it });
    match format {
        Format::Latex => latex::escape(text),
        Format::Markdown => printable()
            .flat_map(|it| "\\`*_[]<>|&~$".contains(it).then_some('\\').into_iter().chain([it]))
            .collect(),
        Format::Csv if is_at_risk(text) => {
            format!("'{text}")
        }
        Format::Csv => text.to_owned(),
        Format::Text | Format::Json => printable().collect(),
    }
}
