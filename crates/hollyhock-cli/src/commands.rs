//! Running a subcommand, from the command line or from a line of input.

use clap::{CommandFactory, Parser};

use crate::arguments::{Arguments, Command, MARK, options_with_values};
use crate::diagnostics;
use crate::runner::Runner;
use crate::status::{Halt, Status};
use crate::{eval, play, reports, serve};

/// The subcommands that may also start a line of input.
pub const IN_LINE: [&str; 7] = ["solve", "explain", "play", "table", "draw", "heaps", "help"];

pub const IN_LINE_HELP: &str = "\
Type an expression, or define a name: G = {1|0}, or f(n) = {f(n-1) if n > 0 |}.
A line may also start with one of these, with no quotes round the expression:
  solve G              the value, who wins, and the winning moves
  explain G            why; add --depth 2 to go further down
  play G               against the computer; add --as right, --second, --friend
  draw G               the board; add -o FILE.svg to save a picture
  table EXPR n=1..10   a table over one range or two
  heaps RULE           the P- and N-positions of a heap game
  help NAME            a function, with an example
An unfinished line goes on in the next, until an empty one. Tab completes names.
Ctrl-C stops a computation. Ctrl-D or quit ends.";

#[derive(Parser)]
#[command(name = "", no_binary_name = true, disable_help_subcommand = true)]
struct Line {
    #[command(subcommand)]
    command: Command,
}

pub fn run(runner: &mut Runner, command: Command) -> Result<(), Halt> {
    let options = command.play_options(runner.options);
    runner.work(|session| session.set_options(options));
    match command {
        Command::Eval { expressions } if expressions.is_empty() => eval::standard_input(runner),
        Command::Eval { expressions } => eval::arguments(runner, &expressions),
        Command::Run { file } => eval::script(runner, &file),
        Command::Solve { position, .. } => {
            reports::of_position(runner, &position, |session, text, format| {
                Ok(session.solve(text)?.render(format))
            })
        }
        Command::Explain { position, .. } => {
            reports::of_position(runner, &position, |session, text, format| {
                Ok(session.explain(text)?.render(format))
            })
        }
        Command::Play(game) => play::run(runner, &game),
        Command::Table { arguments } => reports::table(runner, &arguments),
        Command::Draw(draw) => reports::draw(runner, &draw),
        Command::Heaps { rule, to, summary, .. } => reports::heaps(runner, &rule, to, summary),
        Command::Graph { file, steps, .. } => reports::graph(runner, &file, options, steps),
        Command::Guess(guess) => reports::guess(runner, &guess),
        Command::Census(arguments) => crate::census::command(runner, arguments),
        Command::Respond => serve::worker::respond(runner),
        Command::Serve(_) => {
            Err(Halt::Failed(Status::Usage, "serve starts only from the command line".into()))
        }
        Command::Help { name } => help(runner, name.as_deref()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hollyhock", &mut script);
            runner.print(String::from_utf8_lossy(&script).trim_end())
        }
    }
}

fn help(runner: &mut Runner, name: Option<&str>) -> Result<(), Halt> {
    let mut command = Arguments::command();
    command.build();
    match (
        name.and_then(|name| command.find_subcommand(name)).cloned(),
        hollyhock_lang::internal::help(name),
    ) {
        (Some(mut subcommand), _) => runner.print(subcommand.render_help().to_string().trim_end()),
        (None, Ok(text)) if name.is_some() => runner.print(&text),
        (None, Ok(text)) if runner.line.is_some() => {
            runner.print(&format!("{IN_LINE_HELP}\n\n{text}"))
        }
        (None, Ok(text)) => runner.print(&format!("{}\n{text}", command.render_help())),
        (None, Err(error)) => {
            runner.fail(&error, name.unwrap_or_default(), diagnostics::Source::whole(""))
        }
    }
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
    hollyhock_lang::Script::is_unfinished(split(text).map_or(text, |(_, rest)| rest))
}

/// The words of a line. Space within brackets or quotes does not end one, and a comment ends them all.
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
pub fn run_line(runner: &mut Runner, name: &str, rest: &str) -> Result<(), Halt> {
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
        Ok(Line { command: Command::Play(_) }) if !runner.is_prompt => Err(Halt::Failed(
            Status::BadInput,
            "play starts a line only at the prompt; use hollyhock play".into(),
        )),
        Ok(line) => run(runner, line.command),
        Err(error) if !error.use_stderr() => runner.print(error.to_string().trim_end()),
        Err(error) => Err(Halt::Failed(
            Status::BadInput,
            error
                .to_string()
                .split("\n\nUsage")
                .next()
                .unwrap_or_default()
                .trim_start_matches("error: ")
                .trim_end()
                .into(),
        )),
    };
    let options = runner.options;
    runner.work(|session| session.set_options(options));
    match ran {
        Err(Halt::Failed(status, message)) => {
            runner.note_failure(if status == Status::Usage { Status::BadInput } else { status });
            diagnostics::plain_error(&message);
            Ok(())
        }
        other => other,
    }
}
