//! The `hollyhock` command.

mod arguments;
mod diagnostics;
mod eval;
mod input;
mod reports;
mod runner;
mod status;
mod watch;

use std::process::ExitCode;

use clap::CommandFactory;

use arguments::{Arguments, Command};
use runner::Runner;
use status::{Halt, Status};

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    let play = arguments.play_options();
    let Arguments { command, expressions, options } = arguments;
    let mut runner = Runner::new(&options, play);
    let ended = match command.unwrap_or(Command::Eval { expressions }) {
        Command::Eval { expressions } if expressions.is_empty() => {
            eval::standard_input(&mut runner)
        }
        Command::Eval { expressions } => eval::arguments(&mut runner, &expressions),
        Command::Solve { expression, .. } => reports::solve(&mut runner, &expression),
        Command::Heaps { rule, to, summary, .. } => reports::heaps(&mut runner, &rule, to, summary),
        Command::Graph { file, steps, .. } => reports::graph(&mut runner, &file, play, steps),
        Command::Guess(guess) => reports::guess(&mut runner, &guess),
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
