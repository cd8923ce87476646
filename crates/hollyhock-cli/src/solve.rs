//! `hollyhock solve`.

use std::io::{self, IsTerminal};

use clap::CommandFactory;
use clap::error::ErrorKind;

use crate::arguments::Arguments;
use crate::diagnostics::Source;
use crate::input::Lines;
use crate::runner::Runner;
use crate::status::Halt;

pub fn run(
    runner: &mut Runner,
    expression: &[String],
    most_moves: Option<usize>,
) -> Result<(), Halt> {
    let text = match expression {
        [] if io::stdin().is_terminal() => {
            let message = "solve needs a position, as in: hollyhock solve 'domineering(3,4)'";
            Arguments::command().error(ErrorKind::MissingRequiredArgument, message).exit()
        }
        [] => Lines::from_stdin().rest()?,
        [dash] if dash == "-" => Lines::from_stdin().rest()?,
        _ => expression.join("\n"),
    };
    let (source, format) = (Source::whole(&text), runner.format);
    let report = runner.parse(source).and_then(|script| {
        runner.work(|session| {
            session.solve_script(&script, most_moves).map(|report| report.render(format))
        })
    });
    match report {
        Ok(report) => runner.print(&report),
        Err(error) => runner.fail(&error, &text, source),
    }
}
