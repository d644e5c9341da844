//! The three games, as data for the one move generator.

use std::fmt;
use std::str::FromStr;

use ts_rs::TS;

use crate::Pile;
use crate::notation::{NotationError, is_blank, serde_as_text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
pub enum Game {
    #[ts(rename = "klondike-1")]
    Klondike1,
    #[ts(rename = "klondike-3")]
    Klondike3,
    #[ts(rename = "agnes-bernauer")]
    AgnesBernauer,
}

/// How one game differs from the others.
#[derive(Debug)]
pub struct Rules {
    pub id: &'static str,
    /// A card dealt to its foundation sets the base rank; otherwise the base is the Ace.
    pub deals_base: bool,
    /// Columns are dealt face down but for their last card.
    pub hides_columns: bool,
    /// In a column, the highest rank goes on the base rank.
    pub columns_wrap: bool,
    /// The top card of a foundation may come back onto a column.
    pub foundations_return: bool,
    pub stock: Stock,
}

/// What a click on the stock does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stock {
    /// Turns this many cards onto the waste; when empty, takes the waste back.
    Turns(u8),
    /// Deals one card onto each reserve cell, once through.
    Deals,
}

const KLONDIKE_1: Rules = Rules {
    id: "klondike-1",
    deals_base: false,
    hides_columns: true,
    columns_wrap: false,
    foundations_return: true,
    stock: Stock::Turns(1),
};

const KLONDIKE_3: Rules = Rules { id: "klondike-3", stock: Stock::Turns(3), ..KLONDIKE_1 };

const AGNES_BERNAUER: Rules = Rules {
    id: "agnes-bernauer",
    deals_base: true,
    hides_columns: false,
    columns_wrap: true,
    foundations_return: false,
    stock: Stock::Deals,
};

impl Game {
    pub const ALL: [Game; 3] = [Game::Klondike1, Game::Klondike3, Game::AgnesBernauer];

    pub const fn rules(self) -> &'static Rules {
        match self {
            Game::Klondike1 => &KLONDIKE_1,
            Game::Klondike3 => &KLONDIKE_3,
            Game::AgnesBernauer => &AGNES_BERNAUER,
        }
    }

    /// The piles on this game's table.
    pub fn piles(self) -> impl Iterator<Item = Pile> {
        let has_cells = self.rules().stock == Stock::Deals;
        Pile::all().filter(move |pile| match pile {
            Pile::Waste => !has_cells,
            Pile::Cell(_) => has_cells,
            _ => true,
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules().id)
    }
}

impl FromStr for Game {
    type Err = NotationError;

    /// Reads an id in either letter case, with any separator or none: `Klondike 3`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars()
                .filter(|&c| !is_blank(c) && c != '-' && c != '_')
                .map(|c| c.to_ascii_lowercase())
        }
        Game::ALL
            .into_iter()
            .find(|game| letters(game.rules().id).eq(letters(text)))
            .ok_or_else(|| NotationError::Game(text.into()))
    }
}

serde_as_text!(Game);
