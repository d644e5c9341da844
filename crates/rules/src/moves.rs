//! Moves as they are written. A table [resolves](crate::Table::resolve) each to the piles it joins.

use std::fmt;
use std::str::FromStr;

use ts_rs::TS;

use crate::notation::{NotationError, serde_as_text, trim};
use crate::pile::{MOST_COLUMNS, MOST_FREE_CELLS};
use crate::{Card, Pile};

/// Where a card is sent. Counting is from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    /// The foundation of the card's own suit.
    Foundation,
    Column(u8),
    FreeCell(u8),
}

impl Target {
    pub const fn pile(self, card: Card) -> Pile {
        match self {
            Target::Foundation => Pile::Foundation(card.suit()),
            Target::Column(column) => Pile::Column(column),
            Target::FreeCell(cell) => Pile::FreeCell(cell),
        }
    }

    /// `None` for a pile that takes no card from the player.
    pub const fn of(pile: Pile) -> Option<Target> {
        match pile {
            Pile::Foundation(_) => Some(Target::Foundation),
            Pile::Column(column) => Some(Target::Column(column)),
            Pile::FreeCell(cell) => Some(Target::FreeCell(cell)),
            _ => None,
        }
    }
}

/// Written `draw`, `7H-f`, `7H-t3`, `7H-c1` or `t3:7S-t10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub enum Move {
    /// Any click on the stock: a draw, a turn of the waste, or a deal.
    Draw,
    /// A card, with those that lie on it. Where faces repeat, `from` is the column that it leaves.
    Card { card: Card, from: Option<u8>, to: Target },
}

impl Move {
    /// The move of a card that is named by its face alone.
    pub const fn of(card: Card, to: Target) -> Move {
        Move::Card { card, from: None, to }
    }

    /// `None` for a click on the stock.
    pub const fn card(self) -> Option<Card> {
        match self {
            Move::Draw => None,
            Move::Card { card, .. } => Some(card),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Card { card, from, to } = *self else { return f.write_str("draw") };
        if let Some(column) = from {
            write!(f, "{}:", Pile::Column(column))?;
        }
        match to {
            Target::Foundation => write!(f, "{card}-f"),
            _ => write!(f, "{card}-{}", to.pile(card)),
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
        let (from, rest) = match text.split_once(':').map(|(from, rest)| (target(from), rest)) {
            Some((Some(Target::Column(column)), rest)) => (Some(column), rest),
            Some(_) => return Err(not_a_move()),
            None => (None, text),
        };
        let (card, to) = rest.split_once(['-', '–']).ok_or_else(not_a_move)?;
        let to = target(to).ok_or_else(not_a_move)?;
        Ok(Move::Card { card: card.parse()?, from, to })
    }
}

fn target(text: &str) -> Option<Target> {
    let (letter, number) = match trim(text).as_bytes() {
        [b'f' | b'F'] => return Some(Target::Foundation),
        [letter, digit @ b'1'..=b'9'] => (letter, digit - b'0'),
        [letter, b'1', b'0'] => (letter, 10),
        _ => return None,
    };
    match letter.to_ascii_lowercase() {
        b't' if number <= MOST_COLUMNS => Some(Target::Column(number - 1)),
        b'c' if number <= MOST_FREE_CELLS => Some(Target::FreeCell(number - 1)),
        _ => None,
    }
}

serde_as_text!(Move);
