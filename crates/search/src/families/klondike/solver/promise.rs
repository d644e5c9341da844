//! Which choice to try first. Nothing here can change a verdict, only how soon it comes.

use super::bits::{self, count};
use super::layout::Layout;
use super::memo::mix;
use super::reserve::Reserve;
use super::state::State;

/// What each feature of a state is worth. Tuned on numbered deals.
struct Weights {
    unmoved_in_columns: i32,
    /// The square of each column's depth, so that the deepest are dug first.
    depth: i32,
    in_reserve: i32,
    home: i32,
    safe: i32,
    /// A card with nowhere to lie, because its twin has taken the place.
    displaced: i32,
    head: i32,
    deal_left: i32,
}

const OPEN_STOCK: Weights = Weights {
    unmoved_in_columns: -100,
    depth: -5,
    in_reserve: 50,
    home: 35,
    safe: 10,
    displaced: -30,
    head: 60,
    deal_left: 0,
};
const TURNED_STOCK: Weights =
    Weights { unmoved_in_columns: -70, depth: -15, in_reserve: 10, home: 10, ..OPEN_STOCK };
const DEALT_STOCK: Weights =
    Weights { in_reserve: 40, home: -13, safe: -20, displaced: -15, deal_left: 100, ..OPEN_STOCK };

/// For each card that limited draws have gone past.
const DRAWN: i32 = -25;

const NOISE: u64 = 140;

/// Higher is tried sooner. Each `seed` but 0 adds noise of its own.
pub fn promise(layout: &Layout, state: &State, seed: u64) -> i32 {
    let weights = match &layout.reserve {
        Reserve::Waste(waste) if waste.turn() == 1 => &OPEN_STOCK,
        Reserve::Waste(_) | Reserve::Limited(_) => &TURNED_STOCK,
        Reserve::Cells(_) => &DEALT_STOCK,
    };
    let fitting = state.fitting(layout, state.free(layout));
    let displaced = state.unmoved & !layout.open & bits::either_twin(state.load(layout)) & !fitting;
    let for_head = |head| weights.head + weights.depth * layout.depth_of(head).pow(2);
    let noise = if seed == 0 { 0 } else { ((mix(state.key() ^ mix(seed)) >> 48) * NOISE) >> 16 };
    let drawn = if let Reserve::Limited(it) = &layout.reserve { it.spent(state) } else { 0 };
    DRAWN * drawn
        + weights.unmoved_in_columns * count(state.unmoved & !layout.reserve_cards)
        + weights.in_reserve * count(state.unmoved & layout.reserve_cards)
        + weights.home * count(state.home)
        + weights.safe * count(state.safe(layout))
        + weights.displaced * count(displaced)
        + weights.deal_left * i32::from(layout.reserve.deals_left(state))
        + bits::each(state.heads()).map(for_head).sum::<i32>()
        + noise as i32
}
