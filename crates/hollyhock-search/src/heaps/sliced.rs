//! Nim values of splitting games, with the options of 504 heaps found at once.
//!
//! For each value there is a bitmap of the heaps that have it. Splitting `a` counters off each heap
//! of a block gives the option `w` exactly where the bitmap of `w xor G(a)`, shifted by `a`, is
//! set: one vector load for the whole block. For each `w` this is done
//!
//! - with every rare heap, if `w` is common, which finds all such options (see `sparse`);
//! - with a sample of heaps, if `w` is rare, which finds most.
//!
//! Then each heap's mex is taken in turn. A common value that was not found is no option. For a
//! rare one, the heap's splits are scanned until it turns up or none is left. Nothing is guessed.

use multiversion::multiversion;

use super::Takes;
use super::plain::{self, visit_whole_options};
use super::sparse::SparseSpace;
use hollyhock_values::Result;
use hollyhock_values::store::Calculator;

/// The number of heaps in a block. Each has one bit, its lane, in a vector of 512 bits. The other 8
/// bits are spare, so that a vector can be loaded at a byte boundary and then shifted by up to 7
/// bits.
const LANES: usize = 504;
type Lanes = [u64; 8];

/// How many heaps back the bitmaps reach.
const WINDOW: usize = 1 << 16;

/// The length in bytes of one bitmap. It holds two windows, so that its contents seldom have to be
/// moved back. It is an odd number of cache lines, so that the bitmaps do not compete for the same
/// places in the cache.
const ROW: usize = 2 * WINDOW / 8 + 64 * 3;

/// Whether this method may beat the plain loop. `count` is the number of values so far, and `top`
/// is a power of two above all of them.
pub(super) fn suits(count: usize, top: usize, takes: &Takes) -> bool {
    !takes.leaving_two.is_empty()
        && takes.most() < 1000
        && count >= 1024
        && top <= 4096
        && top * top <= 256 * count
}

/// Some sizes of heap to split off. For each, the other part of the split, its partner, lies a
/// fixed distance before the heap that is split. All the distances in a batch are `shift` bits
/// short of a whole number of bytes, so one shift serves for all.
#[derive(Clone, Default)]
struct Batch {
    shift: u32,
    /// For each part, its nim value and its distance in bytes, rounded up.
    parts: Vec<(u16, u16)>,
}

impl Batch {
    fn push(&mut self, value: u16, distance: usize) {
        self.shift = (distance.next_multiple_of(8) - distance) as u32;
        self.parts.push((value, distance.div_ceil(8) as u16));
    }

    /// Sets in `found` the lane of each heap for which one of these splits is worth `target`. `at`
    /// is the byte of each bitmap at which the block starts.
    #[inline(always)]
    fn mark(&self, found: &mut Lanes, target: usize, bitmaps: &[u8], at: usize) {
        let mut any = [0u8; 64];
        for &(value, back) in &self.parts {
            let start = (target ^ usize::from(value)) * ROW + at - usize::from(back);
            any.iter_mut().zip(&bitmaps[start..start + 64]).for_each(|(any, byte)| *any |= byte);
        }
        let word = |index: usize| {
            any.as_chunks().0.get(index).map_or(0, |&bytes| u64::from_le_bytes(bytes))
        };
        for (index, found) in found.iter_mut().enumerate() {
            *found |= word(index) >> self.shift | word(index + 1).unbounded_shl(64 - self.shift);
        }
    }
}

struct Sliced<'a> {
    takes: &'a Takes,
    space: Option<SparseSpace>,
    /// A copy of the values in 16 bits each, which is faster to scan.
    narrow: Vec<u16>,
    bitmaps: Vec<u8>,
    /// Bit `i` of each bitmap stands for the heap `origin + i - WINDOW`.
    origin: usize,
    /// The rare heaps whose splits are found through the bitmaps, with one batch for each shift.
    /// The rest are in `other_rare`, and are tried one by one.
    rare_batches: [Batch; 8],
    other_rare: Vec<usize>,
    all_rare: Vec<usize>,
    samples: Vec<Batch>,
    /// For each value from 0 up, how many in 256 of the recent heaps had at least that value, so
    /// that their mex had to ask about it. The list ends where that comes to 0.
    need: Vec<usize>,
}

/// Appends values until there are `count`, or until one equals `top` and so has no bitmap. It hands
/// over to the plain loop if that would be faster, and gives a measure of the work in that loop's
/// units.
pub(super) fn extend(
    values: &mut Vec<u32>,
    count: usize,
    top: usize,
    takes: &Takes,
    calc: &mut Calculator,
) -> Result<u64> {
    calc.expect_room(top * ROW + 2 * count)?;
    let mut sliced = Sliced::new(values, top, takes);
    let (mut found, mut marks) = (vec![Lanes::default(); top], vec![0; top]);
    let (mut effort, mut plain_effort) = (0, 0);
    for (index, block) in (values.len() / 8 * 8..count).step_by(LANES).enumerate() {
        // This method runs on one thread, so it must be twice as fast as the plain loop, which can
        // use more, to be worth going on with.
        if index >= 2 && 2 * effort > plain_effort {
            return Ok(effort + plain::extend(values, count, takes, calc)?);
        }
        sliced.slide_to(block);
        let loads = find(&sliced, block, &mut found);
        calc.work(loads / 16)?;
        effort += 4 * loads as u64;
        for heap in values.len()..count.min(block + LANES) {
            let (value, steps) = mex(&sliced, values, &found, heap - block, &mut marks);
            values.push(value);
            if value as usize == top {
                return Ok(effort);
            }
            sliced.record(heap, value);
            calc.work(steps / 32)?;
            effort += steps as u64;
            plain_effort += plain::effort(heap, takes);
        }
        sliced.batch_rare_heaps();
    }
    Ok(effort)
}

impl<'a> Sliced<'a> {
    fn new(values: &[u32], top: usize, takes: &'a Takes) -> Self {
        let recent = &values[values.len() - 1024..];
        let mut need = vec![0; top];
        recent.iter().for_each(|&value| need[..=value as usize].iter_mut().for_each(|it| *it += 1));
        let mut sliced = Self {
            takes,
            space: SparseSpace::choose(values, top, takes),
            narrow: Vec::new(),
            bitmaps: vec![0; top * ROW],
            origin: values.len() / 8 * 8,
            rare_batches: Default::default(),
            other_rare: Vec::new(),
            all_rare: Vec::new(),
            samples: Vec::new(),
            need: need.into_iter().map(|count| count / 4).take_while(|&often| often > 0).collect(),
        };
        values.iter().enumerate().for_each(|(heap, &value)| sliced.record(heap, value));
        sliced.batch_rare_heaps();
        // The sampled parts are less than half of any heap still to come, so no sampled split has
        // equal parts, which Grundy's game forbids.
        let end = (values.len() / 2).min(WINDOW).saturating_sub(takes.most() as usize + 256 + 8);
        for first in (LANES..end).step_by(256).flat_map(|run| run..run + 8) {
            for &taken in &takes.leaving_two {
                let mut batch = Batch::default();
                (first..first + 256)
                    .step_by(8)
                    .for_each(|part| batch.push(sliced.narrow[part], part + taken as usize));
                sliced.samples.push(batch);
            }
        }
        sliced
    }

    #[inline]
    fn record(&mut self, heap: usize, value: u32) {
        self.narrow.push(value as u16);
        // A split never leaves an empty heap, so heap 0 goes in no bitmap.
        if heap == 0 {
            return;
        }
        if let Some(bit) = (heap + WINDOW).checked_sub(self.origin) {
            self.bitmaps[value as usize * ROW + bit / 8] |= 1 << (bit % 8);
        }
        if self.space.is_some_and(|space| !space.is_common(value, heap)) {
            self.other_rare.push(heap);
            self.all_rare.push(heap);
        }
    }

    /// Moves into the batches each rare heap that the bitmaps can serve. Such a heap is large
    /// enough that its partners lie before the block, and small enough that they lie within the
    /// window.
    fn batch_rare_heaps(&mut self) {
        let served = LANES..WINDOW - self.takes.most() as usize;
        for part in self.other_rare.extract_if(.., |part| served.contains(part)) {
            for distance in self.takes.leaving_two.iter().map(|&taken| part + taken as usize) {
                self.rare_batches[distance % 8].push(self.narrow[part], distance);
            }
        }
    }

    /// Moves the contents of the bitmaps back, once `block` is a whole window past their origin.
    fn slide_to(&mut self, block: usize) {
        let bytes = (block - self.origin) / 8;
        if bytes >= WINDOW / 8 {
            for row in self.bitmaps.chunks_mut(ROW) {
                row.copy_within(bytes.., 0);
                row[ROW - bytes..].fill(0);
            }
            self.origin = block;
        }
    }
}

/// For each value in `need`, marks in `found` the heaps of the block that have a split of that
/// value. It may miss some, where the value is rare. It gives the number of vector loads.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+popcnt", "x86_64+avx2+popcnt"))]
fn find(sliced: &Sliced, block: usize, found: &mut [Lanes]) -> usize {
    let (at, mut loads) = ((block + WINDOW - sliced.origin) / 8, 0);
    for (target, found) in found[..sliced.need.len()].iter_mut().enumerate() {
        *found = Lanes::default();
        let is_common =
            |lane| sliced.space.is_some_and(|space| space.is_common(target as u32, block + lane));
        let rare_lanes =
            [0, 1].map(|lane| if is_common(lane) { 0 } else { 0x5555_5555_5555_5555u64 << lane });
        let rare_lanes = rare_lanes[0] | rare_lanes[1];
        if rare_lanes != u64::MAX {
            for batch in &sliced.rare_batches {
                batch.mark(found, target, &sliced.bitmaps, at);
                loads += batch.parts.len();
            }
        }
        // Go on sampling while that costs less than the scans that it should save, and stop after
        // eight batches in a row that find nothing new.
        let (mut missing, mut gain, mut barren) = (8 * rare_lanes.count_ones() as usize, 0, 0);
        for batch in &sliced.samples {
            if barren == 8 || sliced.need[target] * (missing + 10 * gain) < 256 * 16 {
                break;
            }
            batch.mark(found, target, &sliced.bitmaps, at);
            loads += batch.parts.len();
            let left = found.iter().map(|word| (!word & rare_lanes).count_ones() as usize).sum();
            (gain, missing) = (missing - left, left);
            barren = if gain == 0 { barren + 1 } else { 0 };
        }
    }
    loads
}

/// The value of the next heap, which is in this lane of its block, and a measure of the work.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+popcnt", "x86_64+avx2+popcnt"))]
fn mex(
    sliced: &Sliced,
    values: &[u32],
    found: &[Lanes],
    lane: usize,
    marks: &mut [u32],
) -> (u32, usize) {
    let (heap, narrow, takes) = (values.len(), &sliced.narrow[..], sliced.takes);
    let (mark, mut steps) = (heap as u32, 0);
    visit_whole_options(values, takes, |value| marks[value as usize] = mark);
    let rests = || takes.leaving_two.iter().map(|&taken| heap - taken as usize);
    let mut unmarked_rare = Some(&sliced.other_rare);
    let mut value = 0;
    loop {
        for (parts, counters) in
            unmarked_rare.into_iter().flat_map(|parts| rests().map(move |it| (parts, it)))
        {
            let forbidden = if takes.unequal { counters } else { 0 };
            for &part in parts.iter().filter(|&&part| part < counters && 2 * part != forbidden) {
                marks[usize::from(narrow[part] ^ narrow[counters - part])] = mark;
            }
            steps += parts.len();
        }
        let is_missing = |(&marked, lanes): (&u32, &Lanes)| {
            (marked != mark) & (lanes[lane / 64 % 8] >> (lane % 64) & 1 == 0)
        };
        let from = value;
        value += marks[from..]
            .iter()
            .zip(&found[from..])
            .position(is_missing)
            .unwrap_or(marks.len() - from);
        // `find` skipped the values beyond `need`. On first reaching one of those, go round again
        // to mark the splits of every rare heap.
        let was_tried = value < sliced.need.len() || from >= sliced.need.len();
        unmarked_rare = (!was_tried).then_some(&sliced.all_rare);
        if !was_tried {
            continue;
        }
        let mut is_split = |counters| {
            let parts = takes.largest_part(counters);
            scan(&narrow[1..=parts], &narrow[counters - parts..counters], value as u16, &mut steps)
        };
        let is_common = sliced.space.is_some_and(|space| space.is_common(value as u32, heap));
        if value == marks.len() || is_common || !rests().any(&mut is_split) {
            return (value as u32, steps + value);
        }
        marks[value] = mark;
    }
}

/// Whether some value of `small` and its partner, which is as far from the end of `large` as it is
/// from the start of `small`, have the nim-sum `target`.
#[inline(always)]
fn scan(small: &[u16], large: &[u16], target: u16, steps: &mut usize) -> bool {
    #[inline(always)]
    fn any(small: &[u16], large: &[u16], target: u16) -> bool {
        // This loop has no early exit, so that it compiles to vector instructions.
        small
            .iter()
            .zip(large.iter().rev())
            .fold(u16::MAX, |least, (a, b)| least.min(a ^ b ^ target))
            == 0
    }
    const RUN: usize = 256;
    let ((runs, small_rest), (large_rest, partners)) =
        (small.as_chunks::<RUN>(), large.as_rchunks::<RUN>());
    for (run, partners) in runs.iter().zip(partners.iter().rev()) {
        *steps += RUN / 12;
        if any(run, partners, target) {
            return true;
        }
    }
    any(small_rest, large_rest, target)
}
