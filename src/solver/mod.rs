//! The exact solver: can this position still be won, with every card known?
//!
//! `docs/solver.md` has the method, and the argument for each rule that prunes.

mod beam;
mod bits;
mod choices;
mod deadlock;
mod layout;
mod line;
mod memo;
mod meter;
mod order;
mod plan;
mod reserve;
mod room;
mod search;
mod state;

use self::layout::Layout;
use self::meter::Meter;
use self::search::{Outcome, Search};
use crate::rules::Stock;
use crate::{Move, Table};

/// What `--short` and the app spend on [`shorten`].
pub const SHORTEN_STATES: u64 = 500_000;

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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the real rules.
    Winnable(Vec<Move>),
    /// Proved: no moves win.
    Unwinnable,
    /// The budget ended, or the search was cancelled.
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
    let mut layout = Layout::of(table);
    if table.rules().stock == Stock::Turns(1) {
        layout = layout.opened();
    }
    let mut search = Search::new(Meter::new(budget.states, cancelled), budget.memory_bytes);
    let verdict = match search.run(&layout) {
        Outcome::Lost => Verdict::Unwinnable,
        Outcome::Stopped => Verdict::Unknown,
        Outcome::Won => {
            search.path.reverse();
            let actions = plan::actions(&layout, &search.path);
            let moves = actions.and_then(|actions| line::moves(table, &actions));
            debug_assert!(moves.is_some(), "the real rules refuse a line for {table:?}");
            moves.map_or(Verdict::Unknown, Verdict::Winnable)
        }
    };
    Solution { verdict, states: search.meter.spent() }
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
    let mut best = line.to_vec();
    let mut end = table.clone();
    if !(line.iter().all(|&played| end.play(played).is_ok()) && end.is_won()) {
        return best;
    }
    let layout = Layout::of(table);
    let mut meter = Meter::new(budget.states, cancelled);
    let mut width = 20;
    while !meter.is_empty() {
        let guide = line::actions(&layout, &best);
        let w = width.min(meter.left() / (guide.len() as u64 + 1));
        let found = beam::search(&layout, &guide, w as usize, &mut meter);
        if let Some(moves) = found.and_then(|actions| line::moves(table, &actions))
            && moves.len() < best.len()
        {
            best = moves;
        }
        if w < width {
            break;
        }
        width = width * 4;
    }
    best
}
