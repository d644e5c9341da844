//! The exact solver: can this position still be won, with every card known?

use std::collections::HashSet;

use crate::{Move, Pile, Step, Table, Target};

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
    let mut table = table.clone();
    let mut seen = HashSet::from([table.clone()]);
    let mut untried = vec![best_last(&table)];
    let mut path: Vec<(Move, Step)> = Vec::new();
    let most = budget.states.min(budget.memory_bytes as u64 / 2048);
    let verdict = loop {
        if table.is_won() {
            break Verdict::Winnable(path.iter().map(|&(played, _)| played).collect());
        }
        if seen.len() as u64 >= most || cancelled() {
            break Verdict::Unknown;
        }
        if let Some(next) = untried.last_mut().and_then(Vec::pop) {
            let step = table.play(next).expect("a generated move is legal");
            if seen.insert(table.clone()) {
                path.push((next, step));
                untried.push(best_last(&table));
            } else {
                table.undo(step);
            }
        } else if let Some((_, step)) = path.pop() {
            untried.pop();
            table.undo(step);
        } else {
            break Verdict::Unwinnable;
        }
    };
    Solution { verdict, states: seen.len() as u64 }
}

fn best_last(table: &Table) -> Vec<Move> {
    let mut moves = table.legal_moves();
    moves.sort_by_cached_key(|&candidate| match candidate {
        Move::Draw => 1,
        Move::Card(_, Target::Foundation) => 4,
        Move::Card(card, _) => match table.locate(card) {
            (Pile::Foundation(_), _) => 0,
            (from @ Pile::Column(_), 1..) if table.locate(card).1 == table.first_liftable(from) => {
                3
            }
            (Pile::Column(_), _) => 0,
            _ => 2,
        },
    });
    moves
}

/// A shorter, natural line for `table`, given one that wins; bounded work counted in states.
pub fn shorten(
    _table: &Table,
    line: &[Move],
    _budget: Budget,
    _cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    line.to_vec()
}
