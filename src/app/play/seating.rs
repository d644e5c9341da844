//! Putting a game of the log in front of the player.

use crate::app::{App, Error, Event};
use crate::play::Play;
use crate::player::{Id, Outcome, Record, Seat, Try};

/// For this many moves of a new game, Take back brings the one that it replaced. After that, it is
/// among the recent games.
const TAKE_BACK_MOVES: u32 = 10;

impl App {
    /// The current try of a game, if it can be put on the table.
    pub(crate) fn replayed(&self, id: Id) -> Option<Play> {
        let record = self.log().record(id)?;
        record.replay(record.current()).ok()
    }

    /// Returns whether the seat's game could be shown.
    pub(crate) fn sit(&mut self, seat: Seat) -> bool {
        if seat.id == self.seat.id && self.practice.is_none() {
            return true;
        }
        self.run_clock(false);
        let Some(play) = self.replayed(seat.id) else { return false };
        self.leave_daily_for(seat.id);
        let at = self.stamp();
        self.show(Seat { at, ..seat }, play);
        self.events.push(Event::Opened);
        true
    }

    /// Puts a game on its table. Returns the game with moves that had to leave for it.
    pub(crate) fn bring(
        &mut self,
        id: Id,
        record: Record,
        play: Play,
        gives_up: bool,
    ) -> Option<Id> {
        let table = self.player.tables().regular(record.game).filter(|_| record.day.is_none());
        self.leave_daily_for(id);
        self.player.put(id, record);
        let mut left = None;
        if let Some(seat) = table.filter(|seat| seat.id != id)
            && let Some(old) = self.log().record(seat.id)
        {
            // After two slips in a row, the game worth having back is still the first.
            left = if old.outcome().is_some() { Some(seat.id) } else { seat.replaced };
            self.leave(seat.id, gives_up);
        }
        let at = self.stamp();
        self.show(Seat { at, id, replaced: None }, play);
        left.filter(|&left| left != id && self.log().record(left).is_some_and(|it| !it.is_won()))
    }

    /// Leaving a daily deal is never a loss.
    fn leave_daily_for(&mut self, next: Id) {
        if self.seat.id != next && self.own.deal().day.is_some() {
            self.leave(self.seat.id, false);
        }
    }

    fn leave(&mut self, id: Id, gives_up: bool) {
        let at = self.stamp();
        if let Some(mut record) = self.log().record(id).cloned() {
            record.leave(gives_up, at);
            let is_given_up =
                record.vegas && record.outcome().is_some_and(|it| it.0 != Outcome::Unfinished);
            let last = record.played().next().filter(|_| is_given_up);
            if let Some(play) = last.and_then(|last| record.replay(last).ok()) {
                record.note_ending(at, play.table().cards_home(), play.history().scores(), None);
            }
            if self.log().record(id) != Some(&record) {
                self.player.put(id, record);
            }
        }
    }

    pub(crate) fn show(&mut self, seat: Seat, play: Play) {
        (self.seat, self.own) = (seat, play);
        self.player.seat(seat);
        self.change_game();
    }

    pub(crate) fn offer_take_back(&mut self, replaced: Option<Id>) {
        self.seat.replaced = replaced;
        self.player.seat(self.seat);
    }

    /// The game that Take back would bring, and which of its tries.
    pub(crate) fn replaced(&self) -> Option<(Id, &Record, usize)> {
        let is_early = self.own.move_count() <= TAKE_BACK_MOVES && !self.own.is_won();
        let id = self.seat.replaced.filter(|_| is_early && self.practice.is_none())?;
        let record = self.log().record(id).filter(|record| !record.is_won())?;
        let index = usize::from(id == self.seat.id && self.own.move_count() > 0);
        record.played().nth(index).map(|_| (id, record, index))
    }

    /// The game that leaves for it is no loss.
    pub(crate) fn take_back(&mut self) -> Result<(), Error> {
        let replaced = self.replaced().map(|(id, _, index)| (id, index));
        let (id, index) = replaced.ok_or(Error::unavailable("there is no game to take back"))?;
        self.take_up(id, index, false).map(drop)
    }

    /// Brings back a game that is not won, at one of the tries that have a move.
    pub(crate) fn resume_game(&mut self, id: Id, index: usize) -> Result<(), Error> {
        let game = self.log().record(id).ok_or(Error::GameGone)?.game;
        let table = self.player.tables().regular(game).map(|seat| seat.id);
        let left = self.take_up(id, index, true)?.filter(|&left| Some(left) == table);
        let gave_up =
            left.and_then(|id| self.log().record(id)).filter(|it| !it.is(Outcome::Unfinished));
        self.events.push(Event::Resumed { gave_up: gave_up.map(Record::deal) });
        Ok(())
    }

    fn take_up(&mut self, id: Id, index: usize, gives_up: bool) -> Result<Option<Id>, Error> {
        let record = self.log().record(id).ok_or(Error::GameGone)?;
        let chosen = record.played().nth(index).ok_or(Error::GameGone)?;
        if record.is_won() {
            return Err(Error::unavailable("the game is won, and a win is final"));
        }
        record.replay(chosen).or(Err(Error::GameDamaged))?;
        // Stopping the clock may change the record.
        self.run_clock(false);
        let mut record = self.log().record(id).ok_or(Error::GameGone)?.clone();
        let chosen = record.played().nth(index).ok_or(Error::GameGone)?.clone();
        let play = record.replay(&chosen).or(Err(Error::GameDamaged))?;
        let is_on_table = self.player.tables().regular(record.game).is_some_and(|it| it.id == id);
        let at = self.stamp();
        match is_on_table && record.is(Outcome::Unfinished) && !record.is_resumed() {
            true => record.turn_to(&chosen, at),
            false => record.resume(&chosen, at),
        }
        let left = self.bring(id, record, play, gives_up);
        self.events.push(Event::Opened);
        Ok(left)
    }

    /// Makes sure that there is a game on the table. There must be cards at once, so a deal of the
    /// chosen level comes later, in place of a random one.
    pub(crate) fn fill_table(&mut self) {
        let tables = self.player.tables();
        let game = tables.current.and_then(|seat| self.log().record(seat.id)).map(|it| it.game);
        let game = game.unwrap_or(self.own.deal().game);
        let mut seats = tables.current.into_iter().chain(tables.regular(game));
        match seats.find_map(|seat| Some((seat, self.replayed(seat.id)?))) {
            Some((seat, play)) => {
                (self.seat, self.own) = (seat, play);
                self.change_game();
                self.events.push(Event::Opened);
            }
            None => self.deal_stopgap(game),
        }
    }

    /// After the log has changed from outside: two tabs on one game show the same table.
    pub(crate) fn follow_table(&mut self) {
        let deal = self.own.deal();
        let table = self.player.tables().regular(deal.game).filter(|_| deal.day.is_none());
        let seat = table.filter(|seat| self.log().record(seat.id).is_some()).unwrap_or(self.seat);
        let current = self.log().record(seat.id).map(|record| record.current());
        let is_here = |it: &&Try| {
            seat.id == self.seat.id && it.journal.as_deref() == Some(self.own.journal())
        };
        if let Some(current) = current.filter(is_here) {
            let (count, behind) = (current.count, current.elapsed_ms);
            self.own.catch_up(count, behind);
            self.seat = seat;
        } else if let Some(play) = self.replayed(seat.id) {
            (self.seat, self.own) = (seat, play);
            if self.practice.is_none() {
                self.change_game();
            }
        } else {
            self.fill_table();
        }
    }
}
