//! A game in play: its deal, history, counters and marks.

mod clock;
mod history;
mod packed;
mod saved;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use clock::Clock;
pub use history::History;
pub(crate) use packed::{Packed, is_default};

use crate::limits::MOST_MOVES;
use crate::{CardSet, Deal, IllegalMove, Move, Pile, Step, Table};

/// The records that a win set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Records {
    pub time: bool,
    pub moves: bool,
}

/// The most help that a game has had, short of the coach's peeking. It bars no record.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "camelCase")]
pub enum Aid {
    #[default]
    None,
    Hints,
    Advice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the game is won, and a win is final")]
    Won,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("a game holds at most {MOST_MOVES} moves")]
    HistoryFull,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "saved::SavedGame", try_from = "saved::SavedGame")]
pub struct Play {
    deal: Deal,
    history: History,
    /// Moves as the player sees them counted: Undo and Redo add to it.
    move_count: u32,
    /// Cards that the player brought back from a foundation, which auto-play leaves alone.
    held_back: CardSet,
    pub clock: Clock,
    /// The statistics count it as played. Unlike the move count, this survives Restart.
    pub started: bool,
    pub coached: bool,
    pub(crate) aid: Aid,
    pub records: Records,
}

impl Play {
    pub fn new(deal: Deal) -> Play {
        Play {
            deal,
            history: History::new(deal.table()),
            move_count: 0,
            held_back: CardSet::default(),
            clock: Clock::default(),
            started: false,
            coached: false,
            aid: Aid::None,
            records: Records::default(),
        }
    }

    /// The same deal laid out afresh. It is the same game, unless this one is over.
    pub fn restarted(&self) -> Play {
        let Play { deal, coached, aid, .. } = *self;
        Play { started: self.is_in_progress(), coached, aid, ..Play::new(deal) }
    }

    /// A game that has come this far with nothing undone. `None` if a move is not legal.
    pub(crate) fn after(deal: Deal, moves: &[Move]) -> Option<Play> {
        let mut play = Play::new(deal);
        moves.iter().try_for_each(|&next| play.play(next).map(drop)).ok()?;
        play.run_clock(false);
        Some(play)
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn table(&self) -> &Table {
        self.history.table()
    }

    pub fn move_count(&self) -> u32 {
        self.move_count
    }

    pub fn held_back(&self) -> CardSet {
        self.held_back
    }

    pub fn is_won(&self) -> bool {
        self.table().is_won()
    }

    pub fn is_in_progress(&self) -> bool {
        self.started && !self.is_won()
    }

    /// Whether there are moves to come back to.
    pub fn can_be_resumed(&self) -> bool {
        self.move_count > 0 && !self.is_won()
    }

    /// Whether this is the same game as `other`, at the same move.
    pub fn is_at(&self, other: &Play) -> bool {
        (self.deal, self.move_count, &self.history)
            == (other.deal, other.move_count, &other.history)
    }

    /// Whether the history can take this many more moves.
    pub fn has_room_for(&self, moves: usize) -> bool {
        self.history.cursor() + moves <= MOST_MOVES
    }

    pub fn play(&mut self, chosen: Move) -> Result<Step, Refusal> {
        self.record(chosen, false)
    }

    /// With `is_joined`, the move belongs to the turn of the one before it.
    pub(crate) fn record(&mut self, chosen: Move, is_joined: bool) -> Result<Step, Refusal> {
        self.refuse_if_won()?;
        if !self.has_room_for(1) {
            return Err(Refusal::HistoryFull);
        }
        let step = self.history.record(chosen, is_joined)?;
        self.count(step);
        Ok(step)
    }

    /// Returns the step that was reversed.
    pub fn undo(&mut self) -> Result<Step, Refusal> {
        self.refuse_if_won()?;
        let step = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.count(step);
        Ok(step)
    }

    pub fn redo(&mut self) -> Result<Step, Refusal> {
        let next = self.history.next().ok_or(Refusal::NothingToRedo)?;
        self.record(next, self.history.is_joined(self.history.cursor()))
    }

    /// Reverses a move that goes with the one before it, and so is not counted by itself.
    pub(crate) fn undo_joined(&mut self) -> Result<Step, Refusal> {
        self.refuse_if_won()?;
        self.history.undo().ok_or(Refusal::NothingToUndo)
    }

    /// The reverse of [`Play::undo_joined`].
    pub(crate) fn redo_joined(&mut self) -> Result<Step, Refusal> {
        let counted = self.move_count;
        self.redo().inspect(|_| self.move_count = counted)
    }

    /// Starts or stops the clock, which never runs before the first move or after the last.
    pub fn run_clock(&mut self, running: bool) {
        self.clock.set_running(running && self.can_be_resumed());
    }

    pub fn refuse_if_won(&self) -> Result<(), Refusal> {
        if self.is_won() { Err(Refusal::Won) } else { Ok(()) }
    }

    /// Accounts for a step just made or just reversed.
    fn count(&mut self, step: Step) {
        self.move_count = self.move_count.saturating_add(1);
        self.started = true;
        self.run_clock(true);
        if let Step::Moved { card, from, to, .. } = step
            && [from, to].contains(&Pile::Foundation(card.suit()))
        {
            if self.table().top(Pile::Foundation(card.suit())) == Some(card) {
                self.held_back.remove(card);
            } else {
                self.held_back.insert(card);
            }
        }
    }
}
