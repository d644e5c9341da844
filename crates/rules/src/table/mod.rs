//! A position: where every card lies, and what may be done next.

mod legal;
mod piles;
mod resolve;
mod step;

pub use legal::Lift;
pub use resolve::{IllegalMove, Shift};
pub use step::{Finished, Step};

use self::piles::Piles;
use crate::pile::MOST_COLUMNS;
use crate::rules::Stock;
use crate::{Card, Deck, Move, Pile, Rank, Rules};

/// All the cards of a game in play, the face-down ones too.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Table {
    piles: Piles,
    face_down: [u8; MOST_COLUMNS as usize],
    base: Rank,
    /// How many more times the waste may go back, where that is limited.
    recycles_left: Option<u8>,
    rules: Rules,
}

impl Table {
    /// Lays out a [`Game`](crate::Game), or any other rules.
    pub fn deal(rules: impl Into<Rules>, deck: &Deck) -> Table {
        let mut table = Table::empty(rules.into(), Rank::ACE);
        let mut rest = deck.cards();
        for (column, &(hidden, shown)) in (0..).zip(table.rules.columns) {
            let dealt = rest.split_off(..usize::from(hidden + shown)).unwrap_or_default();
            table.piles.add(Pile::Column(column), dealt);
            table.face_down[usize::from(column)] = hidden;
        }
        if table.rules.deals_base
            && let Some(&card) = rest.split_off_first()
        {
            table.base = card.rank();
            table.piles.add(Pile::Foundation(card.suit()), &[card]);
        }
        table.piles.add(Pile::Stock, rest);
        table.piles.reverse_top(Pile::Stock, rest.len() as u8);
        if table.rules.cell_count() > 0 {
            table.deal_from_stock();
        }
        table
    }

    /// A position set out by hand, each pile from its most buried card to its top. Every card not
    /// listed is on its foundation; finished suits are listed. `face_down` is by column.
    ///
    /// `None` unless each card has one place, the foundations have no holes, and every column
    /// with cards shows one.
    pub fn arrange(
        rules: impl Into<Rules>,
        base: Rank,
        piles: &[(Pile, Vec<Card>)],
        face_down: &[u8],
    ) -> Option<Table> {
        let mut table = Table::empty(rules.into(), base);
        table.face_down.get_mut(..face_down.len())?.copy_from_slice(face_down);
        let placed: Vec<Card> = piles.iter().flat_map(|(_, cards)| cards).copied().collect();
        let (mut rest, extra) = table.rules.set_against(&placed);
        if !extra.is_empty() || placed.len() > table.rules.card_count() {
            return None;
        }
        for (pile, cards) in piles {
            let is_whole = !pile.is_home() || cards.is_empty() || cards.len() == 13;
            if !table.rules.has(*pile) || matches!(pile, Pile::Foundation(_)) || !is_whole {
                return None;
            }
            table.piles.add(*pile, cards);
        }
        rest.sort_by_key(|card| card.rank().above(base));
        for card in rest {
            if !table.foundation_takes(card) {
                return None;
            }
            table.piles.add(Pile::Foundation(card.suit()), &[card]);
        }
        let shows_a_card = |pile| table.face_down(pile) < table.cards(pile).len().max(1);
        (0..MOST_COLUMNS).map(Pile::Column).all(shows_a_card).then_some(table)
    }

    fn empty(rules: Rules, base: Rank) -> Table {
        let recycles_left = match rules.stock {
            Stock::Turns { passes, .. } => passes.map(|passes| passes - 1),
            _ => None,
        };
        Table { rules, base, recycles_left, piles: Piles::EMPTY, face_down: Default::default() }
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rank that starts a foundation.
    pub const fn base(&self) -> Rank {
        self.base
    }

    /// The rank that is the last to reach a foundation.
    pub const fn last_rank(&self) -> Rank {
        self.base.plus(12)
    }

    pub fn columns(&self) -> impl Iterator<Item = Pile> + use<> {
        self.rules.column_piles()
    }

    pub fn cells(&self) -> impl Iterator<Item = Pile> + use<> {
        self.rules.cell_piles()
    }

    /// A pile's cards, from the most buried to the top. The stock's next card is its last.
    #[inline]
    pub fn cards(&self, pile: Pile) -> &[Card] {
        self.piles.faces(pile)
    }

    /// The identity of each of [`Table::cards`]: its place in the deck, which is the same all game
    /// and no clue to its face.
    pub fn ids(&self, pile: Pile) -> &[u8] {
        self.piles.ids(pile)
    }

    #[inline]
    pub fn top(&self, pile: Pile) -> Option<Card> {
        self.cards(pile).last().copied()
    }

    /// How many of a pile's cards, from the most buried, are face down.
    #[inline]
    pub fn face_down(&self, pile: Pile) -> usize {
        match pile {
            Pile::Stock => self.cards(pile).len(),
            Pile::Column(column) => self.face_down[usize::from(column)].into(),
            _ => 0,
        }
    }

    /// In a game of one pack: the pile that holds a card, and the card's place in it.
    pub fn locate(&self, card: Card) -> (Pile, usize) {
        self.find(card).expect("a single pack has every card")
    }

    /// The same of the first card with this face, in any game.
    pub fn find(&self, card: Card) -> Option<(Pile, usize)> {
        self.piles.find(card)
    }

    /// The pile that holds the card with this identity, and the card's place in it.
    pub fn place_of(&self, id: u8) -> Option<(Pile, usize)> {
        self.piles.find_id(id)
    }

    /// In a game whose stock is dealt out, and not turned.
    pub fn deals_left(&self) -> Option<u8> {
        let piles = self.rules.dealt_piles().len();
        (piles > 0).then(|| self.cards(Pile::Stock).len().div_ceil(piles) as u8)
    }

    /// How many cards are on the foundations, or in finished suits.
    pub fn cards_home(&self) -> usize {
        let built: usize = Pile::foundations().map(|pile| self.cards(pile).len()).sum();
        built + 13 * usize::from(self.finished_suits())
    }

    pub fn is_won(&self) -> bool {
        self.cards_home() == self.piles.count()
    }

    /// The table after `moves`, if they are legal.
    pub fn after<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> Option<Table> {
        let mut table = self.clone();
        moves.into_iter().all(|&next| table.play(next).is_ok()).then_some(table)
    }

    /// Whether every move of `line` is legal from here, and the last leaves the game won.
    pub fn is_won_by(&self, line: &[Move]) -> bool {
        self.after(line).is_some_and(|table| table.is_won())
    }

    /// Gives new faces to the cards in these places. In a game of one pack they must be the faces
    /// that those places held, in some order.
    pub fn put(&mut self, cards: impl Iterator<Item = ((Pile, usize), Card)>) {
        cards.for_each(|((pile, place), card)| self.piles.faces_mut(pile)[place] = card);
    }

    fn finished_suits(&self) -> u8 {
        (0..self.rules.suits.len() as u8)
            .take_while(|&suit| self.top(Pile::Finished(suit)).is_some())
            .count() as u8
    }
}
