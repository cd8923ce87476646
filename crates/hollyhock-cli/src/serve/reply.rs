//! HTTP responses: those that are ready whole, and those whose lines come as the work goes on.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use http_body_util::{Either, Full};
use hyper::body::{Body, Bytes, Frame};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Response, StatusCode};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
pub const JSON_LINES: &str = "application/x-ndjson";

pub type Reply = Response<Either<Full<Bytes>, TaskLines>>;

/// The lines that a task sends. When the client leaves, this is dropped, and that stops the task.
pub struct TaskLines {
    pub lines: mpsc::Receiver<String>,
    pub task: JoinHandle<()>,
}

impl Drop for TaskLines {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Body for TaskLines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.lines.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line.into()))))
    }
}

pub fn whole(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = with_type(media_type, Either::Left(Full::new(body.into())));
    *reply.status_mut() = status;
    reply
}

pub fn streamed(lines: TaskLines) -> Reply {
    with_type(JSON_LINES, Either::Right(lines))
}

fn with_type<B>(media_type: &'static str, body: B) -> Response<B> {
    let mut reply = Response::new(body);
    reply.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    reply
}
