//! The totals of a census, in the form that its files store.

use std::collections::HashSet;

use hollyhock::{Error, Game, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::Format;

#[derive(Clone, Serialize, Deserialize)]
pub struct Hottest {
    pub index: u64,
    pub position: String,
    pub temperature: String,
}

/// What some of a census's positions add up to. A value is kept as a 128-bit hash of its text.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub positions: u64,
    pub rows: u64,
    /// Lines of input that were no positions.
    pub bad_lines: u64,
    pub hottest: Option<Hottest>,
    #[serde(with = "hexadecimal")]
    pub values: HashSet<u128>,
    /// The values that have their one row, where only one is wanted.
    #[serde(with = "hexadecimal")]
    pub witnessed: HashSet<u128>,
}

mod hexadecimal {
    use std::collections::HashSet;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(hashes: &HashSet<u128>, out: S) -> Result<S::Ok, S::Error> {
        let mut sorted: Vec<_> = hashes.iter().collect();
        sorted.sort_unstable();
        out.collect_seq(sorted.iter().map(|hash| format!("{hash:032x}")))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<HashSet<u128>, D::Error> {
        Vec::<String>::deserialize(input)?
            .iter()
            .map(|text| u128::from_str_radix(text, 16).map_err(D::Error::custom))
            .collect()
    }
}

impl Tally {
    pub fn hash_of(value: &str) -> u128 {
        xxhash_rust::xxh3::xxh3_128(value.as_bytes())
    }

    /// Of equally hot positions, the earliest is kept.
    fn offer(&mut self, new: Hottest) -> Result<()> {
        let rank = |it: &Hottest| {
            let temperature = it.temperature.parse::<Game>()?.to_number();
            Ok::<_, Error>((temperature, std::cmp::Reverse(it.index)))
        };
        if self.hottest.as_ref().map(rank).transpose()? < Some(rank(&new)?) {
            self.hottest = Some(new);
        }
        Ok(())
    }

    pub fn absorb(&mut self, other: Self) -> Result<()> {
        self.positions = self.positions.saturating_add(other.positions);
        self.rows = self.rows.saturating_add(other.rows);
        self.bad_lines = self.bad_lines.saturating_add(other.bad_lines);
        self.values.extend(other.values);
        self.witnessed.extend(other.witnessed);
        other.hottest.map_or(Ok(()), |hottest| self.offer(hottest))
    }

    /// About how much memory the hashes take.
    pub fn bytes(&self) -> usize {
        (self.values.capacity() + self.witnessed.capacity()) * 20
    }

    /// The report, as data.
    pub fn summary(&self) -> serde_json::Value {
        let hottest = self
            .hottest
            .as_ref()
            .map(|it| json!({ "position": it.position, "temperature": it.temperature }));
        json!({
            "positions": self.positions,
            "distinct_values": self.values.len(),
            "hottest": hottest,
            "rows": self.rows,
            "bad_lines": self.bad_lines,
        })
    }

    /// Writes out a [`summary`](Self::summary).
    pub fn render(summary: &serde_json::Value, format: Format) -> String {
        if format == Format::Json {
            return summary.to_string();
        }
        let mut lines = vec![
            format!("Positions: {}", summary["positions"]),
            format!("Distinct values: {}", summary["distinct_values"]),
            format!("Rows: {}", summary["rows"]),
        ];
        if let [Some(position), Some(temperature)] =
            ["position", "temperature"].map(|field| summary["hottest"][field].as_str())
        {
            lines.push(format!("Hottest: {position}, at temperature {temperature}"));
        }
        if summary["bad_lines"] != 0 {
            lines.push(format!("Bad lines, left out: {}", summary["bad_lines"]));
        }
        match format {
            Format::Latex => lines
                .iter()
                .map(|line| hollyhock_formats::latex::escape(line))
                .collect::<Vec<_>>()
                .join("\n\n"),
            _ => lines.join("\n"),
        }
    }
}
