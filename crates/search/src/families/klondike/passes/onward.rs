//! Whether any moves can still show a card or win; or, in play for points, gain one.

use baize_rules::Move;
use rustc_hash::FxHashSet;

use crate::adviser::Position;
use crate::budget::Meter;
use crate::families::klondike::solver::bits::{self, Cards};
use crate::families::klondike::solver::choices::{each_choice, settle};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::line::Replay;
use crate::families::klondike::solver::path::lazy_actions;
use crate::families::klondike::solver::state::{Action, State};

pub enum Onward {
    By(Vec<Move>),
    None,
    Unknown,
}

/// Breadth-first through the solver's choices, which lose no way on. The stock must have been seen.
pub fn onward(position: &Position, meter: &mut Meter) -> Onward {
    let layout = Layout::of(&position.table);
    let unseen: Cards = bits::from_cards(&position.unseen, layout.base);
    let enough =
        if position.table.rules().for_points { position.table.cards_home() + 1 } else { 52 };
    let is_there = |it: &State| it.shown & unseen != 0 || it.home.count_ones() as usize >= enough;
    let mut first = Vec::new();
    let start = settle(&layout, layout.start, |forced| first.push(forced));
    let (mut reached, mut seen) = (vec![(start, first)], FxHashSet::default());
    for next in 0.. {
        let Some((state, so_far)) = reached.get(next).cloned() else { break };
        let mut along = so_far.iter().scan(layout.start, |state, &action| {
            *state = state.after(&layout, action);
            Some(*state)
        });
        if let Some(last) = along.position(|state| is_there(&state)) {
            return moves(position, &so_far[..=last]).map_or(Onward::Unknown, Onward::By);
        } else if !meter.spend() {
            return Onward::Unknown;
        }
        each_choice(&layout, &state, |ready, action| {
            let mut made = [&so_far[..], &lazy_actions(&state, &ready), &[action]].concat();
            let child = settle(&layout, ready.after(&layout, action), |it| made.push(it));
            if seen.insert((child.key(), child.cursor)) {
                reached.push((child, made));
            }
        });
    }
    Onward::None
}

fn moves(position: &Position, actions: &[Action]) -> Option<Vec<Move>> {
    let mut replay = Replay::from(&position.table);
    actions.iter().try_for_each(|&action| replay.perform(action, actions))?;
    Some(replay.moves)
}
