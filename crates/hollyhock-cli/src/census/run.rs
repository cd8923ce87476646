//! Running a census from its start, or from where its file had come to.

use std::path::Path;
use std::time::{Duration, Instant};

use hollyhock::{Error, ErrorKind, Result};
use hollyhock_lang::Session;
use hollyhock_lang::internal::{Item, Survey, Tally};

use super::file::{Checkpoint, Ending, Found, Output, fault};

const CHECKPOINT_TIME: Duration = Duration::from_secs(1);
pub(super) const CHECKPOINT_BYTES: usize = 1 << 20;

/// The program that a census runs in.
pub trait Host {
    /// Does the work of one position.
    fn work<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T>;
    /// The next item, unless the census is of fillings.
    fn next_item(&mut self) -> Result<Option<Item>>;
    /// Reports the last item, which is no position. The census goes on, unless this fails.
    fn bad_line(&mut self, line: &str, error: Error) -> Result<()>;
    /// Called about once a second, with the count of items done, and of those done in this run.
    fn progress(&mut self, _done: u64, _done_now: u64) {}
}

/// The items in order, with a running hash of their text.
struct Items {
    fillings: Option<u64>,
    next: u64,
    hash: u128,
}

impl Items {
    fn next(&mut self, host: &mut impl Host) -> Result<Option<(u64, Item)>> {
        let item = match self.fillings {
            Some(count) => (self.next < count).then_some(Item::Filling),
            None => host.next_item()?,
        };
        let Some(item) = item else { return Ok(None) };
        match &item {
            Item::Filling => {}
            Item::Line(line) => self.hash = Tally::hash_of(&format!("{:x} {line}", self.hash)),
            Item::Position(position) => {
                self.hash = Tally::hash_of(&format!("{:x} {position}", self.hash))
            }
        }
        self.next += 1;
        Ok(Some((self.next - 1, item)))
    }

    fn input(&self) -> String {
        format!("{:x}", self.hash)
    }

    /// Passes over the items that a file has, and checks that they are the same.
    fn skip(&mut self, host: &mut impl Host, count: u64, input: &str, path: &Path) -> Result<()> {
        if let Some(fillings) = self.fillings {
            self.next = count.min(fillings);
        }
        while self.next < count && self.next(host)?.is_some() {}
        if count > 0 && self.input() != input {
            return Err(fault(
                path,
                "this file holds a census of other input; choose another name, or remove it",
            ));
        }
        Ok(())
    }
}

/// Counts one item, and gives its row.
fn visit(
    survey: &mut Survey,
    host: &mut impl Host,
    index: u64,
    item: Item,
    wants_row: bool,
) -> Result<Option<String>> {
    let found = match item {
        Item::Filling => survey.filling(index).map(|position| (position, None)),
        Item::Position(position) => Some((position, None)),
        Item::Line(line) => match host.work(|session| survey.read(session, &line)) {
            Err(error)
                if !matches!(
                    error.kind(),
                    ErrorKind::Time | ErrorKind::Memory | ErrorKind::Cancelled
                ) =>
            {
                survey.fresh.bad_lines += 1;
                return host.bad_line(&line, error).map(|()| None);
            }
            read => Some(read?),
        },
    };
    survey.fresh.positions += 1;
    let Some((position, graph)) = found else { return Ok(None) };
    host.work(|session| survey.visit(session, index, (&position, graph.as_ref()), wants_row))
}

/// Runs a census to its end, and gives its summary.
pub fn run(
    mut survey: Survey,
    host: &mut impl Host,
    out: Option<&Path>,
) -> Result<serde_json::Value> {
    let mut items = Items { fillings: survey.fillings(), next: 0, hash: 0 };
    let mut output = None;
    if let Some(path) = out {
        match Output::open(path, &survey.question)? {
            (_, Found::Finished(ending)) => {
                return items.skip(host, u64::MAX, &ending.input, path).map(|()| ending.summary);
            }
            (opened, Found::Unfinished(Checkpoint { next, input, tally, .. })) => {
                items.skip(host, next, &input, path)?;
                (output, survey.settled) = (Some(opened), tally);
            }
        }
    }
    let (first, mut rows, mut saved) = (items.next, Vec::new(), Instant::now());
    loop {
        let item = items.next(host)?;
        let is_over = item.is_none();
        // Most fillings take far less time than a look at the clock.
        let mut may_be_due = items.fillings.is_none() || items.next.is_multiple_of(16);
        if let Some((index, item)) = item.filter(|item| survey.owns(item.0))
            && let Some(row) = visit(&mut survey, host, index, item, output.is_some())?
        {
            rows.extend(row.bytes().chain([b'\n']));
            may_be_due = true;
        }
        if is_over
            || may_be_due && (rows.len() > CHECKPOINT_BYTES || saved.elapsed() > CHECKPOINT_TIME)
        {
            if let Some(output) = &mut output {
                output.checkpoint(
                    &std::mem::take(&mut rows),
                    items.next,
                    items.input(),
                    survey.fresh.clone(),
                )?;
            }
            survey.settle()?;
            host.progress(items.next, items.next - first);
            saved = Instant::now();
        }
        if is_over {
            break;
        }
    }
    let summary = survey.settled.summary();
    let ending = Ending {
        summary,
        input: items.input(),
        tally: survey.question.shard.map(|_| survey.settled),
    };
    output.map_or(Ok(()), |output| output.finish(&ending))?;
    Ok(ending.summary)
}
