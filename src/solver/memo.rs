//! A set of exact keys that starts empty, grows to a cap, and then forgets.

const WAYS: usize = 8;
/// Shards grow one at a time, so growing never pauses for long and never doubles the peak.
const SHARDS: usize = 256;

/// One cache line of keys, filled from the front. No key is zero.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([u64; WAYS]);

pub struct Memo {
    shards: Vec<Vec<Bucket>>,
    most_buckets: usize,
}

impl Memo {
    pub fn new(memory_bytes: usize) -> Memo {
        // One share more than there are shards: a growing shard's old copy needs it.
        let most_buckets = (memory_bytes / (SHARDS + 1) / size_of::<Bucket>()).max(1);
        Memo { shards: vec![Vec::new(); SHARDS], most_buckets }
    }

    pub fn contains(&self, key: u64) -> bool {
        let shard = &self.shards[shard_of(key)];
        shard.get(bucket_of(key, shard.len())).is_some_and(|bucket| bucket.0.contains(&key))
    }

    pub fn insert(&mut self, key: u64) {
        let shard = &mut self.shards[shard_of(key)];
        while !try_insert(shard, key) {
            if shard.len() == self.most_buckets {
                let bucket = &mut shard[bucket_of(key, self.most_buckets)].0;
                bucket.rotate_left(1);
                bucket[WAYS - 1] = key;
                return;
            }
            let mut larger = vec![Bucket::default(); (shard.len() * 4).clamp(1, self.most_buckets)];
            for old in shard.iter().flat_map(|bucket| bucket.0).filter(|&old| old != 0) {
                try_insert(&mut larger, old);
            }
            *shard = larger;
        }
    }
}

fn try_insert(shard: &mut [Bucket], key: u64) -> bool {
    let bucket = shard.get_mut(bucket_of(key, shard.len()));
    let slot = bucket.and_then(|bucket| bucket.0.iter_mut().find(|slot| **slot == 0));
    slot.map(|slot| *slot = key).is_some()
}

pub fn mix(key: u64) -> u64 {
    let once = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (once ^ once >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

fn shard_of(key: u64) -> usize {
    (mix(key) >> 56) as usize
}

fn bucket_of(key: u64, buckets: usize) -> usize {
    ((mix(key) >> 24 & 0xffff_ffff) * buckets as u64 >> 32) as usize
}
