//! Opening what an address names. All of it is read before anything changes, so a slip costs no game.

use crate::app::{Address, App, Error, Event, Job, Now};
use crate::data::Seat;
use crate::{Date, Deal, Game, NotationError, deal_number};

impl App {
    /// Opens what launch arguments or a link name. The next response tells how it went.
    pub fn open_link(&mut self, address: &Address, now: Now) {
        self.advance(now);
        match self.open_address(address, self.seat().game) {
            Ok(job) => {
                self.wanted_deal = job.or(self.wanted_deal.take());
                if !address.ignored.is_empty() {
                    self.events.push(Event::IgnoredKeys { keys: address.ignored.clone() });
                }
            }
            Err(error) => self.events.push(Event::BadLink { failure: error.into() }),
        }
    }

    pub(crate) fn open_typed(
        &mut self,
        game: Option<String>,
        deal: Option<String>,
        day: Option<String>,
        text: Option<String>,
    ) -> Result<Option<Job>, Error> {
        let assumed = read_game(game.as_deref())?.unwrap_or(self.seat().game);
        let address = match text {
            Some(text) => Address::in_text(&text)?,
            None => Address { game, deal, day, ignored: Vec::new() },
        };
        self.open_address(&address, assumed)
    }

    /// `assumed` is the game if the address names none. A deal that has yet to be found takes a job.
    fn open_address(&mut self, address: &Address, assumed: Game) -> Result<Option<Job>, Error> {
        let named = read_game(address.game.as_deref())?;
        let number = address.deal.as_deref().map(deal_number::parse).transpose()?;
        let day: Option<Date> =
            address.day.as_deref().map(str::parse).transpose().or(Err(Error::NotADay))?;
        let game = named.unwrap_or(assumed);
        let regular = Seat { game, daily: false };
        match (day, number) {
            (Some(day), _) if !day.has_begun(self.now.unix_ms) => {
                return Err(Error::DayToCome { day });
            }
            (Some(day), None) if self.return_to_day(game, day) => {}
            (Some(day), named) => return Ok(Some(Job::Daily { game, day, named })),
            (None, Some(number)) => self.open_number(game, number),
            (None, None) if named.is_none() => {}
            (None, None) if self.data.slot(regular).is_some() => self.sit(regular),
            (None, None) => return Ok(self.deal(game)),
        }
        Ok(None)
    }

    /// Returns whether the day has a game to return to. One that was won shows its result.
    pub(crate) fn return_to_day(&mut self, game: Game, day: Date) -> bool {
        let (seat, ledger) = (Seat { game, daily: true }, self.data.ledger(game));
        if ledger.day_on_table() == Some(day) {
            self.sit(seat);
        } else if ledger.other_days().any(|it| it.deal.day == Some(day) && it.unpack().is_ok()) {
            let unix_ms = self.now.unix_ms;
            self.leave_for(seat);
            self.ledger_mut().turn_to(day, unix_ms);
            self.events.push(Event::Opened);
        } else {
            return false;
        }
        true
    }

    /// A deal that is already in progress resumes, a daily one too.
    fn open_number(&mut self, game: Game, number: u32) {
        let ledger = self.data.ledger(game);
        let on_tables = ledger.slots().map(|slot| (slot.play.deal(), slot.play.is_won()));
        let mut games = on_tables.chain(ledger.other_days().map(|kept| (kept.deal, kept.won)));
        let found =
            games.find(|&(deal, won)| deal.number() == Some(number) && !won).map(|(deal, _)| deal);
        drop(games);
        match found {
            Some(Deal { day: None, .. }) => self.sit(Seat { game, daily: false }),
            found => self.take_deal(found.unwrap_or(Deal::numbered(game, number))),
        }
    }
}

fn read_game(text: Option<&str>) -> Result<Option<Game>, Error> {
    let unknown = |error: NotationError| Error::UnknownGame { detail: error.to_string() };
    text.map(str::parse).transpose().map_err(unknown)
}
