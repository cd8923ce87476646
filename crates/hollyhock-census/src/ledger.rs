//! The parts of a census, put back in order, added up and saved.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use hollyhock::{Error, ErrorKind};

use crate::counter::{Remark, Row};
use crate::fault::Result;
use crate::file::{Checkpoint, Ending, Output};
use crate::host::Host;
use crate::question::Question;
use crate::summary::Summary;
use crate::tally::Tally;

const CHECKPOINT_TIME: Duration = Duration::from_secs(1);
pub(crate) const CHECKPOINT_BYTES: usize = 1 << 20;

/// What a thread found in some neighbouring items.
#[derive(Default)]
pub(crate) struct Part {
    pub indexes: Range<u64>,
    /// The hash of the input up to its end.
    pub input: u128,
    pub tally: Tally,
    pub rows: Vec<Row>,
    /// Each remark, with its line and the number of lines before that.
    pub remarks: Vec<(String, usize, Remark)>,
    /// The error of the next item, if that is what ended the part.
    pub error: Option<Error>,
}

/// The totals and rows of a census so far.
pub(crate) struct Ledger<'a> {
    question: &'a Question,
    output: Option<Output>,
    most_bytes: usize,
    /// The totals up to the last checkpoint, and the totals and rows since.
    saved: Tally,
    fresh: Tally,
    rows: Vec<u8>,
    saved_at: Instant,
    saved_next: u64,
    /// The first item that has not been added, and the hash of those that have.
    pub next: u64,
    input: u128,
    /// Parts that wait for an earlier one, by the index of their first item.
    early: BTreeMap<u64, Part>,
}

impl<'a> Ledger<'a> {
    pub fn new(
        question: &'a Question,
        output: Option<Output>,
        memory: usize,
        (saved, next, input): (Tally, u64, u128),
    ) -> Self {
        let (fresh, rows, early) = Default::default();
        let (most_bytes, saved_at, saved_next) = (memory / 2, Instant::now(), next);
        Self {
            question,
            output,
            most_bytes,
            saved,
            fresh,
            rows,
            saved_at,
            saved_next,
            next,
            input,
            early,
        }
    }

    /// Adds a part, once all before it have come. So the census ends at the earliest error on any
    /// number of threads.
    pub fn receive(&mut self, part: Part, host: &mut impl Host) -> Result<()> {
        // If the host has failed meanwhile, as when Python raised an exception, the part cannot be trusted.
        self.report(host)?;
        self.early.insert(part.indexes.start, part);
        while let Some(mut part) = self.early.remove(&self.next) {
            for (line, lines_before, remark) in part.remarks {
                let reported = match remark {
                    Remark::Bad(error) => host.bad_line(&line, lines_before, error),
                    Remark::Doubtful(warning) => host.doubtful_line(&line, lines_before, &warning),
                };
                reported.or_else(|error| self.stop(error))?;
            }
            for row in part.rows {
                if !self.question.values
                    || !self.saved.witnessed.contains(&row.value)
                        && self.fresh.witnessed.insert(row.value)
                {
                    self.fresh.rows += 1;
                    self.rows.extend_from_slice(row.line.as_bytes());
                }
            }
            part.tally.values.retain(|hash| !self.saved.values.contains(hash));
            self.fresh.absorb(part.tally)?;
            if !part.indexes.is_empty() {
                (self.next, self.input) = (part.indexes.end, part.input);
            }
            if let Some(error) = part.error {
                return self.stop(error);
            }
        }
        self.save_if_due()
    }

    /// Reports progress and saves if it is time to, while no new part has come.
    pub fn tick(&mut self, host: &mut impl Host) -> Result<()> {
        self.report(host)?;
        self.save_if_due()
    }

    fn report(&mut self, host: &mut impl Host) -> Result<()> {
        host.progress(self.next).or_else(|error| self.stop(error))
    }

    fn stop(&mut self, error: Error) -> Result<()> {
        self.save().and(Err(error.into()))
    }

    fn save_if_due(&mut self) -> Result<()> {
        if self.rows.len() > CHECKPOINT_BYTES || self.saved_at.elapsed() > CHECKPOINT_TIME {
            self.save()?;
            if self.saved.bytes() > self.most_bytes {
                let count = self.saved.values.len();
                let message = format!("{count} distinct values fill half of the memory limit");
                return Err(Error::new(ErrorKind::Memory, message).into());
            }
        }
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let (rows, tally) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.fresh));
        let mut checkpoint =
            Checkpoint { next: self.next, input: format!("{:x}", self.input), bytes: 0, tally };
        if let Some(output) = self.output.as_mut().filter(|_| self.next > self.saved_next) {
            output.checkpoint(&rows, &mut checkpoint)?;
        }
        (self.saved_at, self.saved_next) = (Instant::now(), self.next);
        Ok(self.saved.absorb(checkpoint.tally)?)
    }

    /// Ends the file, and gives the summary.
    pub fn finish(mut self) -> Result<Summary> {
        self.save()?;
        let ending = Ending {
            summary: self.saved.summary(),
            input: format!("{:x}", self.input),
            tally: self.question.shard.map(|_| self.saved),
        };
        self.output.map_or(Ok(()), |output| output.finish(&ending))?;
        Ok(ending.summary)
    }
}
