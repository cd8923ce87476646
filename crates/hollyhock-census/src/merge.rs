//! Joining shards into the file that one run would have written.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::Seek;
use std::path::{Path, PathBuf};

use hollyhock::Error;
use itertools::Itertools;
use serde::Deserialize;

use crate::fault::{Result, failed, fault};
use crate::file::{Ending, Found, Output, lines_of, read};
use crate::ledger::CHECKPOINT_BYTES;
use crate::question::Question;
use crate::summary::Summary;
use crate::tally::Tally;

/// A row of a shard: the fields that a merge needs, and the line to copy.
#[derive(Deserialize)]
struct Row {
    index: u64,
    value: String,
    #[serde(skip)]
    line: String,
}

/// The rows of a finished shard, which must be as many as its ending says.
fn rows(path: &Path, file: File, count: u64) -> impl Iterator<Item = Result<Row>> {
    let mut lines = lines_of(file).skip(1);
    (0..=count).filter_map(move |place| {
        let line = match lines.next().transpose() {
            Ok(line) => line.unwrap_or_default(),
            Err(error) => return Some(Err(failed(path, error))),
        };
        match (serde_json::from_str::<Row>(&line), place < count) {
            (Ok(row), true) => Some(Ok(Row { line: [line.trim(), "\n"].concat(), ..row })),
            (Err(_), false) => None,
            _ => Some(Err(fault(
                path,
                "rows have been changed, added or removed since this shard was written",
            ))),
        }
    })
}

const ANOTHER_RUN: &str = "this file holds another run; choose another name, or remove it";

/// Opens the file that a merge writes, and gives its ending if it is finished.
fn open(path: &Path, question: &Question) -> Result<(Output, Option<Ending>)> {
    match Output::open(path, question)? {
        (output, Found::Finished(ending)) => Ok((output, Some(ending))),
        (output, Found::Unfinished(done)) if done.next == 0 => Ok((output, None)),
        _ => Err(fault(path, ANOTHER_RUN)),
    }
}

/// Whether a file holds a finished census of this question. It fails if a merge would refuse the file.
pub fn is_finished(path: &Path, question: &Question) -> Result<bool> {
    Ok(path.exists() && open(path, question)?.1.is_some())
}

/// Merges all the shards of one census, and gives its summary. An error of `poll` stops it.
pub fn merge(
    paths: &[PathBuf],
    out: Option<&Path>,
    poll: fn() -> hollyhock::Result<()>,
) -> Result<Summary> {
    let (mut whole, mut shards, mut total) = (None, BTreeMap::new(), Tally::default());
    for path in paths {
        poll()?;
        let mut file = File::open(path).map_err(|error| failed(path, error))?;
        let (question, ending) = read(path, &file)?;
        let ending = ending
            .ok_or_else(|| fault(path, "this census is unfinished; its command resumes it"))?;
        let (Some([shard, count]), Some(tally)) = (question.shard, ending.tally) else {
            return Err(fault(path, "this is a whole census, and no shard"));
        };
        let census = (Question { shard: None, ..question }, ending.input, count);
        if *whole.get_or_insert_with(|| census.clone()) != census {
            return Err(fault(
                path,
                format!("this is no shard of the same census as {}", paths[0].display()),
            ));
        }
        file.rewind().map_err(|error| failed(path, error))?;
        if shards.insert(shard, rows(path, file, tally.rows)).is_some() {
            return Err(fault(path, format!("shard {shard}/{count} is given twice")));
        }
        total.absorb(tally)?;
    }
    let (question, input, count) =
        whole.ok_or_else(|| Error::invalid("give the files of the shards"))?;
    if let Some(missing) = (1..=count).find(|shard| !shards.contains_key(shard)) {
        return Err(Error::invalid(format!("shard {missing}/{count} is missing")).into());
    }
    let mut output = None;
    if let Some(path) = out {
        match open(path, &question)? {
            (_, Some(ending)) if ending.input == input => return Ok(ending.summary),
            (_, Some(_)) => return Err(fault(path, ANOTHER_RUN)),
            (opened, None) => output = Some(opened),
        }
    }
    let index = |row: &Result<Row>| row.as_ref().ok().map(|row| row.index);
    let rows = shards.into_values().kmerge_by(|a, b| index(a) < index(b));
    match copy(rows, question.values, output.as_mut(), poll) {
        Ok(count) => total.rows = count,
        Err(fault) => {
            // A merge starts afresh, so what it has written is of no use.
            output.into_iter().for_each(Output::discard);
            return Err(fault);
        }
    }
    let ending = Ending { summary: total.summary(), input, tally: None };
    output.map_or(Ok(()), |output| output.finish(&ending))?;
    Ok(ending.summary)
}

/// Writes the rows, or the first for each value, and counts them.
fn copy(
    rows: impl Iterator<Item = Result<Row>>,
    keeps_one_per_value: bool,
    mut output: Option<&mut Output>,
    poll: fn() -> hollyhock::Result<()>,
) -> Result<u64> {
    let (mut text, mut witnessed, mut count) = (Vec::new(), HashSet::new(), 0);
    let mut write = |text: Vec<u8>| output.as_mut().map_or(Ok(()), |output| output.append(&text));
    for row in rows {
        poll()?;
        let row = row?;
        if !keeps_one_per_value || witnessed.insert(Tally::hash_of(&row.value)) {
            count += 1;
            text.extend(row.line.bytes());
        }
        if text.len() > CHECKPOINT_BYTES {
            write(std::mem::take(&mut text))?;
        }
    }
    write(text).map(|()| count)
}
