//! A simple player, who goes only by the cards that show and never takes a move back.

use crate::families::klondike::solver::bits::{self, Cards, KINGS};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::reserve::{PASS, Reserve};
use crate::families::klondike::solver::state::{Action, State};

/// As good as unlimited, to a player who makes every play that is offered.
const MANY_RECYCLES: u8 = 3;

pub struct Playout<'a> {
    layout: &'a Layout,
    stock: &'a [Cards],
    turn: usize,
    recycles: u8,
}

impl<'a> Playout<'a> {
    pub fn of(layout: &'a Layout) -> Playout<'a> {
        let (stock, turn, recycles) = match &layout.reserve {
            Reserve::Waste(waste) => (waste.order(), waste.turn(), MANY_RECYCLES),
            Reserve::Limited(it) => (it.waste.order(), it.waste.turn(), it.recycles),
            Reserve::Cells(_) => (&[][..], 1, 0),
        };
        Playout { layout, stock, turn: turn.into(), recycles }
    }

    /// Where the game ends. It keeps a stock of its own, which is quicker than the state's cursor.
    pub fn run(&self, mut state: State) -> State {
        let mut stock = [0; 52];
        let mut left = 0;
        for &card in self.stock {
            stock[left] = card;
            left += usize::from(card & state.unmoved != 0);
        }
        let (mut pass, mut waste) = (state.cursor / PASS, usize::from(state.cursor % PASS));
        loop {
            let takes = self.tidy(&mut state);
            let top = loop {
                match waste.checked_sub(1).map(|at| stock[at]).filter(|top| top & takes != 0) {
                    Some(top) => break top,
                    None if waste < left => waste = left.min(waste + self.turn),
                    None if pass < self.recycles => (pass, waste) = (pass + 1, 0),
                    None => return state,
                }
            };
            stock.copy_within(waste..left, waste - 1);
            (waste, left) = (waste - 1, left - 1);
            state.unmoved ^= top;
            match top & state.wanted() {
                0 => state.shown |= top,
                _ => state.home |= top,
            }
        }
    }

    /// Makes every play among the columns. Returns the cards that could then be played from the waste.
    fn tidy(&self, state: &mut State) -> Cards {
        let layout = self.layout;
        loop {
            let free = state.free(layout);
            let (fitting, homeward) =
                (state.fitting(layout, free), state.wanted() & state.shown & free);
            let needs_a_gap = state.unmoved & KINGS != 0 && fitting & KINGS == 0;
            let movers = state.heads() & fitting & !if needs_a_gap { 0 } else { layout.floor };
            let deepest = bits::each(movers & !homeward).max_by_key(|&head| layout.depth_of(head));
            let action = match (deepest, homeward) {
                (Some(head), _) => Action::Column(head),
                (None, 0) => return fitting | state.wanted(),
                (None, _) => Action::Home(bits::lowest(homeward)),
            };
            *state = state.after(layout, action);
        }
    }
}
