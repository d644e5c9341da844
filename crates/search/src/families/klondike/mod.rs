//! The searches of Klondike and Agnes Bernauer, on sets of 52 cards as bits.

mod adviser;
mod scope;
mod solver;

pub use adviser::{Training, chance, exact_chance, is_dead, is_safe, planner, samples, worth};
pub use scope::covers;
pub use solver::{shorten, solve};

/// How many columns there are, and how many reserve cells in a game that has them.
const COLUMNS: u8 = 7;
