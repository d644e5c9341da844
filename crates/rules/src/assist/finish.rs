use super::{Hint, hint, lowest_homeward};
use crate::rules::Foundations;
use crate::{Move, Pile, Step, Table, Target};

/// The foundation moves that win, lowest card first, when the rest of the game is a formality:
/// the stock and waste are empty, nothing is face down, and no other kind of move is needed.
/// Where whole suits are gathered, it is the hints that win.
pub fn finishing_line(table: &Table) -> Option<Vec<Move>> {
    let is_open = table.cards(Pile::Waste).is_empty()
        && table.rules().piles().all(|pile| table.face_down(pile) == 0);
    if !is_open || table.is_won() {
        return None;
    }
    let mut table = table.clone();
    let mut line = Vec::new();
    while !table.is_won() {
        let next = match (table.rules().foundations, hint(&table, false)) {
            (Foundations::WholeSuits, Hint::Play(next)) => next,
            _ => lowest_homeward(&table, |_| true)?,
        };
        table.play(next).ok()?;
        line.push(next);
    }
    Some(line)
}

/// The draws and foundation moves that win, if those alone can, once no column hides a card.
pub fn early_finishing_line(table: &Table) -> Option<Vec<Move>> {
    let is_open = table.columns().all(|pile| table.face_down(pile) == 0);
    if !is_open || table.rules().turn().is_none() || table.is_won() {
        return None;
    }
    let tried = vec![0; HEIGHTS.pow(4)];
    let mut search = Search { table: table.clone(), line: Vec::new(), tried };
    search.wins().then(|| search.line.into_iter().map(|(next, _)| next).collect())
}

/// A foundation holds from 0 to 13 cards.
const HEIGHTS: usize = 14;

/// Sending a column's card home never hurts. Taking one from the waste may, where that regroups
/// the draws, so each is tried both ways.
struct Search {
    table: Table,
    line: Vec<(Move, Step)>,
    /// By the heights of the foundations, which say what is left: a bit for each size of waste,
    /// in each pass that is counted.
    tried: Vec<u128>,
}

impl Search {
    fn wins(&mut self) -> bool {
        while let Some(next) = lowest_homeward(&self.table, |lift| lift.from != Pile::Waste)
            && self.play(next)
        {}
        if self.table.is_won() {
            return true;
        }
        let size = |pile| self.table.cards(pile).len();
        let heights = Pile::foundations().fold(0, |index, pile| index * HEIGHTS + size(pile));
        let pass = usize::from(self.table.passes_left().unwrap_or(1) - 1);
        let waste = 1 << (size(Pile::Waste) + 37 * pass);
        if self.tried[heights] & waste != 0 {
            return false;
        }
        self.tried[heights] |= waste;

        let home = self.table.top(Pile::Waste).map(|card| Move::of(card, Target::Foundation));
        let played = self.line.len();
        home.into_iter().chain([Move::Draw]).any(|next| {
            for (_, step) in self.line.drain(played..).rev() {
                self.table.undo(step);
            }
            self.play(next) && self.wins()
        })
    }

    fn play(&mut self, next: Move) -> bool {
        self.table.play(next).map(|step| self.line.push((next, step))).is_ok()
    }
}
