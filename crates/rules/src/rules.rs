//! How one game differs from another. `variants.rs` has each game as one value of [`Rules`].

use crate::{Card, Pile, Suit};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub id: &'static str,
    /// Ace to King of each, in this order before the shuffle.
    pub suits: &'static [Suit],
    pub numbering: Numbering,
    /// How many cards each column is dealt: face down, and then face up.
    pub columns: &'static [(u8, u8)],
    /// How many covered face-up cards a long column has, which the screen leaves room for.
    pub column_room: u8,
    /// The card dealt after the columns sets the base rank; otherwise the base is the Ace.
    pub deals_base: bool,
    pub foundations: Foundations,
    /// Which cards a card of a column takes, among those one rank lower.
    pub building: Match,
    /// In a column, the highest rank goes on the base rank.
    pub columns_wrap: bool,
    pub lifting: Lifting,
    pub gaps: Gaps,
    pub free_cells: u8,
    pub stock: Stock,
    /// Every card that gets home is worth having, whether or not the game is won.
    pub for_points: bool,
}

/// Which shuffle a deal number stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Numbering {
    Baize,
    /// That of Microsoft's FreeCell, whose numbers players know.
    Microsoft,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Foundations {
    /// One for each suit, built up from the base. With `returns`, the top card may come back.
    BySuit { returns: bool },
    /// A whole suit in order leaves its column by itself.
    WholeSuits,
}

/// What two cards must have in common to lie one on the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Match {
    OtherColour,
    SameColour,
    SameSuit,
    AnySuit,
}

impl Match {
    pub const fn holds(self, card: Card, under: Card) -> bool {
        match self {
            Match::OtherColour => card.is_red() != under.is_red(),
            Match::SameColour => card.is_red() == under.is_red(),
            Match::SameSuit => card.suit() as u8 == under.suit() as u8,
            Match::AnySuit => true,
        }
    }
}

/// Which cards of a column move as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lifting {
    /// A run, in which each card matches the one under it.
    Run(Match),
    /// A run, if the free cells and gaps would let it move card by card.
    ShortRun,
    /// Any face-up card, with whatever lies on it.
    AnyFaceUp,
}

/// What an empty column takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gaps {
    /// The rank that is the last to reach a foundation.
    LastRank,
    AnyCard,
    Nothing,
}

/// What a click on the stock does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stock {
    None,
    /// Turns `count` cards onto the waste. When empty, it takes the waste back, unless that was
    /// the last of the `passes`.
    Turns {
        count: u8,
        passes: Option<u8>,
    },
    /// Deals one card onto each of this many reserve cells, as the deal itself did.
    OntoCells(u8),
    /// Deals one card onto each column. With `fill_gaps_first`, not while a gap could be filled.
    OntoColumns {
        fill_gaps_first: bool,
    },
}

impl Rules {
    pub const fn card_count(&self) -> usize {
        13 * self.suits.len()
    }

    /// The game's cards that are not among these, as often as each is lacking; and the faces of which
    /// there are too many. Both are sorted.
    pub fn set_against(&self, cards: &[Card]) -> (Vec<Card>, Vec<Card>) {
        let mut spare = [0_isize; 52];
        cards.iter().for_each(|card| spare[card.index()] += 1);
        for card in Card::all() {
            spare[card.index()] -=
                self.suits.iter().filter(|&&it| it == card.suit()).count() as isize;
        }
        let lacking =
            |card: Card| std::iter::repeat_n(card, (-spare[card.index()]).max(0) as usize);
        (
            Card::all().flat_map(lacking).collect(),
            Card::all().filter(|it| spare[it.index()] > 0).collect(),
        )
    }

    pub const fn column_count(&self) -> u8 {
        self.columns.len() as u8
    }

    pub const fn cell_count(&self) -> u8 {
        if let Stock::OntoCells(cells) = self.stock { cells } else { 0 }
    }

    /// Whether a face alone can fail to name a card.
    pub const fn repeats_faces(&self) -> bool {
        self.suits.len() > Suit::ALL.len()
    }

    /// Whether every card shows from the deal on.
    pub fn hides_nothing(&self) -> bool {
        self.stock == Stock::None && self.columns.iter().all(|&(hidden, _)| hidden == 0)
    }

    pub const fn foundations_return(&self) -> bool {
        matches!(self.foundations, Foundations::BySuit { returns: true })
    }

    /// How many cards a draw turns onto the waste, in a game that has one.
    pub const fn turn(&self) -> Option<u8> {
        if let Stock::Turns { count, .. } = self.stock { Some(count) } else { None }
    }

    /// Whether the waste goes back to the stock, any number of times.
    pub const fn stock_comes_round(&self) -> bool {
        matches!(self.stock, Stock::Turns { passes: None, .. })
    }

    /// Whether draws alone bring any card of the stock or the waste into play.
    pub const fn stock_is_at_hand(&self) -> bool {
        matches!(self.stock, Stock::Turns { count: 1, passes: None })
    }

    /// Whether taking a card from the waste changes which cards later draws leave on top.
    pub const fn waste_regroups(&self) -> bool {
        matches!(self.turn(), Some(2..))
    }

    pub fn column_piles(&self) -> impl Iterator<Item = Pile> + use<> {
        (0..self.column_count()).map(Pile::Column)
    }

    pub fn cell_piles(&self) -> impl Iterator<Item = Pile> + use<> {
        (0..self.cell_count()).map(Pile::Cell)
    }

    /// The piles that a click on the stock deals onto, in order.
    pub fn dealt_piles(&self) -> impl DoubleEndedIterator<Item = Pile> + ExactSizeIterator + use<> {
        let (count, pile): (u8, fn(u8) -> Pile) = match self.stock {
            Stock::OntoColumns { .. } => (self.column_count(), Pile::Column),
            _ => (self.cell_count(), Pile::Cell),
        };
        (0..count).map(pile)
    }

    pub const fn has(&self, pile: Pile) -> bool {
        let is_by_suit = matches!(self.foundations, Foundations::BySuit { .. });
        match pile {
            Pile::Stock => !matches!(self.stock, Stock::None),
            Pile::Waste => self.turn().is_some(),
            Pile::Foundation(_) => is_by_suit,
            Pile::Finished(suit) => !is_by_suit && (suit as usize) < self.suits.len(),
            Pile::FreeCell(cell) => cell < self.free_cells,
            Pile::Cell(cell) => cell < self.cell_count(),
            Pile::Column(column) => column < self.column_count(),
        }
    }

    /// The piles on the table, in the order that they are read.
    pub fn piles(&self) -> impl Iterator<Item = Pile> {
        let top_row = [Pile::Stock, Pile::Waste]
            .into_iter()
            .chain((0..self.free_cells).map(Pile::FreeCell))
            .chain(Pile::foundations())
            .chain((0..self.suits.len() as u8).map(Pile::Finished));
        top_row.filter(|&pile| self.has(pile)).chain(self.cell_piles()).chain(self.column_piles())
    }
}
