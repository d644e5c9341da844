//! The reference: every position that the real move generator reaches, with no pruning at all.

use std::collections::HashSet;

use baize_engine::{Move, Pile, Table};

#[derive(Debug, PartialEq, Eq)]
pub enum Truth {
    Won,
    Lost,
    TooLarge,
}

pub fn exhaust(table: &Table, most_positions: usize) -> Truth {
    exhaust_with(table, most_positions, |table, _| table.legal_moves())
}

/// Plays by a narrower rule, which is told the last move and gives the moves that it allows.
pub fn exhaust_with(
    table: &Table,
    most_positions: usize,
    rule: impl Fn(&Table, Option<Move>) -> Vec<Move>,
) -> Truth {
    let mut seen = HashSet::new();
    let mut open = vec![(table.clone(), None)];
    while let Some((table, last_move)) = open.pop() {
        if table.is_won() {
            return Truth::Won;
        }
        let moves = rule(&table, last_move);
        // A rule may allow a position more moves after one arrival than after another.
        if !seen.insert((picture(&table), moves.len())) {
            continue;
        }
        if seen.len() > most_positions {
            return Truth::TooLarge;
        }
        open.extend(moves.into_iter().map(|next| (table.after(&[next]).unwrap(), Some(next))));
    }
    Truth::Lost
}

/// Every pile in full, with the columns in sorted order, since no rule tells them apart.
fn picture(table: &Table) -> Vec<u8> {
    let mut columns: Vec<Pile> = table.columns().collect();
    columns.sort_by_key(|&column| table.cards(column).first().copied());
    let mut free_cells: Vec<Pile> = (0..table.rules().free_cells).map(Pile::FreeCell).collect();
    free_cells.sort_by_key(|&cell| table.top(cell));
    columns.extend(free_cells);
    let mut bytes = Vec::with_capacity(96);
    bytes.extend(table.passes_left());
    for pile in [Pile::Stock, Pile::Waste].into_iter().chain(table.cells()).chain(columns) {
        bytes.extend([table.cards(pile).len() as u8, table.face_down(pile) as u8]);
        bytes.extend(table.cards(pile).iter().map(|card| card.index() as u8));
    }
    bytes
}
