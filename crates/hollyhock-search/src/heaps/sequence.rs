//! The nim values of a heap game, as far as they are needed or until they are proved to repeat.

use std::sync::Arc;

use dashu_int::UBig;
use hollyhock_values::store::Calculator;
use hollyhock_values::{Convention, Error, Outcome, Result};
use rustc_hash::FxHashMap;

use super::{HeapRule, Period, Take, Takes, period, plain, sliced};
use crate::runtime::{Search, Solver};

/// A heap below this size can be reached by computing every value up to it. A larger heap can be
/// answered only from a period.
const MOST_HEAPS: usize = 1 << 31;

/// The search for a period stops at this heap, or after [`PERIOD_EFFORT`] units of work, which take
/// about ten seconds.
const PERIOD_HEAPS: usize = 1 << 23;
const PERIOD_EFFORT: u64 = 1 << 34;

/// The nim values of single heaps from 0 up, with their period if that is proved.
///
/// ```
/// use hollyhock::{Convention, HeapRule, Solver};
///
/// let kayles = Solver::new().nim_sequence(&HeapRule::kayles(), 200, Convention::Normal)?;
/// assert_eq!(kayles.period().map(|it| (it.start(), it.length())), Some((71, 12)));
/// assert_eq!(kayles.value(1_000_000_000_000), Some(1));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct NimSequence(Arc<KnownValues>);

#[derive(Clone, Debug)]
struct KnownValues {
    rule: HeapRule,
    values: Vec<u32>,
    period: Option<Period>,
    effort: u64,
}

impl KnownValues {
    /// Computes values until there are `count`, but stops early once a period is proved or the
    /// total work passes `most_effort`.
    fn extend(&mut self, count: usize, most_effort: u64, calc: &mut Calculator) -> Result<()> {
        while self.values.len() < count && self.period.is_none() && self.effort <= most_effort {
            let (known, values) = (self.values.len(), &mut self.values);
            // The sequence grows by about a quarter at a time. For each such step the method is
            // chosen afresh, and afterwards a period is sought.
            let step = count.min(known + known / 4 + 64);
            calc.charge((step - known) * size_of::<u32>())?;
            calc.expect_room(step * size_of::<u32>())?;
            values.reserve_exact(step - known);
            let Some(takes) = self.rule.takes() else {
                // In Nim a heap is worth its size, except that under misère play the empty heap is
                // worth 1 and a heap of 1 is worth 0.
                let empty = values[0];
                values.extend(
                    (known as u32..step as u32)
                        .map(|heap| if heap == 1 { 1 - empty } else { heap }),
                );
                continue;
            };
            let top = plain::top_of(values);
            self.effort += if sliced::suits(known, top, takes) {
                sliced::extend(values, step, top, takes, calc)?
            } else {
                plain::extend(values, step, takes, calc)?
            };
            calc.new_positions += (values.len() - known) as u64;
            self.period = period::proved(values, takes);
        }
        Ok(())
    }
}

impl NimSequence {
    /// The largest heap that was computed. Later values are known only through a period.
    pub fn computed_to(&self) -> u64 {
        self.0.values.len() as u64 - 1
    }

    /// The shortest period, if the values computed so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.0.period
    }

    /// The shortest period of who wins, which may be shorter or start sooner than that of the
    /// values.
    pub fn outcome_period(&self) -> Option<Period> {
        let period = self.period()?;
        let heaps = 0..period.start() + 2 * period.length();
        Some(period.shortened(&heaps.map(|heap| self.outcome(heap)).collect::<Vec<_>>()))
    }

    /// A heap's nim value, if it is known.
    pub fn value(&self, heap: u64) -> Option<u32> {
        match usize::try_from(heap).ok().and_then(|heap| self.0.values.get(heap)) {
            Some(&value) => Some(value),
            None => self.value_of_any(&heap.into()),
        }
    }

    pub(crate) fn value_of_any(&self, heap: &UBig) -> Option<u32> {
        let computed = usize::try_from(heap).ok().and_then(|heap| self.0.values.get(heap));
        let repeated = || {
            self.period()
                .map(|Period { start, length }| &self.0.values[start + (heap - start) % length])
        };
        computed.or_else(repeated).copied()
    }

    /// Who wins a single heap, if that is known: the previous player exactly if its value is 0.
    pub fn outcome(&self, heap: u64) -> Option<Outcome> {
        self.value(heap).map(|value| if value == 0 { Outcome::Previous } else { Outcome::Next })
    }

    /// The largest known value up to heap `last`, and the first heap that has it.
    pub fn largest(&self, last: u64) -> (u32, u64) {
        let known = self.0.values.iter().zip(0..=last);
        known.fold(
            (self.0.values[0], 0),
            |best, (&value, heap)| if value > best.0 { (value, heap) } else { best },
        )
    }

    /// The nim value of what `take` leaves of `heap`, if the values are known that far.
    pub(crate) fn value_after(&self, heap: &UBig, take: &Take) -> Option<u32> {
        let part = if take.part == 0 { 0 } else { self.value(take.part)? };
        Some(part ^ self.value_of_any(&(heap - &take.taken - take.part))?)
    }

    /// Whether taking `taken` counters from `heap` and splitting the rest can leave a value that is
    /// `wanted`. If there is a period, the smaller part is tried only to the end of its first
    /// repeat, since later splits give the same values again.
    pub(crate) fn has_split(
        &self,
        heap: &UBig,
        taken: u64,
        takes: &Takes,
        wanted: impl Fn(u32) -> bool,
    ) -> bool {
        let parts = takes.largest_part(usize::try_from(heap - taken).unwrap_or(usize::MAX));
        let parts = self.period().map_or(parts, |period| parts.min(period.start + period.length));
        (1..=parts as u64).any(|part| {
            self.value_after(heap, &Take { taken: taken.into(), part }).is_some_and(&wanted)
        })
    }

    /// One winning move in a single heap, in words, if the heap is known and has one.
    pub fn winning_move(&self, heap: u64) -> Option<String> {
        self.value(heap).filter(|&value| value != 0)?;
        let (rule, size) = (&self.0.rule, UBig::from(heap));
        let Some(takes) = rule.takes() else {
            let taken = heap.checked_sub(self.0.values[0].into())?.into();
            return Some(Take { taken, part: 0 }.words(&size));
        };
        let wants_splits = |taken| self.has_split(&size, taken, takes, |value| value == 0);
        let found =
            rule.visit_takes(&size, wants_splits, |take| match self.value_after(&size, &take) {
                Some(0) => Err(take.words(&size)),
                _ => Ok(()),
            });
        found.err()
    }
}

/// The sequences that a solver has computed.
#[derive(Default)]
struct Sequences(FxHashMap<(HeapRule, Convention), NimSequence>);

fn sequence(
    search: &mut Search,
    rule: &HeapRule,
    convention: Convention,
    count: usize,
    most_effort: u64,
) -> Result<NimSequence> {
    search.with_memo(|search, Sequences(all)| {
        let sequence = all.entry((rule.clone(), convention)).or_insert_with(|| {
            let values = vec![u32::from(convention == Convention::Misere)];
            NimSequence(Arc::new(KnownValues {
                rule: rule.clone(),
                values,
                period: None,
                effort: 0,
            }))
        });
        let known = sequence.0.values.len();
        if known < count && sequence.period().is_none() {
            // Each extension has a cost of setting up, so grow by at least a sixteenth. Otherwise a
            // series of slightly larger heaps would pay that cost each time.
            let count = count.max(known + known / 16);
            Arc::make_mut(&mut sequence.0).extend(count, most_effort, &mut search.calc)?;
        }
        Ok(sequence.clone())
    })
}

fn periodic_sequence(
    search: &mut Search,
    rule: &HeapRule,
    convention: Convention,
) -> Result<NimSequence> {
    let takes = rule
        .takes()
        .ok_or_else(|| Error::invalid("Nim has no period: its values grow without end"))?;
    let last = if takes.unequal { 1 << 12 } else { PERIOD_HEAPS };
    let sequence = sequence(search, rule, convention, last + 1, PERIOD_EFFORT)?;
    if sequence.period().is_some() {
        return Ok(sequence);
    }
    let reason =
        if takes.unequal { ", and no theorem here could prove one for this game" } else { "" };
    Err(Error::size(format!(
        "no period of {rule} is proved by heap {}, where the search stops{reason}",
        sequence.computed_to()
    )))
}

/// A sequence that knows the value of this heap and of every smaller one.
pub(crate) fn sequence_to(
    search: &mut Search,
    rule: &HeapRule,
    convention: Convention,
    heap: &UBig,
) -> Result<NimSequence> {
    match usize::try_from(heap) {
        Ok(heap) if heap < MOST_HEAPS => sequence(search, rule, convention, heap + 1, u64::MAX),
        _ if rule.takes().is_none() => {
            Err(Error::size("Nim's values are listed only for heaps below 2^31"))
        }
        _ => periodic_sequence(search, rule, convention),
    }
}

impl Solver {
    /// The values of all heaps up to `last`. It stops early once a period is proved.
    ///
    /// Misère values are those in which a heap with no move is worth 1. They say who wins a single
    /// heap, and do not add, so they are refused for a rule that splits heaps.
    pub fn nim_sequence(
        &mut self,
        rule: &HeapRule,
        last: u64,
        convention: Convention,
    ) -> Result<NimSequence> {
        if convention == Convention::Misere && rule.splits_heaps() {
            return Err(Error::invalid(
                "misère values do not add, so a game that splits heaps has no such sequence",
            ));
        }
        self.run(|search| sequence_to(search, rule, convention, &last.into()))
    }

    /// The shortest period of a rule's nim values, proved. It fails with a size error, which says
    /// how far it looked, if there is no proof by heap 2^23 or after a fixed amount of work.
    pub fn period(&mut self, rule: &HeapRule) -> Result<Period> {
        let sequence = self.run(|search| periodic_sequence(search, rule, Convention::Normal))?;
        Ok(sequence.period().expect("a periodic sequence has a period"))
    }
}
