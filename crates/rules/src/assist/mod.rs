//! The moves that the game chooses for the player. None of them looks at a face-down column card.

mod finish;
mod hint;
mod obstacle;
mod safe;
mod stock;
mod suit_hint;
mod tap;

pub use finish::{early_finishing_line, finishing_line};
pub use hint::{Hint, hint, hint_after, hint_reason};
pub use obstacle::Obstacle;
pub use safe::safe_move;
pub use stock::{in_reach, is_stock_unseen};
pub use tap::tap_target;

use crate::{Lift, Move, Table, Target};

/// The move that sends home the lowest of the `wanted` cards that can go now.
fn lowest_homeward(table: &Table, wanted: impl Fn(Lift) -> bool) -> Option<Move> {
    (table.rules().piles())
        .filter(|&pile| table.top(pile).is_some_and(|card| table.foundation_takes(card)))
        .filter_map(|pile| table.lift_at(pile, table.cards(pile).len() - 1))
        .filter(|&lift| wanted(lift))
        .min_by_key(|lift| lift.card.rank().above(table.base()))
        .map(|lift| table.write(lift, Target::Foundation))
}
