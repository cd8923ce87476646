//! Cutting a census's input into batches. A running hash of the input goes into the file, so that a
//! resumed run can check that it has been given the same positions.

use std::ops::Range;
use std::path::Path;
use std::task::Poll;

use crate::fault::{Result, fault};
use crate::host::{Given, Host, Item};
use crate::survey::Survey;
use crate::tally::Tally;

/// The most fillings, and the most given items, in one batch.
const MOST_FILLINGS: u64 = 4096;
const MOST_ITEMS: u64 = 128;

/// Neighbouring items or fillings, for one thread to count.
pub(crate) struct Batch {
    pub indexes: Range<u64>,
    /// Each item, and the hash of the input up to it. Fillings have none.
    pub items: Vec<(Given, u128)>,
}

pub(crate) struct Items {
    fillings: Option<u64>,
    shards: u64,
    /// The index at which this run started.
    first: u64,
    pub next: u64,
    pub hash: u128,
    is_over: bool,
}

impl Items {
    pub fn new(survey: &Survey) -> Self {
        let (fillings, shards) = (survey.fillings(), survey.question.shard.map_or(1, |it| it[1]));
        Self { fillings, shards, first: 0, next: 0, hash: 0, is_over: false }
    }

    pub fn is_over(&self) -> bool {
        self.is_over || self.fillings == Some(self.next)
    }

    fn take(&mut self, host: &mut impl Host, may_wait: bool) -> Result<Option<(Given, u128)>> {
        let Poll::Ready(given) = host.next_item(may_wait)? else { return Ok(None) };
        self.is_over = given.is_none();
        Ok(given.map(|given| {
            let line = if let Item::Line(line) = &given.item { line } else { "" };
            let identity = given.identity.as_deref().unwrap_or(line);
            self.hash = Tally::hash_of(&format!("{:x} {identity}", self.hash));
            self.next += 1;
            (given, self.hash)
        }))
    }

    /// The next batch, unless no item is ready. Batches grow with the count so far, so that a few
    /// hard positions are spread over the threads, and many easy ones cost little to hand out.
    pub fn batch(&mut self, host: &mut impl Host, threads: usize) -> Result<Option<Batch>> {
        let (start, mut items) = (self.next, Vec::new());
        let length = ((start - self.first) / 32 / threads as u64).max(1);
        if let Some(count) = self.fillings {
            self.next += length.min(MOST_FILLINGS.saturating_mul(self.shards)).min(count - start);
        }
        while self.fillings.is_none() && !self.is_over && self.next - start < length.min(MOST_ITEMS)
        {
            let Some(item) = self.take(host, items.is_empty())? else { break };
            items.push(item);
        }
        Ok((self.next > start).then_some(Batch { indexes: start..self.next, items }))
    }

    /// Passes over the items that a file has, and checks that they are the same.
    pub fn skip(
        &mut self,
        host: &mut impl Host,
        count: u64,
        input: &str,
        path: &Path,
    ) -> Result<()> {
        if let Some(fillings) = self.fillings {
            self.next = count.min(fillings);
        }
        while self.next < count && !self.is_over() {
            self.take(host, true)?;
        }
        self.first = self.next;
        if count > 0 && format!("{:x}", self.hash) != input {
            return Err(fault(
                path,
                "this file holds a census of other positions or rules; choose another name, or remove it",
            ));
        }
        Ok(())
    }
}
