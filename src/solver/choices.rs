//! The moves that the search must try, and those that it makes without asking.

use super::bits::{self, Cards, KINGS};
use super::layout::Layout;
use super::reserve::Reserve;
use super::room::Preparer;
use super::state::{Action, State};

/// Calls `found` with each action worth trying, and the state once it has been prepared for.
pub fn each_choice(layout: &Layout, state: &State, mut found: impl FnMut(State, Action)) {
    let reserve = state.unmoved & layout.reserve_cards;
    let (at_hand, playable) = match &layout.reserve {
        Reserve::Open => (reserve, 0),
        Reserve::Waste(waste) => (0, waste.playable(state)),
        Reserve::Cells(cells) => (0, cells.playable(state)),
    };
    let (safe, free) = (state.safe(layout), state.free(layout));
    let preparer = Preparer::new(layout, state, at_hand, safe);

    let eager_loose = state.loose() & if layout.foundations_return { !0 } else { KINGS };
    for card in bits::each((state.heads() | playable | eager_loose) & preparer.may_go_home(state)) {
        preparer.ready_for_home(*state, card, &mut |ready| found(ready, Action::Home(card)));
    }

    let mut movers = (state.heads() | playable) & !safe;
    if layout.foundations_return {
        // These can go home now, and be borrowed back when a column needs them.
        movers &= !(state.wanted() & (free | playable));
    }
    if !wants_a_gap(layout, state, at_hand | playable) {
        movers &= !layout.floor;
    }
    for card in bits::each(movers & preparer.may_fit(state, free)) {
        preparer.fit(*state, card, &mut |ready| found(ready, Action::Column(card)));
    }

    if matches!(&layout.reserve, Reserve::Cells(cells) if cells.deals_left(state) > 0) {
        found(*state, Action::Deal);
    }
}

/// Whether more Kings could move to a gap than there are gaps.
fn wants_a_gap(layout: &Layout, state: &State, reserve: Cards) -> bool {
    let from_home = if layout.foundations_return { state.home } else { 0 };
    let from_aces = if layout.columns_wrap { state.loose() } else { 0 };
    let kings = (state.heads() | reserve | from_home | from_aces) & KINGS;
    kings.count_ones() > state.gaps(layout)
}

/// A card whose going home costs nothing, if there is one.
pub fn forced(layout: &Layout, state: &State) -> Option<Cards> {
    let wanted = state.wanted();
    if wanted & (state.shown | layout.reserve_cards) == 0 {
        return None;
    }
    let liftable = wanted & state.shown & state.free(layout);
    if layout.foundations_return && liftable & state.loose() != 0 {
        return Some(bits::lowest(liftable & state.loose()));
    }
    let safe = wanted & state.safe(layout);
    let reserve = match &layout.reserve {
        _ if safe & layout.reserve_cards & state.unmoved == 0 => 0,
        Reserve::Open => layout.reserve_cards & state.unmoved,
        Reserve::Cells(cells) => cells.playable(state),
        // Any other card's leaving would regroup the threes, or give up this pass's grouping.
        Reserve::Waste(waste) if is_regular(layout, state) => waste.last(state),
        Reserve::Waste(_) => 0,
    };
    Some(bits::lowest(safe & (liftable | reserve))).filter(|&card| card != 0)
}

/// Makes every forced move.
pub fn settle(layout: &Layout, mut state: State) -> State {
    while let Some(card) = forced(layout, &state) {
        state = state.after(layout, Action::Home(card));
    }
    if is_regular(layout, &state) {
        state.cursor = 0;
    }
    state
}

/// Whether the rest of this pass through the stock shows only cards that every pass shows.
fn is_regular(layout: &Layout, state: &State) -> bool {
    matches!(&layout.reserve, Reserve::Waste(waste) if state.cursor.is_multiple_of(waste.turn)
        || u32::from(state.cursor) == (state.unmoved & layout.reserve_cards).count_ones())
}
