//! One game, from its deal to its end, with every try at it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{KeptReview, Scoring, Stamp, Standing, Try};
use crate::limits::LONGEST_TIME_MS;
use crate::play::{Clock, Play, Unplayable};
use crate::{Date, Deal, Deck, Game, Level, Move, Passes, Source, Terms};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    /// Given up for another deal.
    Lost,
    /// Given up, and proved to have no win.
    NeverWinnable,
    Unfinished,
}

/// The most help that a game has had, short of peeking. It bars no record.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "camelCase")]
pub enum Aid {
    #[default]
    None,
    Hints,
    Advice,
}

/// Someone else's win of the same deal. Of two, the one in fewer moves is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct ToBeat {
    pub moves: u32,
    pub seconds: u32,
}

/// Its default is a game of no deal, which is never stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Record {
    /// A file lists each game's records under its name.
    #[serde(skip)]
    pub game: Game,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) number: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    deck: Option<Box<Deck>>,
    #[serde(skip_serializing_if = "is_default")]
    pub day: Option<Date>,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "is_default")]
    pub passes: Option<Passes>,
    #[serde(skip_serializing_if = "is_default")]
    pub vegas: bool,
    /// Of a Vegas game: when it was first won or given up, and how many cards were then home.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) first_ending: Option<(Stamp, u8)>,
    /// Of any other game's win, if a score was shown.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) score: Option<(Scoring, i32)>,
    /// Never empty. The one that stands is last.
    tries: Vec<Try>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) standing: Option<Standing>,
    /// Whether the deal has no win, once the solver has been asked.
    #[serde(skip_serializing_if = "is_default")]
    pub hopeless: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub aid: Aid,
    /// It began with moves from a link, and so sets no record.
    #[serde(skip_serializing_if = "is_default")]
    pub led: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub to_beat: Option<ToBeat>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) review: Option<Box<KeptReview>>,
    /// From an old format: a day that was won, and that its opening balance has counted.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) in_balance: bool,
    /// From an old format: its win was peeked at, though its cards are no longer known.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) was_peeked: bool,
    /// From an old format: a game in progress, which a later old file may have as ended.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) inherited: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Record {
    pub fn new(Deal { game, source, day, level, terms }: Deal, first: Try) -> Record {
        let (number, deck) = match source {
            Source::Number(number) => (Some(number), None),
            Source::Deck(deck) => (None, Some(Box::new(deck))),
        };
        let Terms { passes, vegas } = terms;
        Record {
            game,
            number,
            deck,
            day,
            level,
            passes,
            vegas,
            tries: vec![first],
            ..Record::default()
        }
    }

    pub fn deal(&self) -> Deal {
        let source = match &self.deck {
            Some(deck) => Source::Deck(**deck),
            None => Source::Number(self.number.unwrap_or_default()),
        };
        Deal { game: self.game, source, day: self.day, level: self.level, terms: self.terms() }
    }

    fn terms(&self) -> Terms {
        Terms { passes: self.passes, vegas: self.vegas }
    }

    pub fn has_own_deck(&self) -> bool {
        self.deck.is_some()
    }

    /// An old format kept the days that were won, and not always their numbers.
    pub fn has_cards(&self) -> bool {
        self.number.is_some() || self.deck.is_some()
    }

    pub fn has_cards_of(&self, other: &Record) -> bool {
        (self.game, self.number, &self.deck) == (other.game, other.number, &other.deck)
            && self.terms() == other.terms()
    }

    /// The first win, or else the latest play.
    pub fn current(&self) -> &Try {
        self.tries.last().expect("a record has a try")
    }

    /// The tries that have a move, the one that stands first.
    pub fn played(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().rev().filter(|it| it.count > 0)
    }

    pub fn is_won(&self) -> bool {
        self.current().won
    }

    /// How and when it ended, or when it was last played. `None` until it has a move.
    pub fn outcome(&self) -> Option<(Outcome, Stamp)> {
        let last = self.played().next()?;
        Some(match self.standing() {
            _ if last.won => (Outcome::Won, last.at),
            Some(Standing(_, Some(at), false)) if self.hopeless == Some(true) => {
                (Outcome::NeverWinnable, at)
            }
            Some(Standing(_, Some(at), false)) => (Outcome::Lost, at),
            _ => (Outcome::Unfinished, last.at),
        })
    }

    pub fn is(&self, outcome: Outcome) -> bool {
        self.outcome().is_some_and(|(own, _)| own == outcome)
    }

    fn standing(&self) -> Option<Standing> {
        // A Restart is no move.
        let last = self.played().next().unwrap_or(self.current());
        self.standing.filter(|standing| standing.0 >= last.at)
    }

    /// Takes it up again, at one of its tries. That takes any loss back.
    pub(crate) fn resume(&mut self, chosen: &Try, at: Stamp) {
        let lost_at = self.standing().and_then(|standing| standing.1);
        self.turn_to(chosen, at);
        self.standing = Some(Standing(at, lost_at, true));
    }

    /// Makes one of its tries the one that stands.
    pub(crate) fn turn_to(&mut self, chosen: &Try, at: Stamp) {
        if chosen != self.current() {
            self.add(Try { at, lag: at.saturating_sub(chosen.date()), ..chosen.clone() });
        }
    }

    /// Whether it has been taken up again, and not played since.
    pub(crate) fn is_resumed(&self) -> bool {
        self.standing().is_some_and(|standing| standing.2)
    }

    /// It leaves the table. One that was taken up and not played is as it was before.
    pub(crate) fn leave(&mut self, gives_up: bool, at: Stamp) {
        match self.standing() {
            _ if !self.is(Outcome::Unfinished) => {}
            Some(Standing(_, lost_at, _)) => self.standing = Some(Standing(at, lost_at, false)),
            None if gives_up => self.standing = Some(Standing(at, Some(at), false)),
            None => {}
        }
    }

    /// Keeps a try, in place of any that it went on from.
    pub(crate) fn add(&mut self, new: Try) {
        if !self.tries.iter().any(|own| own.covers(&new)) {
            self.tries.retain(|own| !new.covers(own));
            self.tries.push(new);
            self.sort();
        }
    }

    pub(crate) fn replace(&mut self, old: &Try, new: Try) {
        self.tries.retain(|own| own != old);
        self.tries.retain(|own| !new.covers(own));
        self.tries.push(new);
        self.sort();
    }

    /// The one rule for ties: a win stays, the first if there are two, or else the later play.
    fn sort(&mut self) {
        self.tries
            .sort_by(|a, b| if a.won && b.won { b.cmp(a) } else { (a.won, a).cmp(&(b.won, b)) });
    }

    pub(crate) fn join(&mut self, other: &Record) {
        if !self.has_cards() {
            (self.number, self.deck) = (other.number, other.deck.clone());
        } else if other.has_cards() && !self.has_cards_of(other) {
            // Only damage gives two deals one id, and the moves of one do not fit the other.
            if (other.current(), other.number, other.terms())
                > (self.current(), self.number, self.terms())
            {
                *self = other.clone();
            }
            return;
        }
        // A score goes with its win, and the first win stays.
        let wins = [&*self, other].into_iter().filter(|it| it.is_won());
        self.score = wins
            .min_by_key(|it| (it.current(), it.score.is_none(), it.score))
            .and_then(|it| it.score);
        self.first_ending = self.first_ending.into_iter().chain(other.first_ending).min();
        other.tries.iter().for_each(|it| self.add(it.clone()));
        self.day = self.day.max(other.day);
        self.level = self.level.max(other.level);
        self.standing = self.standing.max(other.standing);
        self.hopeless = self.hopeless.max(other.hopeless);
        self.aid = self.aid.max(other.aid);
        self.led |= other.led;
        self.to_beat = self.to_beat.into_iter().chain(other.to_beat).min();
        self.review = self.review.take().max(other.review.clone());
        self.was_peeked |= other.was_peeked;
        self.in_balance &= other.in_balance;
        self.inherited &= other.inherited;
    }

    /// The same game, with one try alone.
    pub(crate) fn with_only(&self, only: Try) -> Record {
        Record { tries: vec![only], review: None, ..self.clone() }
    }

    /// The bytes that it takes beyond its result, roughly.
    pub(crate) fn bulk(&self) -> usize {
        let tries = self.tries.iter().filter_map(|it| it.journal.as_ref()).map(|it| it.len() + 40);
        tries.sum::<usize>() + self.review.as_ref().map_or(0, |review| review.bulk())
    }

    pub(crate) fn latest(&self) -> Stamp {
        let others = [self.standing.map(|it| it.0), self.review.as_ref().map(|it| it.at)];
        self.tries.iter().map(|it| it.at).chain(others.into_iter().flatten()).max().unwrap_or(0)
    }

    /// Puts a record that was read in order, if it could have come of play.
    pub(crate) fn checked(mut self, game: Game) -> Option<Record> {
        self.game = game;
        self.tries.shrink_to_fit();
        self.sort();
        let is_sound = !self.tries.is_empty()
            && (self.has_cards() || self.day.is_some() && self.bulk() == 0)
            && self
                .deck
                .as_ref()
                .is_none_or(|deck| Deck::checked(deck.cards(), game.rules()).is_ok())
            && (self.number.is_none() || self.deck.is_none())
            && self.terms().within(game) == self.terms()
            && self.first_ending.is_none_or(|(_, home)| self.vegas && home <= 52)
            && self.latest() <= LONGEST_TIME_MS
            && self.tries.iter().all(|it| it.elapsed_ms <= LONGEST_TIME_MS);
        is_sound.then_some(self)
    }

    /// The moves that stand in the last try that has any, if they are kept and sound.
    pub fn moves(&self) -> Option<Vec<Move>> {
        Some(self.replay(self.played().next()?).ok()?.history().played().to_vec())
    }

    /// One of its tries, replayed through the rules.
    pub fn replay(&self, chosen: &Try) -> Result<Play, Unplayable> {
        let journal = chosen.journal.as_ref().ok_or(Unplayable::Garbled)?;
        let mut play = Play::replay(self.deal(), journal)?;
        if play.is_won() != chosen.won || (chosen.count as usize) < play.history().line().len() {
            return Err(Unplayable::Counters);
        }
        play.restore(chosen.count, Clock::paused_at(chosen.elapsed_ms));
        Ok(play)
    }
}
