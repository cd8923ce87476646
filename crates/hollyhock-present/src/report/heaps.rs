//! The report of `heaps`: the table of a heap game, and its pattern.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use hollyhock::{Convention, Error, ErrorKind, HeapRule, NimSequence, Outcome, Result, Solver};
use hollyhock_formats::{Format, ReportWriter, in_words};
use hollyhock_interpreter::evaluate::{Evaluator, HeapRow, unproved_period};
use hollyhock_interpreter::syntax::Definition;
use serde::{Serialize, Serializer};

use crate::json::write_line;

/// A period is sought at least this far, however short the table is.
const LEAST_SEARCHED: u64 = 10_000;

/// Who wins each single heap of a game, its nim value and a winning move, and the proved period.
///
/// ```
/// use hollyhock_lang::{Format, Session};
///
/// let mut text = Vec::new();
/// Session::new().heaps("subtraction([1,3,4])", 20)?.write_summary(Format::Text, &mut text)?;
/// assert!(String::from_utf8(text)?.starts_with("P-positions: n mod 7 is 0 or 2."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct HeapsReport {
    last: u64,
    convention: Convention,
    heaps: Heaps,
}

#[derive(Clone, Debug)]
enum Heaps {
    Sequence(NimSequence),
    /// Each heap was searched alone. That is so for a defined function, and for misère play of a
    /// game that splits heaps.
    Searched(Vec<HeapRow>),
}

fn check_last(last: u64) -> Result<()> {
    if last >= 1 << 31 {
        return Err(Error::new(
            ErrorKind::Size,
            "a table of heaps ends below 2^31; ask for a larger heap by itself",
        ));
    }
    Ok(())
}

/// The table of heaps 0 to `last` under a built-in rule.
pub fn heaps_of_rule(
    solver: &mut Solver,
    rule: HeapRule,
    last: u64,
    convention: Convention,
) -> Result<HeapsReport> {
    check_last(last)?;
    let heaps = if convention == Convention::Misere && rule.splits_heaps() {
        let search = |heap: u64| HeapRow::search(solver, &rule.position([heap])?, convention);
        Heaps::Searched((0..=last).map(search).collect::<Result<_>>()?)
    } else {
        Heaps::Sequence(solver.nim_sequence(&rule, last.max(LEAST_SEARCHED), convention)?)
    };
    Ok(HeapsReport { last, convention, heaps })
}

/// The table of heaps 0 to `last` under a rule that is a defined function of one heap.
pub fn heaps_of_function(
    evaluator: &mut Evaluator,
    definition: &Arc<Definition>,
    last: u64,
    convention: Convention,
) -> Result<HeapsReport> {
    check_last(last)?;
    Ok(HeapsReport {
        last,
        convention,
        heaps: Heaps::Searched(HeapRow::of_function(evaluator, definition, last, convention)?),
    })
}

impl HeapsReport {
    fn has_values(&self) -> bool {
        self.convention == Convention::Normal
    }

    fn value(&self, heap: u64) -> Option<u32> {
        match &self.heaps {
            Heaps::Sequence(_) => self.nim_values()?.value(heap),
            Heaps::Searched(rows) => rows[heap as usize].value,
        }
    }

    fn sequence(&self) -> Option<&NimSequence> {
        if let Heaps::Sequence(sequence) = &self.heaps { Some(sequence) } else { None }
    }

    /// The sequence, if its values are nim values.
    fn nim_values(&self) -> Option<&NimSequence> {
        self.sequence().filter(|_| self.has_values())
    }

    /// The period of the nim values or, under misère play, of the outcomes.
    fn period(&self) -> Option<hollyhock::Period> {
        self.nim_values().map_or_else(|| self.sequence()?.outcome_period(), NimSequence::period)
    }

    /// The largest nim value in the table, and the first heap that has it.
    fn largest(&self) -> Option<(u32, u64)> {
        match &self.heaps {
            Heaps::Sequence(_) => self.nim_values().map(|it| it.largest(self.last)),
            Heaps::Searched(_) => (0..=self.last)
                .rev()
                .filter_map(|heap| Some((self.value(heap)?, heap)))
                .max_by_key(|it| it.0),
        }
    }

    fn searched_to(&self) -> u64 {
        self.sequence().map_or(self.last, NimSequence::computed_to)
    }

    fn is_lost(&self, heap: u64) -> bool {
        match &self.heaps {
            Heaps::Sequence(sequence) => sequence.outcome(heap) == Some(Outcome::Previous),
            Heaps::Searched(rows) => rows[heap as usize].outcome == Outcome::Previous,
        }
    }

    fn letter(&self, heap: u64) -> &'static str {
        if self.is_lost(heap) { "P" } else { "N" }
    }

    fn row(&self, heap: u64) -> Vec<String> {
        let winning = match &self.heaps {
            Heaps::Sequence(sequence) => sequence.winning_move(heap),
            Heaps::Searched(rows) => rows[heap as usize].winning_move.clone(),
        };
        let stuck = if self.is_lost(heap) { "" } else { "none: having no move wins" };
        let value = self.value(heap).map(|value| value.to_string());
        let cells = [
            Some(heap.to_string()),
            Some(self.letter(heap).to_owned()),
            value,
            Some(winning.unwrap_or_else(|| stuck.to_owned())),
        ];
        cells.into_iter().flatten().collect()
    }

    fn pattern(&self) -> String {
        let lost = |heaps: std::ops::Range<u64>| heaps.filter(|&heap| self.is_lost(heap));
        let listed = |heaps| {
            Some(in_words(lost(heaps).map(|heap| heap.to_string()), "and"))
                .filter(|it| !it.is_empty())
        };
        let only = |list: Option<String>| {
            list.map_or_else(|| "none".to_owned(), |it| format!("only {it}"))
        };
        let Some(period) = self.sequence().and_then(NimSequence::outcome_period) else {
            let end = self.searched_to();
            return format!("P-positions up to heap {end}: {}.", only(listed(0..end + 1)));
        };
        let (start, length) = (period.start(), period.length());
        let mut remainders: Vec<u64> =
            lost(start..start + length).map(|heap| heap % length).collect();
        remainders.sort_unstable();
        let rule = match (remainders.len(), length) {
            (0, _) => {
                return format!("P-positions: {}.", only(listed(0..start)));
            }
            (_, 1) => "every heap".to_owned(),
            _ => format!(
                "n mod {length} is {}",
                in_words(remainders.iter().map(u64::to_string), "or")
            ),
        };
        match (start, listed(0..start)) {
            (0, _) => format!("P-positions: {rule}."),
            (_, None) => format!("P-positions: from heap {start} on, {rule}."),
            (_, Some(early)) => format!("P-positions: {early}; then from heap {start} on, {rule}."),
        }
    }

    fn period_sentence(&self) -> String {
        let subject = if self.has_values() { "nim values" } else { "misère outcomes" };
        let unproved =
            format!("No period of the {subject} is proved by heap {}", self.searched_to());
        match (self.period(), &self.heaps) {
            (Some(period), _) => format!(
                "The {subject} have period {} from heap {}. This is proved.",
                period.length(),
                period.start()
            ),
            (None, Heaps::Searched(rows)) if self.has_values() => unproved_period(rows),
            (None, _) => unproved + ".",
        }
    }

    fn summary(&self) -> Vec<String> {
        let largest = self.largest();
        let largest = largest.map(|(value, heap)| {
            format!(
                "The largest nim value up to heap {} is {value}, first at heap {heap}.",
                self.last
            )
        });
        [self.pattern(), self.period_sentence()].into_iter().chain(largest).collect()
    }

    fn summary_json(&self) -> HeapsSummaryJson {
        HeapsSummaryJson {
            largest: self.largest().map(|(value, heap)| LargestValueJson { value, heap }),
            period: self.period().map(|it| PeriodJson { start: it.start(), length: it.length() }),
            pattern: self.pattern(),
            searched_to: self.searched_to(),
        }
    }

    fn headings(&self) -> Vec<&'static str> {
        ["heap", "outcome"]
            .into_iter()
            .chain(self.has_values().then_some("nim value"))
            .chain(["winning move"])
            .collect()
    }

    /// Writes the table and then the summary.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        if format == Format::Json {
            return write_line(&heap_values_json(self), out);
        }
        let mut page = ReportWriter::new(format, out);
        page.table(&self.headings(), self.last as usize + 1, &|heap| self.row(heap as u64))?;
        page.lines(self.summary())
    }

    /// Writes the pattern, the period and the largest value, without the table.
    pub fn write_summary(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => write_line(&self.summary_json(), out),
            Format::Csv => {
                let (largest, period) = (self.largest(), self.period());
                let figures = [
                    largest.map(|it| it.0.into()),
                    largest.map(|it| it.1),
                    period.map(|it| it.start()),
                    period.map(|it| it.length()),
                    Some(self.searched_to()),
                ];
                let headers =
                    ["largest value", "at heap", "period start", "period length", "searched to"];
                ReportWriter::new(format, out).table(&headers, 1, &|_| {
                    figures.map(|it| it.map(|it| it.to_string()).unwrap_or_default()).into()
                })
            }
            _ => ReportWriter::new(format, out).lines(self.summary()),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct HeapsSummaryJson {
    largest: Option<LargestValueJson>,
    /// The period, if one is proved.
    period: Option<PeriodJson>,
    /// A sentence on which heaps are P-positions.
    pattern: String,
    /// The last heap that was worked out in search of a period.
    searched_to: u64,
}

/// The largest nim value, and the first heap that has it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct LargestValueJson {
    value: u32,
    heap: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PeriodJson {
    start: u64,
    length: u64,
}

/// The nim value and the outcome of each heap from 0 on, and their pattern.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeapValuesJson<'a> {
    /// There are none under misère play.
    #[serde(serialize_with = "each_value")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<u32>>"))]
    values: &'a HeapsReport,
    /// A P or an N for each heap.
    #[serde(serialize_with = "each_outcome")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    outcomes: &'a HeapsReport,
    #[serde(flatten)]
    summary: HeapsSummaryJson,
}

fn each_value<S: Serializer>(report: &HeapsReport, serializer: S) -> Result<S::Ok, S::Error> {
    match report.has_values() {
        true => serializer.collect_seq((0..=report.last).filter_map(|heap| report.value(heap))),
        false => serializer.serialize_none(),
    }
}

fn each_outcome<S: Serializer>(report: &HeapsReport, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&fmt::from_fn(|f| {
        (0..=report.last).try_for_each(|heap| f.write_str(report.letter(heap)))
    }))
}

/// The report's JSON form. It borrows the report, since there may be billions of heaps.
pub fn heap_values_json(report: &HeapsReport) -> HeapValuesJson<'_> {
    HeapValuesJson { values: report, outcomes: report, summary: report.summary_json() }
}

/// A heap game's table with its cells written out, as the web page shows it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeapRowsJson {
    headings: Vec<&'static str>,
    rows: Vec<Vec<String>>,
    /// Each heap's nim value, which is null under misère play.
    values: Vec<Option<u32>>,
    /// Sentences on the pattern, the period and the largest value.
    summary: Vec<String>,
}

/// The report's table with its cells written out.
pub fn heap_rows_json(report: &HeapsReport) -> HeapRowsJson {
    let (rows, values) =
        (0..=report.last).map(|heap| (report.row(heap), report.value(heap))).unzip();
    HeapRowsJson { headings: report.headings(), rows, values, summary: report.summary() }
}
