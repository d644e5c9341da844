//! Every game, as data.

use std::fmt;
use std::str::FromStr;

use ts_rs::TS;

use crate::Suit::{Clubs, Diamonds, Hearts, Spades};
use crate::notation::{NotationError, is_blank, serde_as_text};
use crate::rules::{Foundations, Gaps, Lifting, Match, Numbering, Stock};
use crate::{Rules, Suit};

/// The order is frozen, since each game's daily deals depend on its place. A new game goes last.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
pub enum Game {
    #[default]
    #[ts(rename = "klondike-1")]
    Klondike1,
    #[ts(rename = "klondike-3")]
    Klondike3,
    #[ts(rename = "agnes-bernauer")]
    AgnesBernauer,
    #[ts(rename = "freecell")]
    FreeCell,
    #[ts(rename = "spider-1")]
    Spider1,
    #[ts(rename = "spider-2")]
    Spider2,
    #[ts(rename = "spider-4")]
    Spider4,
}

const KLONDIKE_1: Rules = Rules {
    id: "klondike-1",
    suits: &Suit::ALL,
    numbering: Numbering::Baize,
    columns: &[(0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1)],
    column_room: 12,
    deals_base: false,
    foundations: Foundations::BySuit { returns: true },
    building: Match::OtherColour,
    columns_wrap: false,
    lifting: Lifting::Run(Match::OtherColour),
    gaps: Gaps::LastRank,
    free_cells: 0,
    stock: Stock::Turns { count: 1, passes: None },
    for_points: false,
};

const KLONDIKE_3: Rules =
    Rules { id: "klondike-3", stock: Stock::Turns { count: 3, passes: None }, ..KLONDIKE_1 };

const AGNES_BERNAUER: Rules = Rules {
    id: "agnes-bernauer",
    columns: &[(0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6), (0, 7)],
    column_room: 8,
    deals_base: true,
    foundations: Foundations::BySuit { returns: false },
    columns_wrap: true,
    stock: Stock::OntoCells(7),
    ..KLONDIKE_1
};

const FREECELL: Rules = Rules {
    id: "freecell",
    numbering: Numbering::Microsoft,
    columns: &[(0, 7), (0, 7), (0, 7), (0, 7), (0, 6), (0, 6), (0, 6), (0, 6)],
    column_room: 14,
    foundations: Foundations::BySuit { returns: false },
    lifting: Lifting::ShortRun,
    gaps: Gaps::AnyCard,
    free_cells: 4,
    stock: Stock::None,
    ..KLONDIKE_1
};

const SPIDER_1: Rules = Rules {
    id: "spider-1",
    suits: &[Spades; 8],
    columns: &[(5, 1), (5, 1), (5, 1), (5, 1), (4, 1), (4, 1), (4, 1), (4, 1), (4, 1), (4, 1)],
    column_room: 16,
    foundations: Foundations::WholeSuits,
    building: Match::AnySuit,
    lifting: Lifting::Run(Match::SameSuit),
    gaps: Gaps::AnyCard,
    stock: Stock::OntoColumns { fill_gaps_first: true },
    ..KLONDIKE_1
};

const SPIDER_2: Rules = Rules {
    id: "spider-2",
    suits: &[Hearts, Spades, Hearts, Spades, Hearts, Spades, Hearts, Spades],
    ..SPIDER_1
};

const SPIDER_4: Rules = Rules {
    id: "spider-4",
    suits: &[Clubs, Diamonds, Hearts, Spades, Clubs, Diamonds, Hearts, Spades],
    ..SPIDER_1
};

impl Game {
    pub const ALL: [Game; 7] = [
        Game::Klondike1,
        Game::Klondike3,
        Game::AgnesBernauer,
        Game::FreeCell,
        Game::Spider1,
        Game::Spider2,
        Game::Spider4,
    ];

    /// The games of seven columns and one pack, which share their searches.
    pub const KLONDIKE_FAMILY: [Game; 3] = [Game::Klondike1, Game::Klondike3, Game::AgnesBernauer];

    pub const fn rules(self) -> &'static Rules {
        match self {
            Game::Klondike1 => &KLONDIKE_1,
            Game::Klondike3 => &KLONDIKE_3,
            Game::AgnesBernauer => &AGNES_BERNAUER,
            Game::FreeCell => &FREECELL,
            Game::Spider1 => &SPIDER_1,
            Game::Spider2 => &SPIDER_2,
            Game::Spider4 => &SPIDER_4,
        }
    }

    /// Every id, for a message: `a, b or c`.
    pub fn choices() -> String {
        let [others @ .., last] = Game::ALL.map(|game| game.rules().id);
        format!("{} or {last}", others.join(", "))
    }
}

impl From<Game> for Rules {
    fn from(game: Game) -> Rules {
        *game.rules()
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
