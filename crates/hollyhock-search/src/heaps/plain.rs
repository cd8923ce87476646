//! Nim values by the mex rule, one option at a time.

use std::ops::RangeInclusive;
use std::thread;

use super::Takes;
use hollyhock_values::Result;
use hollyhock_values::store::Calculator;

/// The least power of two above all these values, and so above every nim-sum of them.
pub(super) fn top_of(values: &[u32]) -> usize {
    (values.iter().max().map_or(0, |&it| it as usize) + 1).next_power_of_two()
}

/// Visits the value of each option of the next heap that does not split it.
#[inline]
pub(super) fn visit_whole_options(values: &[u32], takes: &Takes, mut visit: impl FnMut(u32)) {
    let heap = values.len() as u64;
    for &taken in takes.leaving_one.iter().take_while(|&&taken| taken < heap) {
        visit(values[(heap - taken) as usize]);
    }
    if takes.leaving_none.binary_search(&heap).is_ok() {
        visit(values[0]);
    }
}

/// The number of consecutive heaps that threads share among them at a time. A split whose smaller
/// part is at least this large has both parts below the block, so its value does not depend on the
/// other heaps of the block.
const BLOCK: usize = 256;

/// Below this heap, a block takes too little time to repay the cost of starting threads.
const LEAST_HEAP_FOR_THREADS: usize = 10_000;

/// Marks in `seen` the value of each split of `heap` whose smaller part is in `parts`, and gives
/// the number of those splits. The length of `seen` must be a power of two above every value.
#[inline]
fn mark_splits(
    values: &[u32],
    heap: usize,
    parts: RangeInclusive<usize>,
    takes: &Takes,
    seen: &mut [bool],
) -> usize {
    let (low_bits, mut count) = (seen.len() - 1, 0);
    for counters in takes.leaving_two.iter().filter_map(|&taken| heap.checked_sub(taken as usize)) {
        let (first, last) = (*parts.start(), takes.largest_part(counters).min(*parts.end()));
        if first <= last {
            let (small, large) =
                (&values[first..=last], &values[counters - last..=counters - first]);
            // The mask changes no index, but it lets the compiler drop the bounds check.
            small
                .iter()
                .zip(large.iter().rev())
                .for_each(|(a, b)| seen[(a ^ b) as usize & low_bits] = true);
            count += small.len();
        }
    }
    count
}

/// For each heap of the next block, marks the values of the splits whose smaller part is at least
/// [`BLOCK`]. The threads share the heaps.
fn mark_far_splits(values: &[u32], takes: &Takes, seen: &mut [Vec<bool>], threads: usize) {
    let heaps = parking_lot::Mutex::new(seen.iter_mut().zip(values.len()..));
    let work = || {
        for (seen, heap) in std::iter::from_fn(|| heaps.lock().next()) {
            mark_splits(values, heap, BLOCK..=heap, takes, seen);
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let _ = (1..threads)
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop));
        work();
    });
}

/// How many options a heap has, roughly.
pub(super) fn effort(heap: usize, takes: &Takes) -> u64 {
    (4 + takes.leaving_one.len().min(heap) + takes.leaving_two.len() * heap / 2) as u64
}

/// Appends values until there are `count`, and gives a measure of the work. A heap with no move
/// gets the value of the empty heap, which is 0 in normal play and 1 in misère play.
pub(super) fn extend(
    values: &mut Vec<u32>,
    count: usize,
    takes: &Takes,
    calc: &mut Calculator,
) -> Result<u64> {
    let mut top = top_of(values);
    let is_long = !takes.leaving_two.is_empty() && values.len() >= LEAST_HEAP_FOR_THREADS;
    let threads = if is_long { calc.budget.limits.thread_count() } else { 1 };
    let (block, near) = if threads > 1 { (BLOCK, BLOCK - 1) } else { (1, usize::MAX) };
    let (mut seen, mut total) = (vec![Vec::new(); block], 0);
    while values.len() < count {
        let seen = &mut seen[..block.min(count - values.len())];
        for marks in seen.iter_mut() {
            marks.clear();
            marks.resize(top, false);
        }
        if threads > 1 {
            mark_far_splits(values, takes, seen, threads);
        }
        for seen in seen {
            seen.resize(top, false);
            let mut options = mark_splits(values, values.len(), 1..=near, takes, seen);
            visit_whole_options(values, takes, |value| {
                seen[value as usize] = true;
                options += 1;
            });
            let mex = seen.iter().position(|seen| !seen).unwrap_or(top);
            top = top.max((mex + 1).next_power_of_two());
            let effort = effort(values.len(), takes);
            values.push(if options == 0 { values[0] } else { mex as u32 });
            total += effort;
            calc.work(1 + effort as usize / 32)?;
        }
    }
    Ok(total)
}
