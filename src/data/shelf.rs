//! The games of one kind that have left the table, with their moves.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Outcome, RECENT_GAMES};
use crate::Game;
use crate::limits::{LONGEST_TIME_MS, MOST_KEPT_BYTES};
use crate::play::{Packed, Play, is_default};

/// How a game left the table. Only the first two count in the statistics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Won,
    GivenUp,
    /// The same game went on from the deal.
    Restarted,
    SetAside,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Kept {
    pub game: Packed,
    pub ending: Ending,
    /// Unix time, in milliseconds.
    pub left_at: u64,
    /// The streak that its loss ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub broke_streak: u32,
}

impl Kept {
    pub fn new(play: &Play, ending: Ending, unix_ms: u64) -> Kept {
        Kept::packed(Packed::of(play), ending, unix_ms)
    }

    pub fn packed(game: Packed, ending: Ending, unix_ms: u64) -> Kept {
        Kept { game, ending, left_at: unix_ms.min(LONGEST_TIME_MS), broke_streak: 0 }
    }

    /// Names it by what it holds, so that the name stays good while another tab changes the list.
    pub fn id(&self) -> u32 {
        let ended_at = self.outcome().map(|outcome| outcome.ended_at);
        FxBuildHasher.hash_one((&self.game, ended_at)) as u32
    }

    /// What the statistics have counted for it.
    pub fn outcome(&self) -> Option<Outcome> {
        let Packed { deal, won, coached, move_count: moves, elapsed_ms, .. } = self.game;
        matches!(self.ending, Ending::Won | Ending::GivenUp).then_some(Outcome {
            deal,
            won,
            coached,
            moves,
            elapsed_ms,
            ended_at: self.left_at,
        })
    }
}

/// Newest first. Each game is shared, so that a copy made for saving costs a move no time.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shelf(VecDeque<Arc<Kept>>);

impl Shelf {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Kept> {
        self.0.iter().map(Arc::as_ref)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn find(&self, id: u32) -> Option<&Kept> {
        self.iter().find(|kept| kept.id() == id)
    }

    pub fn find_mut(&mut self, id: u32) -> Option<&mut Kept> {
        self.0.iter_mut().find(|kept| kept.id() == id).map(Arc::make_mut)
    }

    /// Puts a game in front, whatever the system's clock says, and drops the oldest to make room.
    pub fn add(&mut self, kept: Kept) {
        self.0.push_front(Arc::new(kept));
        self.keep(RECENT_GAMES);
    }

    pub fn remove(&mut self, id: u32) {
        if let Some(place) = self.0.iter().position(|kept| kept.id() == id) {
            self.0.remove(place);
        }
    }

    /// Puts older games behind these.
    pub fn extend(&mut self, older: Shelf) {
        self.0.extend(older.0);
        self.keep(RECENT_GAMES);
    }

    pub fn keep(&mut self, newest: usize) {
        let mut bytes = 0;
        let fitting = self.iter().take(newest).take_while(|kept| {
            bytes += kept.game.size();
            bytes <= MOST_KEPT_BYTES
        });
        self.0.truncate(fitting.count());
    }

    pub(super) fn is_sound(&self, game: Game) -> bool {
        self.len() <= RECENT_GAMES
            && self.iter().all(|kept| {
                kept.game.is_plausible()
                    && kept.game.deal.game == game
                    && kept.game.won == (kept.ending == Ending::Won)
                    && kept.left_at <= LONGEST_TIME_MS
            })
    }
}
