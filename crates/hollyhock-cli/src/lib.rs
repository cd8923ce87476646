//! The `hollyhock` command, as a library for its binary and for the Python package. It has no stable API.

#![doc(hidden)]

mod arguments;
pub mod census;
mod commands;
mod diagnostics;
mod eval;
mod input;
mod play;
mod prompt;
mod reports;
mod runner;
mod serve;
mod status;
mod watch;

use std::ffi::OsString;

use arguments::{Arguments, Command};
use runner::Runner;
use status::{Halt, Status};

pub use watch::default_memory;

/// Runs the command, and gives its exit status. The process should then end.
/// `launcher` is the program and arguments that start it again; if empty, this executable does.
pub fn run(arguments: Vec<OsString>, launcher: Vec<OsString>) -> u8 {
    let Arguments { command, expressions, options } = Arguments::from_command_line(arguments);
    let mut runner = Runner::new(&options);
    let ended = match command.unwrap_or(Command::Eval { expressions }) {
        Command::Serve(settings) => serve::run(&mut runner, &settings, &options, launcher),
        command => commands::run(&mut runner, command),
    };
    let status = match ended {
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
