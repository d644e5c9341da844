//! Bringing a game to the table.

use crate::Deal;
use crate::Game;
use crate::app::{App, Error, Event, Job};
use crate::data::{Ending, Kept, Seat};
use crate::play::Play;

impl App {
    pub(crate) fn new_deal(&mut self, game: Option<Game>) -> Option<Job> {
        // The game that New would give up is out of sight.
        if game.is_none() && self.practice.is_some() {
            self.leave_practice();
            return None;
        }
        if game.is_none() && self.view().waiting.is_some() {
            self.sit(Seat { daily: false, ..self.seat() });
            self.events.push(Event::ReturnedFromDaily);
            return None;
        }
        self.deal(game.unwrap_or(self.seat().game))
    }

    /// Deals at random, or gives the job that picks a deal of the chosen level.
    pub(crate) fn deal(&mut self, game: Game) -> Option<Job> {
        let job = self.pick_job(game);
        if job.is_none() {
            self.deal_at_random(game);
        }
        job
    }

    fn pick_job(&self, game: Game) -> Option<Job> {
        self.data.settings.level.map(|level| Job::Pick { game, level, seed: self.now.random })
    }

    fn deal_at_random(&mut self, game: Game) {
        self.lay_out(Play::new(Deal::numbered(game, self.now.random)));
        self.dealt_blind_at = Some(self.position);
    }

    /// Lays out a deal that a job found. A daily deal may have been begun while the job ran.
    pub(crate) fn take_deal(&mut self, deal: Deal) {
        if !deal.day.is_some_and(|day| self.return_to_day(deal.game, day)) {
            self.lay_out(Play::new(deal));
        }
    }

    pub(crate) fn take_back(&mut self) -> Result<(), Error> {
        if self.slot().replaced.is_none() || self.practice.is_some() {
            return Err(Error::unavailable("there is no game to take back"));
        }
        let (daily, unix_ms) = (self.seat().daily, self.now.unix_ms);
        self.ledger_mut().take_back(daily, unix_ms);
        self.change_game();
        self.events.push(Event::Opened);
        Ok(())
    }

    /// Brings back one of the recent games as it was left.
    pub(crate) fn resume_game(&mut self, game: Game, id: u32) -> Result<(), Error> {
        let (ledger, unix_ms) = (self.data.ledger(game), self.now.unix_ms);
        let is_held =
            |&daily: &bool| ledger.held(daily, unix_ms).is_some_and(|held| held.id() == id);
        if let Some(daily) = [false, true].into_iter().find(is_held) {
            self.leave_for(Seat { game, daily });
            self.events.push(Event::Resumed { gave_up: None });
            return self.take_back();
        }
        let (kept, play) = self.left_game(game, id)?;
        play.refuse_if_won()?;

        self.leave_for(Seat { game, daily: play.deal().day.is_some() });
        let gave_up = self.ledger_mut().resume(&kept, play, unix_ms);
        self.events.push(Event::Opened);
        self.events.push(Event::Resumed { gave_up });
        Ok(())
    }

    /// One of the recent games, replayed.
    pub(crate) fn left_game(&self, game: Game, id: u32) -> Result<(Kept, Play), Error> {
        let mut games = self.data.ledger(game).left_games(self.now.unix_ms);
        let kept = games.find(|kept| kept.id() == id).ok_or(Error::GameGone)?;
        let play = kept.game.unpack().or(Err(Error::GameDamaged))?;
        Ok((kept, play))
    }

    pub(crate) fn lay_out(&mut self, fresh: Play) {
        let seat = Seat { game: fresh.deal().game, daily: fresh.deal().day.is_some() };
        let unix_ms = self.now.unix_ms;
        self.leave_for(seat);
        self.ledger_mut().lay_out(fresh, unix_ms);
        self.events.push(Event::Dealt);
        if let Some(Kept { game, ending, .. }) = self.ledger_mut().held(seat.daily, unix_ms) {
            self.events.push(match ending {
                Ending::Restarted => Event::Restarted,
                Ending::GivenUp => Event::GaveUp { deal: game.deal, moves: game.move_count },
                _ => Event::SetAside { deal: game.deal, moves: game.move_count },
            });
        }
    }

    /// Makes sure that the seat has a game. There must be cards on the table at once, so a deal of
    /// the chosen level comes later, in place of a random one.
    pub(crate) fn fill_seat_at_once(&mut self) {
        let seat = self.seat();
        if self.data.slot(seat).is_some() {
            self.events.push(Event::Opened);
        } else if seat.daily {
            self.leave_for(Seat { daily: false, ..seat });
            self.fill_seat_at_once();
        } else {
            self.deal_at_random(seat.game);
            self.wanted_deal = self.pick_job(seat.game);
        }
    }

    /// Clears the other tables of untouched deals, so that each is dealt again at the new level.
    pub(crate) fn drop_unplayed_deals(&mut self) {
        let (seat, level) = (self.seat(), self.data.settings.level);
        for other in Game::ALL.map(|game| Seat { game, daily: false }) {
            self.data_mut().slot_mut(other).take_if(|slot| {
                let is_untouched = slot.play.move_count() == 0 && !slot.play.started;
                other != seat
                    && is_untouched
                    && slot.replaced.is_none()
                    && slot.play.deal().level != level
            });
        }
    }

    /// The seat must have a game.
    pub(crate) fn sit(&mut self, seat: Seat) {
        if seat != self.seat() || self.practice.is_some() {
            self.leave_for(seat);
            self.events.push(Event::Opened);
        }
    }

    pub(crate) fn leave_for(&mut self, seat: Seat) {
        let data = self.data_mut();
        if let Some(slot) = data.slot_mut(data.seat) {
            slot.play.run_clock(false);
        }
        data.seat = seat;
        self.change_game();
    }
}
