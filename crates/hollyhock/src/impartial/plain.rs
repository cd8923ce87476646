//! Nim values by the mex rule, one option at a time.

use super::Takes;
use crate::Result;
use crate::store::Calc;

/// Visits the values of the next heap's options that leave at most one heap.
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

/// Appends values until there are `count`, and gives the options examined. A heap with no move is
/// worth what the empty heap is.
pub(super) fn extend(
    values: &mut Vec<u32>,
    count: usize,
    takes: &Takes,
    calc: &mut Calc,
) -> Result<u64> {
    let largest = values.iter().max().map_or(0, |&it| it as usize);
    // Marked with the heap, so that it never needs clearing. Its length is a power of two.
    let mut seen = vec![0u32; (largest + 1).next_power_of_two()];
    let mut effort = 0;
    for heap in values.len()..count {
        let (mut options, mark, low_bits) = (0, heap as u32, seen.len() - 1);
        visit_whole_options(values, takes, |value| {
            seen[value as usize] = mark;
            options += 1;
        });
        for counters in
            takes.leaving_two.iter().filter_map(|&taken| heap.checked_sub(taken as usize))
        {
            let parts = takes.largest_part(counters);
            let (small, large) = (&values[1..=parts], &values[counters - parts..counters]);
            // The mask changes nothing, but spares a check of the bounds.
            small
                .iter()
                .zip(large.iter().rev())
                .for_each(|(a, b)| seen[(a ^ b) as usize & low_bits] = mark);
            options += parts;
        }
        let mex = seen.iter().position(|&it| it != mark).unwrap_or(seen.len());
        if mex == seen.len() {
            seen.resize(2 * mex, 0);
        }
        values.push(if options == 0 { values[0] } else { mex as u32 });
        effort += 4 + options as u64;
        calc.work(1 + options / 32)?;
    }
    Ok(effort)
}
