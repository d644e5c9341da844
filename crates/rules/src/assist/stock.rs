//! What a player can know of a stock that is turned onto a waste.

use crate::{CardSet, Move, Pile, Table};

/// Whether the stock's cards have yet to be seen, on the table that `played` led to from the deal.
pub fn is_stock_unseen(table: &Table, played: &[Move]) -> bool {
    let rules = table.rules();
    let Some(turn) = rules.turn() else { return table.top(Pile::Stock).is_some() };
    let in_columns: usize = rules.columns.iter().map(|&(down, up)| usize::from(down + up)).sum();
    let first_pass = (13 * rules.suits.len() - in_columns).div_ceil(turn.into());
    played.iter().filter(|&&next| next == Move::Draw).take(first_pass).count() < first_pass
}

/// The cards that are on top of the waste, or that draws alone will bring there.
pub fn in_reach(table: &Table) -> CardSet {
    let Some(turn) = table.rules().turn().map(usize::from) else { return CardSet::default() };
    let (waste, stock) = (table.cards(Pile::Waste), table.cards(Pile::Stock));
    let (drawn, all) = (waste.len(), waste.len() + stock.len());
    // The rest of this pass, and any later one: in Turn 3 they can show different cards.
    let comes_up = |place: usize| {
        place == all
            || place >= drawn && (place - drawn).is_multiple_of(turn)
            || table.comes_round() && place.is_multiple_of(turn)
    };
    let cards = waste.iter().chain(stock.iter().rev()).copied();
    cards.zip(1..).filter(|&(_, place)| comes_up(place)).map(|(card, _)| card).collect()
}
