//! The piles that a table may have.

use std::fmt;
use std::str::FromStr;

use ts_rs::TS;

use crate::Suit;
use crate::notation::{NotationError, serde_as_text, trim};

/// The most of each kind of pile that any rules may ask for.
pub(crate) const MOST_FINISHED: u8 = 8;
pub(crate) const MOST_FREE_CELLS: u8 = 4;
pub(crate) const MOST_CELLS: u8 = 7;
pub(crate) const MOST_COLUMNS: u8 = 10;

/// In code, counting is from 0. In text it is from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub enum Pile {
    /// `stock`
    Stock,
    /// `waste`
    Waste,
    /// `fC`: built up one card at a time.
    Foundation(Suit),
    /// `f1`: takes a whole suit at once.
    Finished(u8),
    /// `c1`: holds one card that the player puts there.
    FreeCell(u8),
    /// `r1`: a reserve cell, onto which the stock is dealt.
    Cell(u8),
    /// `t1`
    Column(u8),
}

impl Pile {
    pub(crate) const COUNT: usize = Pile::Finished(MOST_FINISHED).index();

    pub fn foundations() -> impl Iterator<Item = Pile> {
        Suit::ALL.into_iter().map(Pile::Foundation)
    }

    /// Whether its cards count towards the win.
    pub const fn is_home(self) -> bool {
        matches!(self, Pile::Foundation(_) | Pile::Finished(_))
    }

    /// Every pile that any table may have, by [`Pile::index`].
    pub(crate) fn all() -> impl Iterator<Item = Pile> {
        (0..Pile::COUNT).map(Pile::at)
    }

    pub(crate) const fn index(self) -> usize {
        (match self {
            Pile::Stock => 0,
            Pile::Waste => 1,
            Pile::Foundation(suit) => FOUNDATIONS + suit as u8,
            Pile::Column(column) => COLUMNS + column,
            Pile::Cell(cell) => CELLS + cell,
            Pile::FreeCell(cell) => FREE_CELLS + cell,
            Pile::Finished(suit) => FINISHED + suit,
        }) as usize
    }

    pub(crate) const fn at(index: usize) -> Pile {
        match index as u8 {
            0 => Pile::Stock,
            1 => Pile::Waste,
            at @ ..COLUMNS => Pile::Foundation(Suit::ALL[(at - FOUNDATIONS) as usize]),
            at @ ..CELLS => Pile::Column(at - COLUMNS),
            at @ ..FREE_CELLS => Pile::Cell(at - CELLS),
            at @ ..FINISHED => Pile::FreeCell(at - FREE_CELLS),
            at => Pile::Finished(at - FINISHED),
        }
    }
}

// The index of the first pile of each kind.
const FOUNDATIONS: u8 = 2;
const COLUMNS: u8 = FOUNDATIONS + Suit::ALL.len() as u8;
const CELLS: u8 = COLUMNS + MOST_COLUMNS;
const FREE_CELLS: u8 = CELLS + MOST_CELLS;
const FINISHED: u8 = FREE_CELLS + MOST_FREE_CELLS;

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, index) = match *self {
            Pile::Stock => return f.write_str("stock"),
            Pile::Waste => return f.write_str("waste"),
            Pile::Foundation(suit) => return write!(f, "f{}", suit.letter()),
            Pile::Finished(suit) => ('f', suit),
            Pile::FreeCell(cell) => ('c', cell),
            Pile::Cell(cell) => ('r', cell),
            Pile::Column(column) => ('t', column),
        };
        write!(f, "{letter}{}", u16::from(index) + 1)
    }
}

impl FromStr for Pile {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Pile::all()
            .find(|pile| pile.to_string().eq_ignore_ascii_case(trim(text)))
            .ok_or_else(|| NotationError::Pile(text.into()))
    }
}

serde_as_text!(Pile);
