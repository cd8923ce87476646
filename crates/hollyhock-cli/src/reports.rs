//! The subcommands that write one report.

use std::io::{self, IsTerminal};
use std::path::Path;

use annotate_snippets::Level;
use clap::error::ErrorKind;
use hollyhock::internal::MOST_INPUT_BYTES;
use hollyhock::{Convention, Player};
use hollyhock_lang::{Format, GraphReport, GuessingGame, NamedGraph, Options, Session};

use crate::arguments::{Draw, Guess, Play, Position, Report, View, usage_error};
use crate::diagnostics::{self, Source};
use crate::input::{self, Lines};
use crate::play;
use crate::runner::{Runner, shows_colour};
use crate::status::{Halt, Status};

const MOST_GRAPH_BYTES: usize = 2 << 30;

/// `options`, with a subcommand's own choices.
fn options_of(report: &Report, options: Options) -> Options {
    let (is_misere, moves, depth) = match report {
        Report::Solve { convention, moves, .. } => (convention.misere, *moves, None),
        Report::Explain { convention, depth, .. } => (convention.misere, None, *depth),
        Report::Draw(draw) => (false, None, draw.depth),
        Report::Play(Play { convention, .. })
        | Report::Heaps { convention, .. }
        | Report::Graph { convention, .. } => (convention.misere, None, None),
        _ => return options,
    };
    let options = if matches!(report, Report::Solve { outcome: true, .. }) {
        options.outcome_only()
    } else {
        options
    };
    let options = moves.map_or(options, |moves| options.moves(moves));
    let options = depth.map_or(options, |depth| options.depth(depth));
    options.convention(if is_misere { Convention::Misere } else { Convention::Normal })
}

pub fn run(runner: &mut Runner, report: Report) -> Result<(), Halt> {
    let options = options_of(&report, runner.options);
    runner.work(|session| session.set_options(options));
    match report {
        Report::Solve { position, .. } => {
            of_position(runner, &position, |session, text, format| {
                Ok(session.solve(text)?.render(format))
            })
        }
        Report::Explain { position, .. } => {
            of_position(runner, &position, |session, text, format| {
                Ok(session.explain(text)?.render(format))
            })
        }
        Report::Play(settings) => play::run(runner, &settings),
        Report::Table { arguments } => table(runner, &arguments),
        Report::Draw(settings) => draw(runner, &settings),
        Report::Heaps { rule, to, summary, .. } => heaps(runner, &rule, to, summary),
        Report::Graph { file, steps, .. } => graph(runner, &file, options, steps),
        Report::Guess(settings) => guess(runner, &settings),
    }
}

/// The text of a position: the arguments, or with none or `-`, standard input.
fn text_of(runner: &Runner, position: &Position) -> Result<String, Halt> {
    match &position.expression[..] {
        [] if runner.line.is_some() || io::stdin().is_terminal() => Err(Halt::Failed(
            Status::Usage,
            "a position is needed, such as 'domineering(3,4)'".into(),
        )),
        [] => Lines::from_stdin().rest(),
        [dash] if dash == "-" && runner.line.is_none() => Lines::from_stdin().rest(),
        parts => Ok(parts.join("\n")),
    }
}

fn of_position(
    runner: &mut Runner,
    position: &Position,
    report: fn(&mut Session, &str, Format) -> hollyhock::Result<String>,
) -> Result<(), Halt> {
    let (text, format) = (text_of(runner, position)?, runner.format);
    runner
        .attempt(&text, |session| report(session, &text, format))?
        .map_or(Ok(()), |report| runner.print(&report))
}

fn draw(runner: &mut Runner, draw: &Draw) -> Result<(), Halt> {
    let file = draw.output.as_deref().filter(|&file| file != Path::new("-"));
    let is_tikz = match file.map(|file| file.extension().unwrap_or_default().to_ascii_lowercase()) {
        None => runner.format == Format::Latex,
        Some(ending) if ending == "svg" || ending == "tex" => ending == "tex",
        Some(_) => {
            return Err(Halt::Failed(
                Status::Usage,
                "the file's name must end in .svg or, for TikZ, in .tex".into(),
            ));
        }
    };
    let is_for_eyes =
        draw.output.is_none() && !is_tikz && (runner.line.is_some() || io::stdout().is_terminal());
    if is_for_eyes && draw.view != View::Position {
        return Err(Halt::Failed(
            Status::Usage,
            "a tree or a thermograph needs a file: add -o FILE.svg".into(),
        ));
    }
    let text = text_of(runner, &draw.position)?;
    let picture = runner.attempt(&text, |session| match is_for_eyes {
        true => Ok(session.play(&text, Player::Left)?.board(shows_colour()) + "\n"),
        false => session
            .draw(&text, draw.view.into())
            .map(|it| if is_tikz { it.tikz() } else { it.svg() }),
    })?;
    match (picture, file) {
        (None, _) => Ok(()),
        (Some(picture), None) => runner.write(|out| out.write_all(picture.as_bytes())),
        (Some(picture), Some(file)) => std::fs::write(file, picture).map_err(|error| {
            Halt::Failed(Status::BadInput, format!("{} cannot be written: {error}", file.display()))
        }),
    }
}

/// Whether an argument of `table` starts as a range does.
pub fn is_range(argument: &str) -> bool {
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    argument
        .split_once('=')
        .is_some_and(|(name, rest)| is_name(name.trim()) && !rest.starts_with('='))
}

fn table(runner: &mut Runner, arguments: &[String]) -> Result<(), Halt> {
    let count = arguments.iter().skip(1).rev().take_while(|argument| is_range(argument)).count();
    if !(1..=2).contains(&count) {
        return Err(Halt::Failed(Status::Usage, "a table needs one range or two after its expression, as in: table 'cutcake(r,c)' r=1..5 c=1..8".into()));
    }
    let (text, ranges) = arguments.split_at(arguments.len() - count);
    let (text, ranges) = (text.join("\n"), ranges.iter().map(String::as_str).collect::<Vec<_>>());
    let Some(report) = runner.attempt(&text, |session| session.table(&text, &ranges))? else {
        return Ok(());
    };
    runner.write(|out| report.write(runner.format, out))?;
    if runner.format == Format::Csv {
        report
            .notes()
            .iter()
            .for_each(|note| diagnostics::report(Level::WARNING, note, Source::whole(""), None));
    }
    report.limit().iter().for_each(|error| runner.note_failure(Status::of(error)));
    Ok(())
}

fn heaps(runner: &mut Runner, rule: &[String], last: u64, summary: bool) -> Result<(), Halt> {
    let text = rule.join("\n");
    match runner.attempt(&text, |session| session.heaps(&text, last))? {
        Some(report) if summary => runner.write(|out| report.write_summary(runner.format, out)),
        Some(report) => runner.write(|out| report.write(runner.format, out)),
        None => Ok(()),
    }
}

fn graph(runner: &mut Runner, file: &Path, options: Options, steps: bool) -> Result<(), Halt> {
    let text = input::read_file(file, MOST_GRAPH_BYTES)?;
    let graph = match runner.work(|_| NamedGraph::read(&text)) {
        Ok(graph) => graph,
        Err(error) => return runner.fail(&error, &file.to_string_lossy(), Source::whole(&text)),
    };
    diagnostics::warn(graph.warnings(), Source::whole(&text));
    drop(text);
    let report = runner.work(|_| {
        let report = GraphReport::new(graph, options);
        if steps { report.with_steps() } else { report }
    });
    runner.write(|out| report.write(runner.format, out))
}

fn guess(runner: &mut Runner, guess: &Guess) -> Result<(), Halt> {
    let game = GuessingGame::new(guess.players, &guess.ratio, &guess.max)
        .unwrap_or_else(|error| usage_error(ErrorKind::InvalidValue, &error.to_string()));
    let game = if guess.integers { game.with_integers() } else { game };
    let text = guess
        .guesses
        .as_deref()
        .map(|file| input::read_file(file, MOST_INPUT_BYTES))
        .transpose()?;
    let source = Source::whole(text.as_deref().unwrap_or_default());
    match runner.work(|_| {
        text.as_ref()
            .map_or_else(|| game.analyse(), |text| game.judge(text, guess.column.as_deref()))
    }) {
        Ok(report) => {
            diagnostics::warn(report.warnings(), source);
            runner.write(|out| report.write(runner.format, out))
        }
        Err(error) => runner.fail(
            &error,
            &guess.guesses.as_deref().unwrap_or(Path::new("")).to_string_lossy(),
            source,
        ),
    }
}
