//! What a player can choose of a game's rules.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::notation::{NotationError, trim};
use crate::rules::Stock;
use crate::{Game, Rules};

/// A limit on the passes through a stock: 1, 2 or 3.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Passes(u8);

impl Passes {
    pub const ALL: [Passes; 3] = [Passes(1), Passes(2), Passes(3)];
}

impl TryFrom<u8> for Passes {
    type Error = NotationError;

    fn try_from(count: u8) -> Result<Passes, NotationError> {
        count.to_string().parse()
    }
}

impl FromStr for Passes {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Passes, NotationError> {
        let known = Passes::ALL.into_iter().find(|it| it.to_string() == trim(text));
        known.ok_or_else(|| NotationError::Passes(text.into()))
    }
}

impl fmt::Display for Passes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// They belong to a game from its deal. The default is unlimited passes, played to win.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(default)]
pub struct Terms {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub passes: Option<Passes>,
    /// It is played for the points of its Vegas score.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub vegas: bool,
}

impl Terms {
    /// One pass in Turn 1, and three in Turn 3.
    pub fn vegas(game: Game) -> Terms {
        Terms { passes: game.rules().turn().map(Passes), vegas: true }.within(game)
    }

    /// As far as they apply to a game.
    pub fn within(self, game: Game) -> Terms {
        if game.rules().turn().is_some() { self } else { Terms::default() }
    }
}

impl Rules {
    pub fn on(self, Terms { passes, vegas }: Terms) -> Rules {
        let stock = |count| Stock::Turns { count, passes: passes.map(|it| it.0) };
        self.turn().map_or(self, |count| Rules { stock: stock(count), for_points: vegas, ..self })
    }

    pub const fn passes(&self) -> Option<u8> {
        if let Stock::Turns { passes, .. } = self.stock { passes } else { None }
    }
}

/// Written `klondike-3`, with `/2` for a limit on passes, and `/vegas`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)?;
        self.passes().map_or(Ok(()), |passes| write!(f, "/{passes}"))?;
        f.write_str(if self.for_points { "/vegas" } else { "" })
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, vegas) = text.strip_suffix("/vegas").map_or((text, false), |rest| (rest, true));
        let (game, passes) = text.split_once('/').map_or((text, None), |it| (it.0, Some(it.1)));
        let passes = passes.map(str::parse).transpose()?;
        Ok(game.parse::<Game>()?.rules().on(Terms { passes, vegas }))
    }
}

crate::serde_as_text!(Rules);
