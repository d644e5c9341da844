//! A position, less the detail that cannot matter: which of two twins a card lies on.

use super::bits::{ACES, ALL, Cards};
use super::reserve::PASS;

/// A *head* is the first card of a column's run, lying where it started. Every other shown card is
/// *loose*: it lies on a parent or in a gap, and may hop to an equal place at will.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State {
    /// The reserve, and the heads, shown or still buried.
    pub unmoved: Cards,
    /// The runs at the ends of the columns.
    pub shown: Cards,
    /// The cards on the foundations.
    pub home: Cards,
    /// How many cards are in the waste, or how many deals have been made.
    pub cursor: u8,
}

/// One card's move, with draws and hops left unsaid; or a deal onto the cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Home(Cards),
    Column(Cards),
    Deal,
}

impl Action {
    /// The card that it moves; none for a deal.
    pub const fn card(self) -> Cards {
        match self {
            Action::Home(card) | Action::Column(card) => card,
            Action::Deal => 0,
        }
    }
}

impl State {
    pub const fn heads(&self) -> Cards {
        self.shown & self.unmoved
    }

    pub const fn loose(&self) -> Cards {
        self.shown & !self.unmoved
    }

    /// The card that each foundation takes next.
    pub const fn wanted(&self) -> Cards {
        (self.home << 4 | ACES) & !self.home & ALL
    }

    /// Tells apart any two states of one layout, but for their cursors in a pass, in 58 bits. In each suit
    /// the lowest bit gives the foundation's height, and the bits above it the unmoved cards.
    pub const fn key(&self) -> u64 {
        ((self.cursor / PASS) as u64) << 56
            | self.unmoved << 4
            | (self.home << 4 | ACES) & !self.home
    }
}
