use super::lowest_homeward;
use crate::{Move, Pile, Table};

/// The foundation moves that win, lowest card first, when the rest of the game is a formality:
/// the stock and waste are empty, nothing is face down, and no other kind of move is needed.
pub fn finishing_line(table: &Table) -> Option<Vec<Move>> {
    let is_open =
        table.cards(Pile::Waste).is_empty() && Pile::all().all(|pile| table.face_down(pile) == 0);
    if !is_open || table.is_won() {
        return None;
    }
    let mut table = table.clone();
    let mut line = Vec::new();
    while !table.is_won() {
        let next = lowest_homeward(&table, |_| true)?;
        table.play(next).ok()?;
        line.push(next);
    }
    Some(line)
}
