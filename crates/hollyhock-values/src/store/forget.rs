//! Making room near the memory limit. The values in the store must stay, so the room comes from
//! tables whose entries can be worked out again.

use hashbrown::HashTable;

use super::sharded::table_bytes;
use super::{Sharded, Store, hash_of};

/// A table whose entries can be worked out again.
pub trait Forget: Sync {
    /// Forgets about half of the entries, and gives the number of bytes that this frees.
    fn forget(&self) -> usize;
}

impl<T> Sharded<T> {
    /// Halves the capacity of each shard that is not locked or tiny, and gives the number of bytes
    /// freed. The entries of highest `worth` are kept, as many as fill half of the new capacity.
    pub fn halve(
        &self,
        hash: impl Fn(&T) -> u64,
        heap_bytes: impl Fn(&T) -> usize,
        worth: impl Fn(&T) -> u8,
    ) -> usize {
        let mut freed = 0;
        for mut shard in self.unlocked().filter(|shard| shard.capacity() > 16) {
            let (old, mut counts) = (std::mem::take(&mut *shard), [0usize; 256]);
            old.iter().for_each(|entry| counts[usize::from(worth(entry))] += 1);
            // Turn the count of entries of each worth into the number of them to keep.
            let mut room = old.capacity() / 4;
            counts
                .iter_mut()
                .rev()
                .for_each(|count| room -= std::mem::replace(count, room.min(*count)).min(room));
            let before = table_bytes::<T>(old.capacity());
            *shard = HashTable::with_capacity(old.capacity() / 2);
            freed += before.saturating_sub(table_bytes::<T>(shard.capacity()));
            for entry in old {
                match &mut counts[usize::from(worth(&entry))] {
                    0 => freed += heap_bytes(&entry),
                    count => {
                        *count -= 1;
                        shard.insert_unique(hash(&entry), entry, &hash);
                    }
                }
            }
        }
        freed
    }
}

impl Store {
    /// Forgets until `wanted` more bytes leave a quarter of the limit free, or nothing more can go.
    #[inline]
    pub(super) fn make_room(&self, wanted: usize, limit: usize, tables: &dyn Forget) {
        let is_short = |mark: usize| self.bytes().saturating_add(wanted) > mark;
        if !is_short(limit / 4 * 3) || wanted > limit {
            return;
        }
        let mut left = self.after_forgetting.lock();
        // If the last round left more than half of the limit in use, wait until half of the rest
        // has filled too. Otherwise a store that is nearly full would forget at every check.
        while is_short((limit / 4 * 3).max(*left / 2 + limit / 2)) {
            let freed = tables.forget() + self.sums.halve(|entry| hash_of(&entry.0), |_| 0, |_| 0);
            self.release(freed);
            *left = self.bytes().min(limit);
            if freed <= limit / 256 {
                break;
            }
        }
    }
}
