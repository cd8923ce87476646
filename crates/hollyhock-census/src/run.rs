//! Running a census on one thread or several, from its start or from where its file had come to.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use hollyhock::{Error, ErrorKind};
use hollyhock_search::SolverPool;
use parking_lot::Mutex;

use crate::counter::Counter;
use crate::fault::Result;
use crate::file::{Found, Output};
use crate::host::{Host, Item, TICK};
use crate::items::{Batch, Items};
use crate::ledger::{Ledger, Part};
use crate::summary::Summary;
use crate::survey::Survey;
use crate::tally::Tally;

/// How far a thread may run ahead of a slow one, in batches. Their rows wait in memory.
const BATCHES_AHEAD: usize = 16;

/// Counts a batch's items from `start` on, until the batch ends, an item fails, or a [`TICK`] has passed.
fn count(survey: &Survey, counter: &mut Counter, batch: &Batch, start: u64) -> Part {
    let (mut part, started) = (Part { indexes: start..start, ..Part::default() }, Instant::now());
    let item = |index: u64| batch.items.get((index - batch.indexes.start) as usize);
    let mut work = || {
        if batch.items.is_empty() {
            for index in survey.own_fillings(start..batch.indexes.end).flatten() {
                part.indexes.end = index;
                // Reading the clock takes longer than most fillings do, so it is read only now and then.
                let may_be_slow = index.is_multiple_of(32) || counter.filter_sees_position;
                if index > start && may_be_slow && started.elapsed() > TICK {
                    return Ok(());
                }
                counter.filling(index)?;
            }
        }
        for (index, (given, _)) in (start..).map_while(|index| Some((index, item(index)?))) {
            part.indexes.end = index;
            if index > start && started.elapsed() > TICK {
                return Ok(());
            }
            if survey.owns(index)
                && let (remarks, Item::Line(line)) =
                    (counter.item(index, &given.item)?, &given.item)
            {
                part.remarks
                    .extend(remarks.into_iter().map(|it| (line.clone(), given.lines_before, it)));
            }
        }
        part.indexes.end = batch.indexes.end;
        Ok(())
    };
    part.error = work().err();
    Part {
        input: part.indexes.clone().next_back().and_then(item).map_or(0, |it| it.1),
        tally: std::mem::take(&mut counter.tally),
        rows: std::mem::take(&mut counter.rows),
        ..part
    }
}

/// The parts of a batch, up to its end or its first error. A position for which the threads together
/// lack memory is tried again, alone.
fn parts(survey: &Survey, counter: &mut Counter, batch: Batch) -> impl Iterator<Item = Part> {
    let (mut next, mut is_alone) = (Some(batch.indexes.start), false);
    std::iter::from_fn(move || {
        loop {
            let start = next?;
            let mut part = counter.lease(is_alone, |counter| count(survey, counter, &batch, start));
            let may_retry = !is_alone || !part.indexes.is_empty();
            is_alone =
                part.error.take_if(|it| may_retry && it.kind() == ErrorKind::Memory).is_some();
            next = Some(part.indexes.end)
                .filter(|&end| end < batch.indexes.end && part.error.is_none());
            if !is_alone || !part.indexes.is_empty() {
                return Some(part);
            }
        }
    })
}

struct Run<'a, H> {
    survey: &'a Survey,
    pool: &'a SolverPool,
    host: &'a mut H,
    items: Items,
    ledger: Ledger<'a>,
    writes_rows: bool,
}

impl<H: Host> Run<'_, H> {
    fn on_one_thread(&mut self) -> Result<()> {
        let mut counter = Counter::new(self.survey, self.pool, self.writes_rows);
        while !self.items.is_over() {
            match self.items.batch(self.host, 1)? {
                Some(batch) => parts(self.survey, &mut counter, batch)
                    .try_for_each(|part| self.ledger.receive(part, self.host))?,
                None => self.ledger.tick(self.host)?,
            }
        }
        Ok(())
    }

    fn on_all_threads(&mut self) -> Result<()> {
        let (survey, pool, writes_rows) = (self.survey, self.pool, self.writes_rows);
        let ((batches, waiting), (done, found)) = (mpsc::channel(), mpsc::channel());
        let waiting = &Mutex::new(waiting);
        thread::scope(|scope| {
            let start = |done: mpsc::Sender<Part>| {
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut counter = Counter::new(survey, pool, writes_rows);
                    std::iter::from_fn(|| waiting.lock().recv().ok()).try_for_each(|batch| {
                        parts(survey, &mut counter, batch).try_for_each(|part| done.send(part).ok())
                    })
                })
            };
            // If the system refuses a thread, the others do its share.
            let threads = std::iter::repeat_n(done, pool.size()).map_while(|done| start(done).ok());
            match &threads.collect::<Vec<_>>()[..] {
                [] => self.on_one_thread(),
                threads => self.coordinate(threads, batches, found).inspect_err(|_| pool.cancel()),
            }
        })
    }

    /// Hands out batches and takes in parts. The threads end when the channels are dropped.
    fn coordinate(
        &mut self,
        threads: &[ScopedJoinHandle<Option<()>>],
        batches: mpsc::Sender<Batch>,
        found: mpsc::Receiver<Part>,
    ) -> Result<()> {
        let lost = || Error::invalid("a thread of the census has failed");
        let mut ends = VecDeque::new();
        while !self.items.is_over() || !ends.is_empty() {
            let has_room = !self.items.is_over() && ends.len() < BATCHES_AHEAD * threads.len();
            if has_room && let Some(batch) = self.items.batch(self.host, threads.len())? {
                ends.push_back(batch.indexes.end);
                batches.send(batch).map_err(|_| lost())?;
            }
            match found.recv_timeout(if has_room { Duration::ZERO } else { TICK }) {
                Ok(part) => std::iter::once(part)
                    .chain(found.try_iter())
                    .try_for_each(|part| self.ledger.receive(part, self.host))?,
                Err(_) if threads.iter().any(ScopedJoinHandle::is_finished) => {
                    return Err(lost().into());
                }
                Err(_) => self.ledger.tick(self.host)?,
            }
            while ends.pop_front_if(|end| *end <= self.ledger.next).is_some() {}
        }
        Ok(())
    }
}

/// Runs a census to its end, and gives its summary.
pub fn run(
    survey: &Survey,
    pool: &SolverPool,
    host: &mut impl Host,
    out: Option<&Path>,
) -> Result<Summary> {
    let (mut items, mut output, mut tally) = (Items::new(survey), None, Tally::default());
    if let Some(path) = out {
        match Output::open(path, &survey.question)? {
            (_, Found::Finished(ending)) => {
                return items.skip(host, u64::MAX, &ending.input, path).map(|()| ending.summary);
            }
            (opened, Found::Unfinished(done)) => {
                items.skip(host, done.next, &done.input, path)?;
                (output, tally) = (Some(opened), done.tally);
            }
        }
    }
    host.progress(items.next)?;
    let ledger =
        Ledger::new(&survey.question, output, pool.memory(), (tally, items.next, items.hash));
    let mut run = Run { survey, pool, host, items, ledger, writes_rows: out.is_some() };
    if pool.size() == 1 { run.on_one_thread() } else { run.on_all_threads() }?;
    run.ledger.finish()
}
