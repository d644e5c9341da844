//! Making a move, and taking it back.

use super::{IllegalMove, Shift, Table};
use crate::rules::{Foundations, Match};
use crate::{Card, Move, Pile};

/// What a move did: enough to reverse it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Cards went from the stock to the waste.
    Turned(u8),
    /// The waste went back to the stock.
    Recycled,
    /// A card went from the stock to each of `count` piles.
    Dealt { count: u8, finished: Finished },
    /// `card` led `count` cards; `flipped` if their leaving turned a card up.
    Moved { card: Card, from: Pile, to: Pile, count: u8, flipped: bool, finished: Finished },
}

/// The whole suits that a move completed, and that then left the table. A bit for each column.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Finished {
    columns: u16,
    flipped: u16,
}

impl Finished {
    pub const fn suits(self) -> u32 {
        self.columns.count_ones()
    }

    /// The columns in which a card turned up when its suit left.
    pub fn turned_up(self) -> impl Iterator<Item = Pile> {
        (0..16).filter(move |bit| self.flipped >> bit & 1 == 1).map(Pile::Column)
    }
}

impl Step {
    pub fn finished(self) -> Finished {
        match self {
            Step::Dealt { finished, .. } | Step::Moved { finished, .. } => finished,
            Step::Turned(_) | Step::Recycled => Finished::default(),
        }
    }

    /// The columns in which it turned a card up.
    pub fn turned_up(self) -> impl Iterator<Item = Pile> {
        let left =
            if let Step::Moved { from, flipped: true, .. } = self { Some(from) } else { None };
        left.into_iter().chain(self.finished().turned_up())
    }
}

impl Table {
    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Step, IllegalMove> {
        let Some(Shift { card, from, index, to }) = self.resolve(chosen)? else {
            return Ok(self.draw());
        };
        let count = (self.cards(from).len() - index) as u8;
        let flipped = self.carry(from, to, count);
        Ok(Step::Moved { card, from, to, count, flipped, finished: self.finish_suits() })
    }

    /// Reverses `step`, which must be the last one that [`Table::play`] returned.
    pub fn undo(&mut self, step: Step) {
        match step {
            Step::Turned(count) => self.turn_over(Pile::Waste, Pile::Stock, count),
            Step::Recycled => {
                self.turn_over(Pile::Stock, Pile::Waste, self.cards(Pile::Stock).len() as u8);
                self.recycles_left = self.recycles_left.map(|left| left + 1);
            }
            Step::Dealt { count, finished } => {
                self.bring_back(finished);
                for pile in self.rules.dealt_piles().take(count.into()).rev() {
                    self.piles.shift(pile, Pile::Stock, 1);
                }
            }
            Step::Moved { from, to, count, flipped, finished, .. } => {
                self.bring_back(finished);
                self.carry_back(from, to, count, flipped);
            }
        }
    }

    fn draw(&mut self) -> Step {
        let left = self.cards(Pile::Stock).len() as u8;
        match self.rules.turn() {
            None => Step::Dealt { count: self.deal_from_stock(), finished: self.finish_suits() },
            Some(_) if left == 0 => {
                self.turn_over(Pile::Waste, Pile::Stock, self.cards(Pile::Waste).len() as u8);
                self.recycles_left = self.recycles_left.map(|left| left - 1);
                Step::Recycled
            }
            Some(count) => {
                self.turn_over(Pile::Stock, Pile::Waste, count.min(left));
                Step::Turned(count.min(left))
            }
        }
    }

    /// Returns how many piles got a card.
    pub(super) fn deal_from_stock(&mut self) -> u8 {
        let piles = self.rules.dealt_piles().take(self.cards(Pile::Stock).len());
        let count = piles.len() as u8;
        piles.for_each(|pile| self.piles.shift(Pile::Stock, pile, 1));
        count
    }

    fn finish_suits(&mut self) -> Finished {
        let mut finished = Finished::default();
        if self.rules.foundations == Foundations::WholeSuits {
            for (bit, column) in self.columns().enumerate() {
                if self.ends_in_a_whole_suit(column) {
                    let flipped = self.carry(column, Pile::Finished(self.finished_suits()), 13);
                    finished.columns |= 1 << bit;
                    finished.flipped |= u16::from(flipped) << bit;
                }
            }
        }
        finished
    }

    fn ends_in_a_whole_suit(&self, column: Pile) -> bool {
        let face_up = &self.cards(column)[self.face_down(column)..];
        face_up.last_chunk::<13>().is_some_and(|suit| {
            suit.windows(2).all(|pair| self.follows(pair[1], pair[0], Match::SameSuit))
        })
    }

    fn bring_back(&mut self, Finished { mut columns, flipped }: Finished) {
        while let Some(bit) = columns.checked_ilog2() {
            let (column, pile) =
                (Pile::Column(bit as u8), Pile::Finished(self.finished_suits() - 1));
            self.carry_back(column, pile, 13, flipped >> bit & 1 == 1);
            columns ^= 1 << bit;
        }
    }

    /// Moves the top cards as one. Returns whether that turned a card up.
    fn carry(&mut self, from: Pile, to: Pile, count: u8) -> bool {
        self.piles.shift(from, to, count);
        let Pile::Column(column) = from else { return false };
        let left = self.cards(from).len();
        let flips = left > 0 && left == self.face_down(from);
        self.face_down[usize::from(column)] -= u8::from(flips);
        flips
    }

    fn carry_back(&mut self, from: Pile, to: Pile, count: u8, flipped: bool) {
        if let (true, Pile::Column(column)) = (flipped, from) {
            self.face_down[usize::from(column)] += 1;
        }
        self.piles.shift(to, from, count);
    }

    /// Moves cards one by one, which reverses their order.
    fn turn_over(&mut self, from: Pile, to: Pile, count: u8) {
        self.piles.shift(from, to, count);
        self.piles.reverse_top(to, count);
    }
}
