//! Every game and mark, each once, by its id. Merging is a union.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Id, Mark, Outcome, Record, Reset, Stamp, Try, Waiting};
use crate::limits::{BYTES_OF_MOVES, GAMES_WITH_MOVES, PUZZLES_KEPT};
use crate::{Deal, Game};

/// Its entries are shared, so a copy is cheap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Log {
    pub(crate) games: BTreeMap<Id, Arc<Record>>,
    pub(crate) marks: BTreeMap<Id, Arc<Mark>>,
    /// What belongs to games that only a later release has, as text. A record is under its game's
    /// name and its id, and a mark under its id alone.
    pub(crate) unknown: BTreeMap<(Option<Arc<str>>, Id), Arc<str>>,
}

impl Log {
    pub fn record(&self, id: Id) -> Option<&Record> {
        self.games.get(&id).map(Arc::as_ref)
    }

    /// Every record of one game, with or without a move.
    pub fn records(&self, game: Game) -> impl Iterator<Item = (Id, &Record)> {
        self.games.iter().filter(move |(_, it)| it.game == game).map(|(&id, it)| (id, it.as_ref()))
    }

    /// The games given up whose deals the solver has yet to try. Other deals were picked as winnable.
    pub fn unproved(&self) -> impl Iterator<Item = (Id, Deal)> {
        let is_unproved = |it: &Record| {
            it.hopeless.is_none() && it.level.is_none() && it.day.is_none() && it.is(Outcome::Lost)
        };
        self.games.iter().filter(move |(_, it)| is_unproved(it)).map(|(&id, it)| (id, it.deal()))
    }

    /// The latest games to be won or given up, the very latest first.
    pub(crate) fn latest_ended(&self, count: usize) -> Vec<(Id, &Record)> {
        let mut latest = BTreeMap::new();
        for (&id, record) in &self.games {
            if let Some((_, at)) = record.outcome().filter(|it| it.0 != Outcome::Unfinished) {
                latest.insert((at, id), (id, record.as_ref()));
            }
            if latest.len() > count {
                latest.pop_first();
            }
        }
        latest.into_values().rev().collect()
    }

    pub fn has_a_move(&self) -> bool {
        self.games.values().any(|record| record.outcome().is_some())
    }

    pub(crate) fn resets(&self, game: Game) -> impl Iterator<Item = (Id, &Reset)> {
        self.marks.iter().filter_map(move |(&id, mark)| match mark.as_ref() {
            Mark::Reset(reset) if reset.game == game && !reset.is_taken_back => Some((id, reset)),
            _ => None,
        })
    }

    pub(crate) fn puzzles(&self, game: Game) -> impl Iterator<Item = (Id, &Waiting)> {
        self.marks.iter().filter_map(move |(&id, mark)| match mark.as_ref() {
            Mark::Puzzle(waiting) if waiting.puzzle.deal.game == game => Some((id, &**waiting)),
            _ => None,
        })
    }

    /// Whether a game's hidden cards had been spoken of: by its win, if it is won.
    pub fn is_peeked(&self, record: &Record) -> bool {
        let until = if record.is_won() { record.current().at } else { Stamp::MAX };
        let is_by_then = || self.peeked_at(record.deal()).is_some_and(|at| at <= until);
        record.was_peeked || record.has_cards() && is_by_then()
    }

    pub(crate) fn peeked_at(&self, deal: Deal) -> Option<Stamp> {
        self.marks.get(&Id::of_cards(deal)).map(|mark| mark.latest())
    }

    pub fn join(&mut self, other: &Log) {
        other.games.iter().for_each(|(&id, record)| self.join_game(id, record));
        other.marks.iter().for_each(|(&id, mark)| self.join_mark(id, mark));
        for (key, text) in &other.unknown {
            // A try only grows, so the longer is the later.
            let own = self.unknown.entry(key.clone()).or_default();
            if (text.len(), text) > (own.len(), own) {
                own.clone_from(text);
            }
        }
    }

    pub(crate) fn join_game(&mut self, id: Id, record: &Arc<Record>) {
        match self.games.entry(id) {
            Entry::Vacant(place) => _ = place.insert(record.clone()),
            Entry::Occupied(own) if own.get() == record => {}
            Entry::Occupied(own) => Arc::make_mut(own.into_mut()).join(record),
        }
    }

    pub(crate) fn join_mark(&mut self, id: Id, mark: &Arc<Mark>) {
        if self.marks.get(&id).is_none_or(|own| own.yields_to(mark)) {
            self.marks.insert(id, mark.clone());
        }
    }

    /// Whether both have the same under an id, or nothing.
    pub(crate) fn agrees_on(&self, id: Id, other: &Log) -> bool {
        self.games.get(&id) == other.games.get(&id) && self.marks.get(&id) == other.marks.get(&id)
    }

    /// The entries that `other` lacks, or has otherwise.
    pub(crate) fn beyond(&self, other: &Log) -> Log {
        let mut news = self.clone();
        news.games.retain(|id, record| other.games.get(id) != Some(record));
        news.marks.retain(|id, mark| other.marks.get(id) != Some(mark));
        news.unknown.retain(|key, text| other.unknown.get(key) != Some(text));
        news
    }

    pub(crate) fn latest(&self) -> Stamp {
        let games = self.games.values().map(|record| record.latest());
        games.chain(self.marks.values().map(|mark| mark.latest())).max().unwrap_or(0)
    }

    /// What can be done without, if the games `on_tables` stay whole.
    pub(crate) fn surplus(&self, on_tables: &BTreeSet<Id>) -> Surplus {
        let mut surplus = Surplus::default();
        let mut ended = Vec::new();
        for (&id, record) in self.games.iter().filter(|(id, _)| !on_tables.contains(id)) {
            match record.outcome() {
                // Help that was taken before a daily deal's first move is help all the same.
                None if record.day.is_some() && record.aid != Default::default() => {}
                None if record.is_won() => {}
                None => _ = surplus.entries.insert(id),
                Some((Outcome::Unfinished, _)) => {}
                Some((_, at)) if record.bulk() > 0 => ended.push((Reverse(at), id, record.bulk())),
                Some(_) => {}
            }
        }
        ended.sort();
        let mut bytes = 0;
        for (newer, (_, id, bulk)) in ended.into_iter().enumerate() {
            bytes += bulk;
            // Only games of many thousands of moves each could fill the larger room.
            if bytes > if newer < GAMES_WITH_MOVES { 2 * BYTES_OF_MOVES } else { BYTES_OF_MOVES } {
                surplus.moves.insert(id);
            }
        }
        for game in Game::ALL {
            let mut puzzles: Vec<_> = self.puzzles(game).map(|(id, it)| (it.changed, id)).collect();
            puzzles.sort();
            surplus.entries.extend(puzzles.into_iter().rev().skip(PUZZLES_KEPT).map(|(_, id)| id));
        }
        surplus
    }

    pub(crate) fn shed(&mut self, surplus: &Surplus) {
        for id in &surplus.entries {
            self.games.remove(id);
            self.marks.remove(id);
        }
        for id in &surplus.moves {
            let Some(record) = self.record(*id) else { continue };
            let last = record.played().next().map(|last| Try { journal: None, ..last.clone() });
            let result = last.map(|last| Arc::new(record.with_only(last)));
            self.games.extend(result.map(|result| (*id, result)));
        }
    }
}

#[derive(Default)]
pub(crate) struct Surplus {
    /// Deals that were never touched, and old puzzles.
    entries: BTreeSet<Id>,
    /// Old games, which keep only their results.
    moves: BTreeSet<Id>,
}
