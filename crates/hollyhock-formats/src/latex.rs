//! Users' text within LaTeX.

/// Text that typesets as it reads, whatever it holds.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '\\' => escaped.push_str(r"\textbackslash{}"),
            '^' => escaped.push_str(r"\textasciicircum{}"),
            '~' => escaped.push_str(r"\textasciitilde{}"),
            '|' => escaped.push_str(r"\textbar{}"),
            '<' => escaped.push_str(r"\textless{}"),
            '>' => escaped.push_str(r"\textgreater{}"),
            '{' | '}' | '$' | '&' | '#' | '_' | '%' => escaped.extend(['\\', letter]),
            _ if letter.is_control() => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Text in a typewriter face.
pub fn code(text: &str) -> String {
    format!(r"\texttt{{{}}}", escape(text))
}

/// [`code`], with places where a long line may break.
pub fn breakable(text: &str) -> String {
    let pieces: Vec<String> = text.split_inclusive([',', '|']).map(escape).collect();
    format!(r"\texttt{{{}}}", pieces.join(r"\allowbreak{}"))
}
