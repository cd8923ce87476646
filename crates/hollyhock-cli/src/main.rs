//! The `hollyhock` command.

mod arguments;
mod diagnostics;
mod eval;
mod input;
mod runner;
mod solve;
mod status;
mod watch;

use std::process::ExitCode;

use clap::CommandFactory;

use arguments::{Arguments, Command};
use runner::Runner;
use status::{Halt, Status};

fn main() -> ExitCode {
    let Arguments { command, expressions, options } = Arguments::from_command_line();
    let mut runner = Runner::new(&options);
    let ended = match command.unwrap_or(Command::Eval { expressions }) {
        Command::Eval { expressions } if expressions.is_empty() => {
            eval::standard_input(&mut runner)
        }
        Command::Eval { expressions } => eval::arguments(&mut runner, &expressions),
        Command::Solve { expression, moves } => solve::run(&mut runner, &expression, moves),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hollyhock", &mut script);
            runner.print(String::from_utf8_lossy(&script).trim_end())
        }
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
