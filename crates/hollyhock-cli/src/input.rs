//! Files and standard input as text, however an editor saved it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use hollyhock::internal::MOST_INPUT_BYTES;

use crate::status::{Halt, Status};

/// Lines that end in LF, CRLF or CR, from UTF-8 or, after a byte-order mark, UTF-16.
pub struct Lines {
    reader: Box<dyn BufRead>,
    after_return: bool,
    is_first: bool,
}

fn unreadable(error: io::Error) -> Halt {
    Halt::Failed(Status::BadInput, format!("standard input cannot be read: {error}"))
}

fn too_long() -> Halt {
    Halt::Failed(Status::Limit, "the input passes the limit of 64 MiB".into())
}

/// Text that is not UTF-8 was most likely saved in Windows' Western code page.
fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        encoding_rs::WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

/// A whole file of at most `most_bytes`, with plain line endings. The path `-` is standard input.
pub fn read_file(path: &Path, most_bytes: usize) -> Result<String, Halt> {
    let failed =
        |status, cause: String| Halt::Failed(status, format!("{} {cause}", path.display()));
    let too_large =
        || failed(Status::Limit, format!("passes the limit of {} MiB", most_bytes >> 20));
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().take(most_bytes as u64 + 1).read_to_end(&mut bytes)
    } else if path.metadata().is_ok_and(|it| it.len() > most_bytes as u64) {
        return Err(too_large());
    } else {
        File::open(path).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
    };
    if read.map_err(|error| failed(Status::BadInput, format!("cannot be read: {error}")))?
        > most_bytes
    {
        return Err(too_large());
    }
    let mut text = match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(&bytes).0.into_owned(),
        None => decode(bytes),
    };
    if text.contains('\0') {
        return Err(failed(
            Status::BadInput,
            "is not a text file; from a spreadsheet, save it as CSV".into(),
        ));
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

impl Lines {
    pub fn from_stdin() -> Self {
        Self { reader: Box::new(io::stdin().lock()), after_return: false, is_first: true }
    }

    pub fn from_text(text: String) -> Self {
        Self { reader: Box::new(io::Cursor::new(text)), after_return: false, is_first: true }
    }

    /// Looks for the mark of UTF-16. Only the first byte is awaited, so that a program which sends
    /// one short line gets its answer.
    fn choose_encoding(&mut self) -> io::Result<()> {
        if matches!(self.reader.fill_buf()?.first(), Some(0xfe | 0xff)) {
            let raw = std::mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(raw)));
        }
        Ok(())
    }

    /// The next line, without its ending.
    pub fn next(&mut self) -> Result<Option<String>, Halt> {
        let is_first = std::mem::take(&mut self.is_first);
        if is_first {
            self.choose_encoding().map_err(unreadable)?;
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf().map_err(unreadable)?;
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (is_last, taken) =
                (buffer.is_empty() || end.is_some(), end.unwrap_or(buffer.len()));
            self.after_return = buffer.get(taken) == Some(&b'\r');
            line.extend_from_slice(&buffer[..taken]);
            self.reader.consume(taken + usize::from(end.is_some()));
            if line.len() > MOST_INPUT_BYTES {
                return Err(too_long());
            }
            if is_last {
                let text = decode(line);
                return Ok(Some(if is_first {
                    text.trim_start_matches('\u{feff}').to_owned()
                } else {
                    text
                }));
            }
        }
    }

    /// All that is left, with plain line endings.
    pub fn rest(&mut self) -> Result<String, Halt> {
        let mut text = String::new();
        while let Some(line) = self.next()? {
            text.extend([&line, "\n"]);
            if text.len() > MOST_INPUT_BYTES + 1 {
                return Err(too_long());
            }
        }
        text.pop();
        Ok(text)
    }
}
