//! The data in use. Every change goes through here, so that none can miss being saved.
//!
//! A move must not cost more as the log grows, so a host stores two files: the *recent* part after
//! every change, and the *whole* now and then. Joined, they are the data.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Data, Id, Log, Mark, Outcome, Record, Seat, Settings, Stamp, Tables};
use crate::Game;
use crate::limits::LONGEST_TIME_MS;

#[derive(Debug, Default)]
pub struct Player {
    data: Data,
    /// [`Data::log`], kept up to date.
    log: Log,
    latest: Stamp,
    /// Counts changes.
    version: u64,
    /// The games and peeks that belong in the recent part, each with the version that changed it.
    recent: BTreeMap<Id, u64>,
    /// The version of the last change that only the whole can hold.
    needs_whole: u64,
    /// The version of the last whole that was stored.
    stored_whole: u64,
}

/// What a host should store.
pub struct Changes {
    pub recent: Data,
    pub whole: Option<Data>,
    pub version: u64,
}

impl Player {
    pub fn data(&self) -> &Data {
        &self.data
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn settings(&self) -> &Settings {
        &self.data.settings
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.data.tables
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// Takes on a stored whole.
    pub fn absorb_whole(&mut self, whole: &Data) {
        self.data.join(whole);
        self.log = self.data.tidy();
        self.latest = self.latest.max(whole.latest());
    }

    /// Counts a sound whole that was read as one of the two that must hold a change.
    pub fn note_whole_read(&mut self, whole: &Data) {
        let (own, stored) = (&self.data.own, self.stored_whole);
        self.recent.retain(|&id, changed| {
            !whole.own.agrees_on(id, own) || std::mem::replace(changed, stored) > stored
        });
    }

    /// Takes on a stored recent part. What is new in it stays recent until two wholes hold it.
    pub fn absorb_recent(&mut self, recent: &Data) {
        let ids = recent.own.games.keys().chain(recent.own.marks.keys());
        let news: Vec<Id> =
            ids.copied().filter(|&id| !recent.own.agrees_on(id, &self.data.own)).collect();
        self.data.join(recent);
        self.log.join(&recent.own);
        self.latest = self.latest.max(recent.latest());
        self.recent.extend(news.into_iter().map(|id| (id, self.version + 1)));
    }

    /// Asks for the whole to be stored, though nothing may have changed.
    pub fn owe_whole(&mut self) {
        self.version += 1;
        self.needs_whole = self.version;
    }

    pub(crate) fn catch_up_whole(&mut self) {
        if self.version > self.stored_whole {
            self.owe_whole();
        }
    }

    /// How many games that have ended, or have left the tables, the last whole lacks.
    pub fn backlog(&self) -> usize {
        let on_tables = self.data.tables.ids();
        let is_off = |id| {
            let outcome = self.log.record(id).and_then(Record::outcome);
            outcome.is_some_and(|(it, _)| it != Outcome::Unfinished || !on_tables.contains(&id))
        };
        self.recent
            .iter()
            .filter(|&(&id, &version)| version > self.stored_whole && is_off(id))
            .count()
    }

    pub fn owes_whole(&self) -> bool {
        self.needs_whole > self.stored_whole
    }

    pub fn changes(&mut self, with_whole: bool) -> Changes {
        let mut ids = self.data.tables.ids();
        let deals = ids.iter().filter_map(|&id| self.log.record(id)).map(Record::deal);
        let peeks: Vec<Id> = deals.map(Id::of_cards).collect();
        let is_in_two_wholes = |changed| with_whole && changed <= self.stored_whole;
        let recent = self.recent.iter().filter(|&(_, &changed)| !is_in_two_wholes(changed));
        ids.extend(recent.map(|(id, _)| id).chain(&peeks));
        let own = Log {
            games: ids
                .iter()
                .filter_map(|&id| Some((id, self.log.games.get(&id)?.clone())))
                .collect(),
            marks: ids
                .iter()
                .filter_map(|&id| Some((id, self.log.marks.get(&id)?.clone())))
                .collect(),
            ..Log::default()
        };
        let Data { settings, changed, tables, .. } = &self.data;
        let (settings, changed, tables) = (settings.clone(), changed.clone(), tables.clone());
        let recent = Data { settings, changed, tables, own, imports: BTreeMap::new() };
        // What is absorbed from here on is not in this whole.
        self.version += u64::from(with_whole);
        Changes { recent, whole: with_whole.then(|| self.data.clone()), version: self.version }
    }

    /// A change stays recent until two wholes hold it, since the latest may yet be damaged.
    pub fn note_whole_stored(&mut self, version: u64) {
        let before = std::mem::replace(&mut self.stored_whole, version);
        self.recent.retain(|_, changed| *changed > before);
    }

    pub(crate) fn stamp(&mut self, unix_ms: u64) -> Stamp {
        self.latest = (self.latest + 1).max(unix_ms).min(LONGEST_TIME_MS);
        self.latest
    }

    /// What happens from here on comes after something that was stamped elsewhere.
    pub(crate) fn note_stamp(&mut self, at: Stamp) {
        self.latest = self.latest.max(at);
    }

    pub(crate) fn choose(&mut self, settings: Settings, unix_ms: u64) {
        let at = self.stamp(unix_ms);
        self.data.choose(settings, at);
        self.version += 1;
    }

    /// Puts a game in front of the player, and unless it is a daily deal on its own table too.
    pub(crate) fn seat(&mut self, seat: Seat) {
        self.data.tables.current = Some(seat);
        if let Some(record) = self.log.record(seat.id).filter(|record| record.day.is_none()) {
            self.data.tables.set_regular(record.game, seat);
        }
        self.version += 1;
    }

    /// Takes the `other` seat at each table that has no game in progress.
    pub(crate) fn fill_idle_tables(&mut self, other: &Tables, unix_ms: u64) {
        for game in Game::ALL {
            let own = self.data.tables.regular(game);
            let outcome = |seat: Seat| match self.log.ended_since(game).contains(&seat.id) {
                true => Some(Outcome::Lost),
                false => Some(self.log.record(seat.id)?.outcome()?.0),
            };
            let is_better = |&seat: &Seat| match own.and_then(outcome) {
                Some(Outcome::Unfinished) => false,
                Some(Outcome::Lost | Outcome::NeverWinnable) => self.log.record(seat.id).is_some(),
                Some(Outcome::Won) | None => outcome(seat) == Some(Outcome::Unfinished),
            };
            let Some(seat) = other.regular(game).filter(is_better) else { continue };
            let seat = Seat { at: self.stamp(unix_ms), ..seat };
            self.data.tables.set_regular(game, seat);
            if self.data.tables.current.map(|it| it.id) == own.map(|it| it.id) {
                self.data.tables.current = Some(seat);
            }
        }
    }

    /// Keeps what the player has done with a game.
    pub(crate) fn put(&mut self, id: Id, record: Record) {
        let record = Arc::new(record);
        self.latest = self.latest.max(record.latest());
        self.log.games.insert(id, record.clone());
        self.data.own.games.insert(id, record);
        self.touch(id);
    }

    /// Notes what a search has found out about a game, which stays with any import that brought it.
    pub fn annotate(&mut self, id: Id, note: impl Fn(&mut Record)) {
        let imported = self.data.imports.values_mut().map(|import| &mut import.log);
        for log in imported.chain([&mut self.data.own, &mut self.log]) {
            log.games.entry(id).and_modify(|record| note(Arc::make_mut(record)));
        }
        if self.data.own.games.contains_key(&id) { self.touch(id) } else { self.owe_whole() }
    }

    pub(crate) fn mark(&mut self, id: Id, mark: Mark) {
        if let Mark::Peek(_) = mark {
            self.touch(id)
        } else {
            self.owe_whole()
        }
        let mark = Arc::new(mark);
        self.log.join_mark(id, &mark);
        self.data.own.join_mark(id, &mark);
    }

    pub(super) fn change_whole<T>(&mut self, change: impl FnOnce(&mut Data) -> T) -> T {
        let result = change(&mut self.data);
        self.log = self.data.tidy();
        self.owe_whole();
        result
    }

    fn touch(&mut self, id: Id) {
        self.version += 1;
        self.recent.insert(id, self.version);
    }
}
