//! What stays the same throughout a search: the rules, and where the unmoved cards lie.

use super::bits::{self, Cards, KINGS};
use super::limited::Limited;
use super::reserve::Reserve;
use super::state::State;
use crate::adviser::Position;
use baize_rules::{Card, Pile, Rank, Table};

#[derive(Clone)]
pub struct Layout {
    pub base: Rank,
    pub columns_wrap: bool,
    pub foundations_return: bool,
    pub reserve: Reserve,
    /// Every card that starts in the stock, the waste or a cell.
    pub reserve_cards: Cards,
    /// The heads with nothing under them, whose leaving empties a column.
    pub floor: Cards,
    /// The heads that lie over an earlier card of their suit, and so must visit another column.
    pub blockers: Cards,
    /// For each head, the run that its leaving shows.
    uncovers: [Cards; 52],
    /// For each head, how many cards are under it.
    depths: [u8; 52],
    pub start: State,
    /// The reserve cards that can be played at any time. In Turn 1, that is all of them.
    pub open: Cards,
    /// In an easier game, the cards that take no room, and leave a copy behind when they go home.
    pub ghosts: Cards,
}

impl Layout {
    pub fn of(table: &Table) -> Layout {
        let set = |cards: &[Card]| bits::from_cards(cards, table.base());
        let set_of_piles = |piles: &mut dyn Iterator<Item = Pile>| -> Cards {
            piles.map(|pile| set(table.cards(pile))).sum()
        };
        let reserve_cards = set_of_piles(&mut table.cells().chain([Pile::Stock, Pile::Waste]));
        let mut layout = Layout {
            base: table.base(),
            columns_wrap: table.rules().columns_wrap,
            foundations_return: table.rules().foundations_return(),
            reserve: Reserve::of(table),
            reserve_cards,
            floor: 0,
            ghosts: 0,
            open: 0,
            blockers: 0,
            uncovers: [0; 52],
            depths: [0; 52],
            start: State {
                unmoved: reserve_cards,
                shown: 0,
                home: set_of_piles(&mut Pile::foundations()),
                cursor: table.cards(Pile::Waste).len() as u8,
            },
        };
        for column in table.columns() {
            let (face_down, face_up) = table.cards(column).split_at(table.face_down(column));
            let runs = face_up.chunk_by(|&under, &card| table.builds_on(card, under));
            layout
                .add_column(face_down.chunks(1).chain(runs).map(|run| (set(&run[..1]), set(run))));
        }
        layout
    }

    /// While the stock is unseen, only the waste's top card can be played.
    pub fn as_seen(position: &Position) -> Layout {
        let mut layout = Layout::of(&position.table);
        if let Reserve::Waste(waste) | Reserve::Limited(Limited { waste, .. }) = &layout.reserve
            && position.is_stock_unseen
        {
            let waste = waste.front(layout.start.cursor.into());
            layout.reserve = Reserve::Limited(Limited { waste, recycles: 0 });
        }
        layout
    }

    /// Draws are free when only the verdict matters, so Turn 1 has its whole stock at hand.
    pub fn for_solving(table: &Table) -> Layout {
        let layout = Layout::of(table);
        if table.rules().stock_is_at_hand() { layout.with_open_stock_after(0) } else { layout }
    }

    /// Takes each run of a column with its first card, from the most buried.
    fn add_column(&mut self, runs: impl Iterator<Item = (Cards, Cards)>) {
        let (mut last_run, mut buried) = (0, 0);
        for (first, run) in runs {
            // A King at the foot of a column is as good as one that was moved to a gap.
            if buried != 0 || first & KINGS == 0 {
                self.start.unmoved |= first;
                self.uncovers[bits::index(first)] = last_run;
                self.depths[bits::index(first)] = bits::count(buried) as u8;
                self.blockers |= if buried & bits::earlier_in_suit(first) != 0 { first } else { 0 };
                self.floor |= if buried == 0 { first } else { 0 };
            }
            last_run = run;
            buried |= run;
        }
        self.start.shown |= last_run;
    }

    /// The same game, with every card of the stock at hand but the first `front`.
    pub fn with_open_stock_after(&self, front: usize) -> Layout {
        let mut easier = self.clone();
        if let Reserve::Waste(waste) = &mut easier.reserve {
            *waste = waste.front(front);
            easier.open = self.reserve_cards & !waste.cards;
        }
        easier
    }

    /// The same game, with more ghosts.
    pub fn with_ghosts(&self, ghosts: Cards) -> Layout {
        let out_of_play = if self.foundations_return { 0 } else { self.start.home };
        Layout { ghosts: self.ghosts | ghosts & !out_of_play, ..self.clone() }
    }

    pub fn starting_at(&self, start: State) -> Layout {
        Layout { start, ..self.clone() }
    }

    /// The cards that are buried in the columns, or in a stock that cannot be looked through freely.
    pub fn out_of_sight(&self, state: &State) -> Cards {
        !(self.reserve_cards | state.shown | state.home) | self.reserve.out_of_sight(state)
    }

    /// A state of the real game, as a state of this one.
    pub fn admit(&self, state: State) -> State {
        State { shown: state.shown | state.home & self.ghosts, ..state }
    }

    pub fn uncovered_by(&self, card: Cards) -> Cards {
        self.uncovers[bits::index(card)]
    }

    pub fn depth_of(&self, head: Cards) -> i32 {
        self.depths[bits::index(head)].into()
    }
}
