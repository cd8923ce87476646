//! Deep games of a ruleset in Python.
//!
//! The engine goes on to fresh pieces of stack when a thread's runs out. From 3.14 on, Python
//! may crash if it does much there. So work that nears the end of its stack starts again, on a larger one.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use hollyhock::{Error, ErrorKind, Result};
use pyo3::prelude::*;

use crate::job;

/// Only the part that is used takes memory.
const LARGE_STACK: usize = 1 << 30;
/// What is left for Python. It is more than the engine leaves before it takes a fresh piece.
const MARGIN: usize = 384 << 10;

#[derive(Clone, Copy)]
enum Room {
    Unwatched,
    /// The addresses of the stack at which Python may be called.
    Between(usize, usize),
    UsedUp,
}

thread_local!(static ROOM: Cell<Room> = const { Cell::new(Room::Unwatched) });

fn here() -> usize {
    let local = 0u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// The addresses of this thread's stack that are still to be used, less the margin.
pub fn room() -> Option<Range<usize>> {
    stacker::remaining_stack().map(|left| here().saturating_sub(left) + MARGIN..here() + 4096)
}

/// Whether the handlers of signals may run here. Python 3.14.0 aborts at any call on another stack.
pub fn may_handle_signals(py: Python, room: Option<Range<usize>>) -> bool {
    room.is_none_or(|room| room.contains(&here())) || py.version_info() != (3, 14, 0)
}

fn too_deep() -> Error {
    Error::new(
        ErrorKind::Size,
        "this game is too deep for 1 GiB of stack; does its play always end?",
    )
}

/// Fails, now and for the rest of the attempt, unless there is room to call Python.
pub fn check() -> Result<()> {
    match ROOM.get() {
        Room::Unwatched => Ok(()),
        Room::Between(low, high) if (low..high).contains(&here()) => Ok(()),
        _ => {
            ROOM.set(Room::UsedUp);
            Err(too_deep())
        }
    }
}

/// Does some work that an attempt further out is not to watch.
pub fn unwatched<T>(work: impl FnOnce() -> T) -> T {
    let outer = ROOM.replace(Room::Unwatched);
    let answer = work();
    ROOM.set(outer);
    answer
}

/// The answer, unless the work runs out of room.
fn watched<T>(work: impl FnOnce() -> T) -> Option<T> {
    let outer = ROOM.replace(room().map_or(Room::Unwatched, |it| Room::Between(it.start, it.end)));
    let answer = work();
    (!matches!(ROOM.replace(outer), Room::UsedUp)).then_some(answer)
}

/// Does some work of a foreign job: once, or twice if it is deep.
pub fn attempt<T: Send>(mut work: impl FnMut() -> Result<T> + Send) -> Result<T> {
    if let Some(answer) = watched(&mut work) {
        return answer;
    }
    let (stop, caller) = (Arc::new(AtomicBool::new(false)), thread::current());
    let again = || {
        let answer = Python::attach(|py| {
            job::run(py, true, || {
                job::stop_at(stop.clone());
                Ok(watched(work))
            })
        });
        caller.unpark();
        answer
    };
    let wait = || {
        thread::scope(|scope| {
            let worker =
                thread::Builder::new().stack_size(LARGE_STACK).spawn_scoped(scope, again)?;
            let mut signal = Ok(());
            while !worker.is_finished() {
                thread::park_timeout(Duration::from_millis(20));
                signal = signal.and_then(|()| Python::attach(|py| py.check_signals()));
                stop.store(signal.is_err(), Relaxed);
            }
            signal.and(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    };
    job::call(|py| py.detach(wait))?.unwrap_or_else(|| Err(too_deep()))
}
