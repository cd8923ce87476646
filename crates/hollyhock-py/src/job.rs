//! Running work without the GIL, under limits, until it ends or Python gets a signal.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::thread;
use std::time::Duration;

use hollyhock::{Error, ErrorKind, Limits, Monitor, Result};
use hollyhock_lang::Session;
use pyo3::exceptions::{
    PyMemoryError, PyOverflowError, PyRuntimeError, PyTimeoutError, PyValueError,
};
use pyo3::prelude::*;

const SIGNAL_EVERY: Duration = Duration::from_millis(20);

/// Threads, bytes of memory, and seconds.
pub type Bounds = (Option<usize>, Option<usize>, Option<f64>);

thread_local! {
    /// The first exception of the job in hand. A job that calls Python has only one thread.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

fn raised() -> Error {
    Error::new(ErrorKind::Cancelled, "Python raised an exception")
}

/// Fails if Python has raised an exception in this job.
pub fn check() -> Result<()> {
    if RAISED.with_borrow(Option::is_some) { Err(raised()) } else { Ok(()) }
}

/// Calls Python from within a job. An exception is kept, and the job raises it whatever else happens.
pub fn call<T>(work: impl FnOnce(Python) -> PyResult<T>) -> Result<T> {
    check()?;
    Python::attach(work).map_err(|exception| {
        RAISED.set(Some(exception));
        raised()
    })
}

fn exception(error: &Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::Size => PyOverflowError::new_err(message),
        ErrorKind::Time => PyTimeoutError::new_err(message),
        ErrorKind::Memory => PyMemoryError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

fn limits((threads, memory, seconds): Bounds, is_foreign: bool) -> PyResult<Limits> {
    static USUAL_MEMORY: OnceLock<usize> = OnceLock::new();
    let usual = || {
        *USUAL_MEMORY
            .get_or_init(|| usize::try_from(hollyhock_cli::default_memory()).unwrap_or(usize::MAX))
    };
    let limits = Limits::new().memory(memory.unwrap_or_else(usual));
    let limits =
        if is_foreign { Some(1) } else { threads }.into_iter().fold(limits, Limits::threads);
    let timeout = seconds
        .map(Duration::try_from_secs_f64)
        .transpose()
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok(timeout.into_iter().fold(limits, Limits::timeout))
}

/// Each job has a session of its own, so its tables go when it ends. `work` also gets a flag that
/// says to stop.
pub fn run<T: Send>(
    py: Python,
    bounds: Bounds,
    is_foreign: bool,
    work: impl FnOnce(&mut Session, &AtomicBool) -> Result<T> + Send,
) -> PyResult<T> {
    let (limits, stop) = (limits(bounds, is_foreign)?, AtomicBool::new(false));
    py.detach(|| {
        let ((sender, receiver), monitor) = (mpsc::channel(), OnceLock::<Monitor>::new());
        thread::scope(|scope| {
            let (stop, monitor) = (&stop, &monitor);
            thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, move || {
                let mut session = Session::with_limits(limits);
                monitor.get_or_init(|| session.monitor());
                let answer = work(&mut session, stop).map_err(|error| exception(&error));
                drop(session);
                let _ = sender.send(RAISED.take().map_or(answer, Err));
            })?;
            let mut signal = Ok(());
            loop {
                match receiver.recv_timeout(SIGNAL_EVERY) {
                    Ok(answer) => return signal.and(answer),
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err("the engine failed"));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) if signal.is_ok() => {
                        signal = Python::attach(|py| py.check_signals())
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        stop.store(true, Relaxed);
                        monitor.get().into_iter().for_each(Monitor::cancel);
                    }
                }
            }
        })
    })
}
