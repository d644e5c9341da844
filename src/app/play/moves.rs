//! Moves, and the buttons that make them.

use crate::app::{Answer, App, Cause, Error, Event, Pointer};
use crate::assist::{
    Hint, early_finishing_line, finishing_line, hint_after, hint_reason, safe_move,
};
use crate::play::{Play, Refusal};
use crate::{CardSet, Move, Step};

impl App {
    pub(crate) fn play_move(&mut self, chosen: Move) -> Result<(), Error> {
        if self.puzzle().is_some() {
            return self.try_in_puzzle(chosen);
        }
        self.step(Cause::Player, |play| play.play(chosen))?;
        while self.settings().auto_play
            && let Some(safe) = safe_move(self.play().table(), self.play().held_back())
            && self.step(Cause::AutoPlay, |play| play.record(safe, true)).is_ok()
        {}
        Ok(())
    }

    /// The player has asked, so even a card that they brought back goes.
    pub(crate) fn send_home(&mut self) {
        let mut is_joined = false;
        while let Some(safe) = safe_move(self.play().table(), CardSet::default())
            && self.step(Cause::AutoPlay, |play| play.record(safe, is_joined)).is_ok()
        {
            is_joined = true;
        }
    }

    pub(crate) fn undo(&mut self) -> Result<(), Error> {
        while let Some(last) = self.play().history().cursor().checked_sub(1)
            && last > self.floor()
            && self.play().history().is_joined(last)
        {
            self.step(Cause::Undo, Play::undo_joined)?;
        }
        if self.play().history().cursor() == self.floor() {
            return Err(Refusal::NothingToUndo.into());
        }
        self.step(Cause::Undo, Play::undo)
    }

    pub(crate) fn redo(&mut self) -> Result<(), Error> {
        self.step(Cause::Redo, Play::redo_apart)?;
        while self.play().history().is_joined(self.play().history().cursor()) {
            self.step(Cause::Redo, Play::redo_joined)?;
        }
        Ok(())
    }

    pub(crate) fn finishing_line(&self) -> Option<Vec<Move>> {
        let (table, is_early) = (self.play().table(), self.settings().early_finish);
        finishing_line(table).or_else(|| is_early.then(|| early_finishing_line(table))?)
    }

    /// All in one command, so that nothing can come between its moves.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        let line = self
            .finishing_line()
            .ok_or_else(|| Error::unavailable("the game cannot be finished yet"))?;
        if !self.play().has_room_for(line.len()) {
            return Err(Error::HistoryFull);
        }
        line.into_iter().try_for_each(|next| self.step(Cause::Finish, |play| play.play(next)))
    }

    pub(crate) fn rewind(&mut self, to: usize) -> Result<(), Error> {
        let history = self.play().history();
        if !(self.floor()..=history.line().len()).contains(&to) {
            return Err(Error::unavailable("the game has no such move"));
        }
        let (from, earlier_events) = (history.cursor(), self.events.len());
        (to..from).try_for_each(|_| self.step(Cause::Undo, Play::undo))?;
        (from..to).try_for_each(|_| self.step(Cause::Redo, Play::redo))?;
        // One jump to the player, however many moves it spans.
        self.events.truncate(earlier_events);
        Ok(())
    }

    pub(crate) fn hint(&self) -> Result<Answer, Error> {
        self.play().refuse_if_won()?;
        let (table, is_stock_unseen) = (self.play().table(), self.play().is_stock_unseen());
        if self.outlook.at(self.position) == Some(true) {
            return Ok(Answer::Stuck { other_moves: false });
        }
        if self.settings().expert_hints {
            return self.advise();
        }
        Ok(match hint_after(table, is_stock_unseen, self.play().history().last_step()) {
            Hint::Play(next) => {
                let reason = hint_reason(table, is_stock_unseen, next);
                Answer::Hint { pointer: Pointer::of(table, next), reason }
            }
            Hint::Stuck { other_moves } => Answer::Stuck { other_moves },
        })
    }

    /// The one way that a card moves: every counter, mark and record follows from here.
    pub(crate) fn step(
        &mut self,
        cause: Cause,
        act: impl FnOnce(&mut Play) -> Result<Step, Refusal>,
    ) -> Result<(), Error> {
        let step = match &mut self.practice {
            Some(practice) => {
                let step = act(&mut practice.play)?;
                practice.play.run_clock(false);
                step
            }
            None => act(&mut self.own).inspect(|_| self.has_moved = true)?,
        };
        self.position = self.position.wrapping_add(1);
        self.wanted_deal = None;
        self.proofs.follow(self.play().history().cursor());
        self.events.push(Event::of_step(step, cause, self.play().table()));
        let gathered = Event::of_gathering(step, self.play().table());
        self.events.extend(gathered.filter(|_| cause != Cause::Undo));
        if self.play().is_won() {
            self.events.push(Event::Won);
        }
        Ok(())
    }
}
