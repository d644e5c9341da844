//! The states that a search has decided: a map of exact keys that grows to a cap, and then forgets.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

/// Shards grow one at a time, so growing never pauses for long and never doubles the peak.
const MOST_SLOTS_IN_SHARD: usize = 1 << 15;

/// A key, its cursors, and the map's own byte.
const SLOT_BYTES: usize = 17;

/// More is not used, so that a budget with no practical limit costs nothing to set up.
const MOST_BYTES: usize = 1 << 30;

/// A set of the cursors of one pass, one bit each.
pub type Cursors = u64;

pub struct Memo {
    shards: Vec<FxHashMap<u64, Cursors>>,
    most_in_shard: usize,
}

impl Memo {
    pub fn new(memory_bytes: usize) -> Memo {
        // A map has a power of two of slots, and fills seven in eight.
        let slots = memory_bytes.min(MOST_BYTES) / SLOT_BYTES;
        let slots_in_shard = 1 << (slots / 2).clamp(8, MOST_SLOTS_IN_SHARD).ilog2();
        // One share is spare, for a shard's copy while it grows or forgets.
        let shards = (slots / slots_in_shard).max(2) - 1;
        Memo { shards: vec![FxHashMap::default(); shards], most_in_shard: slots_in_shard / 8 * 7 }
    }

    pub fn contains(&self, key: u64, cursor: u8) -> bool {
        self.shards[self.shard_of(key)]
            .get(&key)
            .is_some_and(|cursors| cursors.wrapping_shr(cursor.into()) & 1 == 1)
    }

    pub fn insert(&mut self, key: u64, cursors: Cursors) {
        let place = self.shard_of(key);
        let shard = &mut self.shards[place];
        if shard.len() == self.most_in_shard {
            forget_half(shard);
        }
        *shard.entry(key).or_default() |= cursors;
    }

    fn shard_of(&self, key: u64) -> usize {
        (((mix(key) >> 32) * self.shards.len() as u64) >> 32) as usize
    }
}

/// Keeps the states with the most cards unmoved, which took the longest to prove.
fn forget_half(shard: &mut FxHashMap<u64, Cursors>) {
    let mut entries: Vec<_> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |&(key, _)| (Reverse(key.count_ones()), key));
    shard.extend(entries.drain(..half));
}

pub fn mix(key: u64) -> u64 {
    let once = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (once ^ once >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
