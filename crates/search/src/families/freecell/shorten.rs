//! A short line: a beam of the most promising positions, one move further at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baize_rules::{Move, Table};
use rustc_hash::FxHashSet;

use super::board::{Action, winning_moves};
use super::effort::Weights;
use super::search::{Ending, start};
use crate::budget::{Budget, Meter};

/// No short win has more moves than this, besides those that go home.
const DEEPEST: u64 = 75;
const WIDEST: u64 = 2_000;

/// `win` must win.
pub fn shorten(
    table: &Table,
    win: &[Move],
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let mut meter = Meter::new(budget.states, cancelled);
    let width = (budget.states / DEEPEST).clamp(1, WIDEST) as usize;
    let Ending::Won(actions) = beam(table, &Weights::SHORTENING, width, &mut meter) else {
        return win.to_vec();
    };
    let short = winning_moves(table, true, &actions);
    short.filter(|short| short.len() <= win.len()).unwrap_or_else(|| win.to_vec())
}

/// It is lost only if the beam held every position, and then only for a player who is eager.
pub fn beam(table: &Table, weights: &Weights, width: usize, meter: &mut Meter) -> Ending {
    let mut boards = vec![start(table, weights, true)];
    let mut kept = FxHashSet::from_iter([boards[0].key]);
    // For each move: the parent of each position that was kept, and the move from there.
    let mut levels: Vec<Vec<(u32, Action)>> = Vec::new();
    let (mut children, mut has_dropped) = (Vec::new(), false);
    while boards.first().is_some_and(|best| !best.is_won()) {
        for (parent, board) in (0..).zip(&boards) {
            if levels.len() == DEEPEST as usize || !meter.spend() {
                return Ending::Stopped;
            }
            board.each_action(|action| {
                let child = board.after(action, weights);
                let effort = if child.is_won() { i32::MIN } else { weights.effort(&child) };
                children.push(Reverse((effort, parent, action)));
            });
        }
        let (mut best, mut level) = (BinaryHeap::from(children), Vec::with_capacity(width));
        let mut next = Vec::with_capacity(width);
        while next.len() < width
            && let Some(Reverse((_, parent, action))) = best.pop()
        {
            let child = boards[parent as usize].after(action, weights);
            if kept.insert(child.key) {
                next.push(child);
                level.push((parent, action));
            }
        }
        has_dropped |= !best.is_empty();
        best.clear();
        (boards, children) = (next, best.into_vec());
        levels.push(level);
    }
    if boards.is_empty() {
        return if has_dropped { Ending::Stopped } else { Ending::Lost };
    }
    let back = levels.iter().rev().scan(0, |at, level| {
        let (parent, action) = level[*at];
        *at = parent as usize;
        Some(action)
    });
    let mut actions: Vec<Action> = back.collect();
    actions.reverse();
    Ending::Won(actions)
}
