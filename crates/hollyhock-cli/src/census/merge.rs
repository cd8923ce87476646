//! Joining shards into the file that one run would have written.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::Seek;
use std::path::{Path, PathBuf};

use hollyhock::{Error, Result};
use hollyhock_lang::internal::{Question, Tally};
use itertools::Itertools;
use serde::Deserialize;

use super::file::{Ending, Found, Output, fault, lines_of, read};
use super::run::CHECKPOINT_BYTES;

#[derive(Deserialize)]
struct Row {
    index: u64,
    value: String,
    #[serde(skip)]
    line: Vec<u8>,
}

/// The rows of a finished shard, which must be as many as its ending says.
fn rows(path: &Path, file: File, count: u64) -> impl Iterator<Item = Result<Row>> {
    let mut lines = lines_of(file).filter_ok(|line| !line.trim_ascii().is_empty()).skip(1);
    (0..=count).filter_map(move |place| {
        let line = match lines.next().transpose() {
            Ok(line) => line.unwrap_or_default(),
            Err(error) => return Some(Err(fault(path, error))),
        };
        match (serde_json::from_slice::<Row>(&line), place < count) {
            (Ok(row), true) => Some(Ok(Row { line: [line.trim_ascii(), b"\n"].concat(), ..row })),
            (Err(_), false) => None,
            _ => Some(Err(fault(
                path,
                "rows have been changed, added or removed since this shard was written",
            ))),
        }
    })
}

/// Merges all the shards of one census, and gives its summary.
pub fn merge(paths: &[PathBuf], out: Option<&Path>) -> Result<serde_json::Value> {
    let (mut whole, mut shards, mut total) = (None, BTreeMap::new(), Tally::default());
    for path in paths {
        let mut file = File::open(path).map_err(|error| fault(path, error))?;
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
        file.rewind().map_err(|error| fault(path, error))?;
        if shards.insert(shard, rows(path, file, tally.rows)).is_some() {
            return Err(fault(path, format!("shard {shard}/{count} is given twice")));
        }
        total.absorb(tally)?;
    }
    let (question, input, count) =
        whole.ok_or_else(|| Error::invalid("give the files of the shards"))?;
    if let Some(missing) = (1..=count).find(|shard| !shards.contains_key(shard)) {
        return Err(Error::invalid(format!("shard {missing}/{count} is missing")));
    }
    let mut output = match out
        .map(|path| Output::open(path, &question).map(|opened| (path, opened)))
        .transpose()?
    {
        None => None,
        Some((_, (_, Found::Finished(ending)))) if ending.input == input => {
            return Ok(ending.summary);
        }
        Some((_, (output, Found::Unfinished(done)))) if done.next == 0 => Some(output),
        Some((path, _)) => {
            return Err(fault(
                path,
                "this file holds another run; choose another name, or remove it",
            ));
        }
    };
    let (mut text, mut witnessed) = (Vec::new(), HashSet::new());
    let index = |row: &Result<Row>| row.as_ref().ok().map(|row| row.index);
    total.rows = 0;
    for row in shards.into_values().kmerge_by(|a, b| index(a) < index(b)) {
        let row = row?;
        if !question.values || witnessed.insert(Tally::hash_of(&row.value)) {
            total.rows += 1;
            text.extend(row.line);
        }
        if text.len() > CHECKPOINT_BYTES {
            output.as_mut().map_or(Ok(()), |output| output.append(&text))?;
            text.clear();
        }
    }
    let ending = Ending { summary: total.summary(), input, tally: None };
    if let Some(mut output) = output {
        output.append(&text)?;
        output.finish(&ending)?;
    }
    Ok(ending.summary)
}
