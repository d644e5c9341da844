//! A game as it is stored. Loading replays it through the checked rules, all or nothing.

use serde::{Deserialize, Serialize};

use super::{Aid, Clock, History, Play, Records, is_default};
use crate::Deal;
use crate::limits::{LONGEST_TIME_MS, MOST_MOVES};
use crate::{Card, IllegalMove, Move};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    pub(super) deal: Deal,
    pub(super) moves: Vec<Move>,
    /// The places of the moves that belong to the turn before them, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) joined: Vec<u32>,
    pub(super) cursor: usize,
    pub(super) move_count: u32,
    pub(super) elapsed_ms: u64,
    pub(super) held_back: Vec<Card>,
    pub(super) started: bool,
    pub(super) coached: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) aid: Aid,
    pub(super) records: Records,
}

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("it has more than {MOST_MOVES} moves")]
    TooLong,
    #[error("move {number} is illegal: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
    #[error("it goes on after the win")]
    PastTheWin,
    #[error("its counters do not match its moves")]
    Counters,
    #[error("its moves cannot be read")]
    Garbled,
}

impl From<Play> for SavedGame {
    fn from(play: Play) -> SavedGame {
        let places = 0..play.history.line().len() as u32;
        SavedGame {
            deal: play.deal,
            moves: play.history.line().to_vec(),
            joined: places.filter(|&at| play.history.is_joined(at as usize)).collect(),
            cursor: play.history.cursor(),
            move_count: play.move_count,
            elapsed_ms: play.clock.elapsed_ms(),
            held_back: play.held_back.iter().collect(),
            started: play.started,
            coached: play.coached,
            aid: play.aid,
            records: play.records,
        }
    }
}

impl TryFrom<SavedGame> for Play {
    type Error = Unplayable;

    fn try_from(saved: SavedGame) -> Result<Play, Unplayable> {
        if saved.moves.len() > MOST_MOVES {
            return Err(Unplayable::TooLong);
        }
        if saved.cursor > saved.moves.len()
            || (saved.move_count as usize) < saved.moves.len()
            || saved.elapsed_ms > LONGEST_TIME_MS
        {
            return Err(Unplayable::Counters);
        }
        let mut history = History::new(saved.deal.table());
        let mut joined = saved.joined.iter().peekable();
        for (number, &next) in (1..).zip(&saved.moves) {
            let is_joined = joined.next_if(|&&at| at as usize == number - 1).is_some();
            history
                .record(next, is_joined)
                .map_err(|cause| Unplayable::Illegal { number, cause })?;
            // A win is final: Redo must not be able to win it again.
            if history.table().is_won() && (number, number) != (saved.cursor, saved.moves.len()) {
                return Err(Unplayable::PastTheWin);
            }
        }
        while history.cursor() > saved.cursor {
            history.undo();
        }
        Ok(Play {
            deal: saved.deal,
            history,
            move_count: saved.move_count,
            held_back: saved.held_back.into_iter().collect(),
            clock: Clock::paused_at(saved.elapsed_ms),
            started: saved.started,
            coached: saved.coached,
            aid: saved.aid,
            records: saved.records,
        })
    }
}
