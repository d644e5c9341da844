//! Reads a file entry by entry, so that damage to one costs no other.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{Fields, Flaws, each_field, flaw, read, room_for, rows_in};
use super::file::version_of;
use super::{Document, FORMAT_VERSION, FileError, Part, old};
use crate::Game;
use crate::limits::LONGEST_TIME_MS;
use crate::player::{Data, Id, Import, Log, Mark, Record, Stamp, Tables};

const FILE_KEYS: &str = "format version settings changed tables games marks imports";
const IMPORT_KEYS: &str = "changed isTakenBack otherSettings games marks";
const CONTRADICTION: &str = "it contradicts itself";

/// All that could be read of a file.
pub(super) struct Salvage {
    pub data: Data,
    pub flaws: Flaws,
    pub is_old: bool,
    /// The games that were there, but could not be read.
    pub unread: Vec<(Game, Option<Id>)>,
    rows: usize,
}

impl Data {
    /// Reads a file of any format, which must be whole.
    pub fn from_document(file: &Document) -> Result<Data, FileError> {
        let Salvage { data, flaws, .. } = salvage(file)?;
        match flaws.0.into_iter().next() {
            Some((part, detail)) => Err(FileError::Damaged { part, detail }),
            None => Ok(data),
        }
    }
}

pub(super) fn salvage(document: &Document) -> Result<Salvage, FileError> {
    let file = document.fields(FILE_KEYS)?;
    let version = version_of(&file)?;
    let is_old = version < FORMAT_VERSION;
    let mut found = Salvage {
        data: Data::default(),
        flaws: Flaws::default(),
        is_old,
        unread: Vec::new(),
        rows: 0,
    };
    if is_old {
        found.data = old::read(&document.fields(old::FILE_KEYS)?, version, &mut found.flaws);
    } else {
        found.read_file(&file);
    }
    Ok(found)
}

impl Salvage {
    fn read_file(&mut self, file: &Fields) {
        let changed = checked(file.read("changed"), |all: &BTreeMap<String, Stamp>| {
            all.values().all(|&at| at <= LONGEST_TIME_MS)
        });
        let settings = file.read("settings").and_then(|settings| Ok((settings, changed?)));
        (self.data.settings, self.data.changed) =
            self.flaws.note(Part::Settings, settings).unwrap_or_default();
        let tables = checked(file.read("tables"), |tables: &Tables| {
            tables.seats().all(|seat| seat.at <= LONGEST_TIME_MS)
        });
        self.data.tables = self.flaws.note(Part::Seat, tables).unwrap_or_default();
        self.data.own = self.read_log(file);
        let imports = file.each("imports", |id, text| {
            let import = self.read_import(&id, text);
            self.data.imports.extend(self.flaws.note(Part::History, import));
        });
        self.flaws.note(Part::History, imports);
        self.replay_tables();
    }

    fn read_import(&mut self, id: &str, text: &str) -> Result<(Id, Import), String> {
        let fields = Fields::of(text, IMPORT_KEYS).map_err(flaw)?;
        let import = Import {
            changed: checked(fields.read("changed"), |&at| at <= LONGEST_TIME_MS)?,
            is_taken_back: fields.read("isTakenBack")?,
            other_settings: fields.read("otherSettings")?,
            log: self.read_log(&fields),
        };
        Ok((read_id(id)?, import))
    }

    fn read_log(&mut self, file: &Fields) -> Log {
        let mut log = Log::default();
        let games = file.each("games", |name, records| {
            let (game, name) = (game_named(&name), Arc::<str>::from(name));
            let each = each_field(records, |id, text| match game {
                _ if !self.has_room_for(text) => {}
                Some(game) => self.read_record(game, &id, text, &mut log),
                None => log
                    .unknown
                    .extend(read_id(&id).map(|id| ((Some(name.clone()), id), text.into()))),
            });
            self.flaws.note(Part::History, each.map_err(flaw));
        });
        let marks = file.each("marks", |id, text| {
            if !self.has_room_for(text) {
                return;
            }
            let mark = checked(read(text), |mark: &Mark| mark.latest() <= LONGEST_TIME_MS);
            if mark.is_err() && game_of_mark(text).is_some_and(|it| game_named(&it).is_none()) {
                return log.unknown.extend(read_id(&id).map(|id| ((None, id), text.into())));
            }
            let mark = mark.and_then(|mark| Ok((read_id(&id)?, Arc::new(mark))));
            log.marks.extend(self.flaws.note(Part::History, mark));
        });
        self.flaws.note(Part::History, games.and(marks));
        log
    }

    fn has_room_for(&mut self, entry: &str) -> bool {
        self.rows += rows_in(entry).max(3);
        self.flaws.note(Part::History, room_for(self.rows)).is_some()
    }

    fn read_record(&mut self, game: Game, id: &str, text: &str, log: &mut Log) {
        let record = read(text).and_then(|it: Record| it.checked(game).ok_or(CONTRADICTION.into()));
        let entry = read_id(id).and_then(|id| Ok((id, Arc::new(record?))));
        match self.flaws.note(Part::Statistics { game }, entry) {
            Some((id, record)) => _ = log.games.insert(id, record),
            None => self.unread.push((game, read_id(id).ok())),
        }
    }

    /// Any other game is replayed only when it is wanted.
    fn replay_tables(&mut self) {
        for seat in self.data.tables.seats() {
            let Some(record) = self.data.own.record(seat.id) else { continue };
            let (game, daily) = (record.game, record.day.is_some());
            let replayed = record.replay(record.current()).map_err(|why| why.to_string());
            if record.current().journal.is_some()
                && self.flaws.note(Part::SavedGame { game, daily }, replayed).is_none()
            {
                self.data.own.games.remove(&seat.id);
            }
        }
    }
}

fn game_named(name: &str) -> Option<Game> {
    Game::ALL.into_iter().find(|game| game.rules().id == name)
}

fn game_of_mark(text: &str) -> Option<String> {
    let mark = Fields::of(text, "reset balance puzzle").ok()?;
    let of_puzzle =
        || mark.inner("puzzle", "puzzle")?.inner("puzzle", "deal")?.inner("deal", "game");
    let named = mark.inner("reset", "game").or(mark.inner("balance", "game")).or_else(of_puzzle);
    named?.read("game").ok()
}

fn read_id(text: &str) -> Result<Id, String> {
    text.parse().or(Err("a name in it cannot be read".into()))
}

pub(super) fn checked<T>(
    read: Result<T, String>,
    is_sound: impl Fn(&T) -> bool,
) -> Result<T, String> {
    read.and_then(|value| if is_sound(&value) { Ok(value) } else { Err(CONTRADICTION.into()) })
}
