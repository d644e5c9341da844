//! What a position shows at a glance. Its worth is a sum of weights, one for each feature that it has.
//!
//! Each constant is where one kind of feature starts among the weights.

/// A run of one suit, by its length.
pub const RUN: usize = 0;
/// A run that lies on a card that it does not fit, by the rank of its first card.
pub const MISFIT: usize = RUN + 14;
/// The same, by the rank of that card; and if the run starts no lower than it.
pub const UNDER_MISFIT: usize = MISFIT + 13;
pub const RISE: usize = UNDER_MISFIT + 13;
/// A run on a card of another suit that it fits, or on the table, or on a hidden card: by rank.
pub const OTHER_SUIT: usize = RISE + 1;
pub const FLOOR: usize = OTHER_SUIT + 13;
pub const LID: usize = FLOOR + 13;
/// A column, by its hidden cards and then its misfits; and again by its runs.
pub const MISFITS: usize = LID + 13;
pub const RUNS: usize = MISFITS + 6 * 8;
/// The rank of a column's last card, or one that is yet to be seen.
pub const END: usize = RUNS + 6 * 8;
/// The table, by its empty columns, and by its finished suits.
pub const GAPS: usize = END + 14;
pub const FINISHED: usize = GAPS + 5;
pub const COUNT: usize = FINISHED + 9;

pub type Weights = [f32; COUNT];

/// Weights differ with the deals that are left, and with whether the next move is one.
#[derive(Clone, Copy)]
pub struct Stage {
    pub deals_left: u8,
    pub is_dealing: bool,
}

impl Stage {
    pub const COUNT: usize = 12;

    pub const fn index(self) -> usize {
        2 * self.deals_left as usize + self.is_dealing as usize
    }

    pub const fn at(index: usize) -> Stage {
        Stage { deals_left: index as u8 / 2, is_dealing: index % 2 == 1 }
    }
}
