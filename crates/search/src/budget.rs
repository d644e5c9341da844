//! What a search may spend, and the count of what it has.

/// The most that one search may spend. The same budget always gives the same answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Budget {
    pub states: u64,
    pub memory_bytes: usize,
}

impl Budget {
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    pub const fn states(states: u64) -> Budget {
        Budget { states, memory_bytes: Budget::DEFAULT_MEMORY }
    }
}

/// Under a millisecond of search.
const STATES_BETWEEN_POLLS: u64 = 512;

pub struct Meter<'a> {
    spent: u64,
    most: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(most: u64, cancelled: &'a dyn Fn() -> bool) -> Self {
        Meter { spent: 0, most, cancelled }
    }

    /// Pays for one state, unless the budget has ended or the search is cancelled.
    pub fn spend(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        if self.spent.is_multiple_of(STATES_BETWEEN_POLLS) && (self.cancelled)() {
            self.most = self.spent;
            return false;
        }
        self.spent += 1;
        true
    }

    pub const fn spent(&self) -> u64 {
        self.spent
    }

    pub const fn left(&self) -> u64 {
        self.most - self.spent
    }

    pub const fn is_empty(&self) -> bool {
        self.spent == self.most
    }
}
