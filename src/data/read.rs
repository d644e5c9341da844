//! Reads a file part by part, so that damage to one part costs no other.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::file::check_envelope;
use super::{Data, FileError, Seat, Slot, Statistics};
use crate::Game;
use crate::json::brief;

/// The latest import and the first can be taken back.
const IMPORTS_KEPT: usize = 2;

/// A piece of the data that stands or falls by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Part {
    Settings,
    Seat,
    SavedGame { game: Game, daily: bool },
    Statistics { game: Game },
    DaysWon { game: Game },
}

impl Part {
    fn all() -> impl Iterator<Item = Part> {
        let of_games = Game::ALL.into_iter().flat_map(|game| {
            [
                Part::SavedGame { game, daily: false },
                Part::SavedGame { game, daily: true },
                Part::Statistics { game },
                Part::DaysWon { game },
            ]
        });
        [Part::Settings, Part::Seat].into_iter().chain(of_games)
    }

    fn find(self, file: &Map<String, Value>) -> Option<&Value> {
        let of_game = |game: Game, key| file.get("games")?.get(game.rules().id)?.get(key);
        match self {
            Part::Settings => file.get("settings"),
            Part::Seat => file.get("seat"),
            Part::SavedGame { game, daily } => {
                of_game(game, if daily { "daily" } else { "regular" })
            }
            Part::Statistics { game } => of_game(game, "statistics"),
            Part::DaysWon { game } => of_game(game, "daysWon"),
        }
    }
}

impl Data {
    /// Reads a file that must be whole.
    pub fn from_file(file: &Map<String, Value>) -> Result<Data, FileError> {
        let (data, flaws) = Data::salvage(file)?;
        match flaws.into_iter().next() {
            Some((part, detail)) => Err(FileError::Damaged { part, detail }),
            None => Ok(data),
        }
    }

    /// Reads what it can, and lists the parts that it could not, each with the reason.
    pub(super) fn salvage(
        file: &Map<String, Value>,
    ) -> Result<(Data, Vec<(Part, String)>), FileError> {
        check_envelope(file)?;
        let (mut data, flaws) = Data::read_parts(file);
        data.before_import = Data::read_before_import(file, IMPORTS_KEPT);
        Ok((data, flaws))
    }

    /// It is only a way back from an import, so a damaged one is simply not offered.
    fn read_before_import(file: &Map<String, Value>, levels: usize) -> Option<Box<Data>> {
        let deeper = levels.checked_sub(1)?;
        let file = file.get("beforeImport")?.as_object()?;
        let (mut data, flaws) = Data::read_parts(file);
        data.before_import = Data::read_before_import(file, deeper);
        flaws.is_empty().then(|| Box::new(data))
    }

    fn read_parts(file: &Map<String, Value>) -> (Data, Vec<(Part, String)>) {
        let mut data = Data::default();
        let flaws = Part::all()
            .filter_map(|part| Some((part, data.read_part(part, file).err()?)))
            .collect();
        (data, flaws)
    }

    fn read_part(&mut self, part: Part, file: &Map<String, Value>) -> Result<(), String> {
        let value = part.find(file).ok_or("it is missing")?;
        match part {
            Part::Settings => self.settings = read(value, |_| true)?,
            Part::Seat => self.seat = read(value, |_| true)?,
            Part::SavedGame { game, daily } => {
                let seat = Seat { game, daily };
                let fits =
                    |slot: &Option<Slot>| slot.as_ref().is_none_or(|slot| belongs(slot, seat));
                *self.slot_mut(seat) = read(value, fits)?;
            }
            Part::Statistics { game } => {
                self.ledger_mut(game).statistics = read(value, Statistics::is_consistent)?;
            }
            Part::DaysWon { game } => self.ledger_mut(game).days_won = read(value, |_| true)?,
        }
        Ok(())
    }
}

fn read<T: DeserializeOwned>(value: &Value, is_sound: impl Fn(&T) -> bool) -> Result<T, String> {
    let read = T::deserialize(value).map_err(brief)?;
    if is_sound(&read) { Ok(read) } else { Err("it contradicts itself".into()) }
}

fn belongs(slot: &Slot, seat: Seat) -> bool {
    let replaced = slot.replaced.as_ref().map(|replaced| &replaced.play);
    let mut deals = [&slot.play].into_iter().chain(replaced).map(|play| play.deal());
    deals.all(|deal| deal.game == seat.game && deal.day.is_some() == seat.daily)
        && replaced.is_none_or(|play| !play.is_won())
}
