//! The one place where bytes become text, for files, pipes and Python alike.

use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8, WINDOWS_1252};

const CHUNK_BYTES: usize = 1 << 16;

/// The most bytes that the decoder can hold back from one chunk, as the start of a character.
const HELD_BYTES: usize = 3;

/// Reads text from UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Every line ending becomes
/// `\n`. It never waits for more input than the line that is asked for.
///
/// ```
/// let mut reader = hollyhock_formats::TextReader::new(&b"caf\xe9\r\ncaf\xc3\xa9"[..]);
/// assert_eq!(reader.rest(100)?, "café\ncafé");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct TextReader<R> {
    source: R,
    /// None once the source has ended.
    decoder: Option<Decoder>,
    /// The end of the chunk before, and then room for a new one.
    bytes: Vec<u8>,
    /// Where the decoder writes.
    scratch: String,
    /// Decoded text, of which the first `taken` bytes have been handed out.
    text: String,
    taken: usize,
    is_after_return: bool,
}

impl<R: Read> TextReader<R> {
    /// Starts at the beginning of `source`.
    pub fn new(source: R) -> Self {
        Self::with_chunks_of(CHUNK_BYTES, source)
    }

    fn with_chunks_of(length: usize, source: R) -> Self {
        Self {
            source,
            decoder: Some(UTF_8.new_decoder()),
            bytes: vec![0; HELD_BYTES + length],
            scratch: "\0".repeat(length + 16),
            text: String::new(),
            taken: 0,
            is_after_return: false,
        }
    }

    /// Adds one chunk of the source to `text`.
    fn read_chunk(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let length = match self.source.read(&mut self.bytes[HELD_BYTES..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            length => length?,
        };
        let (mut next, end, old_length) = (HELD_BYTES, HELD_BYTES + length, self.text.len());
        loop {
            let (result, read, written) = decoder.decode_to_str_without_replacement(
                &self.bytes[next..end],
                &mut self.scratch,
                length == 0,
            );
            next += read;
            self.text.push_str(&self.scratch[..written]);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                // Only the bytes that are not UTF-8 count as Windows-1252, so a stray one spoils no others.
                DecoderResult::Malformed(bad, after) if decoder.encoding() == UTF_8 => {
                    let stray = &self.bytes[next - usize::from(bad + after)..][..bad.into()];
                    self.text.push_str(&WINDOWS_1252.decode_without_bom_handling(stray).0);
                }
                DecoderResult::Malformed(..) => self.text.push(char::REPLACEMENT_CHARACTER),
            }
        }
        self.bytes.copy_within(length..end, 0);
        self.decoder.take_if(|_| length == 0);
        self.unify_line_endings(old_length);
        Ok(())
    }

    /// Turns CRLF and CR into LF, from `start` on. A CRLF may be split between two chunks.
    fn unify_line_endings(&mut self, start: usize) {
        let new = &self.text[start..];
        if !new.is_empty() && (self.is_after_return || new.contains('\r')) {
            let rest = new.strip_prefix('\n').filter(|_| self.is_after_return).unwrap_or(new);
            let unified = rest.replace("\r\n", "\n").replace('\r', "\n");
            self.is_after_return = new.ends_with('\r');
            self.text.replace_range(start.., &unified);
        }
    }

    /// The next line, without its ending. A line of over `most_bytes` gives a `FileTooLarge` error.
    pub fn next_line(&mut self, most_bytes: usize) -> io::Result<Option<String>> {
        let mut searched = self.taken;
        loop {
            let ending = self.text[searched..].find('\n').map(|index| searched + index);
            let line = &self.text[self.taken..ending.unwrap_or(self.text.len())];
            if line.len() > most_bytes {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            if ending.is_some() || self.decoder.is_none() {
                self.taken += line.len() + usize::from(ending.is_some());
                return Ok((ending.is_some() || !line.is_empty()).then(|| line.to_owned()));
            }
            self.text.drain(..std::mem::take(&mut self.taken));
            searched = self.text.len();
            self.read_chunk()?;
        }
    }

    /// All the text that is left. More than `most_bytes` gives a `FileTooLarge` error.
    pub fn rest(&mut self, most_bytes: usize) -> io::Result<String> {
        self.text.drain(..std::mem::take(&mut self.taken));
        while self.text.len() <= most_bytes {
            if self.decoder.is_none() {
                return Ok(std::mem::take(&mut self.text));
            }
            self.read_chunk()?;
        }
        Err(io::ErrorKind::FileTooLarge.into())
    }
}

/// The text of bytes that are all in memory, read as a [`TextReader`] reads them.
pub fn decoded(bytes: &[u8]) -> String {
    let mut reader = TextReader::with_chunks_of(bytes.len().clamp(1, CHUNK_BYTES), bytes);
    reader.rest(usize::MAX).expect("reading from memory cannot fail")
}
