//! Starting a process for each request, a few at a time, and passing on what it writes.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use hollyhock_api::{Message, Refusal};
use http_body_util::{BodyExt, Limited};
use hyper::StatusCode;
use hyper::body::Incoming;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use super::reply::{JSON_LINES, Reply, TaskLines, streamed, whole};
use super::worker::MOST_REQUEST_BYTES;
use crate::flags::GlobalFlags;

const MOST_REPLY_BYTES: u64 = 32 << 20;
/// How many requests are worked on at once.
const AT_WORK: usize = 4;
/// How many requests there may be, counting those that wait for their turn.
const IN_HAND: usize = 128;
const USUAL_TIME: Duration = Duration::from_secs(30);
const USUAL_MEMORY: u64 = 1 << 30;
/// How long a request may take to arrive, and a worker to notice its own time limit.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Workers {
    program: PathBuf,
    arguments: Vec<OsString>,
    time: Duration,
    at_work: Semaphore,
    in_hand: Arc<Semaphore>,
}

/// The line that ends a reply when a limit is reached.
fn limit_line(message: &str) -> String {
    Message::Error(Refusal::at_limit(message)).to_line() + "\n"
}

impl Workers {
    pub fn new(flags: &GlobalFlags, launcher: Vec<OsString>) -> io::Result<Self> {
        let mut launcher = launcher.into_iter();
        let program = launcher.next().map_or_else(std::env::current_exe, |it| Ok(it.into()))?;
        let time = flags.timeout.unwrap_or(USUAL_TIME);
        let memory = flags
            .memory
            .unwrap_or(USUAL_MEMORY.min(hollyhock_memory::default_limit() / AT_WORK as u64));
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
            // If this fails, the client has left, and there is nobody to tell.
            let _ = timeout(PATIENCE, lines.send(limit_line(&cause))).await;
        }
    }

    /// Reads a request, and gives the reply, whose lines come as the work goes on.
    pub async fn answer(self: Arc<Self>, body: Incoming) -> Reply {
        let refuse = |status, message| whole(status, JSON_LINES, limit_line(message));
        let Ok(place) = self.in_hand.clone().try_acquire_owned() else {
            return refuse(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server has too many requests in hand; try again",
            );
        };
        let request = match timeout(PATIENCE, Limited::new(body, MOST_REQUEST_BYTES).collect())
            .await
        {
            Ok(Ok(request)) => request.to_bytes(),
            Ok(Err(_)) => {
                return refuse(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    "the input passes the page's limit of 1 MiB",
                );
            }
            Err(_) => {
                return refuse(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive");
            }
        };
        let (sender, lines) = mpsc::channel(4);
        let task = tokio::spawn(async move {
            self.work(&request, &sender).await;
            drop(place);
        });
        streamed(TaskLines { lines, task })
    }
}
