//! A stock that comes round only so many times.
//!
//! A cursor then also counts the passes. The earliest draw that reaches a card is never worse than a
//! later one, since it leaves the same stock and no fewer passes. But no cursor is as good as another
//! for being regular, and no card is at hand.

use super::bits::Cards;
use super::reserve::{PASS, Waste};
use super::state::State;

#[derive(Clone)]
pub struct Limited {
    pub waste: Waste,
    /// How often the waste may go back, from the start.
    pub recycles: u8,
}

impl Limited {
    fn split(state: &State) -> (u8, State) {
        (state.cursor / PASS, State { cursor: state.cursor % PASS, ..*state })
    }

    pub fn playable(&self, state: &State) -> Cards {
        let (pass, state) = Limited::split(state);
        self.waste.playable_with(&state, pass < self.recycles)
    }

    pub fn cursor_after(&self, state: &State, card: Cards) -> u8 {
        let (pass, state) = Limited::split(state);
        let must_wait = self.waste.playable_with(&state, false) & card == 0;
        (pass + u8::from(must_wait)) * PASS + self.waste.cards_before(&state, card)
    }

    /// The card whose leaving puts no other out of reach: in Turn 1, that on top of the waste.
    pub fn costless(&self, state: &State) -> Cards {
        if self.waste.turn() == 1 { self.waste.top(&Limited::split(state).1) } else { 0 }
    }

    /// How many cards the draws have gone past, in all passes.
    pub fn spent(&self, state: &State) -> i32 {
        let (pass, state) = Limited::split(state);
        i32::from(pass) * (state.unmoved & self.waste.cards).count_ones() as i32
            + i32::from(state.cursor)
    }
}
