//! Writes the present format. See `docs/internals/format.md`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::file::{FORMAT_NAME, FORMAT_VERSION};
use crate::player::{Data, Id, Import, Log, Mark, Record, Settings, Stamp, Tables};

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    settings: &'a Settings,
    changed: &'a BTreeMap<String, Stamp>,
    tables: &'a Tables,
    games: Games<'a>,
    marks: Entries<'a, Mark>,
    imports: BTreeMap<Id, Layer<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Layer<'a> {
    changed: Stamp,
    is_taken_back: bool,
    other_settings: &'a Option<Settings>,
    games: Games<'a>,
    marks: Entries<'a, Mark>,
}

type Games<'a> = BTreeMap<&'a str, Entries<'a, Record>>;
type Entries<'a, T> = BTreeMap<Id, Entry<'a, T>>;

#[derive(Serialize)]
#[serde(untagged)]
enum Entry<'a, T> {
    Known(&'a T),
    Unknown(&'a RawValue),
}

impl Data {
    /// The text of a save or a backup. The same data is always the same bytes.
    pub fn to_text(&self) -> String {
        let file = File {
            format: FORMAT_NAME,
            version: FORMAT_VERSION,
            settings: &self.settings,
            changed: &self.changed,
            tables: &self.tables,
            games: games(&self.own),
            marks: marks(&self.own),
            imports: self.imports.iter().map(|(&id, import)| (id, Layer::of(import))).collect(),
        };
        serde_json::to_string(&file).expect("stored data has only text keys")
    }
}

impl Layer<'_> {
    fn of(Import { changed, is_taken_back, log, other_settings }: &Import) -> Layer<'_> {
        let (changed, is_taken_back) = (*changed, *is_taken_back);
        Layer { changed, is_taken_back, other_settings, games: games(log), marks: marks(log) }
    }
}

fn games(log: &Log) -> Games<'_> {
    let mut games = Games::new();
    for (&id, record) in &log.games {
        games.entry(record.game.rules().id).or_default().insert(id, Entry::Known(record));
    }
    for ((game, id), text) in &log.unknown {
        let Some(game) = game else { continue };
        games.entry(game).or_default().insert(*id, unknown(text));
    }
    games
}

fn marks(log: &Log) -> Entries<'_, Mark> {
    let others = log.unknown.iter().filter(|((game, _), _)| game.is_none());
    let others = others.map(|((_, id), text)| (*id, unknown(text)));
    others.chain(log.marks.iter().map(|(&id, mark)| (id, Entry::Known(mark.as_ref())))).collect()
}

fn unknown<T>(text: &str) -> Entry<'_, T> {
    Entry::Unknown(serde_json::from_str(text).expect("it was read as JSON"))
}
