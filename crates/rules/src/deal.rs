//! Which layout a game starts from, and how it was chosen.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::notation::{NotationError, trim};
use crate::{Date, Deck, Game, Move, Rules, Table, Terms};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Deal {
    pub game: Game,
    #[serde(flatten)]
    pub source: Source,
    /// The date whose daily deal this is.
    pub day: Option<Date>,
    /// The level that it was picked for.
    pub level: Option<Level>,
    #[serde(flatten)]
    pub terms: Terms,
}

/// Where the order of the cards comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Number(u32),
    Deck(Deck),
}

impl Deal {
    pub fn numbered(game: Game, number: u32) -> Deal {
        Deal {
            game,
            source: Source::Number(number),
            day: None,
            level: None,
            terms: Terms::default(),
        }
    }

    pub fn number(&self) -> Option<u32> {
        match self.source {
            Source::Number(number) => Some(number),
            Source::Deck(_) => None,
        }
    }

    pub fn deck(&self) -> Deck {
        match self.source {
            Source::Number(number) => Deck::of_number(self.game.rules(), number),
            Source::Deck(deck) => deck,
        }
    }

    pub fn table(&self) -> Table {
        Table::deal(self.rules(), &self.deck())
    }

    pub fn rules(&self) -> Rules {
        self.game.rules().on(self.terms)
    }

    /// The table after `moves`, if they are legal.
    pub fn after<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> Option<Table> {
        self.table().after(moves)
    }
}

/// What a player can ask of a new deal. Every level is proved winnable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Of any difficulty.
    Winnable,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Winnable, Level::Easy, Level::Medium, Level::Hard];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Winnable => "winnable",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        })
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Level::ALL
            .into_iter()
            .find(|level| level.to_string().eq_ignore_ascii_case(trim(text)))
            .ok_or_else(|| NotationError::Level(text.into()))
    }
}
