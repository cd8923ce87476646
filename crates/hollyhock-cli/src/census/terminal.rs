//! A census in the command: lines from standard input, and progress on standard error.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::task::Poll;
use std::time::Duration;

use annotate_snippets::Level;
use hollyhock::{Error, ErrorKind, Result};
use hollyhock_census::{Given, Host, Item, Line, Pace, Survey, TICK};
use hollyhock_formats::Warning;

use crate::diagnostics::{self, Source};
use crate::input::Lines;
use crate::status::{Halt, Status};
use crate::watch::Watch;

const LINES_AHEAD: usize = 1024;

pub(super) struct Terminal<'a> {
    watch: &'a Watch,
    survey: &'a Survey,
    /// Another thread reads, so that a pause in the input holds up neither saving nor progress.
    lines: Option<Receiver<Result<String, Halt>>>,
    lines_read: usize,
    items_read: u64,
    bytes_read: u64,
    /// The size of the input, if it is a file. It gives an estimate of the number of items.
    input_bytes: Option<u64>,
    pace: Pace,
}

impl<'a> Terminal<'a> {
    pub fn new(watch: &'a Watch, survey: &'a Survey) -> Result<Self> {
        let read = || {
            let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
            std::thread::Builder::new()
                .spawn(move || {
                    let mut lines = Lines::from_stdin();
                    std::iter::from_fn(|| lines.next().transpose())
                        .try_for_each(|it| sender.send(it).ok())
                })
                .map(|_| receiver)
                .map_err(|error| Error::invalid(format!("standard input cannot be read: {error}")))
        };
        let file = std::fs::metadata("/dev/stdin").ok().filter(|it| it.is_file());
        Ok(Self {
            watch,
            survey,
            lines: survey.fillings().is_none().then(read).transpose()?,
            lines_read: 0,
            items_read: 0,
            bytes_read: 0,
            input_bytes: file.map(|it| it.len()),
            pace: Pace::default(),
        })
    }
}

impl Host for Terminal<'_> {
    fn next_item(&mut self, may_wait: bool) -> Result<Poll<Option<Given>>> {
        while let Some(lines) = &self.lines {
            let line = match lines.recv_timeout(if may_wait { TICK } else { Duration::ZERO }) {
                Ok(Ok(line)) => line,
                Ok(Err(Halt::Failed(Status::Limit, message))) => {
                    return Err(Error::new(ErrorKind::Size, message));
                }
                Ok(Err(Halt::Failed(_, message))) => return Err(Error::invalid(message)),
                Ok(Err(Halt::OutputClosed)) | Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => return Ok(Poll::Pending),
            };
            self.lines_read += 1;
            self.bytes_read += line.len() as u64 + 1;
            let lines_before = self.lines_read - 1;
            match self.survey.line(&line) {
                Line::Position(text) => {
                    self.items_read += 1;
                    let item = Item::Line(text.into());
                    return Ok(Poll::Ready(Some(Given { item, identity: None, lines_before })));
                }
                Line::DoubtfulComment(warning) => {
                    self.doubtful_line(&line, lines_before, &warning)?
                }
                Line::Skipped => {}
            }
        }
        Ok(Poll::Ready(None))
    }

    fn bad_line(&mut self, text: &str, lines_before: usize, error: Error) -> Result<()> {
        self.watch.show_progress(None);
        let span = error.span().filter(|it| !it.is_empty()).unwrap_or(0..text.len());
        let source = Source { text, lines_before };
        diagnostics::report(Level::ERROR, &error.to_string(), source, Some(span));
        Ok(())
    }

    fn doubtful_line(&mut self, text: &str, lines_before: usize, warning: &Warning) -> Result<()> {
        self.watch.show_progress(None);
        diagnostics::warn(std::slice::from_ref(warning), Source { text, lines_before });
        Ok(())
    }

    fn progress(&mut self, done: u64) -> Result<()> {
        let [items, bytes] = [self.items_read, self.bytes_read].map(|it| it as f64);
        let guess = || self.input_bytes.map(|all| (all as f64 * items / bytes).round() as u64);
        if let Some(line) = self.pace.line(done, self.survey.fillings().or_else(guess), "positions")
        {
            self.watch.show_progress(Some(&line));
        }
        Ok(())
    }
}
