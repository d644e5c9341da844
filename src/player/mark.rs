//! What the log holds besides games.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Id, Stamp};
use crate::Game;
use crate::review::Puzzle;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mark {
    /// When the hidden cards of a deck were first spoken of.
    Peek(Stamp),
    Reset(Reset),
    Balance(Balance),
    Puzzle(Box<Waiting>),
}

/// Leaves games out of the figures and the lists, until one is played again.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reset {
    pub changed: Stamp,
    pub is_taken_back: bool,
    pub at: Stamp,
    pub game: Game,
    /// By name and not by date, so that a Reset on one device clears nothing that it never saw.
    pub ids: BTreeSet<Id>,
    /// The same, of games that were not won. Another device may have won one of them by then.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unwon: BTreeSet<Id>,
}

/// The totals of an old format that were older than its list of games.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Balance {
    /// The games of that list, the oldest first.
    pub listed: Vec<Id>,
    pub game: Game,
    /// When the first of them ended.
    pub until: Stamp,
    pub won: u32,
    pub lost: u32,
    pub never_winnable: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub winning_time_ms: u64,
    pub best_time_ms: Option<u64>,
    pub fewest_moves: Option<u32>,
}

/// A puzzle, and when it is to be tried.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Waiting {
    #[serde(default)]
    pub changed: Stamp,
    pub puzzle: Puzzle,
    /// From the player's own game, and not made up.
    pub own: bool,
    /// Unix time, in milliseconds. `None` once it is solved.
    pub due_at: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_missed: bool,
}

impl Waiting {
    pub fn untried(puzzle: Puzzle, own: bool) -> Waiting {
        Waiting { changed: 0, puzzle, own, due_at: Some(0), was_missed: false }
    }

    pub fn id(&self) -> Id {
        let Puzzle { deal, moves, .. } = &self.puzzle;
        Id::of(format_args!("puzzle {} {} {moves:?}", deal.game, deal.deck()))
    }
}

impl Mark {
    /// Whether this copy of a mark gives way to another.
    pub fn yields_to(&self, other: &Mark) -> bool {
        match (self, other) {
            (Mark::Peek(own), Mark::Peek(its)) => its < own,
            (Mark::Reset(own), Mark::Reset(its)) => its > own,
            (Mark::Balance(own), Mark::Balance(its)) => {
                (its.listed.len(), its) > (own.listed.len(), own)
            }
            (Mark::Puzzle(own), Mark::Puzzle(its)) => {
                let rank =
                    |it: &Waiting| (it.changed, it.due_at, it.own, it.was_missed, it.puzzle.played);
                (rank(its), &its.puzzle.better) > (rank(own), &own.puzzle.better)
            }
            _ => false,
        }
    }

    pub fn game(&self) -> Option<Game> {
        match self {
            Mark::Peek(_) => None,
            Mark::Reset(Reset { game, .. }) | Mark::Balance(Balance { game, .. }) => Some(*game),
            Mark::Puzzle(waiting) => Some(waiting.puzzle.deal.game),
        }
    }

    pub fn latest(&self) -> Stamp {
        match self {
            Mark::Peek(at) => *at,
            Mark::Reset(reset) => reset.changed.max(reset.at),
            Mark::Balance(balance) => balance.until,
            Mark::Puzzle(waiting) => waiting.changed,
        }
    }
}
