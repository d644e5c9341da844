//! The rules of building, on a state within its layout: what has room, and what a move does.

use super::bits::{self, ACES, Cards, KINGS};
use super::layout::Layout;
use super::state::{Action, State};
use crate::families::klondike::COLUMNS;

impl State {
    /// The pairs of twins with a shown card that nothing need lie on.
    pub fn free(&self, layout: &Layout) -> Cards {
        let free = bits::outnumber(
            self.shown,
            bits::parents(self.load(layout)) | self.load_on_aces(layout),
        );
        if layout.columns_wrap && self.gaps(layout) > 0 {
            free | bits::either_twin(self.shown & ACES)
        } else {
            free
        }
    }

    /// The cards that some column would take, given the result of [`State::free`].
    pub fn fitting(&self, layout: &Layout, free: Cards) -> Cards {
        let on_aces = if layout.columns_wrap { bits::other_colour(free & ACES) << 48 } else { 0 };
        bits::children(free) | on_aces | if self.gaps(layout) > 0 { KINGS } else { 0 }
    }

    /// How many columns can be empty at once.
    pub fn gaps(&self, layout: &Layout) -> u32 {
        let kings_in_gaps = if layout.columns_wrap {
            bits::excess(self.load_on_aces(layout), self.shown & ACES)
        } else {
            self.load(layout) & KINGS
        };
        u32::from(COLUMNS) - self.heads().count_ones() - kings_in_gaps.count_ones()
    }

    /// The cards that take up a parent or a gap.
    pub fn load(&self, layout: &Layout) -> Cards {
        self.loose() & !layout.ghosts
    }

    fn load_on_aces(&self, layout: &Layout) -> Cards {
        if layout.columns_wrap { bits::other_colour(self.load(layout) >> 48) } else { 0 }
    }

    /// The cards, home or wanted there, that no win needs in a column again.
    pub fn safe(&self, layout: &Layout) -> Cards {
        let mut safe = self.home | self.wanted();
        let settled = if layout.foundations_return { 0 } else { self.home };
        loop {
            let pairs = bits::both_twins(safe);
            let aces = if layout.columns_wrap { bits::other_colour(pairs >> 48) } else { ACES };
            let children_safe = bits::parents(pairs) | aces;
            let fewer = safe & children_safe & (safe << 4 | ACES) | settled;
            if fewer == safe {
                return safe;
            }
            safe = fewer;
        }
    }

    /// The state after an action, which must be legal.
    pub fn after(mut self, layout: &Layout, action: Action) -> State {
        match action {
            Action::Deal => self.cursor += 1,
            Action::Home(card) => {
                self.release(layout, card);
                self.shown = self.shown & !card | card & layout.ghosts;
                self.home |= card;
            }
            Action::Column(card) => {
                self.release(layout, card);
                self.shown |= card;
                self.home &= !card;
            }
        }
        self
    }

    fn release(&mut self, layout: &Layout, card: Cards) {
        if card & self.heads() != 0 {
            self.shown |= layout.uncovered_by(card);
        } else if card & self.unmoved != 0 {
            self.cursor = layout.reserve.cursor_after(self, card);
        }
        self.unmoved &= !card;
    }
}
