//! Between a move as it is written and the piles that it joins.

use super::{Lift, Table};
use crate::{Card, Move, Pile, Target};

/// A legal move of cards from one pile to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shift {
    /// It leads any others.
    pub card: Card,
    pub from: Pile,
    /// The card's place in that pile, from the most buried.
    pub index: usize,
    pub to: Pile,
}

/// A move that the rules refuse. It names no face-down card's place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("there is nothing left to draw")]
    NothingToDraw,
    #[error("every column must have a card before the stock is dealt")]
    GapBeforeDeal,
    #[error("{0} cannot be picked up")]
    CannotLift(Card),
    #[error("{0} cannot go to {1}")]
    DoesNotFit(Card, Pile),
    #[error("more than one {0} can go there: name the column that it leaves, as in t3:{0}-t1")]
    Ambiguous(Card),
}

impl Table {
    /// What a move would do here: `None` for a click on the stock.
    pub fn resolve(&self, chosen: Move) -> Result<Option<Shift>, IllegalMove> {
        let Move::Card { card, from, to } = chosen else {
            return match self.can_draw() {
                true => Ok(None),
                false if self.top(Pile::Stock).is_some() => Err(IllegalMove::GapBeforeDeal),
                false => Err(IllegalMove::NothingToDraw),
            };
        };
        let is_named = |lift: &Lift| {
            lift.card == card && from.is_none_or(|column| lift.from == Pile::Column(column))
        };
        let Lift { from, index, .. } = match self.rules.repeats_faces() {
            true => self.only_fitting(self.lifts().filter(is_named), card, to)?,
            false => self.only_fitting(self.lift(card).into_iter().filter(is_named), card, to)?,
        };
        Ok(Some(Shift { card, from, index, to: to.pile(card) }))
    }

    /// The piles that a move joins, if it is a legal move of a card.
    pub fn shift_of(&self, chosen: Move) -> Option<Shift> {
        self.resolve(chosen).ok()?
    }

    fn only_fitting(
        &self,
        lifts: impl Iterator<Item = Lift>,
        card: Card,
        to: Target,
    ) -> Result<Lift, IllegalMove> {
        let mut found = Err(IllegalMove::CannotLift(card));
        for lift in lifts {
            found = match (found, self.takes(lift, to)) {
                (Ok(_), true) => return Err(IllegalMove::Ambiguous(card)),
                (Ok(earlier), false) => Ok(earlier),
                (Err(_), true) => Ok(lift),
                (Err(_), false) => Err(IllegalMove::DoesNotFit(card, to.pile(card))),
            };
        }
        found
    }

    /// The written form of a lifted card's move.
    pub fn write(&self, lift: Lift, to: Target) -> Move {
        let from = match lift.from {
            Pile::Column(column) if self.rules.repeats_faces() => Some(column),
            _ => None,
        };
        Move::Card { card: lift.card, from, to }
    }
}
