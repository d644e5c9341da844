//! A game in play: its deal, history and counters.

mod clock;
mod history;
mod journal;

pub use clock::Clock;
pub use history::History;
pub use journal::Unplayable;
pub(crate) use journal::shortest as shortest_journal;

use crate::assist::is_stock_unseen;
use crate::limits::{LONGEST_JOURNAL, MOST_MOVES};
use crate::packed::pack_turns;
use crate::{CardSet, Deal, IllegalMove, Move, Pile, Step, Table};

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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    deal: Deal,
    history: History,
    /// Moves as the player sees them counted: Undo and Redo add to it.
    move_count: u32,
    /// Cards that the player brought back from a foundation, which auto-play leaves alone.
    held_back: CardSet,
    pub clock: Clock,
    journal: String,
}

impl Play {
    pub fn new(deal: Deal) -> Play {
        Play {
            deal,
            history: History::new(deal.table()),
            move_count: 0,
            held_back: CardSet::default(),
            clock: Clock::default(),
            journal: String::new(),
        }
    }

    /// Sets the counters of a game that has been replayed.
    pub(crate) fn restore(&mut self, move_count: u32, clock: Clock) {
        (self.move_count, self.clock) = (move_count, clock);
    }

    /// Takes on the counters of another copy of this game, where they are further on.
    pub(crate) fn catch_up(&mut self, move_count: u32, elapsed_ms: u64) {
        let was_running = self.clock.is_running();
        self.restore(move_count, Clock::paused_at(elapsed_ms.max(self.clock.elapsed_ms())));
        self.run_clock(was_running);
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

    pub fn is_stock_unseen(&self) -> bool {
        is_stock_unseen(self.table(), self.history.played())
    }

    pub fn is_won(&self) -> bool {
        self.table().is_won()
    }

    /// Whether there are moves to come back to.
    pub fn can_be_resumed(&self) -> bool {
        self.move_count > 0 && !self.is_won()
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
        self.note(&pack_turns([(chosen, is_joined)].into_iter()));
        Ok(step)
    }

    /// Returns the step that was reversed.
    pub fn undo(&mut self) -> Result<Step, Refusal> {
        self.refuse_if_won()?;
        let step = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.count(step);
        self.note(&journal::UNDO.to_string());
        Ok(step)
    }

    pub fn redo(&mut self) -> Result<Step, Refusal> {
        let next = self.history.next().ok_or(Refusal::NothingToRedo)?;
        self.record(next, self.history.is_joined(self.history.cursor()))
    }

    /// Redoes a move as a turn's first, which it is if those before it were made again by hand.
    pub(crate) fn redo_apart(&mut self) -> Result<Step, Refusal> {
        self.play(self.history.next().ok_or(Refusal::NothingToRedo)?)
    }

    /// Reverses a move that goes with the one before it, and so is not counted by itself.
    pub(crate) fn undo_joined(&mut self) -> Result<Step, Refusal> {
        self.refuse_if_won()?;
        let step = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.note(&journal::UNDO_JOINED.to_string());
        Ok(step)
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

    fn note(&mut self, done: &str) {
        self.journal.push_str(done);
        if self.journal.len() > LONGEST_JOURNAL {
            self.journal = self.shortest_journal();
        }
    }

    /// Accounts for a step just made or just reversed.
    fn count(&mut self, step: Step) {
        self.move_count = self.move_count.saturating_add(1);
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
