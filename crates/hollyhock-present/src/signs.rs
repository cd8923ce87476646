//! The signs that books use for values, in place of those that a keyboard has.

/// An expression with `±`, `−`, `↑`, `↓` and `∗`. One that holds a string is left as it is, since
/// the same characters may be part of a board.
///
/// ```
/// use hollyhock_present::signs::printed;
///
/// assert_eq!(printed("{+-1|-2vv*}"), "{±1|−2↓↓∗}");
/// assert_eq!(printed("even(^)"), "even(↑)");
/// assert_eq!(printed(r#"-col("a-b")"#), r#"-col("a-b")"#);
/// ```
pub fn printed(text: &str) -> String {
    if text.contains('"') {
        return text.to_owned();
    }
    let mut is_in_word = false;
    let sign = |letter: char| {
        let sign = match letter {
            '-' => '−',
            '^' => '↑',
            '*' => '∗',
            'v' if !is_in_word => '↓',
            _ => letter,
        };
        is_in_word = sign.is_ascii_lowercase();
        sign
    };
    text.replace("+-", "±").chars().map(sign).collect()
}
