//! Evaluating expressions from arguments and from standard input.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use hollyhock::internal::MOST_INPUT_BYTES;
use hollyhock_lang::{Format, Script};

use crate::diagnostics::Source;
use crate::input::Lines;
use crate::runner::Runner;
use crate::status::Halt;

pub fn arguments(runner: &mut Runner, expressions: &[String]) -> Result<(), Halt> {
    expressions.iter().try_for_each(|text| match text.as_str() {
        "-" => standard_input(runner),
        text => run(runner, Source::whole(text)),
    })
}

/// Runs statements until one fails, since those after it on a line may depend on it.
fn run(runner: &mut Runner, source: Source) -> Result<(), Halt> {
    let script = match runner.parse(source) {
        Ok(script) => script,
        Err(error) => return runner.fail(&error, source.text, source),
    };
    for statement in script.statements() {
        let format = runner.format;
        let replaced = statement
            .defines()
            .filter(|name| runner.is_prompt && runner.work(|it| it.is_defined(name)));
        let is_shown = format == Format::Json || statement.defines().is_none();
        match runner.work(|session| {
            session.execute(statement).map(|it| is_shown.then(|| it.render(format)))
        }) {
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

pub fn standard_input(runner: &mut Runner) -> Result<(), Halt> {
    let is_prompt = io::stdin().is_terminal();
    if is_prompt {
        runner.is_prompt = true;
        runner.watch.keep_session_on_interrupt();
        eprintln!(
            "Hollyhock {}. Type an expression, such as {{0|1}} + *. Ctrl-D ends.",
            env!("CARGO_PKG_VERSION")
        );
    }
    let mut input =
        Input { lines: Lines::from_stdin(), ahead: VecDeque::new(), has_ended: false, is_prompt };
    let mut lines_before = 0;
    while let Some((text, lines)) = input.next_statement()? {
        run(runner, Source { text: &text, lines_before })?;
        if is_prompt {
            runner.forget_failures();
        } else {
            lines_before += lines;
        }
    }
    Ok(())
}

struct Input {
    lines: Lines,
    /// Lines that have been read and not yet run.
    ahead: VecDeque<String>,
    has_ended: bool,
    is_prompt: bool,
}

impl Input {
    fn line(&mut self, index: usize) -> Result<Option<&String>, Halt> {
        if index == self.ahead.len() && !self.has_ended {
            if self.is_prompt {
                eprint!("{}", if index == 0 { "> " } else { ". " });
            }
            let line = self.lines.next()?;
            self.has_ended = line.is_none();
            self.ahead.extend(line);
        }
        Ok(self.ahead.get(index))
    }

    /// The next text to run, and how many lines it has.
    fn next_statement(&mut self) -> Result<Option<(String, usize)>, Halt> {
        let Some(first) = self.line(0)?.cloned() else { return Ok(None) };
        let statement = self.continued(&first)?.unwrap_or((first, 1));
        self.ahead.drain(..statement.1);
        Ok(Some(statement))
    }

    /// A line that leaves a bracket or a string open, with the lines that finish it. If they do not
    /// make one sound statement, the line stands alone as an error and they are run by themselves.
    fn continued(&mut self, first: &str) -> Result<Option<(String, usize)>, Halt> {
        if !Script::is_unfinished(first) {
            return Ok(None);
        }
        let mut text = first.to_owned();
        for count in 2usize.. {
            let is_prompt = self.is_prompt;
            let Some(line) = self.line(count - 1)?.filter(|line| !(is_prompt && line.is_empty()))
            else {
                break;
            };
            text.extend(["\n", line]);
            // Parsing after every line of a long statement would take quadratic time.
            let closers = line.matches([')', ']', '}']).count();
            let may_finish = closers > line.matches(['(', '[', '{']).count();
            let is_due =
                may_finish || line.ends_with(['"', '”']) || count < 16 || count.is_power_of_two();
            if text.len() > MOST_INPUT_BYTES || is_due && !Script::is_unfinished(&text) {
                return Ok(Script::parse(&text).is_ok().then_some((text, count)));
            }
        }
        Ok(None)
    }
}
