//! How far a census has come, and how long it has to go.

use std::time::{Duration, Instant};

const SHOWN_EVERY: Duration = Duration::from_secs(1);

/// Estimates the time left from the pace of this run.
#[derive(Default)]
pub struct Pace {
    /// When this run began, and how much earlier runs had done.
    start: Option<(Instant, u64)>,
    next_line: Duration,
}

impl Pace {
    /// A line of progress, once a second. The first call says how much earlier runs have done.
    pub fn line(&mut self, done: u64, total: Option<u64>, things: &str) -> Option<String> {
        let (started, first) = *self.start.get_or_insert_with(|| (Instant::now(), done));
        let elapsed = started.elapsed();
        if elapsed < self.next_line.max(SHOWN_EVERY) {
            return None;
        }
        self.next_line = elapsed + SHOWN_EVERY;
        let Some(total) = total.filter(|_| done > first) else {
            return Some(format!("{done} {things}"));
        };
        let pace = elapsed.as_secs_f64() / (done - first) as f64;
        let seconds = (pace * total.saturating_sub(done) as f64).ceil() as u64;
        let unit = [86_400, 3600, 60].into_iter().find(|unit| seconds >= 3 * unit).unwrap_or(1);
        let left = humantime::format_duration(Duration::from_secs(seconds / unit * unit));
        Some(format!(
            "{done} {things}, {}%; about {left} left",
            u128::from(done) * 100 / u128::from(total.max(done))
        ))
    }
}
