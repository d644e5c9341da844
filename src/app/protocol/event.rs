//! What happened during a request, in order.

use serde::Serialize;
use ts_rs::TS;

use super::Failure;
use crate::player::{Tip, ToBeat};
use crate::storage::Damage;
use crate::{Card, Deal, Pile, Step, Table};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// A fresh layout.
    Dealt,
    /// Another game came to the table as it was left.
    Opened,
    /// With `Cause::Undo` the cards went from `to` back to `from`.
    Moved {
        cause: Cause,
        card: Card,
        from: Pile,
        to: Pile,
        count: u8,
        revealed: Option<Card>,
    },
    Drew {
        cause: Cause,
        draw: Draw,
    },
    /// Whole suits left the table, which turned up these cards.
    Gathered {
        suits: u32,
        revealed: Vec<Card>,
    },
    Won,
    /// The game is found to be dead. It comes again only if the game was alive in between.
    Died,
    /// The deal was laid out afresh, and the attempt before can be taken back.
    Restarted,
    /// This game was given up for another deal, and can be taken back.
    GaveUp {
        deal: Deal,
        moves: u32,
    },
    /// New led from a daily deal to the game that was waiting.
    ReturnedFromDaily,
    /// This game left the table at no loss, and can be taken back.
    SetAside {
        deal: Deal,
        moves: u32,
    },
    /// A recent game is back. `gave_up` was in progress in its place, and is now a recent game.
    Resumed {
        gave_up: Option<Deal>,
    },
    /// An import has changed something, and can be taken back.
    Imported,
    /// An import was taken back, or brought back.
    ImportReversed,
    /// The link named a result to beat.
    Challenged {
        to_beat: ToBeat,
    },
    /// It comes once in the life of the data.
    Tip {
        tip: Tip,
    },
    /// A link was followed as far as it could be, but had these keys too.
    IgnoredKeys {
        keys: Vec<String>,
    },
    Recovered {
        damage: Damage,
    },
    BadLink {
        failure: Failure,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Player,
    Undo,
    Redo,
    AutoPlay,
    Finish,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Draw {
    Turned,
    Recycled,
    Dealt,
}

impl Event {
    /// Given the table just after the step was made.
    pub(crate) fn of_gathering(step: Step, table: &Table) -> Option<Event> {
        let suits = step.finished().suits();
        let revealed = step.finished().turned_up().filter_map(|column| table.top(column)).collect();
        (suits > 0).then_some(Event::Gathered { suits, revealed })
    }

    /// Tells of a step, given the table just after it was made or reversed.
    pub(crate) fn of_step(step: Step, cause: Cause, table: &Table) -> Event {
        let drew = |draw| Event::Drew { cause, draw };
        match step {
            Step::Turned(_) => drew(Draw::Turned),
            Step::Recycled => drew(Draw::Recycled),
            Step::Dealt { .. } => drew(Draw::Dealt),
            Step::Moved { card, from, to, count, flipped, .. } => {
                let revealed = table.top(from).filter(|_| flipped && cause != Cause::Undo);
                Event::Moved { cause, card, from, to, count, revealed }
            }
        }
    }
}
