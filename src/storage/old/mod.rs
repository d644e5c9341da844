//! Formats 1 and 2, which kept a game in any of five places, with counters beside them.

mod ledger;
mod upgrade;

use serde_json::{Map, Value};

use self::ledger::Ledger;
use super::Part;
use super::fields::{Fields, Flaws};
use crate::Game;
use crate::player::{Data, Id, Import, Seat, Settings};

pub(super) const FILE_KEYS: &str = "settings preferences seat games beforeImport takenBack";

/// How deep each way back from an import went.
const WAYS_BACK: usize = 2;

#[derive(serde::Deserialize)]
struct OldSeat {
    game: Game,
    daily: bool,
}

pub(super) fn read(file: &Fields, version: u64, flaws: &mut Flaws) -> Data {
    let mut data = read_one(file, version, flaws);
    for key in ["beforeImport", "takenBack"] {
        let first = file.inner(key, FILE_KEYS);
        for replaced in std::iter::successors(first, |it| it.inner(key, FILE_KEYS)).take(WAYS_BACK)
        {
            // It is only a way back, so whatever is sound in it will do.
            let log = read_one(&replaced, version, &mut Flaws::default()).own;
            let id = Id::of(format_args!("import {:?}", log.games.keys()));
            let changed = log.latest();
            data.imports
                .insert(id, Import { changed, is_taken_back: true, log, ..Import::default() });
        }
    }
    data
}

fn read_one(file: &Fields, version: u64, flaws: &mut Flaws) -> Data {
    let mut data = Data::default();
    let mut read_settings = |key| flaws.note(Part::Settings, file.read::<Settings>(key));
    data.settings = read_settings("settings").unwrap_or_default();
    if let Some(preferences) = (version > 1).then(|| read_settings("preferences")).flatten() {
        let default = Settings::default().by_name();
        let chosen: Map<String, Value> =
            preferences.by_name().into_iter().filter(|(name, it)| default[name] != *it).collect();
        data.settings = data.settings.with(chosen).expect("settings accept their own values");
    }
    let seat: Option<OldSeat> = flaws.note(Part::Seat, file.read("seat"));

    let games = file.inner("games", "klondike-1 klondike-3 agnes-bernauer").unwrap_or_default();
    for game in [Game::Klondike1, Game::Klondike3, Game::AgnesBernauer] {
        let fields = games.inner(game.rules().id, ledger::KEYS).unwrap_or_default();
        let [regular, daily] =
            upgrade::into(&mut data.own, game, Ledger::read(&fields, game, version, flaws));
        regular.inspect(|&seat| data.tables.set_regular(game, seat));
        if let Some(seat) = seat.as_ref().filter(|seat| seat.game == game) {
            // In place of a damaged daily deal, it gives way to that of the previous save.
            let stopgap = regular.map(|seat| Seat { at: 0, ..seat });
            data.tables.current = if seat.daily { daily.or(stopgap) } else { regular };
        }
    }
    data
}
