//! Shortening long texts and lists so that they fit in a report.

/// Text of at most `most` characters, with dots in place of the middle of a longer one.
pub fn elided(text: &str, most: usize) -> String {
    let (length, tail) = (text.chars().count(), most / 4);
    if length <= most {
        return text.to_owned();
    }
    // The two halves of a fraction are shortened apart, since without its / it would look like an integer.
    if let Some((top, bottom)) = text
        .split_once('/')
        .filter(|(_, bottom)| most > 20 && bottom.bytes().all(|it| it.is_ascii_digit()))
    {
        let bottom = elided(bottom, most / 2);
        return format!("{}/{bottom}", elided(top, most - 1 - bottom.len()));
    }
    text.chars()
        .take(most - tail - 3)
        .chain("...".chars())
        .chain(text.chars().skip(length - tail))
        .collect()
}

/// Items as in a sentence, with `last` before the last one: "0, 2 or 5". A long list is cut short.
pub fn in_words(items: impl IntoIterator<Item = String>, last: &str) -> String {
    const MOST: usize = 30;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.split_last() {
        Some((final_item, rest @ [_, ..])) => format!("{} {last} {final_item}", rest.join(", ")),
        _ => shown.concat(),
    }
}
