//! With every card known: can this position still be won, and how?
//!
//! `docs/internals/solver.md` has the method, and the argument for each rule that prunes.

mod losing_move;

use baize_rules::{Move, Table};

pub use self::losing_move::{LosingMove, losing_move};
pub use crate::budget::Budget;
use crate::families::Family;

/// What `--short` and the app spend on [`shorten`].
pub const SHORTEN_STATES: u64 = 150_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the real rules.
    Winnable(Vec<Move>),
    /// Proved: no moves win.
    Unwinnable,
    /// The budget ended, the search was cancelled, or no solver is exact for these rules.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// How many states the search visited.
    pub states: u64,
}

/// Decides whether `table` can be won. `cancelled` is asked often, and ends the search.
pub fn solve(table: &Table, budget: Budget, cancelled: &dyn Fn() -> bool) -> Solution {
    match Family::of(table.rules()) {
        Some(family) => family.solve(table, budget, cancelled),
        None => Solution { verdict: Verdict::Unknown, states: 0 },
    }
}

/// A shorter, natural line for `table`, given one that wins; bounded work counted in states.
///
/// It is never longer than `line`. A `line` that does not win comes back as it is.
pub fn shorten(
    table: &Table,
    line: &[Move],
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    match Family::of(table.rules()).filter(|_| table.is_won_by(line)) {
        Some(family) => family.shorten(table, line, budget, cancelled),
        None => line.to_vec(),
    }
}
