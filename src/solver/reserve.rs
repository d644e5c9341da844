//! The cards outside the columns and foundations, and which of them can be played.

use super::bits::{self, Cards};
use super::state::State;
use crate::pile::COLUMNS;
use crate::rules::Stock;
use crate::{Card, Pile, Table};

pub enum Reserve {
    /// Any card, at any time. Turn 1 is this, when draws are not counted.
    Open,
    Waste(Waste),
    Cells(Cells),
}

impl Reserve {
    pub fn of(table: &Table) -> Reserve {
        let pile =
            |pile| table.cards(pile).iter().map(|&card: &Card| bits::from_card(card, table.base()));
        let stock = pile(Pile::Stock).rev();
        match table.rules().stock {
            Stock::Turns(turn) => {
                Reserve::Waste(Waste { order: pile(Pile::Waste).chain(stock).collect(), turn })
            }
            Stock::Deals => Reserve::Cells(Cells::new(
                Pile::cells().map(|cell| pile(cell).collect()).collect(),
                &stock.collect::<Vec<_>>(),
            )),
        }
    }

    /// The cursor once `card` has been played.
    pub fn cursor_after(&self, state: &State, card: Cards) -> u8 {
        match self {
            Reserve::Waste(waste) => waste.cards_before(state, card),
            Reserve::Open | Reserve::Cells(_) => state.cursor,
        }
    }
}

/// A stock that is turned onto a waste, again and again.
pub struct Waste {
    /// The waste from its bottom, then the stock in drawing order.
    order: Vec<Cards>,
    pub turn: u8,
}

impl Waste {
    /// Calls `found` with each card that can reach the top of the waste, and the draws that takes.
    /// A card may be named twice, the quicker way first.
    pub fn reach(&self, state: &State, mut found: impl FnMut(Cards, u8)) {
        // `tops[n]` is on top when the waste has `n` cards.
        let (mut tops, mut len) = ([0; 54], 0);
        for &card in &self.order {
            tops[len + 1] = card;
            len += usize::from(card & state.unmoved != 0);
        }
        let (cursor, turn) = (usize::from(state.cursor), usize::from(self.turn));
        let mut draws = 0;
        for mut waste in [cursor, 0] {
            loop {
                if waste > 0 {
                    found(tops[waste], draws);
                }
                draws += 1;
                if waste == len {
                    break;
                }
                waste = len.min(waste + turn);
            }
        }
    }

    pub fn playable(&self, state: &State) -> Cards {
        let mut playable = 0;
        self.reach(state, |card, _| playable |= card);
        playable
    }

    /// The stock's last card, which every pass reaches; or none.
    pub fn last(&self, state: &State) -> Cards {
        self.order.iter().copied().rfind(|card| card & state.unmoved != 0).unwrap_or(0)
    }

    fn cards_before(&self, state: &State, card: Cards) -> u8 {
        let before: Cards = self.order.iter().take_while(|&&earlier| earlier != card).sum();
        (before & state.unmoved).count_ones() as u8
    }
}

/// A stock that is dealt onto cells, once.
pub struct Cells {
    /// The cards of each cell from its top down, as they would lie if all were dealt.
    stacks: Vec<Vec<Cards>>,
    /// The cards that have reached the cells after each number of further deals.
    dealt: Vec<Cards>,
}

impl Cells {
    fn new(mut stacks: Vec<Vec<Cards>>, stock: &[Cards]) -> Cells {
        let mut dealt = vec![stacks.iter().flatten().sum()];
        for deal in stock.chunks(COLUMNS.into()) {
            stacks.iter_mut().zip(deal).for_each(|(stack, &card)| stack.push(card));
            dealt.push(stacks.iter().flatten().sum());
        }
        stacks.iter_mut().for_each(|stack| stack.reverse());
        Cells { stacks, dealt }
    }

    pub fn playable(&self, state: &State) -> Cards {
        let present = state.unmoved & self.dealt[usize::from(state.cursor)];
        self.stacks.iter().filter_map(|stack| stack.iter().find(|&card| card & present != 0)).sum()
    }

    pub fn deals_left(&self, state: &State) -> usize {
        self.dealt.len() - 1 - usize::from(state.cursor)
    }
}
