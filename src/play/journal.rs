//! All that was done in one try at a game, as text that only grows. So of two copies of a try, the
//! earlier is the start of the later. No position is stored: loading replays it through the rules.

use super::{Play, Refusal};
use crate::packed::{card, letter, pack_turns, unpack_turns};
use crate::{Card, Deal, Move};

/// Besides packed moves, a journal has these. Redo is written as the move that it makes.
pub(super) const UNDO: char = '<';
pub(super) const UNDO_JOINED: char = '~';
/// After a card's letter: auto-play leaves that card alone.
const HOLD: char = '!';

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("its moves cannot be read")]
    Garbled,
    #[error("move {number} is illegal: {cause}")]
    Illegal { number: usize, cause: Refusal },
    #[error("its counters do not match its moves")]
    Counters,
}

/// The shortest journal that leaves this line, with its last `undone` moves for Redo.
pub(crate) fn shortest(
    line: impl Iterator<Item = (Move, bool)>,
    undone: usize,
    held_back: impl Iterator<Item = Card>,
) -> String {
    let mut journal = pack_turns(line);
    journal.extend(std::iter::repeat_n(UNDO_JOINED, undone));
    journal.extend(held_back.flat_map(|card| [letter(card), HOLD]));
    journal
}

impl Play {
    /// The game as a journal leaves it, with its clock paused.
    pub fn replay(deal: Deal, journal: &str) -> Result<Play, Unplayable> {
        let mut play = Play::new(deal);
        for piece in journal.split_inclusive([UNDO, UNDO_JOINED, HOLD]) {
            play.replay_piece(piece)?;
        }
        play.journal = journal.to_owned();
        play.run_clock(false);
        Ok(play)
    }

    /// Any moves, and then at most one of the other signs.
    fn replay_piece(&mut self, piece: &str) -> Result<(), Unplayable> {
        let (moves, held) = match piece.strip_suffix(HOLD).map(str::as_bytes) {
            Some([moves @ .., held]) => (moves, Some(card(*held).ok_or(Unplayable::Garbled)?)),
            _ => (piece.trim_end_matches([UNDO, UNDO_JOINED]).as_bytes(), None),
        };
        let moves = str::from_utf8(moves).ok().and_then(unpack_turns);
        for (next, is_joined) in moves.ok_or(Unplayable::Garbled)? {
            let number = self.history.cursor() + 1;
            self.record(next, is_joined).map_err(|cause| Unplayable::Illegal { number, cause })?;
        }
        if let Some(card) = held {
            self.held_back.insert(card);
        }
        let undone = match piece.chars().last() {
            Some(UNDO) => self.undo(),
            Some(UNDO_JOINED) => self.undo_joined(),
            _ => return Ok(()),
        };
        undone.map(drop).or(Err(Unplayable::Counters))
    }

    pub fn journal(&self) -> &str {
        &self.journal
    }

    /// A journal of the same game, without the moves that were undone for good.
    pub(crate) fn shortest_journal(&self) -> String {
        let (history, line) = (&self.history, self.history.line());
        let turns = (0..line.len()).map(|at| (line[at], history.is_joined(at)));
        shortest(turns, line.len() - history.cursor(), self.held_back.iter())
    }
}
