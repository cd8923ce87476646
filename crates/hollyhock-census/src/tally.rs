//! The totals of a census, in the form that its files store.

use std::collections::HashSet;

use hollyhock::{Error, Game, Result};
use serde::{Deserialize, Serialize};

use crate::summary::{HottestPosition, Summary};

/// The hottest position so far. Its index breaks ties between threads and shards.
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
    /// In a census that keeps one row for each value, the values that have their row.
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

    /// Keeps the hotter of two positions, or the earlier if they are equally hot.
    fn keep_if_hottest(&mut self, new: Hottest) -> Result<()> {
        let rank = |it: &Hottest| {
            let temperature = it.temperature.parse::<Game>()?.to_number();
            Ok::<_, Error>((temperature, std::cmp::Reverse(it.index)))
        };
        if self.hottest.as_ref().map(rank).transpose()? < Some(rank(&new)?) {
            self.hottest = Some(new);
        }
        Ok(())
    }

    /// Adds the totals of other positions.
    pub fn absorb(&mut self, other: Self) -> Result<()> {
        self.positions = self.positions.saturating_add(other.positions);
        self.rows = self.rows.saturating_add(other.rows);
        self.bad_lines = self.bad_lines.saturating_add(other.bad_lines);
        self.values.extend(other.values);
        self.witnessed.extend(other.witnessed);
        other.hottest.map_or(Ok(()), |hottest| self.keep_if_hottest(hottest))
    }

    /// About how much memory the hashes take.
    pub fn bytes(&self) -> usize {
        (self.values.capacity() + self.witnessed.capacity()) * 20
    }

    pub fn summary(&self) -> Summary {
        let hottest = self.hottest.clone();
        Summary {
            positions: self.positions,
            distinct_values: self.values.len() as u64,
            hottest: hottest
                .map(|it| HottestPosition { position: it.position, temperature: it.temperature }),
            rows: self.rows,
            bad_lines: self.bad_lines,
        }
    }
}
