//! What a player with a perfect memory knows of a stock that is turned onto a waste.

use serde::Serialize;
use ts_rs::TS;

use crate::assist::{in_reach, is_stock_unseen};
use crate::{Card, Move, Pile, Table};

/// The waste from its bottom and then the stock in drawing order, as draws group them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct StockMap {
    pub groups: Vec<Vec<MappedCard>>,
    /// How many of the cards are in the waste.
    pub drawn: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MappedCard {
    /// `None` if it has not been seen.
    pub face: Option<Card>,
    /// Draws alone bring it to the top of the waste.
    pub in_reach: bool,
}

impl StockMap {
    /// `played` led to `table` from the deal. `None` in a game with no waste.
    pub fn of(table: &Table, played: &[Move]) -> Option<StockMap> {
        let (turn, reach) = (usize::from(table.rules().turn()?), in_reach(table));
        let groups = |cards: Vec<&Card>, is_seen: bool| -> Vec<Vec<MappedCard>> {
            let mapped = |&&card: &&Card| MappedCard {
                face: is_seen.then_some(card),
                in_reach: reach.contains(card),
            };
            cards.chunks(turn).map(|group| group.iter().map(mapped).collect()).collect()
        };
        let (waste, stock) = (table.cards(Pile::Waste), table.cards(Pile::Stock));
        let to_come = groups(stock.iter().rev().collect(), !is_stock_unseen(table, played));
        let groups = [groups(waste.iter().collect(), true), to_come].concat();
        Some(StockMap { groups, drawn: waste.len() })
    }
}
