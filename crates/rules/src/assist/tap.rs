use std::cmp::Reverse;

use crate::rules::{Lifting, Match};
use crate::{Lift, Pile, Table, Target};

/// Where a tapped card goes: its foundation, or else the next filled column to the right that takes
/// it, or else a free cell, or else an empty column.
pub fn tap_target(table: &Table, lift: Lift) -> Option<Target> {
    if table.takes(lift, Target::Foundation) {
        return Some(Target::Foundation);
    }
    let (first, fills_its_column) = match lift.from {
        Pile::Column(column) => (column + 1, lift.index == 0),
        _ => (0, false),
    };
    let count = table.rules().column_count();
    let columns = (first..first + count).map(|column| Target::Column(column % count));
    let (gaps, filled): (Vec<_>, Vec<_>) = (columns.filter(|&column| table.takes(lift, column)))
        .partition(|column| table.top(column.pile(lift.card)).is_none());
    let mut cells = (0..table.rules().free_cells).map(Target::FreeCell);
    (filled.into_iter().min_by_key(|&column| Reverse(joins(table, lift, column))))
        .or_else(|| cells.find(|&cell| table.takes(lift, cell)))
        .or(gaps.first().copied().filter(|_| !fills_its_column))
}

/// Where only one suit moves together: how long a run of its suit the card would be put on.
pub(super) fn joins(table: &Table, lift: Lift, target: Target) -> usize {
    let column = target.pile(lift.card);
    let is_its_suit = table.rules().lifting == Lifting::Run(Match::SameSuit)
        && table.top(column).is_some_and(|top| top.suit() == lift.card.suit());
    if is_its_suit { table.cards(column).len() - table.first_liftable(column) } else { 0 }
}
