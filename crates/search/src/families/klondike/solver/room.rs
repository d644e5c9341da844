//! The lazy moves: those that are made only as preparation, just before the move that needs them.
//!
//! Each function calls `then` once for every smallest way to reach its goal.

use super::bits::{self, Cards, KINGS};
use super::layout::Layout;
use super::state::{Action, State};

pub type Then<'a> = &'a mut dyn FnMut(State);

/// Prepares moves from one state.
pub struct Preparer<'a> {
    layout: &'a Layout,
    /// Cards that may be brought to a column, to carry another.
    borrowable: Cards,
    /// Reserve cards that may be sent home ahead of a later card of their suit.
    at_hand: Cards,
    /// Loose cards that may be sent home, to get out of the way or ahead of a later card.
    raisable: Cards,
}

impl<'a> Preparer<'a> {
    /// `at_hand` is the reserve cards that stay playable whatever else is played.
    pub fn new(layout: &'a Layout, state: &State, at_hand: Cards, safe: Cards) -> Self {
        if layout.foundations_return {
            Preparer { layout, borrowable: (at_hand | state.home) & !safe, at_hand, raisable: 0 }
        } else {
            Preparer { layout, borrowable: 0, at_hand: 0, raisable: state.load(layout) & !KINGS }
        }
    }

    pub fn raisable(&self) -> Cards {
        self.raisable
    }

    /// The cards whose earlier cards are all home or can be sent there lazily.
    pub fn may_go_home(&self, state: &State) -> Cards {
        let mut next = state.wanted();
        let mut reached = next;
        while next != 0 {
            next = (next & (self.at_hand | self.raisable)) << 4;
            reached |= next;
        }
        reached & !state.home
    }

    /// A quick bound on the cards for which [`Preparer::fit`] finds a way.
    pub fn may_fit(&self, state: &State, free: Cards) -> Cards {
        let mut fitting = state.fitting(self.layout, free);
        if !self.layout.foundations_return {
            return fitting | bits::either_twin(self.raisable & self.may_go_home(state));
        }
        loop {
            let more = fitting | bits::children(bits::either_twin(fitting & self.borrowable));
            if more == fitting {
                return fitting;
            }
            fitting = more;
        }
    }

    /// Makes a place in some column for `card`.
    pub fn fit(&self, state: State, card: Cards, then: Then) {
        if state.fitting(self.layout, state.free(self.layout)) & card != 0 {
            then(state);
        } else if card & KINGS == 0 {
            self.make_free(state, bits::either_twin(bits::parents(card)), then);
        }
    }

    /// Makes `card` able to go home.
    pub fn ready_for_home(&self, state: State, card: Cards, then: Then) {
        let missing = bits::earlier_in_suit(card) & !state.home;
        if missing & !(self.at_hand | self.raisable) != 0 {
            return;
        }
        if missing != 0 {
            self.raise(state, bits::lowest(missing), &mut |state| {
                self.ready_for_home(state, card, then);
            });
        } else if card & state.shown == 0 || card & state.free(self.layout) != 0 {
            then(state);
        } else {
            self.make_free(state, bits::either_twin(card), then);
        }
    }

    /// Frees one of two twins, none being free: by adding the other, or by taking a child away.
    fn make_free(&self, state: State, twins: Cards, then: Then) {
        for card in bits::each(twins & self.borrowable & !state.shown) {
            self.borrow(state, card, then);
        }
        for child in bits::each(bits::children(twins) & self.raisable & state.shown) {
            self.raise(state, child, then);
        }
    }

    fn raise(&self, state: State, card: Cards, then: Then) {
        self.ready_for_home(state, card, &mut |state| {
            then(state.after(self.layout, Action::Home(card)));
        });
    }

    /// Brings a card to a column, after any that lie on it on its foundation.
    fn borrow(&self, state: State, card: Cards, then: Then) {
        let first = if card & state.home == 0 {
            card
        } else {
            bits::highest(state.home & bits::suit_of(card))
        };
        let mut bring = |state: State| {
            let state = state.after(self.layout, Action::Column(first));
            if first == card { then(state) } else { self.borrow(state, card, then) }
        };
        // A ghost on a foundation has its copy in a column already.
        if first & state.shown != 0 { bring(state) } else { self.fit(state, first, &mut bring) }
    }
}
