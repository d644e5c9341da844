//! Hint: one move that makes progress.
//!
//! Following hints ends, because each sends a card home, takes one out of the stock or a cell, or
//! rests a run on something better (a card that it fits, then a gap or a free cell, then anything
//! else). The one exception, splitting a run, is followed at once by a card going home.
//!
//! It stands apart from the adviser because it must answer at once, with no search to wait for.

use std::cmp::Reverse;

use super::suit_hint::suit_hint;
use super::{in_reach, lowest_homeward, tap_target};
use crate::rules::Foundations;
use crate::{Lift, Move, Pile, Reason, Shift, Step, Table, Target};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Play(Move),
    /// Nothing makes progress. That is no proof that the game is lost.
    Stuck {
        /// Cards can still be moved: a run split, say, or a card taken off a foundation.
        other_moves: bool,
    },
}

/// What a move to a column gains, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    /// A card gives up its cell for a gap, when no other cell is free.
    OpensCell,
    /// It takes up a free cell or a gap, to dig towards a card that lies this deep.
    Digs(Reverse<usize>),
    EmptiesColumn,
    PlaysLooseCard,
    FreesCardForFoundation,
    /// The more cards are buried there, the sooner it pays to dig.
    Uncovers {
        buried: usize,
    },
}

/// It goes only by cards that have been seen, so it names a stock that [is unseen](super::is_stock_unseen).
pub fn hint(table: &Table, is_stock_unseen: bool) -> Hint {
    hint_after(table, is_stock_unseen, None)
}

/// The same, for one who follows hints: it never takes back the `last` step.
pub fn hint_after(table: &Table, is_stock_unseen: bool, last: Option<Step>) -> Hint {
    if table.rules().foundations == Foundations::WholeSuits {
        return suit_hint(table, last);
    }
    if let Some(homeward) = lowest_homeward(table, |_| true) {
        return Hint::Play(homeward);
    }
    // The target is the tap's own, so that tapping the lit card makes the move shown.
    let to_column = table
        .lifts()
        .filter_map(|lift| Some((lift, tap_target(table, lift)?)))
        .filter_map(|(lift, target)| Some((gain(table, lift, target)?, lift, target)))
        .max_by_key(|&(gain, ..)| gain);
    match to_column {
        Some((_, lift, target)) => Hint::Play(table.write(lift, target)),
        None if table.can_draw() && (is_stock_unseen || stock_offers_a_play(table)) => {
            Hint::Play(Move::Draw)
        }
        None => Hint::Stuck { other_moves: table.legal_moves().iter().any(|&m| m != Move::Draw) },
    }
}

/// `hinted` is the move that [`hint`] gives for `table`.
pub fn hint_reason(table: &Table, is_stock_unseen: bool, hinted: Move) -> Reason {
    let Some(Shift { card, from, index, to }) = table.shift_of(hinted) else {
        return match table.rules().turn() {
            None => Reason::NothingBeforeDeal,
            Some(_) if is_stock_unseen && table.passes_left().is_some() => Reason::DealsNewCards,
            Some(_) if is_stock_unseen => Reason::LooksThroughStock,
            Some(_) => Reason::StockHasPlay,
        };
    };
    let gathers = table.rules().foundations == Foundations::WholeSuits;
    let joins = gathers && table.top(to).is_some_and(|top| top.suit() == card.suit());
    match (from, table.cards(from)[..index].last()) {
        _ if to.is_home() => Reason::GoesHome,
        (Pile::Waste, _) => Reason::LeavesWaste,
        (Pile::Cell(_) | Pile::FreeCell(_), _) => Reason::LeavesCell,
        (_, None) => Reason::LeavesGap,
        _ if index == table.face_down(from) => Reason::TurnsUpCard,
        _ if joins => Reason::JoinsSuit,
        (_, Some(&under)) if gathers && table.builds_on(card, under) => Reason::FillsGapToDeal,
        (_, Some(&card)) if table.foundation_takes(card) => Reason::FreesForFoundation { card },
        (_, Some(&card)) => Reason::Uncovers { card },
    }
}

fn gain(table: &Table, lift: Lift, target: Target) -> Option<Gain> {
    let takes_room = table.rules().free_cells > 0 && table.top(target.pile(lift.card)).is_none();
    let is_filled = |cell| table.top(Pile::FreeCell(cell)).is_some();
    match lift.from {
        Pile::FreeCell(_) if takes_room => {
            (0..table.rules().free_cells).all(is_filled).then_some(Gain::OpensCell)
        }
        Pile::Column(_) if takes_room && lift.index == table.first_liftable(lift.from) => {
            let mut under = table.cards(lift.from)[..lift.index].iter().rev();
            let depth = under.position(|&card| table.foundation_takes(card));
            (lift.index > 0).then_some(Gain::Digs(Reverse(depth.unwrap_or(usize::MAX))))
        }
        Pile::Waste | Pile::Cell(_) | Pile::FreeCell(_) => Some(Gain::PlaysLooseCard),
        Pile::Stock | Pile::Foundation(_) | Pile::Finished(_) => None,
        Pile::Column(_) if lift.index == 0 => Some(Gain::EmptiesColumn),
        Pile::Column(_) if lift.index == table.first_liftable(lift.from) => {
            Some(Gain::Uncovers { buried: lift.index })
        }
        Pile::Column(_) => {
            let under = table.cards(lift.from)[lift.index - 1];
            table.foundation_takes(under).then_some(Gain::FreesCardForFoundation)
        }
    }
}

fn stock_offers_a_play(table: &Table) -> bool {
    let fits = |card| (0..table.rules().column_count()).any(|it| table.column_takes(it, card));
    table.rules().turn().is_none()
        || in_reach(table).iter().any(|card| table.foundation_takes(card) || fits(card))
}
