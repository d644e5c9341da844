//! The searches of FreeCell. Nothing is hidden, so the adviser is the solver.
//!
//! `docs/internals/freecell.md` has the method.

mod board;
mod dealing;
mod effort;
mod search;
mod shorten;

use baize_rules::rules::{Foundations, Gaps, Lifting, Match, Stock};
use baize_rules::{Rules, Suit};

pub use self::board::is_safe;
pub use self::dealing::{daily, suits};
pub use self::search::solve;
pub use self::shorten::shorten;
use super::Route;
use crate::adviser::Position;
use crate::solver::{Budget, SHORTEN_STATES, Verdict};

/// A lost game is called dead only when so few positions are left that the player is about to see it.
const DEAD_STATES: u64 = 250;

pub fn covers(rules: &Rules) -> bool {
    (rules.suits, rules.columns.len()) == (&Suit::ALL, board::COLUMNS)
        && rules.hides_nothing()
        && !rules.deals_base
        && !rules.columns_wrap
        && rules.foundations == Foundations::BySuit { returns: false }
        && (rules.building, rules.lifting) == (Match::OtherColour, Lifting::ShortRun)
        && (rules.gaps, rules.stock) == (Gaps::AnyCard, Stock::None)
}

/// A short win, if there is one.
pub fn plan(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Vec<Route> {
    let table = &position.table;
    let Verdict::Winnable(win) = solve(table, Budget::states(states), cancelled).verdict else {
        return Vec::new();
    };
    let moves = shorten(table, &win, Budget::states(SHORTEN_STATES.min(states) / 4), cancelled);
    table.after(&moves).map(|end| Route { moves, end }).into_iter().collect()
}

pub fn is_dead(position: &Position) -> bool {
    solve(&position.table, Budget::states(DEAD_STATES), &|| false).verdict == Verdict::Unwinnable
}
