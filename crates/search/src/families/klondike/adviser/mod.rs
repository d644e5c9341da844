//! The adviser: lists the ways to the next unseen card, and plays them out on samples.

mod appraiser;
mod candidates;
mod chance;
mod plan;
mod playout;
mod route;
mod shortlist;
mod solved_samples;
mod tuning;
mod walk;
mod weights;

use baize_rules::{Card, Move, Table};

use self::appraiser::Appraiser;
pub use self::chance::calibrated as chance;
use self::plan::Plan;
use super::solver::bits::{self, Cards};
use super::solver::is_lost;
use super::solver::layout::Layout;
use crate::adviser::{Choice, Position, Seen};
use crate::budget::Meter;
use crate::explain;
use crate::families::Worth;

/// The most that [`is_dead`] spends.
const DEAD_STATES: u64 = 10_000;

/// For a judge's playout of one of the last few ways that the cards can lie.
const THOROUGH_STATES: u64 = 5_000;

/// Plans are made where a card last showed, so that whoever follows one keeps getting it. For a
/// player who has left it, they are made at the last move that cannot be reversed: they then stay
/// the same until another such move, and so following them ends.
pub fn choices(seen: &Seen, states: u64, cancelled: &dyn Fn() -> bool) -> Vec<Choice> {
    let (start, now, played) = (seen.after(0), seen.now(), seen.moves());
    let plans = plan::best(&start, states, cancelled);
    let followed = |plan: &Plan| {
        let moves = route::moves(plan, &start, &[])?;
        choice(plan, &now, moves.strip_prefix(played)?.to_vec())
    };
    if let Some(best) = plans.first().and_then(followed) {
        return [best].into_iter().chain(plans[1..].iter().filter_map(followed)).collect();
    }
    if cancelled() {
        return Vec::new();
    }
    let lasting = seen.moves_to_last_progress();
    let plans =
        if lasting == 0 { plans } else { plan::best(&seen.after(lasting), states, cancelled) };
    let rerouted = |plan| choice(plan, &now, route::moves(plan, &now, &played[lasting..])?);
    plans.iter().filter_map(rerouted).collect()
}

fn choice(plan: &Plan, now: &Position, moves: Vec<Move>) -> Option<Choice> {
    let reasons = explain::reasons(now, &moves);
    (!moves.is_empty()).then_some(Choice { moves, reasons, chance: plan.chance })
}

pub fn is_dead(position: &Position) -> bool {
    match position.unseen.is_empty() {
        true => is_lost(&position.table, DEAD_STATES),
        false => candidates::are_none(position, &mut Meter::new(DEAD_STATES, &|| false)),
    }
}

pub fn worth(position: &Position, is_exact: bool) -> Worth {
    let mut appraiser = match is_exact {
        true => Appraiser::thorough(position, THOROUGH_STATES),
        false => Appraiser::of(position),
    };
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
