//! The only part of a review that looks at cards the player never saw.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::adviser::{Judge, Seen};
use crate::solver::{Budget, Verdict, solve};
use baize_rules::Table;

/// Settles all but a few deals in a thousand.
const PROOF_STATES: u64 = 1_000_000;
/// Many times the longest game that the adviser has played.
const MOST_MOVES: usize = 5_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Hindsight {
    AdviserWins,
    AdviserLoses,
    /// Proved, with every card known.
    NeverWinnable,
}

impl Hindsight {
    /// `None` if it was cancelled.
    pub fn of(deal: &Table, cancelled: &dyn Fn() -> bool) -> Option<Hindsight> {
        if is_winnable(deal, cancelled) == Some(false) {
            return Some(Hindsight::NeverWinnable);
        }
        let wins = advisers_win(deal, cancelled)?.is_some();
        Some(if wins { Hindsight::AdviserWins } else { Hindsight::AdviserLoses })
    }
}

/// How many moves the adviser takes to win a deal, if it does. `None` if it was cancelled.
pub fn advisers_win(deal: &Table, cancelled: &dyn Fn() -> bool) -> Option<Option<usize>> {
    let (mut table, mut moves) = (deal.clone(), Vec::new());
    while moves.len() < MOST_MOVES {
        let best = Judge::new(cancelled).best_moves(&Seen::new(deal, &moves).ok()?);
        if cancelled() {
            return None;
        } else if best.is_empty() {
            break;
        }
        table = table.after(&best)?;
        moves.extend(best);
    }
    Some(table.is_won().then_some(moves.len()))
}

/// `None` if the solver could not tell.
pub fn is_winnable(deal: &Table, cancelled: &dyn Fn() -> bool) -> Option<bool> {
    // A loss with two packs is proved at once, or not at all.
    let states = if deal.rules().repeats_faces() { PROOF_STATES / 100 } else { PROOF_STATES };
    match solve(deal, Budget::states(states), cancelled).verdict {
        Verdict::Winnable(_) => Some(true),
        Verdict::Unwinnable => Some(false),
        Verdict::Unknown => None,
    }
}
