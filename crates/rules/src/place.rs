//! Where each pile lies and how it fans, in cards. The page turns that into pixels.

use serde::Serialize;
use ts_rs::TS;

use crate::{Pile, Rules, Suit, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    /// Card widths from the left.
    pub x: u8,
    /// From 0 at the top. The columns' row is the last.
    pub row: u8,
    pub fan: Option<Fan>,
}

/// How many covered cards of a pile to leave room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Fan {
    pub towards: Towards,
    /// Face down.
    pub hidden: u8,
    /// Face up, for now.
    pub shown: u8,
    /// The most that `shown` will ever be.
    pub most: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Towards {
    Down,
    Right,
}

/// Where the order of ranks is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Legend {
    pub x: u8,
    pub row: u8,
    pub width: u8,
}

impl Table {
    /// The top row has the stock and any free cells on the left, and the foundations on the right.
    /// Any cells come next, and then the columns.
    pub fn place(&self, pile: Pile) -> Place {
        let rules = self.rules();
        let fan = |towards, hidden, shown, most| Some(Fan { towards, hidden, shown, most });
        let (x, row, fan) = match pile {
            Pile::Stock => (0, 0, None),
            Pile::Waste => {
                let covered = rules.turn().unwrap_or(1) - 1;
                (1, 0, fan(Towards::Right, 0, covered, covered))
            }
            Pile::FreeCell(cell) => (rules.stock_width() + cell, 0, None),
            Pile::Foundation(suit) => (rules.first_foundation() + suit as u8, 0, None),
            Pile::Finished(suit) => (rules.first_foundation() + suit, 0, None),
            Pile::Cell(cell) => {
                let most = rules.deals_onto(cell);
                let made = rules.deals_onto(0).saturating_sub(self.deals_left().unwrap_or(0));
                (cell, 1, fan(Towards::Down, 0, most.min(made), most))
            }
            Pile::Column(column) => {
                let hidden = rules.columns.iter().map(|&(hidden, _)| hidden).max().unwrap_or(0);
                let row = 1 + u8::from(rules.cell_count() > 0);
                (column, row, fan(Towards::Down, hidden, rules.column_room, rules.column_room))
            }
        };
        Place { x, row, fan }
    }

    /// Between the stock and the foundations, in a game whose base is dealt.
    pub fn legend(&self) -> Option<Legend> {
        let rules = self.rules();
        let x = rules.stock_width() + rules.free_cells;
        rules.deals_base.then(|| Legend { x, row: 0, width: rules.first_foundation() - x })
    }
}

impl Rules {
    /// The stock, with any waste and its fan.
    fn stock_width(&self) -> u8 {
        u8::from(self.has(Pile::Stock)) + 2 * u8::from(self.has(Pile::Waste))
    }

    fn first_foundation(&self) -> u8 {
        let count = if self.has(Pile::Finished(0)) { self.suits.len() } else { Suit::ALL.len() };
        self.column_count().saturating_sub(count as u8).max(self.stock_width() + self.free_cells)
    }

    /// How many clicks on the stock reach a cell.
    fn deals_onto(&self, cell: u8) -> u8 {
        let in_columns: u8 = self.columns.iter().map(|(hidden, shown)| hidden + shown).sum();
        let dealt = in_columns + u8::from(self.deals_base) + self.cell_count();
        (self.card_count() as u8 - dealt).saturating_sub(cell).div_ceil(self.cell_count())
    }
}
