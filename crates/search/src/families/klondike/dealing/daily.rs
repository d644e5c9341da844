//! The deal of the day. Frozen: every release must give each date the same deal.
//!
//! So it has a player of its own, and owes nothing to the solver, Hint, the grades or the order
//! of the move generator, all of which may change. `docs/internals/dealing.md` specifies it.

use rand::Rng;
use rand_pcg::Pcg32;

use baize_rules::Lift;
use baize_rules::below;
use baize_rules::{Deal, Game, Move, Pile, Table, Target};

use crate::dealing::MOST_DEALS_TRIED;

/// Games played on each candidate deal.
const ATTEMPTS: usize = 4;

/// Enough draws in a row to show every card that a Klondike stock can show.
const MOST_IDLE_DRAWS: u32 = 25;

pub fn daily(game: Game, rng: &mut Pcg32) -> Option<u32> {
    (0..MOST_DEALS_TRIED).find_map(|_| {
        let number = rng.next_u32();
        let deal = Deal::numbered(game, number).table();
        let wins = (0..ATTEMPTS).filter(|_| wins_by_chance(deal.clone(), rng)).count();
        // One win proves the deal, and two losses show that it does not play itself.
        matches!(wins, 1 | 2).then_some(number)
    })
}

/// Plays any move that makes progress, and draws when there is none.
fn wins_by_chance(mut table: Table, rng: &mut Pcg32) -> bool {
    let mut choices = Vec::new();
    let mut idle_draws = 0;
    while !table.is_won() {
        choices.clear();
        for lift in table.lifts() {
            let targets = table.targets(lift).filter(|&to| makes_progress(&table, lift, to));
            choices.extend(targets.map(|target| (lift.card, target)));
        }
        choices.sort();
        let chosen = if choices.is_empty() {
            idle_draws += 1;
            Move::Draw
        } else {
            idle_draws = 0;
            let (card, target) = choices[below(rng, choices.len() as u32) as usize];
            Move::of(card, target)
        };
        if idle_draws > MOST_IDLE_DRAWS || table.play(chosen).is_err() {
            return false;
        }
    }
    true
}

/// Leaves out the moves that could go round in circles.
fn makes_progress(table: &Table, lift: Lift, target: Target) -> bool {
    match (lift.from, target) {
        (Pile::Foundation(_), _) => false,
        (Pile::Column(_), Target::Column(column)) => {
            let is_whole_run = lift.index == table.first_liftable(lift.from);
            let changes_gaps = lift.index == 0 && table.top(Pile::Column(column)).is_none();
            is_whole_run && !changes_gaps
        }
        _ => true,
    }
}
