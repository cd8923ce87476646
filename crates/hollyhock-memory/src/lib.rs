//! How much memory this process may use, and how much it uses. The command and the Python package
//! ask this of the operating system, so that the libraries need not.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it.

mod ulimit;

use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};
pub use ulimit::Allowance;

/// Three quarters of the memory that this process can have, in bytes. That is the machine's, or less
/// if a container, SLURM or systemd limits the process's control group or one above it. It is no more
/// than [`allowance`] gives.
pub fn default_limit() -> u64 {
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own = this_process(&mut system).and_then(Process::cgroup_limits);
    // A container may hide which group a process is in, and still show its own limit at the root.
    let limit = own.or_else(|| system.cgroup_limits()).map(|it| it.total_memory);
    let least = limit.into_iter().chain([system.total_memory()]).filter(|&bytes| bytes > 0).min();
    let allowed = allowance(None).map_or(u64::MAX, |it| it.bytes);
    least.map_or(u64::MAX, |bytes| bytes / 4 * 3).min(allowed)
}

/// What `ulimit -v` and `ulimit -d` leave for work on up to this many threads, or on every core.
/// It is `None` if neither is set.
pub fn allowance(threads: Option<usize>) -> Option<Allowance> {
    let [address_space, data] = ulimit::limits();
    address_space.or(data)?;
    let mut system = System::new().ok();
    let process = system.as_mut().and_then(this_process);
    let (mapped, resident) = process.map_or((0, 0), |it| (it.virtual_memory(), it.memory()));
    Some(Allowance::within(
        address_space.map(|limit| limit.saturating_sub(mapped)),
        data.map(|limit| limit.saturating_sub(resident)),
        threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)),
    ))
}

/// Measures the memory that this process holds.
pub struct Gauge(Option<System>);

impl Default for Gauge {
    fn default() -> Self {
        Self(System::new().ok())
    }
}

impl Gauge {
    /// The bytes that are resident now, or 0 if the system does not say.
    pub fn resident_bytes(&mut self) -> u64 {
        self.0.as_mut().and_then(this_process).map_or(0, Process::memory)
    }
}

fn this_process(system: &mut System) -> Option<&Process> {
    let pid = sysinfo::get_current_pid().ok()?;
    let memory_alone = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory_alone);
    system.process(pid)
}
