//! A line of a script or of the prompt that starts with a subcommand, such as `solve G`.

use annotate_snippets::Level;
use clap::error::ContextKind;
use clap::{Args, Parser};

use crate::arguments::{Help, MARK, Report, options_with_values};
use crate::diagnostics::Source;
use crate::flags::GlobalFlags;
use crate::runner::Runner;
use crate::status::{Halt, Status};
use crate::{diagnostics, help, reports};

/// The subcommands that may also start a line of input.
pub const IN_LINE: [&str; 7] = ["solve", "explain", "play", "table", "draw", "heaps", "help"];

#[derive(Parser)]
#[command(name = "", no_binary_name = true, disable_help_subcommand = true)]
enum Line {
    #[command(flatten)]
    Report(Report),
    Help(Help),
}

/// The subcommand that a line starts with, and the rest of the line.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (IN_LINE.contains(&word) && !rest.trim_start().starts_with('=')).then_some((word, rest))
}

/// The subcommand that a line which makes no sense was probably meant to start with.
pub fn meant(line: &str) -> Option<&'static str> {
    let (word, _) = line.trim().trim_start_matches("hollyhock ").split_once(' ')?;
    IN_LINE
        .into_iter()
        .find(|name| strsim::damerau_levenshtein(&word.to_lowercase(), name) <= name.len() / 4)
}

/// Whether another line could finish this text.
pub fn is_unfinished(text: &str) -> bool {
    hollyhock_interpreter::is_unfinished(split(text).map_or(text, |(_, rest)| rest))
}

/// The words of a line, without its comments. A space within brackets or quotes does not end a word.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut depth, mut quote, mut in_comment) =
        (vec![String::new()], 0usize, None, false);
    for letter in text.chars() {
        match (letter, quote) {
            ('\n', _) if in_comment => in_comment = false,
            _ if in_comment => continue,
            ('#', None) => {
                in_comment = true;
                continue;
            }
            ('"' | '“' | '”' | '„', None) => quote = Some('"'),
            ('\'' | '‘' | '’', None) => quote = Some('\''),
            ('"' | '“' | '”', Some('"')) | ('\'' | '‘' | '’', Some('\'')) => quote = None,
            ('(' | '[' | '{', None) => depth += 1,
            (')' | ']' | '}', None) => depth = depth.saturating_sub(1),
            _ => {}
        }
        match words.last_mut() {
            Some(word) if !letter.is_whitespace() || depth > 0 || quote.is_some() => {
                word.push(letter)
            }
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Runs a line that starts with a subcommand. Its expression needs no quotes.
pub fn run(runner: &mut Runner, name: &str, rest: &str) -> Result<(), Halt> {
    let (mut arguments, mut pieces) = (vec![name.to_owned()], Vec::<String>::new());
    let (with_values, mut words) = (options_with_values(), words(rest).into_iter());
    while let Some(word) = words.next() {
        if word == "-o"
            || word.strip_prefix("--").is_some_and(|it| it.starts_with(char::is_alphabetic))
        {
            let value = with_values.contains(&word).then(|| words.next()).flatten();
            arguments.extend(
                [word]
                    .into_iter()
                    .chain(value.map(|value| value.trim_matches(['"', '\'']).to_owned())),
            );
        } else {
            match pieces.last_mut() {
                Some(piece) if name != "table" || !reports::is_range(&word) => {
                    piece.extend([" ", &word])
                }
                _ => pieces.push(format!("{MARK}{word}")),
            }
        }
    }
    let ran = match Line::try_parse_from(arguments.into_iter().chain(pieces)) {
        Ok(Line::Report(Report::Play(_))) if !runner.is_prompt => Err(Halt::Failed(
            Status::BadInput,
            "play starts a line only at the prompt; use hollyhock play".into(),
        )),
        Ok(Line::Report(report)) => reports::run(runner, report),
        Ok(Line::Help(Help { name })) => help::run(runner, name.as_deref()),
        Err(error) if !error.use_stderr() => runner.print(error.to_string().trim_end()),
        Err(error) => Err(Halt::Failed(Status::BadInput, misuse(&error))),
    };
    let Err(Halt::Failed(status, message)) = ran else { return ran };
    runner.note_failure(if status == Status::Usage { Status::BadInput } else { status });
    let text = format!("{name} {rest}");
    let source = Source { text: text.trim_end(), lines_before: runner.line.unwrap_or(0) };
    diagnostics::report(Level::ERROR, &message, source, Some(0..source.text.len()));
    Ok(())
}

/// What is wrong with the flags on a line, without the usage that the command line would show.
fn misuse(error: &clap::Error) -> String {
    let global = GlobalFlags::augment_args(clap::Command::new(""));
    let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    if global
        .get_arguments()
        .any(|it| it.get_long().is_some_and(|long| flag == format!("--{long}")))
    {
        return format!("{flag} holds for the whole run, so give it on the command line");
    }
    let message = error.to_string();
    let cause = message.split("\n\nUsage").next().unwrap_or_default();
    cause.trim_start_matches("error: ").trim_end().to_owned()
}
