//! A game off the table, in little room. It is replayed through the rules only when it is wanted,
//! so that hundreds of them cost a launch next to nothing.

use serde::{Deserialize, Serialize};

use super::saved::{SavedGame, Unplayable};
use super::{Aid, Play, Records};
use crate::Deal;
use crate::Move;
use crate::limits::{LONGEST_TIME_MS, MOST_MOVES};
use crate::packed::{card, letter, pack_turns, unpack, unpack_turns};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Packed {
    pub deal: Deal,
    /// What was played, then what Redo would play.
    moves: String,
    /// How many of the moves Redo would play.
    #[serde(default, skip_serializing_if = "is_default")]
    undone: usize,
    pub move_count: u32,
    pub elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    held_back: String,
    pub started: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coached: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    aid: Aid,
    #[serde(default, skip_serializing_if = "is_default")]
    records: Records,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Packed {
    pub fn of(play: &Play) -> Packed {
        let line = play.history.line();
        let moves = pack_turns((0..line.len()).map(|at| (line[at], play.history.is_joined(at))));
        Packed {
            deal: play.deal,
            moves,
            undone: line.len() - play.history.cursor(),
            move_count: play.move_count,
            elapsed_ms: play.clock.elapsed_ms(),
            held_back: play.held_back.iter().map(letter).collect(),
            started: play.started,
            won: play.is_won(),
            coached: play.coached,
            aid: play.aid,
            records: play.records,
        }
    }

    pub fn unpack(&self) -> Result<Play, Unplayable> {
        let turns = unpack_turns(&self.moves).ok_or(Unplayable::Garbled)?;
        let moves: Vec<Move> = turns.iter().map(|&(next, _)| next).collect();
        let joined = (0..).zip(turns).filter(|(_, turn)| turn.1).map(|(at, _)| at).collect();
        let held_back: Option<_> = self.held_back.bytes().map(card).collect();
        let play = Play::try_from(SavedGame {
            deal: self.deal,
            cursor: moves.len().checked_sub(self.undone).ok_or(Unplayable::Counters)?,
            moves,
            joined,
            move_count: self.move_count,
            elapsed_ms: self.elapsed_ms,
            held_back: held_back.ok_or(Unplayable::Garbled)?,
            started: self.started,
            coached: self.coached,
            aid: self.aid,
            records: self.records,
        })?;
        (play.is_won() == self.won).then_some(play).ok_or(Unplayable::Counters)
    }

    /// The moves that lead from the deal to where it was left, unchecked.
    pub fn played(&self) -> Option<Vec<Move>> {
        let mut moves = unpack(&self.moves)?;
        moves.truncate(moves.len().checked_sub(self.undone)?);
        Some(moves)
    }

    /// All that can be checked without replaying it.
    pub fn is_plausible(&self) -> bool {
        self.elapsed_ms <= LONGEST_TIME_MS && self.moves.len() <= 3 * MOST_MOVES
    }

    /// The bytes that its moves take.
    pub fn size(&self) -> usize {
        self.moves.len()
    }

    pub fn can_be_resumed(&self) -> bool {
        self.move_count > 0 && !self.won
    }
}
