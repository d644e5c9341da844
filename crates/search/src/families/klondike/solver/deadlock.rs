//! A quick proof of loss in Agnes: some card can never move, even if no move had a cost.

use super::bits::{self, ACES, ALL, Cards, KINGS};
use super::layout::Layout;
use super::state::State;
use crate::families::klondike::COLUMNS;

pub fn is_deadlocked(layout: &Layout, state: &State) -> bool {
    // The argument needs cards to stay home, and every place to be reached by deals alone.
    if layout.foundations_return {
        return false;
    }
    let mut hope = Hope::at(layout, state);
    while hope.best.unmoved != 0 {
        if !hope.move_cards() && !hope.deal() {
            return hope.best.home != ALL;
        }
    }
    false
}

/// All that might come of a state, at once.
struct Hope<'a> {
    layout: &'a Layout,
    /// `shown` and `home` only grow: a card is in both if it might be in either.
    best: State,
    /// The cards that were dealt or uncovered lying on a parent, or in a gap.
    load: Cards,
    columns_held: u32,
    /// The cards that might have been on top of a cell, and have not been covered while there.
    from_cells: Cards,
}

impl<'a> Hope<'a> {
    fn at(layout: &'a Layout, state: &State) -> Self {
        Hope {
            layout,
            best: *state,
            load: state.load(layout),
            columns_held: state.heads().count_ones(),
            from_cells: layout.reserve.playable(state),
        }
    }

    /// Makes every move that might be possible. Returns whether any was new.
    fn move_cards(&mut self) -> bool {
        let (free, fitting) = self.room();
        let best = &mut self.best;
        let to_column = (best.heads() | self.from_cells & !best.shown) & fitting;
        let to_home = best.wanted() & (best.shown & free | self.from_cells);
        let leaving = (to_column | to_home) & best.unmoved;
        best.unmoved ^= leaving;
        best.home |= to_home;
        best.shown |= to_column | to_home & self.layout.ghosts;
        for head in bits::each(leaving & !self.layout.reserve_cards) {
            let run = self.layout.uncovered_by(head);
            best.shown |= run;
            self.load |= run & !best.unmoved & !self.layout.ghosts;
            self.columns_held -= u32::from(run & best.unmoved == 0);
        }
        if leaving & self.from_cells != 0 {
            self.from_cells |= self.layout.reserve.playable(best);
        }
        to_column | to_home != 0
    }

    /// The cards that might have nothing on them, and those that a column might take. Only a card
    /// that was loose already, and cannot go home yet, takes up room.
    fn room(&self) -> (Cards, Cards) {
        let stuck = self.load & !self.best.home;
        let on_aces = bits::other_colour(stuck >> 48);
        let free = bits::outnumber(self.best.shown, bits::parents(stuck) | on_aces);
        let fitting = bits::children(free) | bits::other_colour(free & ACES) << 48;
        let kings_in_gaps = bits::excess(on_aces, self.best.shown & ACES).count_ones();
        if self.columns_held + kings_in_gaps < u32::from(COLUMNS) {
            (free | ACES, fitting | KINGS)
        } else {
            (free, fitting)
        }
    }

    /// Returns whether there was a deal to make. It covers the cards that could not leave.
    fn deal(&mut self) -> bool {
        if self.layout.reserve.deals_left(&self.best) == 0 {
            return false;
        }
        self.best.cursor += 1;
        self.from_cells &= !self.best.unmoved;
        self.from_cells |= self.layout.reserve.playable(&self.best);
        true
    }
}
