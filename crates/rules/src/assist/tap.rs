use crate::{Lift, Pile, Table, Target};

/// Where a tapped card goes: its foundation, or else the next column to the right that takes it,
/// a filled one before an empty one.
pub fn tap_target(table: &Table, lift: Lift) -> Option<Target> {
    if table.takes(lift, Target::Foundation) {
        return Some(Target::Foundation);
    }
    let (first, fills_its_column) = match lift.from {
        Pile::Column(column) => (column + 1, lift.index == 0),
        _ => (0, false),
    };
    let is_empty = |column| table.cards(Pile::Column(column)).is_empty();
    let columns = table.rules().column_count();
    (first..first + columns)
        .map(|column| column % columns)
        .filter(|&column| table.takes(lift, Target::Column(column)))
        .filter(|&column| !(fills_its_column && is_empty(column)))
        .min_by_key(|&column| is_empty(column))
        .map(Target::Column)
}
