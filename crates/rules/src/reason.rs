//! Why a move is made, whoever suggests it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Card;

/// `card` is never the card that the move itself plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    // Of a move to a foundation.
    /// It can go there. Nothing is said of whether that is wise.
    GoesHome,
    /// It is the last card.
    WinsGame,
    /// The line never needs it again.
    BuildsFoundation,
    /// No card will ever need to lie on it.
    SafeToFoundation,
    /// `card` of the same suit can then follow.
    BuildsTowards {
        card: Card,
    },

    // Of what a move leaves behind.
    /// It turns up a face-down card in the column that it leaves.
    TurnsUpCard,
    Uncovers {
        card: Card,
    },
    /// It uncovers `card`, whose next move is to its foundation.
    FreesForFoundation {
        card: Card,
    },
    /// It unblocks `card`, whose next move is to a column, with any run that it leads.
    FreesToMove {
        card: Card,
    },
    /// It uncovers the card `on`, where the line puts `card`.
    UncoversPlace {
        card: Card,
        on: Card,
    },
    /// It empties a column, for no card in particular.
    LeavesGap,
    /// It empties a column, which the line fills with `card`.
    EmptiesColumn {
        card: Card,
    },
    LeavesWaste,
    LeavesCell,
    /// It leaves a free cell, where the line puts `card`.
    FreesCell {
        card: Card,
    },
    /// The card leaves its cell, where the next deal would bury it.
    ClearsCellBeforeDeal,
    /// The card leaves the waste, so the next pass groups the cards after it anew.
    RegroupsStock,
    /// The card leaves the waste, which brings `card` within reach of the draws.
    BringsIntoReach {
        card: Card,
    },

    // Of what a move leads to.
    /// The run goes on its own suit, and they can then move as one.
    JoinsSuit,
    FinishesSuit,
    /// The stock is dealt only when no column is empty.
    FillsGapToDeal,
    /// A card from the waste or a cell joins a column, and the line puts `card` on it.
    MakesPlace {
        card: Card,
    },
    /// A card comes back from its foundation, and the line puts `card` on it.
    BringsBackToHold {
        card: Card,
    },
    /// It prepares to play `card`, which then turns up a face-down card.
    PreparesToTurnUp {
        card: Card,
    },
    /// It prepares to play `card` from its cell, before a deal covers it.
    PreparesToClearCell {
        card: Card,
    },
    /// The move is simply a step of a line.
    KeepsWinning,

    // Of a click on the stock.
    /// A pass through the stock offers a play.
    StockHasPlay,
    /// The stock comes round again, so looking through it costs nothing.
    LooksThroughStock,
    /// `card` is the next that the line plays from the waste, after `draws` clicks on the stock.
    /// This click is one of them, and may be the one that turns the waste over.
    DrawsTowards {
        card: Card,
        draws: u32,
    },
    /// No move makes progress before the deal.
    NothingBeforeDeal,
    /// There may be such moves, but none is worth playing first.
    DealsNewCards,
    /// The deal brings `card`, the first of the new cards that the line plays.
    DealsCard {
        card: Card,
    },
}
