//! How good a state looks at a glance, to a player who cannot see the unseen cards.

use std::borrow::Cow;

use super::patterns::{self, Places};
use crate::families::klondike::solver::bits::{self, Cards, KINGS, count};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::State;
use baize_rules::Rules;

/// Aces to Sixes.
const LOW: Cards = (1 << 24) - 1;

/// The appeal of 1 in a learned table.
pub const UNIT: i32 = 3;

/// What each feature of a state is worth. Tuned on numbered deals, for the worth of playouts.
#[derive(Clone)]
pub struct Weights {
    /// A signed byte for each of the [`patterns`], learned on top of the others; or none.
    learned: Cow<'static, [u8]>,
    /// A column with a head, by how many cards lie under it.
    column: [i32; 7],
    in_reserve: i32,
    low_in_reserve: i32,
    home: i32,
    unmoved_king: i32,
    /// A head with nowhere to lie, because its twin has taken the place.
    displaced_head: i32,
    /// The same, for a card that is still buried.
    displaced_buried: i32,
    /// A head that can move at once.
    ready_head: i32,
    /// A reserve card that is in reach, and fits a column.
    reserve_fits: i32,
    /// A reserve card that is in reach, and can go home.
    reserve_wanted: i32,
    /// A buried card that would fit a column.
    buried_fits: i32,
    deal_left: i32,
    /// A card in the waste, or a deal made.
    cursor: i32,
}

const STOCK_AT_HAND: Weights = Weights {
    learned: Cow::Borrowed(include_bytes!("learned.bin")),
    column: [22, -22, -102, -222, -378, -575, -770],
    in_reserve: 38,
    low_in_reserve: -14,
    home: -20,
    unmoved_king: -14,
    displaced_head: -59,
    displaced_buried: -73,
    ready_head: 17,
    reserve_fits: 0,
    reserve_wanted: 0,
    buried_fits: 23,
    deal_left: 0,
    cursor: 0,
};

const TURNED_STOCK: Weights = Weights {
    learned: Cow::Borrowed(&[]),
    column: [70, -30, -155, -318, -490, -702, -907],
    in_reserve: 117,
    low_in_reserve: 35,
    home: 40,
    unmoved_king: -32,
    displaced_head: -37,
    displaced_buried: -83,
    ready_head: 92,
    reserve_fits: 30,
    reserve_wanted: 37,
    buried_fits: -26,
    deal_left: 0,
    cursor: 5,
};

const DEALT_STOCK: Weights = Weights {
    learned: Cow::Borrowed(&[]),
    column: [72, -10, -143, -245, -392, -554, -706],
    in_reserve: 13,
    low_in_reserve: -30,
    home: -52,
    unmoved_king: 20,
    displaced_head: 9,
    displaced_buried: -43,
    ready_head: 34,
    reserve_fits: 10,
    reserve_wanted: -40,
    buried_fits: 0,
    deal_left: 152,
    cursor: 0,
};

impl Weights {
    pub fn of(rules: &Rules) -> Weights {
        match rules.turn() {
            _ if rules.stock_is_at_hand() => STOCK_AT_HAND,
            Some(_) => TURNED_STOCK,
            None => DEALT_STOCK,
        }
    }

    pub fn with_learned(self, table: Vec<u8>) -> Weights {
        Weights { learned: Cow::Owned(table), ..self }
    }

    pub fn each_pattern(
        layout: &Layout,
        state: &State,
        face_down: Cards,
        found: impl FnMut(usize),
    ) {
        patterns::each(layout, state, &places(layout, state, face_down), found);
    }

    /// Higher is better. `face_down` has the cards to overlook, though `state` may show one.
    pub fn appeal(&self, layout: &Layout, state: &State, face_down: Cards) -> i32 {
        let free = State { shown: state.shown & !face_down, ..*state }.free(layout);
        let (fitting, wanted) = (state.fitting(layout, free), state.wanted());
        let places @ Places { loose, heads, buried, reserve, playable } =
            places(layout, state, face_down);
        let mut learned = 0;
        if !self.learned.is_empty() {
            patterns::each(layout, state, &places, |it| {
                learned += i32::from(self.learned[it] as i8)
            });
        }
        let displaced = bits::either_twin(loose) & !fitting;
        let column = |head| self.column[layout.depth_of(head).min(6) as usize];
        // A King at the foot of a column is no head, but that cannot be known until it shows.
        bits::each(state.heads() | state.shown & face_down).map(column).sum::<i32>()
            + UNIT * learned
            + self.in_reserve * count(reserve)
            + self.low_in_reserve * count(reserve & LOW)
            + self.home * count(state.home)
            + self.unmoved_king * count((state.unmoved | face_down) & KINGS)
            + self.displaced_head * count(displaced & heads)
            + self.displaced_buried * count(displaced & buried)
            + self.ready_head * count(heads & !layout.floor & (fitting | wanted & free))
            + self.reserve_fits * count(playable & fitting)
            + self.reserve_wanted * count(playable & wanted)
            + self.buried_fits * count(buried & fitting)
            + self.deal_left * i32::from(layout.reserve.deals_left(state))
            + self.cursor * i32::from(state.cursor)
    }
}

fn places(layout: &Layout, state: &State, face_down: Cards) -> Places {
    let known = State { shown: state.shown & !face_down, ..*state };
    let (reserve, heads) = (state.unmoved & layout.reserve_cards, known.heads());
    let buried = state.unmoved & !reserve & !heads | face_down;
    Places {
        loose: known.loose(),
        heads,
        buried,
        reserve,
        playable: layout.reserve.playable(state),
    }
}
