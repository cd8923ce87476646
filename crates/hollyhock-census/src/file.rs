//! A census file: a header, rows, and a last line of totals. Until that is written, a second file
//! logs how far the first can be trusted.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use hollyhock_formats::TextReader;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result, failed, fault};
use crate::question::Question;
use crate::summary::Summary;
use crate::tally::Tally;

const FORMAT: &str = "hollyhock-census";
const VERSION: u64 = 1;

/// The fields of the first line that every version has.
#[derive(Deserialize)]
struct Stamp {
    format: String,
    version: Option<u64>,
}

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    #[serde(flatten)]
    question: Question,
}

/// The line of one position.
#[derive(Serialize)]
pub(crate) struct RowFields<'a> {
    pub index: u64,
    pub position: &'a str,
    pub value: &'a str,
    pub outcome: &'a str,
    pub temperature: &'a str,
}

/// The last line.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ending {
    pub summary: Summary,
    /// A hash of the items, unless they are fillings.
    pub input: String,
    /// The full totals of a shard, which a merge needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
}

/// A line of the log. The tally is of the items since the line before.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub next: u64,
    pub input: String,
    pub bytes: u64,
    pub tally: Tally,
}

/// How far the census in a file has come.
pub(crate) enum Found {
    Finished(Ending),
    Unfinished(Checkpoint),
}

/// A census file that is open for writing.
pub(crate) struct Output {
    path: PathBuf,
    file: File,
    header: String,
    /// The lengths of the file and of its log at the last checkpoint. Anything beyond may be half written.
    bytes: u64,
    log_bytes: u64,
}

pub(crate) fn line_of(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has only strings for keys") + "\n"
}

/// The lines that are not empty.
pub(crate) fn lines_of(file: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut reader = TextReader::new(file);
    let lines = std::iter::from_fn(move || reader.next_line(usize::MAX).transpose());
    lines.filter(|line| !line.as_ref().is_ok_and(|it| it.trim().is_empty()))
}

/// What a file asks, and its ending if it has one.
pub(crate) fn read(path: &Path, file: &File) -> Result<(Question, Option<Ending>)> {
    let mut lines = lines_of(file).map(|line| line.map_err(|error| failed(path, error)));
    let first = lines.next().transpose()?.unwrap_or_default();
    let stamp = serde_json::from_str::<Stamp>(&first).ok().filter(|it| it.format == FORMAT);
    let stamp = stamp.ok_or_else(|| {
        fault(path, "this is no census file: its first line is not a census's header, in JSON")
    })?;
    if let Some(version) = stamp.version.filter(|&version| version > VERSION) {
        let cause = format!("this census has version {version}, which needs a later release");
        return Err(fault(path, cause));
    }
    let header: Header = serde_json::from_str(&first).map_err(|error| fault(path, error))?;
    let last = lines.try_fold(String::new(), |_, line| line)?;
    Ok((header.question, serde_json::from_str(&last).ok()))
}

/// Opens a file, or creates it. Windows refuses to shorten a file that is open to append, so this one is not.
fn open_to_write(path: &Path) -> io::Result<File> {
    OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)
}

/// Drops all that follows the first `length` bytes, and makes the next write go there.
fn cut_at(file: &mut File, length: u64) -> io::Result<()> {
    file.set_len(length)?;
    file.seek(SeekFrom::Start(length)).map(drop)
}

impl Output {
    /// Opens the file of this census, and finds how far it has come. Nothing in it is changed yet.
    pub fn open(path: &Path, question: &Question) -> Result<(Self, Found)> {
        let failed = |error| failed(path, error);
        if path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(fault(path, "a census needs an ordinary file, so that it can resume"));
        }
        let mut file = open_to_write(path).map_err(failed)?;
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
            _ => Found::Unfinished(output.replay_log(start.starts_with(output.header.as_bytes()))?),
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

    /// Adds up the checkpoints in the log. They count bytes, so they hold only while the header is exactly
    /// as it was written. After an editor has saved the file in another way, the census starts again.
    fn replay_log(&mut self, has_header: bool) -> Result<Checkpoint> {
        let mut total = Checkpoint::default();
        let Some(log) = File::open(self.log_path()).ok().filter(|_| has_header) else {
            return Ok(total);
        };
        let length = self.file.metadata().map_err(|error| failed(&self.path, error))?.len();
        let mut log = BufReader::new(log);
        let mut line = Vec::new();
        while log.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
            let Some(next) =
                serde_json::from_slice::<Checkpoint>(&line).ok().filter(|it| it.bytes <= length)
            else {
                break;
            };
            total.tally.absorb(next.tally)?;
            (total.next, total.input, self.bytes) = (next.next, next.input, next.bytes);
            self.log_bytes += std::mem::take(&mut line).len() as u64;
        }
        Ok(total)
    }

    fn unwritable(&self, error: io::Error) -> Fault {
        let cause = format!("{error}; once that is mended, the same command resumes");
        failed(&self.path, io::Error::new(error.kind(), cause))
    }

    /// Adds text after the last checkpoint, in place of anything that a stopped run left there.
    pub fn append(&mut self, text: &[u8]) -> Result<()> {
        let mut write = || {
            if self.bytes == 0 {
                self.remove_log();
            }
            cut_at(&mut self.file, self.bytes)?;
            if self.bytes == 0 {
                self.file.write_all(self.header.as_bytes())?;
            }
            self.file.write_all(text)?;
            self.file.sync_data()?;
            self.file.stream_position()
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
            let mut log = open_to_write(&self.log_path())?;
            cut_at(&mut log, self.log_bytes)?;
            log.write_all(line.as_bytes())
        };
        write().map_err(|error| self.unwritable(error))?;
        self.log_bytes += line.len() as u64;
        Ok(())
    }

    /// Removes the file.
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
