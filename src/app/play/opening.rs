//! Opening what an address names. All of it is read before anything changes, so a slip costs no game.

use super::link::Extras;
use super::own_deck::read_deck;
use crate::app::{Address, App, Error, Event, Job, Now};
use crate::player::{Outcome, Record, Seat};
use crate::{Date, Deal, Game, NotationError, Source, Terms, deal_number};

/// A daily deal's number is almost never this short, and one that a person chooses mostly is. So
/// such a number opens at once, with no search for its day.
const SHORT_NUMBERS: u32 = 100_000;

impl App {
    /// Opens what launch arguments or a link name. The next response tells how it went.
    pub fn open_link(&mut self, address: &Address, now: Now) {
        self.advance(now);
        match self.open_address(address, self.own.deal().game) {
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
        let assumed = read_game(game.as_deref())?.unwrap_or(self.own.deal().game);
        let address = match text {
            Some(text) => Address::in_text(&text)?,
            None => Address { game, deal, day, ..Address::default() },
        };
        self.open_address(&address, assumed)
    }

    /// `assumed` is the game if the address names none. A deal that has yet to be found takes a job.
    fn open_address(&mut self, address: &Address, assumed: Game) -> Result<Option<Job>, Error> {
        let named = read_game(address.game.as_deref())?;
        let game = named.unwrap_or(assumed);
        if let Some(code) = &address.play {
            return self.continue_game(code).map(|()| None);
        }
        let number = address.deal.as_deref().map(deal_number::parse).transpose()?;
        let day: Option<Date> =
            address.day.as_deref().map(str::parse).transpose().or(Err(Error::NotADay))?;
        // A number alone is played as new games are. An address that names its game says all.
        let chosen = if named.is_none() && day.is_none() {
            self.settings().terms(game)
        } else {
            Terms::default()
        };
        let terms = read_terms(address, game)?.unwrap_or(chosen);
        if terms != terms.within(game) || day.is_some() && terms != Terms::default() {
            return Err(Error::BadPasses);
        }
        let (extras, latest) = (Extras::of(address, terms)?, Date::latest(self.now.unix_ms));
        if let Some(text) = &address.deck {
            let source = Source::Deck(read_deck(game, text)?);
            (number.is_none() && day.is_none()).then_some(()).ok_or(Error::TwoDeals)?;
            return self
                .take_deal(Deal { source, ..Deal::numbered(game, 0) }, &extras)
                .map(|()| None);
        }

        let has_terms = address.passes.is_some() || address.scoring.is_some();
        let known = self.log().records(game).map(|(_, record)| record).find(|record| {
            let is_named = number.map_or(day.is_some(), |number| record.number == Some(number));
            let is_its_day = record.day.is_some() && day.is_none_or(|day| record.day == Some(day));
            is_named && is_its_day && record.has_cards() && !has_terms
        });
        let deal = match (known.map(Record::deal), day, number) {
            (_, Some(day), _) if day > latest => return Err(Error::DayToCome { day }),
            (Some(deal), ..) => deal,
            (_, Some(day), named) => return Ok(Some(Job::Daily { game, day, named, extras })),
            (_, None, Some(number))
                if number < SHORT_NUMBERS || has_terms || self.is_open(game, number) =>
            {
                Deal::numbered(game, number)
            }
            (_, None, Some(number)) => {
                return Ok(Some(Job::FindDay { game, number, latest, extras }));
            }
            (_, None, None) if !extras.moves.is_empty() => return Err(Error::MovesWithoutDeal),
            (_, None, None) if has_terms => match self.on_table(game) {
                Some(begun) if begun.deal.terms == terms => begun.deal,
                _ => return Ok(self.deal_on(game, terms)),
            },
            (_, None, None) if named.is_none() || self.return_to_table(game) => return Ok(None),
            (_, None, None) => return Ok(self.deal(game)),
        };
        self.take_deal(deal, &extras).map(|()| None)
    }

    fn is_open(&self, game: Game, number: u32) -> bool {
        let mut records = self.log().records(game);
        records.any(|(_, it)| it.number == Some(number) && it.is(Outcome::Unfinished))
    }

    pub(crate) fn take_deal(&mut self, deal: Deal, extras: &Extras) -> Result<(), Error> {
        let deal = if deal.day.is_none() {
            Deal { terms: extras.terms.within(deal.game), ..deal }
        } else {
            deal
        };
        match extras.moves.is_empty() {
            true => self.open_deal(deal),
            false => self.open_with_moves(deal, &extras.moves)?,
        }
        if let Some(shared) = extras.to_beat {
            let to_beat = self.record().to_beat.map_or(shared, |earlier| earlier.min(shared));
            self.change_record(|record| record.to_beat = Some(to_beat));
            self.events.push(Event::Challenged { to_beat });
        }
        Ok(())
    }

    /// A deal that is in progress resumes, and a day that was won shows its result.
    pub(crate) fn open_deal(&mut self, deal: Deal) {
        let is_its = |record: &Record| {
            let own = record.deal();
            (own.day, own.source, own.terms) == (None, deal.source, deal.terms)
        };
        let table =
            self.player.tables().regular(deal.game).filter(|seat| {
                self.log().record(seat.id).is_some_and(|it| is_its(it) && !it.is_won())
            });
        let day = deal.day.and_then(|day| self.log().days(deal.game).remove(&day));
        let seat = match deal.day {
            // A won day that is being played again stays on the table.
            Some(_) if self.own.deal() == deal && !self.record().led => Some(self.seat),
            Some(_) => day.map(|(id, _)| Seat { id, ..Seat::default() }),
            None => table,
        };
        if seat.is_some_and(|seat| self.sit(seat)) {
            return;
        }
        let unfinished = self.log().listed(deal.game).into_iter().rfind(|it| {
            deal.day.is_none() && it.outcome == Outcome::Unfinished && is_its(it.record)
        });
        if unfinished.map(|it| it.id).is_none_or(|id| self.resume_game(id, 0).is_err()) {
            self.lay_out(deal);
        }
    }
}

fn read_terms(address: &Address, game: Game) -> Result<Option<Terms>, Error> {
    let passes = address.passes.as_deref().map(str::parse).transpose().or(Err(Error::BadPasses))?;
    let vegas =
        address.scoring.as_deref().is_some_and(|it| it.trim().eq_ignore_ascii_case("vegas"));
    let passes = passes.or(Terms::vegas(game).passes.filter(|_| vegas));
    Ok((passes.is_some() || vegas).then_some(Terms { passes, vegas }))
}

fn read_game(text: Option<&str>) -> Result<Option<Game>, Error> {
    let unknown = |error: NotationError| Error::UnknownGame { detail: error.to_string() };
    text.map(str::parse).transpose().map_err(unknown)
}
