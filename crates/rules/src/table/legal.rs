//! The move generator. Hint, tap, rings and Finish all derive from it.

use super::Table;
use crate::rules::{Gaps, Lifting, Match, Stock};
use crate::{Card, Move, Pile, Rank, Target};

/// A card that can be picked up, with everything that lies on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lift {
    pub card: Card,
    pub from: Pile,
    /// The card's place in its pile, from the most buried.
    pub index: usize,
}

impl Table {
    /// Every move that [`Table::play`] accepts.
    pub fn legal_moves(&self) -> Vec<Move> {
        let card_moves = self
            .lifts()
            .flat_map(|lift| self.targets(lift).map(move |target| self.write(lift, target)));
        card_moves.chain(self.can_draw().then_some(Move::Draw)).collect()
    }

    /// Whether a click on the stock is a move.
    pub fn can_draw(&self) -> bool {
        let has_cards = |pile| !self.cards(pile).is_empty();
        has_cards(Pile::Waste) && self.comes_round()
            || has_cards(Pile::Stock) && !self.must_fill_a_gap()
    }

    /// Whether the waste may go back to the stock again.
    pub fn comes_round(&self) -> bool {
        self.recycles_left != Some(0)
    }

    /// Where they are limited: this pass, and those to come.
    pub fn passes_left(&self) -> Option<u8> {
        self.recycles_left.map(|left| left + 1)
    }

    /// Whether a deal waits for a gap that there are cards enough to fill.
    pub fn must_fill_a_gap(&self) -> bool {
        let sizes = || self.columns().map(|column| self.cards(column).len());
        self.rules.stock == Stock::OntoColumns { fill_gaps_first: true }
            && self.top(Pile::Stock).is_some()
            && sizes().any(|size| size == 0)
            && sizes().sum::<usize>() >= self.rules.columns.len()
    }

    /// Every card that can be picked up, whether or not it has anywhere to go.
    pub fn lifts(&self) -> impl Iterator<Item = Lift> {
        self.rules.piles().flat_map(|pile| self.lifts_from(pile))
    }

    pub fn lifts_from(&self, from: Pile) -> impl Iterator<Item = Lift> {
        let cards = self.cards(from);
        (self.first_liftable(from)..cards.len()).map(move |index| Lift {
            card: cards[index],
            from,
            index,
        })
    }

    /// The card at a place in a pile, if it can be picked up.
    pub fn lift_at(&self, from: Pile, index: usize) -> Option<Lift> {
        let card = *self.cards(from).get(index)?;
        (index >= self.first_liftable(from)).then_some(Lift { card, from, index })
    }

    /// In a game of one pack: a card in hand, if it can be picked up.
    pub fn lift(&self, card: Card) -> Option<Lift> {
        let (from, index) = self.piles.find(card)?;
        self.lift_at(from, index)
    }

    /// Where a lifted card may go: its foundation, columns from the left, and then free cells.
    pub fn targets(&self, lift: Lift) -> impl Iterator<Item = Target> {
        std::iter::once(Target::Foundation)
            .chain((0..self.rules.column_count()).map(Target::Column))
            .chain((0..self.rules.free_cells).map(Target::FreeCell))
            .filter(move |&target| self.takes(lift, target))
    }

    #[inline]
    pub fn takes(&self, lift: Lift, target: Target) -> bool {
        let (to, count) = (target.pile(lift.card), || self.cards(lift.from).len() - lift.index);
        self.rules.has(to)
            && match target {
                Target::Foundation => self.foundation_takes(lift.card) && count() == 1,
                Target::Column(column) => {
                    self.column_takes(column, lift.card)
                        && lift.from != to
                        && self.longest_run_to(to).is_none_or(|longest| count() <= longest)
                }
                Target::FreeCell(_) => {
                    matches!(lift.from, Pile::Column(_)) && count() == 1 && self.top(to).is_none()
                }
            }
    }

    /// Whether a card is the next that its foundation needs, wherever the card is.
    #[inline]
    pub fn foundation_takes(&self, card: Card) -> bool {
        let foundation = Pile::Foundation(card.suit());
        usize::from(card.rank().above(self.base)) == self.cards(foundation).len()
            && self.rules.has(foundation)
    }

    /// Whether a card fits the end of a column, wherever the card is.
    #[inline]
    pub fn column_takes(&self, column: u8, card: Card) -> bool {
        match self.top(Pile::Column(column)) {
            Some(top) => self.builds_on(card, top),
            None => self.rules.gaps == Gaps::AnyCard || self.gap_rank() == Some(card.rank()),
        }
    }

    /// The rank that an empty column takes, where it takes only one.
    pub fn gap_rank(&self) -> Option<Rank> {
        (self.rules.gaps == Gaps::LastRank).then_some(self.last_rank())
    }

    /// Whether `card` may lie on `under` in a column.
    #[inline]
    pub fn builds_on(&self, card: Card, under: Card) -> bool {
        self.follows(card, under, self.rules.building)
    }

    #[inline]
    pub(super) fn follows(&self, card: Card, under: Card, matching: Match) -> bool {
        card.rank().plus(1) == under.rank()
            && matching.holds(card, under)
            && (self.rules.columns_wrap || under.rank() != self.base)
    }

    /// The most cards that can move to a column as one, where that is limited.
    pub fn longest_run_to(&self, column: Pile) -> Option<usize> {
        (self.rules.lifting == Lifting::ShortRun).then(|| {
            let is_free = |&pile: &Pile| pile != column && self.top(pile).is_none();
            let cells = (0..self.rules.free_cells).map(Pile::FreeCell).filter(is_free).count();
            (1 + cells) << self.columns().filter(is_free).count()
        })
    }

    /// The same, for a move onto a card.
    pub fn longest_run(&self) -> Option<usize> {
        self.longest_run_to(Pile::Stock)
    }

    /// Whether a face-up card of a column lies on one that it would be lifted with.
    pub fn is_joined(&self, column: Pile, index: usize) -> bool {
        let matching =
            if let Lifting::Run(it) = self.rules.lifting { it } else { self.rules.building };
        let cards = self.cards(column);
        matches!(column, Pile::Column(_))
            && (self.face_down(column) + 1..cards.len()).contains(&index)
            && self.follows(cards[index], cards[index - 1], matching)
    }

    /// The place of the deepest card that can be picked up; the pile's length if none can.
    pub fn first_liftable(&self, pile: Pile) -> usize {
        let cards = self.cards(pile);
        let (top, face_down) = (cards.len().saturating_sub(1), self.face_down(pile));
        let matching = match (pile, self.rules.lifting) {
            (Pile::Column(_), Lifting::Run(matching)) => matching,
            (Pile::Column(_), Lifting::ShortRun) => self.rules.building,
            (Pile::Column(_), Lifting::AnyFaceUp) => return face_down,
            (Pile::Waste | Pile::Cell(_) | Pile::FreeCell(_), _) => return top,
            (Pile::Foundation(_), _) if self.rules.foundations_return() => return top,
            (Pile::Stock | Pile::Foundation(_) | Pile::Finished(_), _) => return cards.len(),
        };
        (face_down..top)
            .rev()
            .find(|&under| !self.follows(cards[under + 1], cards[under], matching))
            .map_or(face_down, |under| under + 1)
    }
}
