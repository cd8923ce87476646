//! A census file: a header, rows, and a last line of totals. Until that is written, a second file
//! logs how far the first can be trusted.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use hollyhock_lang::census::{Question, Tally};
use serde::{Deserialize, Serialize};

use super::fault::{Fault, Result, failed, fault};

const FORMAT: &str = "hollyhock-census";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    #[serde(flatten)]
    question: Question,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ending {
    pub summary: serde_json::Value,
    /// A hash of the items, unless they are fillings.
    pub input: String,
    /// What a merge needs of a shard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
}

/// A line of the log. The tally is of the items since the line before.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub next: u64,
    pub input: String,
    pub bytes: u64,
    pub tally: Tally,
}

pub(super) enum Found {
    Finished(Ending),
    Unfinished(Checkpoint),
}

pub(super) struct Output {
    path: PathBuf,
    file: File,
    header: String,
    /// The trusted lengths of the file and of its log.
    bytes: u64,
    log_bytes: u64,
}

pub(super) fn line_of(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has only strings for keys") + "\n"
}

/// The lines, each with its ending if it has one.
pub(super) fn lines_of(file: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut reader = BufReader::new(file);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        reader.read_until(b'\n', &mut line).map(|length| (length > 0).then_some(line)).transpose()
    })
}

/// What a file asks, and its ending if it has one.
pub(super) fn read(path: &Path, file: &File) -> Result<(Question, Option<Ending>)> {
    let mut lines = lines_of(file).map(|line| line.map_err(|error| failed(path, error)));
    let first = lines.next().transpose()?.unwrap_or_default();
    let first: serde_json::Value =
        serde_json::from_slice(first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first))
            .unwrap_or_default();
    if first["format"] != FORMAT {
        return Err(fault(
            path,
            "this is no census file: its first line is not a census's header, as JSON in UTF-8",
        ));
    }
    if first["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(fault(
            path,
            format!("this census has version {}, which needs a later release", first["version"]),
        ));
    }
    let header: Header = serde_json::from_value(first).map_err(|error| fault(path, error))?;
    let last = lines.try_fold(Vec::new(), |last, line| {
        line.map(|line| if line.trim_ascii().is_empty() { last } else { line })
    })?;
    Ok((header.question, serde_json::from_slice(&last).ok()))
}

impl Output {
    /// Opens the file of this census, and finds how far it has come. Nothing in it is changed yet.
    pub fn open(path: &Path, question: &Question) -> Result<(Self, Found)> {
        let failed = |error| failed(path, error);
        if path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(fault(path, "a census needs an ordinary file, so that it can resume"));
        }
        let mut file =
            OpenOptions::new().read(true).append(true).create(true).open(path).map_err(failed)?;
        // Some network file systems have no locks, and that is no reason to stop.
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(fault(path, "another census is writing this file"));
        }
        let header = line_of(&Header {
            format: FORMAT.into(),
            version: VERSION,
            question: question.clone(),
        });
        let mut start = Vec::new();
        (&file)
            .take(header.len() as u64 + 1)
            .read_to_end(&mut start)
            .and_then(|_| file.rewind())
            .map_err(failed)?;
        let is_new = header.as_bytes().starts_with(&start);
        let mut output = Self { path: path.into(), file, header, bytes: 0, log_bytes: 0 };
        let found = match (!is_new).then(|| read(path, &output.file)).transpose()? {
            Some((asked, _)) if asked != *question => {
                return Err(fault(
                    path,
                    "this file holds a different census; choose another name, or remove it",
                ));
            }
            Some((_, Some(ending))) => {
                output.remove_log();
                Found::Finished(ending)
            }
            _ => {
                Found::Unfinished(output.replay_log(start == output.header.as_bytes() || !is_new)?)
            }
        };
        Ok((output, found))
    }

    fn log_path(&self) -> PathBuf {
        self.path.with_added_extension("resume")
    }

    fn remove_log(&self) {
        // A log beside a finished file is never read.
        let _ = fs::remove_file(self.log_path());
    }

    fn replay_log(&mut self, has_header: bool) -> Result<Checkpoint> {
        let mut total = Checkpoint::default();
        let Some(log) = File::open(self.log_path()).ok().filter(|_| has_header) else {
            return Ok(total);
        };
        let length = self.file.metadata().map_err(|error| failed(&self.path, error))?.len();
        for line in lines_of(log).map_while(|line| line.ok().filter(|line| line.ends_with(b"\n"))) {
            let Some(next) =
                serde_json::from_slice::<Checkpoint>(&line).ok().filter(|it| it.bytes <= length)
            else {
                break;
            };
            total.tally.absorb(next.tally)?;
            (total.next, total.input, self.bytes) = (next.next, next.input, next.bytes);
            self.log_bytes += line.len() as u64;
        }
        Ok(total)
    }

    fn unwritable(&self, error: io::Error) -> Fault {
        let cause = format!("{error}; once that is mended, the same command resumes");
        failed(&self.path, io::Error::new(error.kind(), cause))
    }

    /// Adds text after what is trusted, in place of anything that a stopped run left there.
    pub fn append(&mut self, text: &[u8]) -> Result<()> {
        let mut write = || {
            if self.bytes == 0 {
                self.remove_log();
            }
            self.file.set_len(self.bytes)?;
            if self.bytes == 0 {
                self.file.write_all(self.header.as_bytes())?;
            }
            self.file.write_all(text)?;
            self.file.sync_data()?;
            self.file.seek(SeekFrom::End(0))
        };
        self.bytes = write().map_err(|error| self.unwritable(error))?;
        Ok(())
    }

    /// Adds rows, and only then logs that they are there.
    pub fn checkpoint(&mut self, rows: &[u8], checkpoint: &mut Checkpoint) -> Result<()> {
        self.append(rows)?;
        checkpoint.bytes = self.bytes;
        let line = line_of(checkpoint);
        let write = || {
            let mut log = OpenOptions::new().append(true).create(true).open(self.log_path())?;
            log.set_len(self.log_bytes)?;
            log.write_all(line.as_bytes())
        };
        write().map_err(|error| self.unwritable(error))?;
        self.log_bytes += line.len() as u64;
        Ok(())
    }

    pub fn discard(self) {
        drop(self.file);
        // If it stays, the next run takes it for an unfinished one.
        let _ = fs::remove_file(self.path);
    }

    pub fn finish(mut self, ending: &Ending) -> Result<()> {
        self.append(line_of(ending).as_bytes())?;
        self.remove_log();
        Ok(())
    }
}
