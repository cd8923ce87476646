//! The process that answers one request.
//!
//! It writes lines of JSON: any number with `progress`, and then one with `answer` or `error`.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use hollyhock_api::{Message, Progress};

use crate::runner::Runner;
use crate::status::Halt;

pub(super) const MOST_REQUEST_BYTES: usize = 1 << 20;
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// Answers the request on standard input.
pub fn respond(runner: &mut Runner) -> Result<(), Halt> {
    let mut request = Vec::new();
    // What cannot be read is no JSON, and is refused as such.
    let _ = io::stdin().take(MOST_REQUEST_BYTES as u64).read_to_end(&mut request);
    let (monitor, started) = (runner.work(|session| session.monitor()), Instant::now());
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(PROGRESS_EVERY);
            let progress =
                Progress { positions: monitor.positions(), seconds: started.elapsed().as_secs() };
            if writeln!(io::stdout(), "{}", Message::Progress(progress).to_line()).is_err() {
                // The server is gone.
                std::process::exit(0);
            }
        }
    });
    let reply =
        runner.work(|session| hollyhock_api::respond(session, &String::from_utf8_lossy(&request)));
    runner.print(&reply)
}
