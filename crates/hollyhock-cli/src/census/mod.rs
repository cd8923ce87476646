//! `hollyhock census`.

mod file;
mod merge;
mod run;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use hollyhock::{Error, Result};
use hollyhock_lang::Session;
use hollyhock_lang::internal::{Item, Question, Survey, Tally};

use crate::diagnostics::{self, Source};
use crate::input::Lines;
use crate::runner::Runner;
use crate::status::{Halt, Status};
pub use merge::merge;
pub use run::{Host, run};

const EXAMPLES: &str = "Examples:
  hollyhock census domineering 4x4
  hollyhock census clobber 10 --where 'outcome(value) == P' --out rows.jsonl
  geng -c 7 | hollyhock census snort --where 'temperature(value) > max_degree' --out hot.jsonl
  hollyhock census domineering 5x5 --values --shard 1/8 --out 1.jsonl
  hollyhock census merge ?.jsonl --out all.jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    merge: Option<Merge>,
    /// A ruleset, such as domineering
    #[arg(required = true)]
    ruleset: Option<String>,
    /// Rows and columns, such as 4x5, or a length; without it, positions come from standard input
    size: Option<String>,
    /// Keep the rows for which this holds; it sees position, value, and for graphs nodes and max_degree
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    filter: Option<String>,
    /// Keep one row for each value
    #[arg(long)]
    values: bool,
    /// Write the rows here, as JSON Lines; the same command resumes a stopped run
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Do only one share of the work, from 1/N to N/N
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<[u64; 2]>,
}

#[derive(clap::Subcommand)]
enum Merge {
    /// Join all the shards of a census
    Merge {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// Write the file that one run would have written
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

fn shard(text: &str) -> Result<[u64; 2], &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(shard, count)| Some([shard.parse().ok()?, count.parse().ok()?]));
    numbers
        .filter(|[shard, count]| (1..=*count).contains(shard))
        .ok_or("the shards of N are 1/N to N/N")
}

struct Terminal<'a> {
    runner: &'a mut Runner,
    lines: Lines,
    lines_read: usize,
    total: Option<u64>,
    started: Instant,
    shows_progress: bool,
}

impl Terminal<'_> {
    fn clear_progress(&mut self) {
        if std::mem::take(&mut self.shows_progress) {
            eprint!("\r\x1b[K");
        }
    }
}

impl Host for Terminal<'_> {
    fn work<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        self.runner.work(work)
    }

    fn next_item(&mut self) -> Result<Option<Item>> {
        loop {
            let line = self.lines.next().map_err(|halt| match halt {
                Halt::Failed(_, message) => Error::invalid(message),
                Halt::OutputClosed => Error::invalid("standard input cannot be read"),
            })?;
            let Some(line) = line else { return Ok(None) };
            self.lines_read += 1;
            let line = line.trim().trim_start_matches(">>graph6<<");
            if !line.is_empty() && !line.starts_with('#') {
                return Ok(Some(Item::Line(line.into())));
            }
        }
    }

    fn bad_line(&mut self, text: &str, error: Error) -> Result<()> {
        self.clear_progress();
        let (source, span) = (
            Source { text, lines_before: self.lines_read - 1 },
            error.span().filter(|it| !it.is_empty()),
        );
        diagnostics::report(
            annotate_snippets::Level::ERROR,
            &error.to_string(),
            source,
            span.or(Some(0..text.len())),
        );
        Ok(())
    }

    fn progress(&mut self, done: u64, done_now: u64) {
        let seconds = self.started.elapsed().as_secs_f64();
        if seconds < 1.0 || !io::stderr().is_terminal() {
            return;
        }
        self.shows_progress = true;
        let Some(total) = self.total else { return eprint!("\r\x1b[K{done} positions") };
        let left =
            Duration::from_secs((seconds * (total - done) as f64 / done_now.max(1) as f64) as u64);
        eprint!(
            "\r\x1b[K{done} of {total} positions; about {} left",
            humantime::format_duration(left)
        );
    }
}

pub(crate) fn command(runner: &mut Runner, arguments: Arguments) -> Result<(), Halt> {
    let Arguments { merge: merging, ruleset, size, filter, values, out, shard } = arguments;
    let summary = match merging {
        Some(Merge::Merge { files, out }) => merge(&files, out.as_deref()),
        None => Survey::of_ruleset(Question {
            ruleset: ruleset.unwrap_or_default(),
            size,
            filter,
            values,
            shard,
        })
        .and_then(|survey| {
            if survey.fillings().is_none() && io::stdin().is_terminal() {
                return Err(Error::invalid(
                    "give a size, such as 4x4, or pipe positions to standard input",
                ));
            }
            let (lines, total, started) = (Lines::from_stdin(), survey.fillings(), Instant::now());
            let mut host =
                Terminal { runner, lines, lines_read: 0, total, started, shows_progress: false };
            let summary = run(survey, &mut host, out.as_deref());
            host.clear_progress();
            summary
        }),
    };
    match summary {
        Ok(summary) => {
            if summary["bad_lines"] != 0 {
                runner.note_failure(Status::BadInput);
            }
            runner.print(&Tally::render(&summary, runner.format))
        }
        Err(error) => runner.fail(&error, "", Source::whole("")),
    }
}
