//! Agnes: candidates from the solver's wins in a few samples.
//!
//! The ways to clear the cells before a deal are too many to list, and the one that saves a tight
//! game may look poor at every step.

use super::candidates::{self, Candidate};
use crate::adviser::position::Position;
use crate::adviser::samples::Samples;
use crate::budget::Meter;
use crate::families::klondike::solver;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::Action;

/// From up to `count` samples, within `states` in all.
pub fn candidates(
    position: &Position,
    count: usize,
    states: u64,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Candidate> {
    // Its first moves would otherwise turn up cards, which differ from one sample to the next.
    if count == 0 || position.face_down_in_columns() > 0 {
        return Vec::new();
    }
    let mut samples = Samples::of(position);
    let (mut found, mut left) = (Vec::new(), states);
    for to_come in (1..=count as u64).rev() {
        let sample = Layout::for_solving(samples.draw());
        let share = (3 * left / to_come).min(left);
        let mut meter = Meter::new(share, cancelled);
        let win = solver::winning_actions(&sample, &mut meter).unwrap_or_default();
        let is_cancelled = meter.is_empty() && meter.spent() < share;
        if is_cancelled {
            break;
        }
        left -= meter.spent();
        // Whatever follows the last play from a cell can wait until the deal has been seen.
        let before_deal = win.split(|&action| action == Action::Deal).next().unwrap_or_default();
        let last = before_deal.iter().rposition(|action| action.card() & sample.reserve_cards != 0);
        found.extend(last.map(|last| before_deal[..=last].to_vec()));
    }
    candidates::dealing_after(position, found)
}
