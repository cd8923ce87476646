//! Numbering the positions of a game graph, in little memory.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use unicode_normalization::UnicodeNormalization;

use crate::warning::Warning;

/// The names of a graph's positions. They are stored end to end in one string, to save memory.
#[derive(Default)]
pub struct Names {
    text: String,
    ends: Vec<usize>,
}

impl Names {
    /// The number of names.
    #[expect(clippy::len_without_is_empty, reason = "a graph that was read has a position")]
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The name of a position.
    pub fn get(&self, index: usize) -> &str {
        &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}

/// A graph that is being read.
#[derive(Default)]
pub(super) struct Builder {
    pub names: Names,
    pub moves: Vec<(u32, u32)>,
    pub warnings: Vec<Warning>,
    /// Each position with half of its name's hash, so that the table can grow without reading the names.
    index: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

/// An accent may be saved with its letter or after it, and is the same name either way.
fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect::<String>().into() }
}

/// Spreads half of a hash over the 64 bits that the table needs.
fn widened(half: u32) -> u64 {
    u64::from(half).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Builder {
    /// The position with this name, or else the half of its hash under which to file it.
    fn look_up(&self, name: &str) -> Result<u32, u32> {
        let half = self.hasher.hash_one(name) as u32;
        let is_it =
            |entry: &(u32, u32)| entry.1 == half && self.names.get(entry.0 as usize) == name;
        self.index.find(widened(half), is_it).map(|entry| entry.0).ok_or(half)
    }

    pub fn has(&self, name: &str) -> bool {
        self.look_up(&composed(name)).is_ok()
    }

    /// The number of a position, which is new if its name is.
    pub fn position(&mut self, name: &str) -> u32 {
        let name = composed(name);
        self.look_up(&name).unwrap_or_else(|half| {
            let position = self.names.len() as u32;
            self.names.text.push_str(&name);
            self.names.ends.push(self.names.text.len());
            self.index.insert_unique(widened(half), (position, half), |entry| widened(entry.1));
            position
        })
    }

    /// Frees the index, and gives the rest.
    pub fn finish(self) -> (Names, Vec<(u32, u32)>, Vec<Warning>) {
        (self.names, self.moves, self.warnings)
    }
}
