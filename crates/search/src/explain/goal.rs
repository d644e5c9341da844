//! What a whole choice is for.

use baize_rules::{Move, Pile, Step};
use serde::Serialize;
use ts_rs::TS;

use crate::adviser::Position;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Goal {
    /// Turn up a card in a column that has this many face down.
    TurnUp {
        pile: Pile,
        hidden: usize,
    },
    /// See more of a stock that is turned onto a waste.
    Look,
    Deal,
    Win,
    /// In play for points: send more cards home.
    Points,
    /// Move a card for good, in an ending that is too hard to solve.
    Onward,
}

impl Goal {
    /// `None` unless the moves are legal.
    pub(crate) fn of(position: &Position, choice: &[Move]) -> Option<Goal> {
        let (&last, earlier) = choice.split_last()?;
        let mut table = position.table.after(earlier)?;
        let step = table.play(last).ok()?;
        Some(match (step, step.turned_up().next()) {
            _ if table.is_won() => Goal::Win,
            (Step::Dealt { .. }, _) => Goal::Deal,
            (_, Some(pile)) => Goal::TurnUp { pile, hidden: table.face_down(pile) + 1 },
            (Step::Turned(_), _) if position.is_stock_unseen => Goal::Look,
            _ if table.rules().for_points => Goal::Points,
            _ => Goal::Onward,
        })
    }
}
