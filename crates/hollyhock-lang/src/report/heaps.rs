//! The report of `heaps`: the table of a heap game, and its pattern.

use std::io::{self, Write};

use hollyhock::{
    Convention, Error, ErrorKind, HeapRule, NimSequence, Outcome, Player, Result, Solver,
};
use serde_json::json;

use super::Format;
use super::table::{Page, in_words};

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
    /// Misère play of a game that splits heaps: each heap's outcome and a winning move, by search.
    Searched(Vec<(Outcome, Option<String>)>),
}

impl HeapsReport {
    pub(crate) fn new(
        solver: &mut Solver,
        rule: HeapRule,
        last: u64,
        convention: Convention,
    ) -> Result<Self> {
        if last >= 1 << 31 {
            return Err(Error::new(
                ErrorKind::Size,
                "a table of heaps ends below 2^31; ask for a larger heap by itself",
            ));
        }
        let heaps = if convention == Convention::Misere && rule.splits_heaps() {
            let search = |heap: u64| {
                let verdict = solver.verdict(&rule.position([heap])?, convention, 1)?;
                Ok((
                    verdict.outcome(),
                    verdict.winning_moves(Player::Left).first().map(|it| it.words().to_owned()),
                ))
            };
            Heaps::Searched((0..=last).map(search).collect::<Result<_>>()?)
        } else {
            Heaps::Sequence(solver.nim_sequence(&rule, last.max(LEAST_SEARCHED), convention)?)
        };
        Ok(Self { last, convention, heaps })
    }

    fn sequence(&self) -> Option<&NimSequence> {
        if let Heaps::Sequence(sequence) = &self.heaps { Some(sequence) } else { None }
    }

    /// The sequence, if its values are nim values.
    fn nim_values(&self) -> Option<&NimSequence> {
        self.sequence().filter(|_| self.convention == Convention::Normal)
    }

    /// The period of the nim values or, under misère play, of the outcomes.
    fn period(&self) -> Option<hollyhock::Period> {
        self.nim_values().map_or_else(|| self.sequence()?.outcome_period(), NimSequence::period)
    }

    /// The largest nim value in the table, and the first heap that has it.
    fn largest(&self) -> Option<(u32, u64)> {
        self.nim_values().map(|it| it.largest(self.last))
    }

    fn searched_to(&self) -> u64 {
        self.sequence().map_or(self.last, NimSequence::computed_to)
    }

    fn is_lost(&self, heap: u64) -> bool {
        match &self.heaps {
            Heaps::Sequence(sequence) => sequence.outcome(heap) == Some(Outcome::Previous),
            Heaps::Searched(rows) => rows[heap as usize].0 == Outcome::Previous,
        }
    }

    fn letter(&self, heap: u64) -> &'static str {
        if self.is_lost(heap) { "P" } else { "N" }
    }

    fn row(&self, heap: u64) -> Vec<String> {
        let winning = match &self.heaps {
            Heaps::Sequence(sequence) => sequence.winning_move(heap),
            Heaps::Searched(rows) => rows[heap as usize].1.clone(),
        };
        let stuck = if self.is_lost(heap) { "" } else { "none: having no move wins" };
        let value = self.nim_values().and_then(|it| it.value(heap)).map(|value| value.to_string());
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

    fn summary(&self) -> Vec<String> {
        let subject = if self.nim_values().is_some() { "nim values" } else { "misère outcomes" };
        let period = match self.period() {
            Some(period) => format!(
                "The {subject} have period {} from heap {}. This is proved.",
                period.length(),
                period.start()
            ),
            None => format!("No period of the {subject} is proved by heap {}.", self.searched_to()),
        };
        let largest = self.largest();
        let largest = largest.map(|(value, heap)| {
            format!(
                "The largest nim value up to heap {} is {value}, first at heap {heap}.",
                self.last
            )
        });
        [self.pattern(), period].into_iter().chain(largest).collect()
    }

    fn summary_json(&self) -> String {
        let largest = self.largest();
        let summary = json!({
            "largest": largest.map(|(value, heap)| json!({ "value": value, "heap": heap })),
            "period": self.period().map(|it| json!({ "start": it.start(), "length": it.length() })),
            "pattern": self.pattern(),
            "searched_to": self.searched_to(),
        });
        summary.to_string()
    }

    /// Writes the table and then the summary.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        if format == Format::Json {
            match self.nim_values() {
                None => write!(out, "{{\"values\":null")?,
                Some(sequence) => {
                    let values = (0..=self.last).flat_map(|heap| sequence.value(heap)).zip(0u64..);
                    write!(out, "{{\"values\":[")?;
                    values.into_iter().try_for_each(|(value, heap)| {
                        write!(out, "{}{value}", if heap == 0 { "" } else { "," })
                    })?;
                    write!(out, "]")?;
                }
            }
            write!(out, ",\"outcomes\":\"")?;
            (0..=self.last).try_for_each(|heap| out.write_all(self.letter(heap).as_bytes()))?;
            return writeln!(out, "\",{}", &self.summary_json()[1..]);
        }
        let headers = [
            Some("heap"),
            Some("outcome"),
            self.nim_values().map(|_| "nim value"),
            Some("winning move"),
        ];
        let mut page = Page::new(format, out);
        page.table(
            &headers.into_iter().flatten().collect::<Vec<_>>(),
            self.last as usize + 1,
            &|heap| self.row(heap as u64),
        )?;
        page.lines(self.summary())
    }

    /// Writes the pattern, the period and the largest value, without the table.
    pub fn write_summary(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => writeln!(out, "{}", self.summary_json()),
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
                Page::new(format, out).table(&headers, 1, &|_| {
                    figures.map(|it| it.map(|it| it.to_string()).unwrap_or_default()).into()
                })
            }
            _ => Page::new(format, out).lines(self.summary()),
        }
    }
}
