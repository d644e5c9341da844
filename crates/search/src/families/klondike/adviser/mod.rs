//! The adviser: lists the ways to the next unseen card, and plays them out on samples.

mod appraiser;
mod candidates;
mod chance;
mod exact;
mod patterns;
mod plan;
mod playout;
mod route;
mod shortlist;
mod solved_samples;
mod training;
mod tuning;
mod walk;
mod weights;

use baize_rules::{Card, Move, Table};
use rustc_hash::FxHashMap;

use self::appraiser::Appraiser;
use self::exact::Orders;
use self::plan::Plan;
pub use self::plan::is_dead;
pub use self::training::Training;
use self::tuning::Tuning;
use super::solver::bits::{self, Cards};
use super::solver::layout::Layout;
use crate::adviser::{ADVICE_STATES, Position, Seen};
use crate::budget::Meter;
use crate::families::{Planner, Rater, Route, Worth};

/// Plans are made where a card last showed, so that whoever follows one keeps getting it. For a
/// player who has left it, they are made at the last move that cannot be reversed: they then stay
/// the same until another such move, and so following them ends.
pub fn planner() -> Planner {
    let mut made: FxHashMap<Table, Vec<(Plan, Route)>> = FxHashMap::default();
    Box::new(move |seen, states, cancelled| {
        let (played, lasting) = (seen.moves(), seen.moves_to_last_progress());
        let mut plans_after = |moves: usize| {
            let position = seen.after(moves);
            let plan = || with_routes(plan::best(&position, states, cancelled), &position);
            made.entry(position.table.clone()).or_insert_with(plan).clone()
        };
        let (mut plans, mut since) = (plans_after(0), 0);
        let is_followed = |(_, route): &(Plan, Route)| {
            route.moves.len() > lasting && route.moves.starts_with(&played[..lasting])
        };
        if plans.first().is_some_and(is_followed) {
            plans.retain(is_followed);
        } else if !cancelled() {
            (plans, since) = (plans_after(lasting), lasting);
        }
        let onward = |(plan, Route { moves, end }): (Plan, Route)| {
            let moves = rest(seen, &plan, &moves, since, lasting)?;
            (!moves.is_empty()).then_some(Route { moves, end })
        };
        plans.into_iter().filter_map(onward).collect()
    })
}

fn with_routes(plans: Vec<Plan>, from: &Position) -> Vec<(Plan, Route)> {
    let with_route = |plan: Plan| {
        let moves = route::moves(&plan, from, &[])?;
        Some((plan, Route { end: from.table.after(&moves)?, moves }))
    };
    plans.into_iter().filter_map(with_route).collect()
}

/// What is left of a plan whose `moves` begin after `since` of those played.
fn rest(
    seen: &Seen,
    plan: &Plan,
    moves: &[Move],
    since: usize,
    lasting: usize,
) -> Option<Vec<Move>> {
    let followed = moves.strip_prefix(&seen.moves()[since..]).map(<[Move]>::to_vec);
    followed.or_else(|| route::moves(plan, &seen.now(), &seen.moves()[lasting..]))
}

pub const RATER: Rater = Rater { exact_chance, samples, worth, chance: chance::calibrated };

fn exact_chance(ended: &Position, cancelled: &dyn Fn() -> bool) -> Option<f64> {
    Orders::of(ended, Meter::new(ADVICE_STATES, cancelled))?.share_won()
}

fn samples(table: &Table) -> usize {
    Tuning::of(table.rules()).judged_samples
}

fn worth(position: &Position) -> Worth {
    let mut appraiser = Appraiser::of(position);
    Box::new(move |sample| {
        let layout = Layout::for_solving(sample);
        appraiser.forget();
        // The appraiser's own allowance bounds each playout.
        appraiser.worth(&layout, layout.start, &mut Meter::new(u64::MAX, &|| false))
    })
}

pub fn is_safe(table: &Table, card: Card) -> bool {
    bits::from_card(card, table.base()) & walk::foundations(table).safe(&Layout::of(table)) != 0
}

fn unseen_set(position: &Position) -> Cards {
    bits::from_cards(&position.unseen, position.table.base())
}
