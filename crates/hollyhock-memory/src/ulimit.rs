//! The limits that `ulimit -v` and `ulimit -d` set. They count memory that is reserved, used or not.

/// The stack of each thread but the first.
const STACK: u64 = 2 << 20;

/// The address space that the GNU C library's allocator reserves for each thread but the first.
const ARENA: u64 = 64 << 20;

/// The threads that only watch: one for the limits, and one for Ctrl-C.
const WATCHERS: u64 = 2;

/// The limits on address space and on data, in bytes.
#[cfg(unix)]
pub(crate) fn limits() -> [Option<u64>; 2] {
    [rlimit::Resource::AS, rlimit::Resource::DATA]
        .map(|resource| resource.get_soft().ok().filter(|&bytes| bytes != rlimit::INFINITY))
}

#[cfg(not(unix))]
pub(crate) fn limits() -> [Option<u64>; 2] {
    [None, None]
}

/// How much work may use, if the system is not to refuse it memory.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// The memory limit.
    pub bytes: u64,
    /// The number of working threads.
    pub threads: usize,
}

impl Allowance {
    /// The allowance within this much free address space and this much room for data.
    pub(crate) fn within(address_space: Option<u64>, data: Option<u64>, threads: usize) -> Self {
        /// The program itself takes about half of this.
        const LEAST_BYTES: u64 = 20 << 20;
        let rooms = [(address_space, STACK + ARENA), (data, STACK)];
        let rooms = rooms.into_iter().filter_map(|(room, each)| Some((room?, each)));
        // Further threads may take a quarter of what the watchers leave.
        let affordable = |(room, each): (u64, u64)| room.saturating_sub(WATCHERS * each) / 4 / each;
        let further =
            rooms.clone().map(affordable).fold(threads.saturating_sub(1) as u64, u64::min);
        let left = rooms.map(|(room, each)| room.saturating_sub((WATCHERS + further) * each)).min();
        // A list that grows reserves up to twice what it uses, so a third is kept back.
        let bytes = (left.unwrap_or(u64::MAX) / 3 * 2).max(LEAST_BYTES);
        Self { bytes, threads: 1 + further as usize }
    }
}
