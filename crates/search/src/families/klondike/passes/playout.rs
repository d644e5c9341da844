//! A simple player, who goes only by the cards that show and never undoes a move.

use std::iter::successors;

use crate::families::klondike::solver::bits::{self, ACES, Cards, KINGS};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::reserve::{PASS, Reserve};
use crate::families::klondike::solver::state::{Action, State};

/// As good as unlimited, to a player who makes every play that is offered.
const MANY_RECYCLES: u8 = 3;

/// Aces and Twos: whatever could lie on one can go home.
const NEVER_NEEDED: Cards = ACES | ACES << 4;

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
            if top & state.wanted() == 0 {
                state = self.with_room_for(top, state);
                state.shown |= top;
            } else {
                state.home |= top;
            }
            state.unmoved ^= top;
        }
    }

    /// Makes every play among the columns. Returns the cards that could then be played from the waste.
    fn tidy(&self, state: &mut State) -> Cards {
        let layout = self.layout;
        loop {
            let free = state.free(layout);
            let homeward = state.wanted() & state.shown & free;
            if homeward != 0 {
                *state = state.after(layout, Action::Home(bits::lowest(homeward)));
                continue;
            }
            let room = self.lowerings(*state).fold(0, |all, (_, fitting)| all | fitting);
            let needs_a_gap = state.unmoved & KINGS != 0 && room & KINGS == 0;
            let movers = state.heads() & room & !if needs_a_gap { 0 } else { layout.floor };
            let Some(deepest) = bits::each(movers).max_by_key(|&head| layout.depth_of(head)) else {
                return room | state.wanted();
            };
            *state = self.with_room_for(deepest, *state).after(layout, Action::Column(deepest));
        }
    }

    /// The state as more and more cards come back from the foundations, with the cards that fit each.
    fn lowerings(&self, state: State) -> impl Iterator<Item = (State, Cards)> {
        let layout = self.layout;
        let with_fitting = move |it: State| (it, it.fitting(layout, it.free(layout)));
        successors(Some(with_fitting(state)), move |&(it, fitting)| {
            let back = it.home & !(it.home >> 4) & fitting & !NEVER_NEEDED;
            (back != 0).then(|| with_fitting(it.after(layout, Action::Column(bits::lowest(back)))))
        })
    }

    fn with_room_for(&self, card: Cards, state: State) -> State {
        let found = self.lowerings(state).find(|&(_, fitting)| fitting & card != 0);
        found.expect("the card was seen to fit one of them").0
    }
}
