//! What the words in a sheet of guesses say about a column or a row.

/// The words that mark the column of guesses.
pub(super) const GUESS: [&str; 2] = ["guess", "guesses"];

/// The words that mark a column of names, and those that do so if no column has the former.
pub(super) const NAME: [&str; 5] = ["name", "names", "firstname", "lastname", "surname"];
pub(super) const PERSON: [&str; 4] = ["student", "player", "pupil", "participant"];

/// The words that label a row of statistics. Max and Min are left out, since people have those names.
const STATISTIC: &str = "avg mean sum totals subtotal count target minimum maximum mode stdev \
    deviation mittelwert durchschnitt summe gesamt moyenne somme promedio suma totale gemiddelde";

/// The words that may go with those in a label.
const FILLER: &str = "class grand overall standard std of the all our guess guesses number value";

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

pub(super) fn has_word(text: &str, wanted: &[&str]) -> bool {
    words(text).any(|word| wanted.contains(&word.as_str()))
}

/// Whether the cell could head the guesses. A note such as "no guess" stands in place of one.
pub(super) fn speaks_of_guesses(cell: &str) -> bool {
    has_word(cell, &GUESS) && !has_word(cell, &["no", "not", "didn", "didnt", "forgot"])
}

/// Whether the cell is a heading for names and nothing more, as "First name" is and "Player 1" is not.
pub(super) fn heads_names(cell: &str) -> bool {
    let others = ["first", "last", "full", "given", "family", "your", "s"];
    let is_known =
        |word: String| [&NAME[..], &PERSON, &others].iter().any(|it| it.contains(&&*word));
    (has_word(cell, &NAME) || has_word(cell, &PERSON))
        && words(cell).all(is_known)
        && !cell.contains(|it: char| it.is_ascii_digit())
}

/// Whether a row with this name is a total, an average or the like.
pub(super) fn is_summary(name: &str) -> bool {
    has_word(name, &["total", "average", "median"]) || is_only_a_label(name)
}

/// Whether the cell names a statistic and says nothing else, as "Class avg." does.
pub(super) fn is_only_a_label(cell: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_statistic = |word: &str| is_in(STATISTIC, word) || is_in("total average median", word);
    words(cell).any(|it| is_statistic(&it))
        && words(cell).all(|it| is_statistic(&it) || is_in(FILLER, &it))
}
