//! From any win to a short one, by beam search.

use super::deadlock::is_deadlocked;
use super::layout::Layout;
use super::reorder::reorder;
use super::search::{Ending, Search};
use super::{beam, line};
use crate::budget::Budget;
use crate::budget::Meter;
use baize_rules::{Move, Table};

/// Which states a beam keeps.
enum Keep {
    Hopeful,
    /// Slower, but it cannot fill up with states that are already lost.
    Proved,
}

/// Each beam is guided by the best line so far. The widest takes about a millisecond a layer.
const BEAMS: [(u64, Keep); 3] = [(16, Keep::Hopeful), (16, Keep::Proved), (2048, Keep::Hopeful)];

/// A state whose win takes longer than this to find is passed over.
const PROOF_STATES: u64 = 60;

/// The most that a beam keeps for one state, with its vectors and its map just doubled.
const STATE_BYTES: usize = 160;

/// For most lines, more work than this would save only a move or two.
const QUICK_STATES: u64 = 100_000;
/// A line that is still longer than this is worth a larger budget in full.
const TEDIOUS_MOVES: usize = 150;

/// `win` must win.
pub fn shorten(
    table: &Table,
    win: &[Move],
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    // The beams count on a stock that comes round.
    if table.passes_left().is_some() {
        return without_spare_moves(table, win.to_vec(), cancelled);
    }
    let quick = Budget { states: budget.states.min(QUICK_STATES), ..budget };
    let is_worth_more = |line: &[Move]| budget != quick && line.len() > TEDIOUS_MOVES;
    let mut line = by_beams(table, win.to_vec(), quick, cancelled);
    if is_worth_more(&line) {
        line = by_beams(table, line, budget, cancelled);
    }
    if is_worth_more(&line) && table.rules().stock_comes_round() {
        line = reorder(table, line, cancelled);
    }
    line
}

fn by_beams(
    table: &Table,
    mut best: Vec<Move>,
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let layout = Layout::of(table);
    let mut judge = Search::new(Layout::for_solving(table), budget.memory_bytes / 8);
    let most_states = budget.states.min((budget.memory_bytes / 8 * 7 / STATE_BYTES) as u64);
    let mut meter = Meter::new(most_states, cancelled);
    for (width, keep) in BEAMS {
        let guide = line::actions(&layout, &best);
        let width = width.min(meter.left() / (guide.len() as u64 + 1)) as usize;
        let found = beam::search(&layout, &guide, width, &mut meter, |state, meter| match keep {
            Keep::Hopeful => !is_deadlocked(&layout, state),
            Keep::Proved => judge.attempt(*state, PROOF_STATES, meter) == Ending::Won,
        });
        if let Some(moves) = found
            .and_then(|actions| line::moves(table, &actions))
            .map(|moves| without_spare_moves(table, moves, cancelled))
            && moves.len() < best.len()
        {
            best = moves;
        }
    }
    best
}

/// A beam may have dropped the line that does without some move.
fn without_spare_moves(
    table: &Table,
    mut line: Vec<Move>,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let (mut table, mut done) = (table.clone(), 0);
    while done < line.len() && !cancelled() {
        if table.is_won_by(&line[done + 1..]) {
            line.remove(done);
        } else if table.play(line[done]).is_ok() {
            done += 1;
        } else {
            break;
        }
    }
    line
}
