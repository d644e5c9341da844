//! From any win to a short one, by beam searches that grow wider.

use super::layout::Layout;
use super::meter::Meter;
use super::{Budget, beam, line};
use crate::{Move, Table};

/// Each beam is guided by the best line so far. The widest takes about a millisecond a layer.
const WIDTHS: [u64; 4] = [16, 64, 512, 2048];

/// The most that a beam keeps for one state, with its vectors and its map just doubled.
const STATE_BYTES: usize = 160;

/// A shorter, natural line for `table`, given one that wins; bounded work counted in states.
///
/// It is never longer than `line`. A `line` that does not win comes back as it is.
pub fn shorten(
    table: &Table,
    line: &[Move],
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let mut best = line.to_vec();
    if !wins(table, line) {
        return best;
    }
    let layout = Layout::of(table);
    let mut meter =
        Meter::new(budget.states.min((budget.memory_bytes / STATE_BYTES) as u64), cancelled);
    for width in WIDTHS {
        let guide = line::actions(&layout, &best);
        let affordable = meter.left() / (guide.len() as u64 + 1);
        let found = beam::search(&layout, &guide, width.min(affordable) as usize, &mut meter);
        if let Some(moves) = found
            .and_then(|actions| line::moves(table, &actions))
            .map(|moves| without_spare_moves(table, moves, cancelled))
            && moves.len() < best.len()
        {
            best = moves;
        }
        if affordable < width {
            break;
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
        if wins(&table, &line[done + 1..]) {
            line.remove(done);
        } else if table.play(line[done]).is_ok() {
            done += 1;
        } else {
            break;
        }
    }
    line
}

fn wins(table: &Table, line: &[Move]) -> bool {
    let mut table = table.clone();
    line.iter().all(|&next| table.play(next).is_ok()) && table.is_won()
}
