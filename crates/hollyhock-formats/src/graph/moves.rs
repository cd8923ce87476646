//! A game graph as lines of moves: `a -> b, c` or `a: b c`.

use hollyhock::{Error, Result};

use super::names::Builder;
use crate::span::span_of;
use crate::warning::warning;

const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", "–>"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece<'a> {
    /// Text between other pieces, which may hold spaces.
    Bare(&'a str),
    Quoted(&'a str),
    Arrow,
    Colon,
    Comma,
}

/// The sign that `text` starts with, and its length. In a line with arrows, a colon is part of a name.
fn sign(text: &str, has_arrow: bool) -> Option<(Piece<'static>, usize)> {
    match text.as_bytes()[0] {
        b',' | b';' => Some((Piece::Comma, 1)),
        b':' if !has_arrow => Some((Piece::Colon, 1)),
        b'-' | b'=' | 0xe2 => ARROWS
            .iter()
            .find(|&arrow| text.starts_with(arrow))
            .map(|arrow| (Piece::Arrow, arrow.len())),
        _ => None,
    }
}

/// The length of the name that `text` starts with, or None if its brackets do not pair. What stands
/// in brackets, as in `(1, 2)`, is all part of the name.
fn bare_length(text: &str, has_arrow: bool) -> Option<usize> {
    let mut depth = 0usize;
    for (index, letter) in text.char_indices() {
        let rest = &text[index..];
        let is_group_done = letter == ' ' && text.starts_with(['(', '[', '{']);
        let starts_another = letter == ' ' && rest[1..].starts_with(['#', '"', '“']);
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            _ if depth == 0
                && (is_group_done || starts_another || sign(rest, has_arrow).is_some()) =>
            {
                return Some(index);
            }
            _ => {}
        }
    }
    (depth == 0).then_some(text.len())
}

/// Splits a line into pieces. The error is a message and the text at fault.
fn split<'a>(line: &'a str, pieces: &mut Vec<Piece<'a>>) -> Result<(), (&'static str, &'a str)> {
    pieces.clear();
    let has_arrow = line.contains(['>', '→']) && ARROWS.iter().any(|arrow| line.contains(arrow));
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let Some(first) = rest.chars().next().filter(|&it| it != '#') else { return Ok(()) };
        let after = &rest[first.len_utf8()..];
        let quotes = [['"', '“', '”'], ['\'', '‘', '’']].into_iter().find(|it| it.contains(&first));
        let (piece, length) = if let Some(sign) = sign(rest, has_arrow) {
            sign
        } else if let Some(quotes) = quotes {
            let (end, closer) = after
                .char_indices()
                .find(|it| quotes.contains(&it.1))
                .ok_or(("this quote is not closed", rest))?;
            (Piece::Quoted(&after[..end]), first.len_utf8() + end + closer.len_utf8())
        } else {
            let length = bare_length(rest, has_arrow)
                .ok_or(("these brackets do not pair; put the name in quotes", rest))?;
            let (name, tail) =
                (rest[..length].trim_end(), rest[length..].trim_start_matches([' ', ',', ';']));
            // `a: [b, c]` lists moves, unless positions themselves are named in such brackets.
            let is_list =
                matches!((first, name.chars().last()), ('[', Some(']')) | ('{', Some('}')))
                    && matches!(pieces[..], [_, Piece::Arrow | Piece::Colon])
                    && (tail.is_empty() || tail.starts_with('#'))
                    && !line.trim_start().starts_with(first);
            if is_list {
                rest = &name[1..name.len() - 1];
                continue;
            }
            (
                if name.ends_with([')', ']', '}']) {
                    Piece::Quoted(name)
                } else {
                    Piece::Bare(name)
                },
                length,
            )
        };
        pieces.push(piece);
        rest = &rest[length..];
    }
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<()> {
    let uses_arrows = ARROWS.iter().any(|arrow| text.contains(arrow));
    let (mut pieces, mut titles, mut phrases) = (Vec::new(), Vec::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        let fault =
            |message: &str, part: &str| Error::invalid(message).at(span_of(part.trim(), text));
        let is_split = split(line, &mut pieces);
        // A line may end in a semicolon, or in the commas of a spreadsheet's empty cells.
        while pieces.pop_if(|piece| *piece == Piece::Comma).is_some() {}
        let is_move = match pieces.get(1) {
            // Before the first move, a line such as `Game: week 3` may be a title. It is a move if its
            // name comes up again, or for a single word, if the file has no arrows.
            Some(Piece::Colon) if builder.names.len() == 0 => match pieces[0] {
                Piece::Bare(name) if name.contains(' ') => text.matches(name).nth(1).is_some(),
                _ => !uses_arrows,
            },
            Some(Piece::Colon) => true,
            other => other == Some(&Piece::Arrow),
        };
        if builder.names.len() == 0
            && !is_move
            && !pieces.contains(&Piece::Arrow)
            && !pieces.is_empty()
        {
            titles.push((line, pieces.first().copied().filter(|_| pieces.len() == 1)));
            continue;
        }
        is_split.map_err(|(message, part)| fault(message, part))?;
        let (name, rest) = match pieces[..] {
            [] => continue,
            [Piece::Bare(name) | Piece::Quoted(name), ref rest @ ..]
                if is_move || rest.is_empty() =>
            {
                (name, rest)
            }
            _ => {
                return Err(fault(
                    "this line is not a position and its moves, such as `a -> b, c` or `a: b c`",
                    line,
                ));
            }
        };
        if rest.is_empty()
            && matches!(pieces[0], Piece::Bare(_))
            && name.contains(char::is_whitespace)
            && !builder.has(name)
        {
            return Err(fault(
                "this line has no `->` or `:`; for a position with no moves, put one after its name",
                line,
            ));
        }
        let spaces_separate = rest.first() == Some(&Piece::Colon) && !rest.contains(&Piece::Comma);
        let (mut sources, mut targets) = (Vec::new(), vec![builder.position(name)]);
        for (index, &piece) in rest.iter().enumerate() {
            let has_one_target = targets.len() == 1;
            let mut add = |name: &str| {
                let target = builder.position(name);
                builder.moves.extend(sources.iter().map(|&source| (source, target)));
                targets.push(target);
            };
            match piece {
                Piece::Colon if index > 0 => {
                    return Err(fault(
                        "this line has a second colon: give each position its own line, or put the name in quotes",
                        line,
                    ));
                }
                Piece::Arrow if index > 0 && !has_one_target => {
                    return Err(fault(
                        "which position does the later arrow start from? Give each position its own line",
                        line,
                    ));
                }
                Piece::Arrow | Piece::Colon => sources = std::mem::take(&mut targets),
                Piece::Bare("-" | "–" | "—" | "∅") if rest.len() == 2 => {}
                Piece::Bare(words) if spaces_separate => words.split_whitespace().for_each(add),
                Piece::Bare(phrase)
                    if phrase.contains(char::is_whitespace)
                        && !rest[index..].contains(&Piece::Arrow) =>
                {
                    phrases.extend(sources.iter().map(|&source| (source, phrase)));
                }
                Piece::Bare(name) | Piece::Quoted(name) => add(name),
                Piece::Comma => {}
            }
        }
    }
    if let Some((line, _)) = titles.first().filter(|_| builder.names.len() == 0) {
        let message = "this is no game graph: expected lines like `a -> b, c` or `a: b c`, a table with `from` and `to` columns, a DOT digraph or a JSON object";
        return Err(Error::invalid(message).at(span_of(line, text)));
    }
    add_phrases(phrases, text, builder)?;
    for (line, only) in titles {
        if !matches!(only, Some(Piece::Bare(name) | Piece::Quoted(name)) if builder.has(name)) {
            let message = "this line is taken for a title; for a position with no moves, put `->` after its name".to_owned();
            builder.warnings.push(warning(message, span_of(line, text)));
        }
    }
    Ok(())
}

/// Adds the moves whose ends are several words, as in `a -> b c`. The rest of the file shows whether
/// the words are one name or several.
fn add_phrases(phrases: Vec<(u32, &str)>, text: &str, builder: &mut Builder) -> Result<()> {
    let mut moves = Vec::new();
    for (source, phrase) in phrases {
        let known = phrase.split_whitespace().filter(|word| builder.has(word)).count();
        if builder.has(phrase) || known == 0 {
            moves.push((source, phrase));
        } else if known == phrase.split_whitespace().count() {
            moves.extend(phrase.split_whitespace().map(|word| (source, word)));
        } else {
            let message =
                "is this one name or several? Put commas between names, or quotes around one";
            return Err(Error::invalid(message).at(span_of(phrase, text)));
        }
    }
    let mut has_warned = false;
    for (source, name) in moves {
        if !builder.has(name) && !std::mem::replace(&mut has_warned, true) {
            let message =
                "these words are taken for one name; for several, put commas between them"
                    .to_owned();
            builder.warnings.push(warning(message, span_of(name, text)));
        }
        let target = builder.position(name);
        builder.moves.push((source, target));
    }
    Ok(())
}
