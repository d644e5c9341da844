//! The searches of Klondike and Agnes Bernauer, on sets of 52 cards as bits.

mod adviser;
mod dealing;
pub mod passes;
mod scope;
mod solver;

pub use adviser::{RATER, Training, is_dead, is_safe, planner};
pub use dealing::{daily, suits};
pub use scope::covers;
pub use solver::{shorten, solve};

/// How many columns there are, and how many reserve cells in a game that has them.
const COLUMNS: u8 = 7;
