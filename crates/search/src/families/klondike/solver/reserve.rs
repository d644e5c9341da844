//! The cards outside the columns and foundations, and which of them can be played.

use super::bits::{self, Cards};
use super::limited::Limited;
use super::memo::Cursors;
use super::state::State;
use crate::families::klondike::COLUMNS;
use baize_rules::{Card, Pile, Table};

/// With limited passes, a cursor has this much added for each that has ended.
pub const PASS: u8 = 64;

#[derive(Clone)]
pub enum Reserve {
    Waste(Waste),
    Limited(Limited),
    Cells(Cells),
}

impl Reserve {
    pub fn of(table: &Table) -> Reserve {
        let pile =
            |pile| table.cards(pile).iter().map(|&card: &Card| bits::from_card(card, table.base()));
        let stock = pile(Pile::Stock).rev();
        match table.rules().turn() {
            Some(turn) => {
                let waste = Waste::new(pile(Pile::Waste).chain(stock).collect(), turn);
                match table.passes_left() {
                    Some(passes) => Reserve::Limited(Limited { waste, recycles: passes - 1 }),
                    None => Reserve::Waste(waste),
                }
            }
            None => Reserve::Cells(Cells::new(
                table.cells().map(|cell| pile(cell).collect()).collect(),
                &stock.collect::<Vec<_>>(),
            )),
        }
    }

    /// The cards that can be played with no deal, after any number of draws.
    pub fn playable(&self, state: &State) -> Cards {
        match self {
            Reserve::Waste(waste) => waste.playable_with(state, true),
            Reserve::Limited(limited) => limited.playable(state),
            Reserve::Cells(cells) => cells.playable(state),
        }
    }

    /// Whether it is a waste, and the rest of this pass shows only cards that every pass shows.
    pub fn is_regular(&self, state: &State) -> bool {
        matches!(self, Reserve::Waste(waste) if waste.is_regular(state))
    }

    /// The cards still in the stock, unless a look at them is free.
    pub fn out_of_sight(&self, state: &State) -> Cards {
        match self {
            Reserve::Waste(waste) if waste.is_regular(state) => 0,
            Reserve::Waste(waste) | Reserve::Limited(Limited { waste, .. }) => {
                waste.left(state).skip((state.cursor % PASS).into()).sum()
            }
            Reserve::Cells(cells) => {
                cells.dealt.last().map_or(0, |all| all & !cells.dealt[usize::from(state.cursor)])
            }
        }
    }

    pub fn deals_left(&self, state: &State) -> u8 {
        match self {
            Reserve::Waste(_) | Reserve::Limited(_) => 0,
            Reserve::Cells(cells) => cells.dealt.len() as u8 - 1 - state.cursor,
        }
    }

    /// The cursor once `card` has been played.
    pub fn cursor_after(&self, state: &State, card: Cards) -> u8 {
        match self {
            Reserve::Waste(waste) if card & waste.cards != 0 => waste.cards_before(state, card),
            Reserve::Limited(it) if card & it.waste.cards != 0 => it.cursor_after(state, card),
            _ => state.cursor,
        }
    }

    /// The cursor after one more draw in the first pass.
    pub fn cursor_after_draw(&self, state: &State) -> u8 {
        match self {
            Reserve::Waste(waste) | Reserve::Limited(Limited { waste, .. }) => {
                waste.cursor_after_draw(state)
            }
            Reserve::Cells(_) => state.cursor,
        }
    }

    /// The cursors that clicks on the stock lead to. If a state is lost, it is lost with these.
    pub fn cursors_from(&self, cursor: u8) -> Cursors {
        match self {
            Reserve::Waste(waste) => waste.one_turn_apart << cursor | 1,
            Reserve::Limited(it) => it.waste.one_turn_apart << (cursor % PASS),
            Reserve::Cells(_) => Cursors::MAX << cursor,
        }
    }
}

/// A stock that is turned onto a waste, again and again.
#[derive(Clone)]
pub struct Waste {
    /// The waste from its bottom, then the stock in drawing order.
    order: Vec<Cards>,
    pub cards: Cards,
    turn: u8,
    one_turn_apart: Cursors,
}

impl Waste {
    fn new(order: Vec<Cards>, turn: u8) -> Waste {
        let one_turn_apart = (0..Cursors::BITS).step_by(turn.into()).map(|place| 1 << place).sum();
        Waste { cards: order.iter().sum(), order, turn, one_turn_apart }
    }

    pub const fn turn(&self) -> u8 {
        self.turn
    }

    pub fn order(&self) -> &[Cards] {
        &self.order
    }

    /// A stock of only the first cards of this one.
    pub fn front(&self, cards: usize) -> Waste {
        Waste::new(self.order.iter().copied().take(cards).collect(), self.turn)
    }

    /// Calls `found` with each card that can reach the top of the waste, and the draws that takes.
    /// A card may be named twice, the quicker way first.
    pub fn reach(&self, state: &State, mut found: impl FnMut(Cards, u8)) {
        // `tops[n]` is on top when the waste has `n` cards.
        let (mut tops, mut len) = ([0; 54], 0);
        for &card in &self.order {
            tops[len + 1] = bits::index(card) as u8;
            len += usize::from(card & state.unmoved != 0);
        }
        let (cursor, turn) = (usize::from(state.cursor), usize::from(self.turn));
        let mut draws = 0;
        for mut waste in [cursor, 0] {
            loop {
                if waste > 0 {
                    found(1 << tops[waste], draws);
                }
                draws += 1;
                if waste == len {
                    break;
                }
                waste = len.min(waste + turn);
            }
        }
    }

    /// The cards that [`Waste::reach`] names, found more quickly; or those of this pass alone.
    pub fn playable_with(&self, state: &State, next_pass: bool) -> Cards {
        let on_top =
            self.one_turn_apart << state.cursor | if next_pass { self.one_turn_apart } else { 0 };
        let (mut playable, mut place) = (self.last(state), 0);
        for &card in &self.order {
            place += u32::from(card & state.unmoved != 0);
            playable |= card * (on_top >> place & 1);
        }
        playable & state.unmoved
    }

    /// The stock's last card, which every pass reaches; or none.
    pub fn last(&self, state: &State) -> Cards {
        self.order.iter().copied().rfind(|card| card & state.unmoved != 0).unwrap_or(0)
    }

    /// The card on top of the waste; or none.
    pub fn top(&self, state: &State) -> Cards {
        self.left(state).take(state.cursor.into()).last().unwrap_or(0)
    }

    fn left(&self, state: &State) -> impl Iterator<Item = Cards> {
        self.order.iter().copied().filter(|card| card & state.unmoved != 0)
    }

    /// The cursor after one more draw in this pass.
    pub fn cursor_after_draw(&self, state: &State) -> u8 {
        (state.cursor + self.turn).min((state.unmoved & self.cards).count_ones() as u8)
    }

    /// Whether the rest of this pass shows only cards that every pass shows.
    pub fn is_regular(&self, state: &State) -> bool {
        self.one_turn_apart >> state.cursor & 1 == 1
            || u32::from(state.cursor) >= (state.unmoved & self.cards).count_ones()
    }

    pub fn cards_before(&self, state: &State, card: Cards) -> u8 {
        let before: Cards = self.order.iter().take_while(|&&earlier| earlier != card).sum();
        (before & state.unmoved).count_ones() as u8
    }
}

/// A stock that is dealt onto cells, once.
#[derive(Clone)]
pub struct Cells {
    /// The cells as they would lie if all were dealt: their lowest cards, then the next, and so on.
    layers: Vec<[Cards; COLUMNS as usize]>,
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
        let layer = |depth| std::array::from_fn(|cell| *stacks[cell].get(depth).unwrap_or(&0));
        let deepest = stacks.iter().map(Vec::len).max().unwrap_or(0);
        Cells { layers: (0..deepest).map(layer).collect(), dealt }
    }

    fn playable(&self, state: &State) -> Cards {
        let present = state.unmoved & self.dealt[usize::from(state.cursor)];
        let mut tops = [0; COLUMNS as usize];
        for layer in &self.layers {
            for (top, &card) in tops.iter_mut().zip(layer) {
                *top = std::hint::select_unpredictable(card & present != 0, card, *top);
            }
        }
        tops.iter().sum()
    }
}
