//! The player's data: saved games, statistics and settings, and the file that holds them.

mod coached;
mod dailies;
mod fairness;
mod fields;
mod file;
mod imports;
mod keeping;
mod learning;
mod ledger;
mod mend;
mod merge;
mod puzzles;
mod read;
mod recover;
mod reset;
mod reviews;
mod settings;
mod shelf;
mod slot;
mod statistics;
mod upgrade;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use dailies::DayResult;
pub use file::{Document, FORMAT_VERSION, FileError};
pub use learning::Tip;
pub(crate) use learning::{Lesson, Lessons, Mentioned};
pub use ledger::Ledger;
pub(crate) use puzzles::Waiting;
pub use read::Part;
pub use recover::{Damage, Found, Recovered, recover};
pub(crate) use reviews::GameKey;
pub use settings::{Settings, Speed, Theme};
pub use shelf::Ending;
pub(crate) use shelf::Kept;
pub use slot::{Replaced, Slot, TAKE_BACK_MOVES};
pub use statistics::{Outcome, RECENT_GAMES, Statistics};

use crate::{Deal, Game};

/// Names one of the six slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seat {
    pub game: Game,
    pub daily: bool,
}

impl Default for Seat {
    fn default() -> Seat {
        Seat { game: Game::Klondike1, daily: false }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Data {
    #[serde(flatten, serialize_with = "settings::split")]
    pub settings: Settings,
    /// The game last played.
    pub seat: Seat,
    /// Always has every game.
    games: BTreeMap<Game, Ledger>,
    /// What an import replaced. It holds in turn, and no deeper, what the first of several imports
    /// replaced.
    pub before_import: Option<Box<Data>>,
    /// What taking back an import replaced, likewise.
    pub(crate) taken_back: Option<Box<Data>>,
}

impl Default for Data {
    fn default() -> Data {
        Data {
            settings: Settings::default(),
            seat: Seat::default(),
            games: each_game(|_| Ledger::default()),
            before_import: None,
            taken_back: None,
        }
    }
}

impl Data {
    pub fn ledger(&self, game: Game) -> &Ledger {
        &self.games[&game]
    }

    pub fn ledger_mut(&mut self, game: Game) -> &mut Ledger {
        self.games.entry(game).or_default()
    }

    pub fn slot(&self, seat: Seat) -> Option<&Slot> {
        self.ledger(seat.game).slot(seat.daily)
    }

    pub fn slot_mut(&mut self, seat: Seat) -> &mut Option<Slot> {
        self.ledger_mut(seat.game).slot_mut(seat.daily)
    }
}

fn each_game(ledger: impl Fn(Game) -> Ledger) -> BTreeMap<Game, Ledger> {
    Game::ALL.into_iter().map(|game| (game, ledger(game))).collect()
}

/// What names a deal in a game's lists: its number, or else a hash of its deck.
pub(crate) fn key(deal: Deal) -> u32 {
    deal.number().unwrap_or_else(|| reviews::hash(&[deal.deck().to_string().as_bytes()]))
}
