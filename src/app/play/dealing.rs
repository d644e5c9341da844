//! Laying out fresh cards.

use crate::app::{App, Error, Event, Job};
use crate::play::Play;
use crate::player::{Id, Outcome, Record, Seat, Try};
use crate::{Deal, Game, Terms};

impl App {
    pub(crate) fn new_deal(&mut self, game: Option<Game>) -> Option<Job> {
        // The game that New would give up is out of sight.
        if game.is_none() && self.practice.is_some() {
            self.leave_practice();
            return None;
        }
        let own = self.own.deal().game;
        if game.is_none() && self.waiting().is_some() && self.return_to_table(own) {
            self.events.push(Event::ReturnedFromDaily);
            return None;
        }
        self.deal(game.unwrap_or(own))
    }

    /// Deals at random, or gives the job that picks a deal of the chosen level.
    pub(crate) fn deal(&mut self, game: Game) -> Option<Job> {
        self.deal_on(game, self.settings().terms(game))
    }

    pub(super) fn deal_on(&mut self, game: Game, terms: Terms) -> Option<Job> {
        let job = self.pick_job(game, terms);
        if job.is_none() {
            self.lay_out(Deal { terms, ..Deal::numbered(game, self.now.random) });
            self.dealt_blind_at = Some(self.position);
        }
        job
    }

    fn pick_job(&self, game: Game, terms: Terms) -> Option<Job> {
        self.settings().level.map(|level| Job::Pick { game, terms, level, seed: self.now.random })
    }

    /// A deal that the player has neither asked for nor touched gives way to newly chosen terms.
    pub(crate) fn follow_terms(&mut self) -> Option<Job> {
        let Deal { game, terms, level, .. } = self.own.deal();
        let is_picked =
            level.is_some() && self.record().outcome().is_none() && self.practice.is_none();
        let is_spare = is_picked || self.dealt_blind_at == Some(self.position);
        (is_spare && terms != self.settings().terms(game)).then(|| self.deal(game))?
    }

    /// A deal that nobody asked for. Until it has a move, any game that another tab has stored
    /// takes its place.
    pub(crate) fn deal_stopgap(&mut self, game: Game) {
        let terms = self.settings().terms(game);
        let deal = Deal { terms, ..Deal::numbered(game, self.now.random) };
        let (id, record) = self.fresh(deal);
        self.player.put(id, record);
        self.show(Seat { at: 0, id, replaced: None }, Play::new(deal));
        self.events.push(Event::Dealt);
        self.dealt_blind_at = Some(self.position);
        self.wanted_deal = self.pick_job(game, terms);
    }

    /// Returns whether the game has a table to return to. An untouched deal from before the level
    /// or the terms were chosen is none.
    pub(crate) fn return_to_table(&mut self, game: Game) -> bool {
        let level = self.settings().level;
        let is_stale = |seat: &Seat| {
            let is_new =
                |name| self.player.data().changed.get(name).is_some_and(|&at| at > seat.at);
            self.log().record(seat.id).filter(|it| it.outcome().is_none()).is_some_and(|it| {
                level.is_some() && it.level != level && is_new("level")
                    || it.deal().terms != self.settings().terms(game)
                        && (is_new("passes") || is_new("scoring"))
            })
        };
        let seat = self.player.tables().regular(game).filter(|seat| !is_stale(seat));
        seat.is_some_and(|seat| self.sit(seat))
    }

    fn fresh(&mut self, deal: Deal) -> (Id, Record) {
        let at = self.stamp();
        let day = deal.day.map(|day| Id::of_day(deal.game, day));
        let id = day.filter(|&id| self.log().record(id).is_none()).unwrap_or_else(|| {
            Id::of(format_args!("game {at} {} {} {}", self.now.random, deal.game, deal.deck()))
        });
        (id, Record::new(deal, Try::fresh(at)))
    }

    pub(crate) fn lay_out(&mut self, deal: Deal) {
        self.run_clock(false);
        let (id, record) = self.fresh(deal);
        self.replace_table(id, record, Play::new(deal), Event::Dealt);
    }

    /// Gives up the game on the table, which can then be taken back.
    pub(crate) fn replace_table(&mut self, id: Id, record: Record, play: Play, event: Event) {
        let left = self.bring(id, record, play, true);
        self.offer_take_back(left);
        self.events.push(event);
        let left = left.and_then(|id| self.log().record(id)).map(|record| {
            let (deal, moves) = (record.deal(), record.played().next().map_or(0, |it| it.count));
            match record.is(Outcome::Unfinished) {
                true => Event::SetAside { deal, moves },
                false => Event::GaveUp { deal, moves },
            }
        });
        self.events.extend(left);
    }

    /// Another try at the same game, unless that is won.
    pub(crate) fn restart_game(&mut self) {
        let deal = self.own.deal();
        // A win that a link led to leaves its day open.
        let day = deal.day.map(|day| Id::of_day(deal.game, day));
        let open_day = day.filter(|&id| self.log().record(id).is_some_and(|it| !it.is_won()));
        if self.own.is_won() && !open_day.is_some_and(|id| self.sit(Seat { id, ..Seat::default() }))
        {
            return self.lay_out(deal);
        }
        self.run_clock(false);
        let (at, mut seat) = (self.stamp(), self.seat);
        if self.own.move_count() > 0 {
            self.change_record(|record| record.add(Try { begun: at, ..Try::fresh(at) }));
            seat.replaced = Some(seat.id);
        }
        self.show(Seat { at, ..seat }, Play::new(deal));
        self.events.push(Event::Dealt);
        self.events.extend((seat.replaced == Some(seat.id)).then_some(Event::Restarted));
    }

    /// Deals one of the recent games again, at the level that it was picked for.
    pub(crate) fn deal_again(&mut self, id: Id) -> Result<(), Error> {
        let record = self.log().record(id).filter(|record| record.has_cards());
        self.open_deal(record.ok_or(Error::GameGone)?.deal());
        Ok(())
    }
}
