//! How much memory this process may use, and how much it uses. The command and the Python package
//! ask this of the operating system, so that the libraries need not.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it.

use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Three quarters of the memory that this process can have, in bytes. That is the machine's, or less
/// if a container, SLURM or systemd limits the process's control group or one above it.
pub fn default_limit() -> u64 {
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own = this_process(&mut system).and_then(Process::cgroup_limits);
    // A container may hide which group a process is in, and still show its own limit at the root.
    let limits = own.into_iter().chain(system.cgroup_limits()).map(|it| it.total_memory);
    let least = limits.chain([system.total_memory()]).filter(|&bytes| bytes > 0).min();
    least.map_or(u64::MAX, |bytes| bytes / 4 * 3)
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
