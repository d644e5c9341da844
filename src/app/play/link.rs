//! Links that carry more than a deal: moves, a result to beat, or a game to go on with.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::app::{Address, Answer, App, Error, Event};
use crate::limits::LONGEST_PASTE;
use crate::notation::{Excerpt, is_blank};
use crate::play::Play;
use crate::player::{Id, Mark, Record, Stamp, ToBeat, Try};
use crate::{Deal, Game, Move, Terms, packed};

/// A longer journal travels without the moves that were undone for good, since servers refuse
/// addresses of about 8,000 characters.
const LONGEST_JOURNAL: usize = 4_000;

/// What a link says besides which deal it is of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub terms: Terms,
    pub moves: Vec<Move>,
    pub to_beat: Option<ToBeat>,
}

/// A game on its way to another device: its id, its record, and when it was peeked at.
type Carried = (Game, Id, Record, Option<Stamp>);

impl Extras {
    pub(super) fn of(address: &Address, terms: Terms) -> Result<Extras, Error> {
        let text = address.moves.as_deref().unwrap_or_default();
        let words = text.split(|c| c == ',' || c == ';' || is_blank(c)).filter(|it| !it.is_empty());
        let moves =
            (1..).zip(words).map(|(number, word)| word.parse().or(Err(bad_move(number, word))));
        let to_beat = address.beat.as_deref().map(|text| {
            let (moves, seconds) = text.split_once(',').ok_or(Error::BadCode)?;
            let [moves, seconds] =
                [moves, seconds].map(|it| it.trim().parse().or(Err(Error::BadCode)));
            Ok::<_, Error>(ToBeat { moves: moves?, seconds: seconds? })
        });
        Ok(Extras { terms, moves: moves.collect::<Result<_, _>>()?, to_beat: to_beat.transpose()? })
    }
}

fn bad_move(number: usize, text: &str) -> Error {
    Error::BadMove { number, text: Excerpt::from(text).to_string() }
}

impl App {
    /// The same link gives the same game, however often it is opened.
    pub(super) fn open_with_moves(&mut self, deal: Deal, moves: &[Move]) -> Result<(), Error> {
        let mut play = Play::new(deal);
        for (number, &next) in (1..).zip(moves) {
            play.play(next).or(Err(bad_move(number, &next.to_string())))?;
        }
        let (count, won, journal) = (play.move_count(), play.is_won(), play.journal().to_owned());
        let id =
            Id::of(format_args!("link {} {} {}", deal.rules(), deal.deck(), packed::pack(moves)));
        let at = self.stamp();
        let lag = at.saturating_sub(self.now.unix_ms);
        let first = Try { at, lag, count, won, journal: Some(journal), ..Try::default() };
        let mut record = self.log().record(id).cloned().unwrap_or(Record::new(deal, first));
        record.led = true;
        self.take_carried(id, record)
    }

    /// The query of a link that opens the player's own game as it stands.
    pub(crate) fn continue_link(&mut self) -> Result<Answer, Error> {
        self.run_clock(false);
        let (record, deal) = (self.record(), self.own.deal());
        let mut current = record.current().clone();
        if self.own.journal().len() > LONGEST_JOURNAL {
            current.journal = Some(self.own.shortest_journal());
        }
        let peeked_at = self.log().peeked_at(deal);
        let carried: Carried = (deal.game, self.seat.id, record.with_only(current), peeked_at);
        let code = URL_SAFE_NO_PAD.encode(serde_json::to_vec(&carried).map_err(Error::malformed)?);
        if code.len() > LONGEST_PASTE / 2 {
            return Err(Error::TooLongForLink);
        }
        Ok(Answer::Link { query: format!("play={code}") })
    }

    /// It keeps its id, so that after a later merge it is still one game.
    pub(super) fn continue_game(&mut self, code: &str) -> Result<(), Error> {
        let read = || {
            let bytes = URL_SAFE_NO_PAD.decode(code.replace(is_blank, "")).ok()?;
            let (game, id, record, peeked_at): Carried = serde_json::from_slice(&bytes).ok()?;
            let record = record.checked(game).filter(|it| it.replay(it.current()).is_ok())?;
            let is_its_own = self.log().record(id).is_none_or(|own| own.has_cards_of(&record));
            (is_its_own && record.has_cards()).then_some((id, record, peeked_at))
        };
        let (id, mut record, peeked_at) = read().ok_or(Error::BadCode)?;
        self.run_clock(false);
        self.log().record(id).inspect(|own| record.join(own));
        let (deal, latest) = (record.deal(), record.latest());
        self.player.note_stamp(latest);
        self.take_carried(id, record)?;
        if let Some(at) = peeked_at {
            let at = at.min(self.stamp());
            self.player.mark(Id::of_cards(deal), Mark::Peek(at));
        }
        Ok(())
    }

    /// Left again with no move, it is no loss.
    fn take_carried(&mut self, id: Id, mut record: Record) -> Result<(), Error> {
        let play = record.replay(record.current()).or(Err(Error::GameDamaged))?;
        if id == self.seat.id && play.journal() == self.own.journal() {
            self.leave_practice();
            return Ok(());
        }
        self.run_clock(false);
        if !record.is_won() {
            record.resume(&record.current().clone(), self.stamp());
        }
        self.replace_table(id, record, play, Event::Opened);
        Ok(())
    }
}
