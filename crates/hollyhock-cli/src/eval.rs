//! Evaluating expressions and the lines of scripts.

use std::collections::VecDeque;
use std::path::Path;

use hollyhock_formats::Format;
use hollyhock_interpreter::Interpreter;
use hollyhock_interpreter::Script;
use hollyhock_values::notation::MOST_INPUT_BYTES;

use crate::diagnostics::Source;
use crate::input::{self, Lines};
use crate::line;
use crate::runner::Runner;
use crate::status::{Halt, Status};

/// A script that does not start with `# hollyhock script N` has version 1.
const SCRIPT_VERSION: u64 = 1;

/// Runs statements until one fails, since those after it on a line may depend on it.
pub fn run(runner: &mut Runner, source: Source) -> Result<(), Halt> {
    let script = match runner.parse(source) {
        Ok(script) => script,
        Err(error) => {
            let hint = line::meant(source.text).map(|name| {
                format!("; at the prompt or in a script, a line may start with {name}")
            });
            let hint = hint.or_else(|| {
                Path::new(source.text)
                    .is_file()
                    .then(|| format!("; to run a file: hollyhock run {}", source.text))
            });
            let hinted =
                hollyhock::Error::new(error.kind(), format!("{error}{}", hint.unwrap_or_default()));
            return runner.fail(
                &error.span().into_iter().fold(hinted, hollyhock::Error::at),
                source.text,
                source,
            );
        }
    };
    for statement in script.statements() {
        let format = runner.format;
        let replaced =
            statement.defines().filter(|name| runner.is_prompt && runner.is_defined(name));
        let is_shown = format == Format::Json || statement.defines().is_none();
        let answer = runner.work(|session| {
            session.execute(statement).map(|it| is_shown.then(|| it.render(format)))
        });
        runner.show_warnings(source);
        match answer {
            Ok(Some(answer)) => runner.print(&answer)?,
            Ok(None) => {}
            Err(error) => return runner.fail(&error, statement.text(), source),
        }
        if let Some(name) = replaced {
            eprintln!("{name} is replaced.");
        }
    }
    Ok(())
}

/// Runs a subcommand, if the text starts with one, and otherwise its statements.
pub fn statement(runner: &mut Runner, source: Source) -> Result<(), Halt> {
    let command =
        line::split(source.text, runner.interpreter()).filter(|(name, _)| !runner.is_defined(name));
    let Some((name, rest)) = command else { return run(runner, source) };
    runner.line = Some(source.lines_before);
    runner.line_text = source.text.to_owned();
    let ran = line::run(runner, source, name, rest);
    runner.line = None;
    ran
}

/// Runs a file, and stops at its first error.
pub fn script(runner: &mut Runner, file: &Path) -> Result<(), Halt> {
    let text = input::read_file(file, MOST_INPUT_BYTES)?;
    let version = text
        .lines()
        .take(2)
        .find_map(|line| line.strip_prefix("# hollyhock script ")?.trim().parse::<u64>().ok());
    if let Some(version) = version.filter(|&version| version > SCRIPT_VERSION) {
        let message = format!(
            "{} is a script of version {version}, and this Hollyhock reads up to version {SCRIPT_VERSION}",
            file.display()
        );
        return Err(Halt::Failed(Status::BadInput, message));
    }
    lines(runner, Lines::from_text(text), true)
}

/// Runs each statement of some lines, as soon as it is complete.
pub fn lines(runner: &mut Runner, lines: Lines, stops_at_failure: bool) -> Result<(), Halt> {
    let (mut input, mut lines_before) =
        (Statements { lines, ahead: VecDeque::new(), has_ended: false, stops_at_failure }, 0);
    while let Some((text, lines)) = input.next_statement(runner.interpreter())? {
        statement(runner, Source { text: &text, lines_before })?;
        if stops_at_failure && runner.status() != Status::Done {
            break;
        }
        lines_before += lines;
    }
    Ok(())
}

/// Gathers lines into statements.
struct Statements {
    lines: Lines,
    /// Lines that have been read and not yet run.
    ahead: VecDeque<String>,
    has_ended: bool,
    stops_at_failure: bool,
}

impl Statements {
    /// The line this far into those that have not been run, which is read if need be.
    fn line(&mut self, index: usize) -> Result<Option<&String>, Halt> {
        if index == self.ahead.len() && !self.has_ended {
            let line = self.lines.next()?;
            self.has_ended = line.is_none();
            self.ahead.extend(line);
        }
        Ok(self.ahead.get(index))
    }

    /// The next text to run, and how many lines it has.
    fn next_statement(&mut self, names: &Interpreter) -> Result<Option<(String, usize)>, Halt> {
        let Some(first) = self.line(0)?.cloned() else { return Ok(None) };
        let statement = self.continued(&first, names)?.unwrap_or((first, 1));
        self.ahead.drain(..statement.1);
        Ok(Some(statement))
    }

    /// An unfinished line joined to the lines that finish it, with their count. It is `None` if the
    /// line is to be run alone: because it is complete, or because it is a mistake that should not
    /// swallow the lines after it.
    fn continued(
        &mut self,
        first: &str,
        names: &Interpreter,
    ) -> Result<Option<(String, usize)>, Halt> {
        if !line::is_unfinished(first, names) {
            return Ok(None);
        }
        let mut text = first.to_owned();
        for count in 2usize.. {
            let Some(line) = self.line(count - 1)? else { break };
            text.extend(["\n", line]);
            // Parsing after every line of a long statement would take quadratic time, so it is
            // parsed only after a line that is likely to be its last, and at doubling intervals.
            let closers = line.matches([')', ']', '}']).count();
            let may_finish = closers > line.matches(['(', '[', '{']).count();
            let is_due = may_finish
                || line.ends_with(['"', '”'])
                || line.contains("else")
                || count < 16
                || count.is_power_of_two();
            if text.len() > MOST_INPUT_BYTES || is_due && !line::is_unfinished(&text, names) {
                return Ok((self.stops_at_failure
                    || line::split(&text, names).is_some()
                    || Script::parse(&text).is_ok())
                .then_some((text, count)));
            }
        }
        Ok(None)
    }
}
