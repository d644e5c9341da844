//! What a player can ask the cards to do.

use std::fmt;
use std::str::FromStr;

use ts_rs::TS;

use crate::notation::{NotationError, serde_as_text, trim};
use crate::{Card, Pile};

/// Where a card is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    /// The foundation of the card's own suit.
    Foundation,
    /// Counted from 0.
    Column(u8),
}

impl Target {
    pub const fn pile(self, card: Card) -> Pile {
        match self {
            Target::Foundation => Pile::Foundation(card.suit()),
            Target::Column(column) => Pile::Column(column),
        }
    }
}

/// Written `draw`, `7H-f` or `7H-t3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub enum Move {
    /// Any click on the stock: a draw, a turn of the waste, or a deal onto the cells.
    Draw,
    /// A card, with the run below it.
    Card(Card, Target),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Draw => f.write_str("draw"),
            Move::Card(card, Target::Foundation) => write!(f, "{card}-f"),
            Move::Card(card, target) => write!(f, "{card}-{}", target.pile(card)),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    /// Reads either letter case, with or without spaces around the parts.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if trim(text).eq_ignore_ascii_case("draw") {
            return Ok(Move::Draw);
        }
        let not_a_move = || NotationError::Move(text.into());
        let (card, target) = text.split_once(['-', '–']).ok_or_else(not_a_move)?;
        let target = match trim(target).as_bytes() {
            [b'f' | b'F'] => Target::Foundation,
            [b't' | b'T', digit @ b'1'..=b'7'] => Target::Column(digit - b'1'),
            _ => return Err(not_a_move()),
        };
        Ok(Move::Card(card.parse()?, target))
    }
}

serde_as_text!(Move);
