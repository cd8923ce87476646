//! Timing whole processes, each from a cold start.

use std::error::Error;
use std::fmt;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Measurement {
    /// In increasing order.
    seconds: Vec<f64>,
    pub peak_bytes: u64,
    pub output: String,
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

impl Measurement {
    pub fn of(mut seconds: Vec<f64>, peak_bytes: u64, output: String) -> Self {
        seconds.sort_by(f64::total_cmp);
        Self { seconds, peak_bytes, output }
    }

    pub fn median(&self) -> f64 {
        self.seconds[self.seconds.len() / 2]
    }

    pub fn megabytes(&self) -> u64 {
        self.peak_bytes / 1_000_000
    }
}

impl fmt::Display for Measurement {
    /// The median and the range, in milliseconds.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, least, most] =
            [self.median(), self.seconds[0], self.seconds[self.seconds.len() - 1]]
                .map(|it| it * 1000.0);
        let places = usize::from(median < 100.0);
        write!(f, "{median:.places$} ({least:.places$}–{most:.places$})")
    }
}

/// Runs a program once, and gives its seconds, its peak memory and its output.
pub fn run(program: &Path, arguments: &[&str], input: &str) -> Result<(f64, u64, String)> {
    let start = Instant::now();
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child.stdin.take().ok_or("no input pipe")?.write_all(input.as_bytes())?;
    let mut output = String::new();
    child.stdout.take().ok_or("no output pipe")?.read_to_string(&mut output)?;
    let usage = child.wait4()?;
    if !usage.status.success() {
        return Err(format!("{} {arguments:?} failed: {}", program.display(), usage.status).into());
    }
    Ok((start.elapsed().as_secs_f64(), usage.rusage.maxrss, output))
}

fn summary(mut runs: Vec<(f64, u64, String)>) -> Measurement {
    let (seconds, peak_bytes) =
        (runs.iter().map(|run| run.0).collect(), runs.iter().map(|run| run.1).max().unwrap_or(0));
    Measurement::of(seconds, peak_bytes, runs.pop().unwrap_or_default().2)
}

/// Times a peer.
pub fn measure(program: &Path, arguments: &[&str], runs: usize) -> Result<Measurement> {
    Ok(summary((0..runs).map(|_| run(program, arguments, "")).collect::<Result<_>>()?))
}

/// The build that is measured, and perhaps an earlier one to hold it against.
pub struct Hollyhock {
    pub path: PathBuf,
    pub baseline: Option<PathBuf>,
}

impl Hollyhock {
    /// Times Hollyhock.
    pub fn measure(&self, arguments: &[&str], runs: usize) -> Result<Measurement> {
        self.measure_with(&arguments.join(" "), runs, |program| run(program, arguments, ""))
    }

    /// Times whatever `once` does with the program. If there is a baseline, the two take turns, so that
    /// a change in the machine's speed affects both, and their comparison goes to standard error.
    pub fn measure_with(
        &self,
        name: &str,
        runs: usize,
        once: impl Fn(&Path) -> Result<(f64, u64, String)>,
    ) -> Result<Measurement> {
        let (mut own, mut earlier) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            own.push(once(&self.path)?);
            earlier.extend(self.baseline.as_deref().map(&once).transpose()?);
        }
        let own = summary(own);
        if !earlier.is_empty() {
            let earlier = summary(earlier);
            if earlier.output != own.output {
                return Err(format!("the baseline's answer for {name} differs").into());
            }
            let ratio = own.median() / earlier.median();
            eprintln!(
                "{ratio:.2} of the baseline's time: {own} ms against {earlier} for {name:.80}"
            );
        }
        Ok(own)
    }
}
