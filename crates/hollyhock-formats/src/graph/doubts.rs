//! Warnings about names that were probably not meant as positions of their own. A slip of this kind
//! gives a sound graph with other labels, so nothing else would reveal it.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::DefaultHashBuilder;
use unicode_normalization::UnicodeNormalization;

use super::names::Names;
use crate::warning::{Warning, warning};

/// The most warnings of one kind. Finding each one's place takes a pass over the file.
const MOST_OF_A_KIND: usize = 5;

/// What people and programs write in place of an empty list of moves.
const PLACEHOLDERS: &str = "|-|--|---|–|—|−|∅|ø|?|.|/|{}|[]|()|na|nil|nothing|no move|no moves";

/// What programs write for a missing or failed value. These are in doubt even if they have moves.
const NULLS: &str = r"none|(none)|null|nan|n/a|<na>|\N|#N/A|#DIV/0!|#NAME?|#REF!|#VALUE!";

/// How a list item, a comment, a quotation or a row of a table starts.
const MARKUP: [&str; 8] = ["- ", "* ", "+ ", "• ", "# ", "// ", "> ", "| "];

/// The warnings about the names of a graph that was read from `text`.
pub(super) fn about_names(names: &Names, moves: &[(u32, u32)], text: &str) -> Vec<Warning> {
    let all = || (0..names.len()).map(|position| (position, names.get(position)));
    let is_among =
        |name: &str, words: &str| words.split('|').any(|it| it.eq_ignore_ascii_case(name));
    let has_moves =
        |position: usize| moves.iter().any(|it| it.0 as usize == position && it.0 != it.1);
    let placeholders = all()
        .filter(|(_, name)| name.len() <= 8 && !name.ends_with(|it: char| it.is_ascii_digit()))
        .filter(|&(position, name)| {
            is_among(name, NULLS) || is_among(name, PLACEHOLDERS) && !has_moves(position)
        })
        .take(MOST_OF_A_KIND)
        .map(|(_, name)| {
            (name, format!("\"{name}\" is taken for a position; for no moves, write nothing there"))
        });
    let marked =
        all().find(|(_, name)| without_markup(name).len() < name.len()).map(|(_, name)| {
            (
                name,
                format!("all of \"{name}\" is taken for a name, with the mark that it starts with"),
            )
        });
    let hidden =
        all().find(|(_, name)| name.bytes().any(|it| it.is_ascii_control())).map(|(_, name)| {
            (
                name,
                format!("the name {name:?} has a tab, a line break or another control character"),
            )
        });
    let twins = twins(names).into_iter().map(|[first, second]| {
        let message = format!(
            "\"{first}\" and \"{second}\" are taken for two positions; if they are one, spell them alike"
        );
        (second, message)
    });
    let doubts = placeholders.chain(marked).chain(hidden).chain(twins);
    doubts.map(|(name, message)| warning(message, place_of(name, text))).collect()
}

/// The name without a bullet or an item's number before it.
fn without_markup(name: &str) -> &str {
    let Some(space) = name.bytes().take(6).position(|it| it == b' ') else { return name };
    let (mark, rest) = name.split_at(space + 1);
    let number = mark.strip_suffix(". ").or(mark.strip_suffix(") "));
    if MARKUP.contains(&mark) || number.is_some_and(|it| it.parse::<u16>().is_ok()) {
        rest
    } else {
        name
    }
}

/// Writes the name without the differences that typing and exporting bring in: letter case, spacing,
/// invisible or full-width characters, quotes or emphasis around it, a final full stop, and the
/// format of a number.
fn simplify(name: &str, simple: &mut String) {
    simple.clear();
    if name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_') {
        simple.push_str(name);
        return simple.make_ascii_lowercase();
    }
    let narrow: Cow<str> = if name.is_ascii() { name.into() } else { name.nfkc().collect() };
    let name = without_markup(&narrow).trim();
    let unwrapped = ["**", "*", "`", "'", "\""]
        .iter()
        .find_map(|mark| name.strip_prefix(mark)?.strip_suffix(mark).filter(|it| !it.is_empty()));
    let name = unwrapped.or(name.strip_prefix('\'')).unwrap_or(name);
    let shorter = name.strip_suffix('.');
    let name = shorter.filter(|it| it.ends_with(char::is_alphanumeric)).unwrap_or(name);
    if let Some(number) = formatted_number(name) {
        return simple.push_str(&number);
    }
    let mut is_after_space = false;
    for letter in name.chars() {
        match letter {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if letter.is_whitespace() => is_after_space = true,
            _ => {
                // A space counts only between two words, so `1 23` and `12 3` stay apart.
                if std::mem::take(&mut is_after_space)
                    && letter.is_alphanumeric()
                    && simple.ends_with(char::is_alphanumeric)
                {
                    simple.push(' ');
                }
                match letter {
                    '–' | '—' | '−' | '‐' | '‑' => simple.push('-'),
                    '’' | '‘' => simple.push('\''),
                    _ => simple.extend(letter.to_lowercase()),
                }
            }
        }
    }
}

/// The plain spelling of a number that a spreadsheet has written as `1,000`, `1000.0` or `1.0E+03`.
fn formatted_number(name: &str) -> Option<String> {
    let is_digits = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
    let groups = || name.split([',', '.', ' ', '\'']);
    if groups().all(is_digits) && groups().skip(1).all(|it| it.len() == 3) {
        return Some(groups().collect());
    }
    let number = name.parse::<f64>().ok().filter(|it| it.abs() < 1e15 && it.fract() == 0.0);
    number.map(|it| it.to_string())
}

/// The first few pairs of names that [`simplify`] makes equal. Sorting short hashes takes less memory
/// than the index that was used for reading.
fn twins(names: &Names) -> Vec<[&str; 2]> {
    let (hasher, mut simple, mut is_any_changed) =
        (DefaultHashBuilder::default(), String::new(), false);
    let mut keys: Vec<u64> = (0..names.len())
        .map(|position| {
            simplify(names.get(position), &mut simple);
            is_any_changed |= simple != names.get(position);
            hasher.hash_one(&simple) << 32 | position as u64
        })
        .collect();
    if !is_any_changed {
        return Vec::new();
    }
    keys.sort_unstable();
    let mut pairs = Vec::new();
    for alike in keys.chunk_by(|a, b| a >> 32 == b >> 32).filter(|it| it.len() > 1) {
        let simplified = |&key: &u64| {
            simplify(names.get(key as u32 as usize), &mut simple);
            (simple.clone(), key as u32 as usize)
        };
        let mut alike: Vec<_> = alike.iter().map(simplified).collect();
        alike.sort_unstable();
        pairs.extend(alike.windows(2).filter(|it| it[0].0 == it[1].0).map(|it| [it[0].1, it[1].1]));
    }
    pairs.sort_unstable();
    pairs.into_iter().take(MOST_OF_A_KIND).map(|pair| pair.map(|it| names.get(it))).collect()
}

/// The first place where the name stands by itself, or the start of the text if it is spelt
/// otherwise there, as with escapes.
fn place_of(name: &str, text: &str) -> Range<usize> {
    let goes_on = |it: char| it.is_alphanumeric() || "-_>".contains(it);
    let mut places = text.match_indices(name).map(|(start, _)| start..start + name.len());
    let first = places.clone().next().unwrap_or(0..0);
    let is_whole = |place: &Range<usize>| {
        !text[..place.start].ends_with(goes_on) && !text[place.end..].starts_with(goes_on)
    };
    places.find(is_whole).unwrap_or(first)
}
