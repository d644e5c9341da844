//! The kinds of mistake, each of which Help has advice on.

use serde::Serialize;
use ts_rs::TS;

use baize_rules::{Move, Pile, Shift, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MistakeKind {
    /// Sent a card to its foundation while it was still of use.
    HomeTooSoon,
    /// Drew or dealt, and so passed over a play.
    PassedOverAPlay,
    /// Put the wrong card in an empty column or a free cell, or filled it too soon.
    SpentAGap,
    /// Played a card from the waste or a cell that was better left there.
    NeedlessCard,
    /// Moved a run between columns when another move had to come first.
    WrongRun,
}

impl MistakeKind {
    /// The kind of a marked move, which was played on `table`.
    pub fn of(table: &Table, played: Move) -> MistakeKind {
        match table.shift_of(played) {
            None => MistakeKind::PassedOverAPlay,
            Some(Shift { to, .. }) if to.is_home() => MistakeKind::HomeTooSoon,
            Some(Shift { to, .. }) if table.top(to).is_none() => MistakeKind::SpentAGap,
            Some(Shift { from: Pile::Column(_), .. }) => MistakeKind::WrongRun,
            Some(_) => MistakeKind::NeedlessCard,
        }
    }
}
