//! The `hollyhock` command.

mod arguments;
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

use std::process::ExitCode;

use arguments::{Arguments, Command};
use runner::Runner;
use status::{Halt, Status};

fn main() -> ExitCode {
    let Arguments { command, expressions, options } = Arguments::from_command_line();
    let mut runner = Runner::new(&options);
    let ended = match command.unwrap_or(Command::Eval { expressions }) {
        Command::Serve(settings) => serve::run(&mut runner, &settings, &options),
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
    Status::code(status).into()
}
