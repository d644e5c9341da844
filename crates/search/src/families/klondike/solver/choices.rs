//! The moves that the search must try, and those that it makes without asking.
//!
//! `docs/internals/solver.md` has the argument for each rule, under the name given here.

use super::bits::{self, Cards, KINGS};
use super::layout::Layout;
use super::reserve::Reserve;
use super::room::Preparer;
use super::state::{Action, State};

/// Calls `found` with each action worth trying, and the state once it has been prepared for.
pub fn each_choice(layout: &Layout, state: &State, mut found: impl FnMut(State, Action)) {
    let (safe, free) = (state.safe(layout), state.free(layout));
    let at_hand = state.unmoved & layout.open;
    let preparer = Preparer::new(layout, state, at_hand, safe);
    let may_go_home = preparer.may_go_home(state);
    let may_fit = preparer.may_fit(state, free) & !safe;
    let mut offer = |from: State, homeward: Cards, movers: Cards| {
        for card in bits::each(homeward & may_go_home) {
            preparer.ready_for_home(from, card, &mut |ready| found(ready, Action::Home(card)));
        }
        for card in bits::each(movers & may_fit) {
            preparer.fit(from, card, &mut |ready| found(ready, Action::Column(card)));
        }
    };

    let playable = layout.reserve.playable(state);
    let mut reachable = playable;
    // Late deals: the stock is dealt only to play a card that it brings.
    for deals in 1..=layout.reserve.deals_left(state) {
        let dealt = State { cursor: state.cursor + deals, ..*state };
        let brought = layout.reserve.playable(&dealt) & !reachable;
        reachable |= brought;
        offer(dealt, brought, brought);
    }

    let mut movers = state.heads() | playable;
    if layout.foundations_return {
        // Home first: these can be borrowed back when a column needs them.
        movers &= !(state.wanted() & (free | playable));
    }
    if !wants_a_gap(layout, state, at_hand | reachable) {
        movers &= !layout.floor;
    }
    let eager_loose = state.loose() & !preparer.raisable();
    offer(*state, state.heads() | playable | eager_loose, movers);
}

/// Late gaps: whether more Kings could move to a gap than there are gaps.
fn wants_a_gap(layout: &Layout, state: &State, reserve: Cards) -> bool {
    let from_home = if layout.foundations_return { state.home } else { 0 };
    let from_aces = if layout.columns_wrap { state.loose() } else { 0 };
    let kings = (state.heads() | reserve | from_home | from_aces) & KINGS;
    kings.count_ones() > state.gaps(layout)
}

/// Makes every move that costs nothing, and tells `made` of each.
pub fn settle(layout: &Layout, mut state: State, mut made: impl FnMut(Action)) -> State {
    loop {
        let (homeward, movers) = forced(layout, &state);
        if homeward | movers == 0 {
            break;
        }
        let actions = bits::each(homeward).map(Action::Home);
        for action in actions.chain(bits::each(movers).map(Action::Column)) {
            state = state.after(layout, action);
            made(action);
        }
    }
    if layout.reserve.is_regular(&state) {
        state.cursor = 0;
    }
    state
}

/// The cards that go home for nothing, and those that go to a column for nothing.
fn forced(layout: &Layout, state: &State) -> (Cards, Cards) {
    let (wanted, free) = (state.wanted(), state.free(layout));
    let liftable = wanted & state.shown & free;
    // Home first: a loose card can come straight back.
    if layout.foundations_return && liftable & state.loose() != 0 {
        return (bits::lowest(liftable & state.loose()), 0);
    }
    let fitting_ghosts =
        if layout.ghosts == 0 { 0 } else { layout.ghosts & state.fitting(layout, free) };
    let reserve = costless_reserve(layout, state, wanted | fitting_ghosts);
    let (homeward, movers) = (liftable | wanted & reserve, state.heads() | reserve);
    let ghosts_home = homeward & layout.ghosts;
    if ghosts_home | movers & fitting_ghosts != 0 {
        return (ghosts_home, movers & fitting_ghosts & !ghosts_home);
    }
    // Safe cards.
    (if homeward == 0 { 0 } else { bits::lowest(homeward & state.safe(layout)) }, 0)
}

/// Those of `cards` whose leaving the reserve puts no other card out of reach.
fn costless_reserve(layout: &Layout, state: &State, cards: Cards) -> Cards {
    let cards = cards & state.unmoved & layout.reserve_cards;
    cards
        & match &layout.reserve {
            _ if cards & !layout.open == 0 => layout.open,
            Reserve::Cells(_) => layout.reserve.playable(state),
            // Any other card's leaving would regroup the threes, or give up this pass's grouping.
            Reserve::Waste(waste) if waste.is_regular(state) => layout.open | waste.last(state),
            Reserve::Waste(_) => layout.open,
            Reserve::Limited(limited) => limited.costless(state),
        }
}
