//! Running the subcommand that the command line names.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::CommandFactory;

use crate::arguments::{Arguments, Command, Help};
use crate::diagnostics::Source;
use crate::flags::GlobalFlags;
use crate::input::Lines;
use crate::runner::Runner;
use crate::status::{Halt, Status};
use crate::{census, diagnostics, eval, help, prompt, reports, serve, ulimit};

/// Runs the command, and gives its exit status. The process should then end.
/// `launcher` is the program and arguments that start it again; if empty, this executable does.
pub fn run(arguments: Vec<OsString>, launcher: Vec<OsString>) -> u8 {
    let Arguments { command, expressions, mut flags } = Arguments::from_command_line(arguments);
    // The server does no work itself, and the process for each request comes through here.
    if !matches!(command, Some(Command::Serve(_))) {
        ulimit::keep_within(&mut flags);
    }
    let mut runner = Runner::new(&flags);
    let command = command.unwrap_or(Command::Eval { expressions });
    let status = match subcommand(&mut runner, command, &flags, launcher) {
        Ok(()) | Err(Halt::OutputClosed) => runner.status(),
        Err(Halt::Failed(status, message)) => {
            diagnostics::plain_error(&message);
            status.max(runner.status())
        }
    };
    // Freeing a large session piece by piece would only delay the exit.
    std::mem::forget(runner);
    Status::code(status)
}

fn subcommand(
    runner: &mut Runner,
    command: Command,
    flags: &GlobalFlags,
    launcher: Vec<OsString>,
) -> Result<(), Halt> {
    match command {
        Command::Eval { expressions } if expressions.is_empty() => standard_input(runner),
        Command::Eval { expressions } => {
            expressions.iter().try_for_each(|text| match text.as_str() {
                "-" => standard_input(runner),
                text => eval::run(runner, Source::whole(text)),
            })
        }
        Command::Run { file } => eval::script(runner, &file),
        Command::Report(report) => reports::run(runner, report),
        Command::Census(arguments) => census::command(runner, arguments),
        Command::Serve(settings) => serve::run(runner, &settings, flags, launcher),
        Command::Respond => serve::respond(runner),
        Command::Help(Help { name }) => help::run(runner, name.as_deref()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hollyhock", &mut script);
            runner.print(String::from_utf8_lossy(&script).trim_end())
        }
    }
}

fn standard_input(runner: &mut Runner) -> Result<(), Halt> {
    if io::stdin().is_terminal() {
        prompt::run(runner)
    } else {
        eval::lines(runner, Lines::from_stdin(), false)
    }
}
