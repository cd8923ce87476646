//! The `hollyhock` command.

fn main() -> std::process::ExitCode {
    hollyhock_cli::run(std::env::args_os().collect(), Vec::new()).into()
}
