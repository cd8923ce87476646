//! Each request is answered by a process of its own. So it stops at once when its client leaves,
//! all its memory counts against its limit, and all of that comes back.
//!
//! The reply is lines of JSON: any number with `progress`, and then one with `answer` or `error`.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use crate::flags::GlobalFlags;
use crate::runner::Runner;
use crate::status::Halt;
use crate::watch;

const MOST_REQUEST_BYTES: usize = 1 << 20;
const MOST_REPLY_BYTES: u64 = 32 << 20;
/// How many requests are worked on at once, and how many may be in hand with those that wait.
const AT_WORK: usize = 4;
const IN_HAND: usize = 128;
const USUAL_TIME: Duration = Duration::from_secs(30);
const USUAL_MEMORY: u64 = 1 << 30;
/// How long a request may take to arrive, and a worker to notice its own time limit.
const PATIENCE: Duration = Duration::from_secs(10);
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

pub struct Workers {
    program: PathBuf,
    arguments: Vec<OsString>,
    time: Duration,
    at_work: Semaphore,
    in_hand: Arc<Semaphore>,
}

fn limit(message: &str) -> String {
    json!({ "error": { "message": message, "limit": true } }).to_string() + "\n"
}

impl Workers {
    pub fn new(flags: &GlobalFlags, launcher: Vec<OsString>) -> io::Result<Self> {
        let mut launcher = launcher.into_iter();
        let program = launcher.next().map_or_else(std::env::current_exe, |it| Ok(it.into()))?;
        let time = flags.timeout.unwrap_or(USUAL_TIME);
        let memory =
            flags.memory.unwrap_or(USUAL_MEMORY.min(watch::default_memory() / AT_WORK as u64));
        let limits = [
            "respond".to_owned(),
            format!("--timeout={}", time.as_secs_f64()),
            format!("--memory={memory}"),
        ];
        let threads = flags.threads.map(|threads| format!("--threads={threads}"));
        let arguments =
            launcher.chain(limits.into_iter().chain(threads).map(OsString::from)).collect();
        Ok(Self {
            program,
            arguments,
            time,
            at_work: Semaphore::new(AT_WORK),
            in_hand: Semaphore::new(IN_HAND).into(),
        })
    }

    /// Passes on a worker's lines, and gives the cause if it ends without an answer.
    async fn relay(
        &self,
        request: &[u8],
        lines: &mpsc::Sender<String>,
    ) -> io::Result<Option<String>> {
        let mut command = tokio::process::Command::new(&self.program);
        command
            .args(&self.arguments)
            .env("NO_COLOR", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.kill_on_drop(true).spawn()?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::Error::other("it has no pipes"));
        };
        input.write_all(request).await?;
        drop(input);
        let (mut output, mut line) = (BufReader::new(output.take(MOST_REPLY_BYTES)), String::new());
        while output.read_line(&mut line).await? > 0 && line.ends_with('\n') {
            let is_last = !line.starts_with("{\"progress\"");
            if lines.send(std::mem::take(&mut line)).await.is_err() || is_last {
                return child.kill().await.map(|()| None);
            }
        }
        if output.get_ref().limit() == 0 {
            return Ok(Some("the answer passes the page's limit of 32 MiB".into()));
        }
        let mut cause = String::new();
        errors.take(1000).read_to_string(&mut cause).await?;
        Ok(Some(
            cause
                .trim()
                .strip_prefix("error: ")
                .unwrap_or("the work ended without an answer")
                .to_owned(),
        ))
    }

    async fn work(&self, request: &[u8], lines: &mpsc::Sender<String>) {
        let patience = self.time.saturating_add(PATIENCE);
        let cause = match timeout(patience, self.at_work.acquire()).await {
            Ok(_turn) => match timeout(patience, self.relay(request, lines)).await {
                Ok(relayed) => relayed
                    .unwrap_or_else(|error| Some(format!("the engine cannot be run: {error}"))),
                Err(_) => Some(format!("the time limit of {:?} was reached", self.time)),
            },
            Err(_) => Some("the server is busy with other positions; try again".into()),
        };
        if let Some(cause) = cause {
            // A client that has left needs no cause.
            let _ = timeout(PATIENCE, lines.send(limit(&cause))).await;
        }
    }
}

pub async fn ask(State(workers): State<Arc<Workers>>, body: Body) -> Response {
    let reply = |status, body: Body| {
        (status, [(header::CONTENT_TYPE, "application/x-ndjson")], body).into_response()
    };
    let Ok(place) = workers.in_hand.clone().try_acquire_owned() else {
        return reply(
            StatusCode::SERVICE_UNAVAILABLE,
            limit("the server has too many requests in hand; try again").into(),
        );
    };
    let request = match timeout(PATIENCE, to_bytes(body, MOST_REQUEST_BYTES)).await {
        Ok(Ok(request)) => request,
        Ok(Err(_)) => {
            return reply(
                StatusCode::PAYLOAD_TOO_LARGE,
                limit("the input passes the page's limit of 1 MiB").into(),
            );
        }
        Err(_) => {
            return reply(
                StatusCode::REQUEST_TIMEOUT,
                limit("the request took too long to arrive").into(),
            );
        }
    };
    let (lines, mut receiver) = mpsc::channel(4);
    tokio::spawn(async move {
        tokio::select! {
            () = workers.work(&request, &lines) => {}
            () = lines.closed() => {}
        }
        drop(place);
    });
    let stream = futures_util::stream::poll_fn(move |context| {
        receiver.poll_recv(context).map(|line| line.map(Ok::<_, io::Error>))
    });
    reply(StatusCode::OK, Body::from_stream(stream))
}

/// The worker's side: answers the request on standard input.
pub fn respond(runner: &mut Runner) -> Result<(), Halt> {
    let mut request = Vec::new();
    // What cannot be read is no JSON, and is refused as such.
    let _ = io::stdin().take(MOST_REQUEST_BYTES as u64).read_to_end(&mut request);
    let (monitor, started) = (runner.work(|session| session.monitor()), Instant::now());
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(PROGRESS_EVERY);
            let progress = json!({ "progress": { "positions": monitor.positions(), "seconds": started.elapsed().as_secs() } });
            if writeln!(io::stdout(), "{progress}").is_err() {
                // The server is gone.
                std::process::exit(0);
            }
        }
    });
    let reply =
        runner.work(|session| hollyhock_api::respond(session, &String::from_utf8_lossy(&request)));
    runner.print(&reply)
}
