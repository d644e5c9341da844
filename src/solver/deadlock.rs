//! A quick proof of loss: some card can never move, even if no move ever had a cost.

use super::bits::{self, ACES, ALL, Cards, KINGS};
use super::layout::Layout;
use super::reserve::Cells;
use super::state::State;
use crate::pile::COLUMNS;

pub fn is_deadlocked(layout: &Layout, cells: &Cells, state: &State) -> bool {
    // `hope.shown` and `hope.home` only grow: a card is in both if it might be in either.
    let mut hope = *state;
    let mut loose = state.loose();
    let mut columns_held = state.heads().count_ones();
    let mut tops = cells.playable(&hope);
    loop {
        let stuck = loose & !hope.home;
        let on_aces = bits::other_colour(stuck >> 48);
        let has_gap = columns_held + bits::excess(on_aces, hope.shown & ACES).count_ones()
            < u32::from(COLUMNS);
        let mut free = bits::outnumber(hope.shown, bits::parents(stuck) | on_aces);
        let mut fitting = bits::children(free) | bits::other_colour(free & ACES) << 48;
        if has_gap {
            free |= ACES;
            fitting |= KINGS;
        }
        let from_cells = (tops | state.unmoved & !hope.unmoved) & layout.reserve_cards;
        let to_column = (hope.heads() | from_cells & !hope.shown) & fitting;
        let to_home = hope.wanted() & (hope.shown & free | from_cells);
        if to_column | to_home == 0 {
            if cells.deals_left(&hope) == 0 {
                return hope.home != ALL;
            }
            hope.cursor += 1;
            tops = cells.playable(&hope);
            continue;
        }
        let leaving = (to_column | to_home) & hope.unmoved;
        hope.unmoved ^= leaving;
        if hope.unmoved == 0 {
            return false;
        }
        hope.home |= to_home;
        hope.shown |= to_column;
        for head in bits::each(leaving & !layout.reserve_cards) {
            let run: Cards = layout.uncovered_by(head);
            hope.shown |= run;
            loose |= run & !hope.unmoved;
            if run & hope.unmoved == 0 {
                columns_held -= 1;
            }
        }
        if leaving & tops != 0 {
            tops = cells.playable(&hope);
        }
    }
}
