//! What the subcommands share: the session, its watch, and the writing of answers and errors.

use std::io::{self, Write};

use annotate_snippets::Level;
use hollyhock::{Error, ErrorKind, Limits};
use hollyhock_lang::{Format, Script, Session, error_json};

use crate::arguments::Options;
use crate::diagnostics::{self, Source};
use crate::status::{Halt, Status};
use crate::watch::{self, Watch};

pub struct Runner {
    pub format: Format,
    pub watch: Watch,
    /// Whether a person is typing the statements.
    pub is_prompt: bool,
    session: Session,
    status: Status,
}

impl Runner {
    pub fn new(options: &Options, play: hollyhock_lang::Options) -> Self {
        let memory = options.memory.unwrap_or_else(watch::default_memory);
        let mut limits = Limits::new().memory(usize::try_from(memory).unwrap_or(usize::MAX));
        if let Some(threads) = options.threads {
            limits = limits.threads(threads);
        }
        if let Some(timeout) = options.timeout {
            limits = limits.timeout(timeout);
        }
        let session = Session::with_limits(limits).with_options(play);
        let watch = Watch::start(session.monitor(), memory, options.timeout);
        Self {
            format: options.format.into(),
            watch,
            is_prompt: false,
            session,
            status: Status::Done,
        }
    }

    /// The greatest failure so far.
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn forget_failures(&mut self) {
        self.status = Status::Done;
    }

    /// Does one statement's work, under watch.
    pub fn work<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> T {
        self.watch.during(true, || work(&mut self.session))
    }

    pub fn parse(&mut self, source: Source) -> Result<Script, Error> {
        let script = self.work(|_| Script::parse(source.text))?;
        diagnostics::warn(script.warnings(), source);
        Ok(script)
    }

    pub fn print(&self, answer: &str) -> Result<(), Halt> {
        Self::output(|out| writeln!(out, "{answer}"))
    }

    /// Writes a report that works out its rows as it goes, under watch.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Halt> {
        self.watch.during(false, || Self::output(write))
    }

    fn output(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Halt> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        write(&mut out).and_then(|()| out.flush()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Halt::OutputClosed,
            _ => Halt::Failed(Status::BadInput, format!("the answer cannot be written: {error}")),
        })
    }

    /// Reports the failure of `input`, which is all or part of `source`.
    pub fn fail(&mut self, error: &Error, input: &str, source: Source) -> Result<(), Halt> {
        self.status = self.status.max(Status::of(error));
        let hint = match error.kind() {
            ErrorKind::Memory => "; --memory sets it",
            ErrorKind::Time => "; --timeout sets it",
            _ => "",
        };
        diagnostics::report(Level::ERROR, &format!("{error}{hint}"), source, error.span());
        if self.format == Format::Json {
            self.print(&error_json(
                input,
                error,
                source.place(error.span().map_or(0, |span| span.start)),
            ))?;
        }
        Ok(())
    }
}
