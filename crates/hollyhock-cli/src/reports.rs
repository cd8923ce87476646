//! The subcommands that write one report: `solve`, `heaps`, `graph` and `guess`.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::error::ErrorKind;
use hollyhock::internal::MOST_INPUT_BYTES;
use hollyhock_lang::{GraphReport, GuessingGame, NamedGraph, Options};

use crate::arguments::{Guess, usage_error};
use crate::diagnostics::{self, Source};
use crate::input::{self, Lines};
use crate::runner::Runner;
use crate::status::Halt;

const MOST_GRAPH_BYTES: usize = 2 << 30;

pub fn solve(runner: &mut Runner, expression: &[String]) -> Result<(), Halt> {
    let text = match expression {
        [] if io::stdin().is_terminal() => usage_error(
            ErrorKind::MissingRequiredArgument,
            "solve needs a position, as in: hollyhock solve 'domineering(3,4)'",
        ),
        [] => Lines::from_stdin().rest()?,
        [dash] if dash == "-" => Lines::from_stdin().rest()?,
        _ => expression.join("\n"),
    };
    let (source, format) = (Source::whole(&text), runner.format);
    let report = runner.parse(source).and_then(|script| {
        runner.work(|session| session.solve_script(&script).map(|report| report.render(format)))
    });
    match report {
        Ok(report) => runner.print(&report),
        Err(error) => runner.fail(&error, &text, source),
    }
}

pub fn heaps(runner: &mut Runner, rule: &[String], last: u64, summary: bool) -> Result<(), Halt> {
    let text = rule.join("\n");
    match runner.work(|session| session.heaps(&text, last)) {
        Ok(report) if summary => runner.write(|out| report.write_summary(runner.format, out)),
        Ok(report) => runner.write(|out| report.write(runner.format, out)),
        Err(error) => runner.fail(&error, &text, Source::whole(&text)),
    }
}

pub fn graph(runner: &mut Runner, file: &Path, options: Options, steps: bool) -> Result<(), Halt> {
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

pub fn guess(runner: &mut Runner, guess: &Guess) -> Result<(), Halt> {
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
