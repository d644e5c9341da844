//! The exact solver. `docs/internals/solver.md` has the argument for each rule that prunes.

pub(super) mod beam;
pub(super) mod bits;
mod building;
pub(super) mod choices;
pub(super) mod deadlock;
pub(super) mod layout;
mod limited;
pub(super) mod line;
pub(super) mod memo;
pub(super) mod path;
mod promise;
mod relaxation;
mod reorder;
pub(super) mod reserve;
pub(super) mod restarts;
mod room;
pub(super) mod search;
mod shorten;
pub(super) mod state;

use baize_rules::Table;

use self::layout::Layout;
use self::restarts::Restarts;
use self::search::Ending;
pub use self::shorten::shorten;
use crate::budget::{Budget, Meter};
use crate::solver::{Solution, Verdict};

/// Enough for the short searches that the adviser makes, and quick to set up.
const SMALL_MEMORY: usize = 2 << 20;

pub fn solve(table: &Table, budget: Budget, cancelled: &dyn Fn() -> bool) -> Solution {
    let layout = Layout::for_solving(table);
    let mut meter = Meter::new(budget.states, cancelled);
    let mut restarts = Restarts::new(layout.clone(), budget.memory_bytes);
    let verdict = match restarts.run(&mut meter) {
        Ending::Lost => Verdict::Unwinnable,
        Ending::Stopped => Verdict::Unknown,
        Ending::Won => path::actions(&layout, &restarts.path())
            .and_then(|actions| line::moves(table, &actions))
            .map_or(Verdict::Unknown, Verdict::Winnable),
    };
    Solution { verdict, states: meter.spent() }
}

/// A win from the start of `layout`, in the solver's own terms, if one is found within the meter.
pub fn winning_actions(layout: &Layout, meter: &mut Meter) -> Option<Vec<state::Action>> {
    let mut restarts = Restarts::new(layout.clone(), SMALL_MEMORY);
    (restarts.run(meter) == Ending::Won).then(|| path::actions(layout, &restarts.path()))?
}
