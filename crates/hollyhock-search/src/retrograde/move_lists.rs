//! The moves of a finite game whose positions are numbered.

use hollyhock_values::{Error, Result};

/// This stands for no position, no round or no value.
pub(super) const NONE: u32 = u32::MAX;

/// For each position, the list of its moves. All the lists are in one array.
#[derive(Clone, Debug)]
pub struct MoveLists {
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl MoveLists {
    /// The lists of these moves, each from one position to another. A repeated move counts once.
    pub fn new(positions: usize, moves: Vec<(u32, u32)>) -> Result<Self> {
        if positions.max(moves.len()) >= NONE as usize {
            return Err(Error::size(
                "a game graph has fewer than 2^32 - 1 positions, and as many moves",
            ));
        }
        if let Some((from, to)) =
            moves.iter().find(|(from, to)| *from.max(to) as usize >= positions)
        {
            return Err(Error::invalid(format!(
                "the move from {from} to {to} leaves the {positions} positions"
            )));
        }
        let mut lists = Self::sorted(positions, moves.iter().copied());
        drop(moves);
        lists.remove_repeats();
        Ok(lists)
    }

    /// The number of positions.
    pub fn position_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// For each position, the positions that have a move to it.
    pub(super) fn reversed(&self) -> Self {
        let positions = 0..self.position_count();
        let backwards =
            positions.flat_map(|from| self.of(from).iter().map(move |&to| (to, from as u32)));
        Self::sorted(self.position_count(), backwards)
    }

    /// Sorts pairs by their first member, in linear time and keeping their order.
    fn sorted(
        positions: usize,
        pairs: impl DoubleEndedIterator<Item = (u32, u32)> + Clone,
    ) -> Self {
        let mut starts = vec![0u32; positions + 1];
        pairs.clone().for_each(|(owner, _)| starts[owner as usize] += 1);
        (0..positions).for_each(|position| starts[position + 1] += starts[position]);
        let mut items = vec![0; starts[positions] as usize];
        for (owner, item) in pairs.rev() {
            starts[owner as usize] -= 1;
            items[starts[owner as usize] as usize] = item;
        }
        Self { starts, items }
    }

    /// The positions that a move from this one leads to.
    #[inline]
    pub fn of(&self, position: usize) -> &[u32] {
        &self.items[self.starts[position] as usize..self.starts[position + 1] as usize]
    }

    fn remove_repeats(&mut self) {
        let mut last_owner = vec![NONE; self.starts.len()];
        let mut kept = 0;
        for owner in 0..self.starts.len() - 1 {
            let range = std::mem::replace(&mut self.starts[owner], kept)..self.starts[owner + 1];
            for index in range {
                let item = self.items[index as usize];
                if std::mem::replace(&mut last_owner[item as usize], owner as u32) != owner as u32 {
                    self.items[kept as usize] = item;
                    kept += 1;
                }
            }
        }
        self.items.truncate(kept as usize);
        self.starts.pop();
        self.starts.push(kept);
    }
}
