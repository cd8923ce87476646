//! Knowing whether there is enough of the thread's own stack left to call Python.

use std::cell::Cell;
use std::ops::Range;

use hollyhock::{Error, ErrorKind, Result};
use pyo3::prelude::*;

/// The bytes of stack that are kept for Python. The engine moves to a fresh piece of stack only
/// when less than this is left.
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

pub fn too_deep() -> Error {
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

/// Does some work without the watch of any attempt that it is nested in.
pub fn unwatched<T>(work: impl FnOnce() -> T) -> T {
    let outer = ROOM.replace(Room::Unwatched);
    let answer = work();
    ROOM.set(outer);
    answer
}

/// The answer, unless the work runs out of room.
pub fn watched<T>(work: impl FnOnce() -> T) -> Option<T> {
    let outer = ROOM.replace(room().map_or(Room::Unwatched, |it| Room::Between(it.start, it.end)));
    let answer = work();
    (!matches!(ROOM.replace(outer), Room::UsedUp)).then_some(answer)
}
