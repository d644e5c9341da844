//! Sets of cards as bit masks, laid out so that building rules are shifts.
//!
//! A card's bit is `4 × rank + lane`. Ranks count from the base, so "Ace" and "King" in the solver
//! mean a foundation's first and last rank in any game. *Twins* share a rank and a colour, and have
//! neighbouring bits. A card's *children* are the twins that may lie on it in a column.

use baize_rules::{Card, Rank, Suit};

/// A set of cards; often a set of one.
pub type Cards = u64;

pub const ALL: Cards = (1 << 52) - 1;
pub const ACES: Cards = 0xf;
pub const KINGS: Cards = ACES << 48;
pub const FIRST_PAIR: Cards = 0b11;
const FIRST_LANE: Cards = ALL / 0xf;
const FIRST_TWINS: Cards = FIRST_LANE * 0b0101;
const BLACK: Cards = FIRST_LANE * 0b0011;
const LANES: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

pub fn from_card(card: Card, base: Rank) -> Cards {
    let lane = match card.suit() {
        Suit::Clubs => 0,
        Suit::Spades => 1,
        Suit::Diamonds => 2,
        Suit::Hearts => 3,
    };
    1 << (4 * card.rank().above(base) + lane)
}

pub fn from_cards(cards: &[Card], base: Rank) -> Cards {
    cards.iter().map(|&card| from_card(card, base)).sum()
}

pub fn to_card(card: Cards, base: Rank) -> Card {
    Card::new(base.plus(index(card) as u8 / 4), LANES[index(card) % 4])
}

pub const fn index(card: Cards) -> usize {
    card.trailing_zeros() as usize
}

pub const fn count(cards: Cards) -> i32 {
    cards.count_ones() as i32
}

pub const fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

pub const fn highest(cards: Cards) -> Cards {
    1 << cards.ilog2()
}

/// Each card of a set, lowest rank first.
pub fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

pub const fn suit_of(card: Cards) -> Cards {
    FIRST_LANE << (index(card) % 4)
}

/// The cards that must reach a foundation before this one.
pub const fn earlier_in_suit(card: Cards) -> Cards {
    suit_of(card) & (card - 1)
}

/// Both twins, wherever the set has at least one.
pub const fn either_twin(cards: Cards) -> Cards {
    ((cards | cards >> 1) & FIRST_TWINS) * 0b11
}

/// Both twins, wherever the set has both.
pub const fn both_twins(cards: Cards) -> Cards {
    (cards & cards >> 1 & FIRST_TWINS) * 0b11
}

/// One twin for each pair that the set touches.
pub const fn first_twins(cards: Cards) -> Cards {
    cards & FIRST_TWINS
}

/// Both twins, wherever `more` has more of the pair than `fewer` has.
pub const fn outnumber(more: Cards, fewer: Cards) -> Cards {
    let one_to_none = (more | more >> 1) & !(fewer | fewer >> 1);
    let two_to_fewer = (more & more >> 1) & !(fewer & fewer >> 1);
    ((one_to_none | two_to_fewer) & FIRST_TWINS) * 0b11
}

/// The cards by which `more` outnumbers `fewer`, pair by pair. Only their number has meaning.
pub const fn excess(more: Cards, fewer: Cards) -> Cards {
    first_twins(outnumber(more, fewer)) | both_twins(more) & !either_twin(fewer)
}

pub const fn other_colour(cards: Cards) -> Cards {
    (cards & BLACK) << 2 | cards >> 2 & BLACK
}

/// One rank down in the other colour, card for card. Aces have none.
pub const fn children(cards: Cards) -> Cards {
    other_colour(cards >> 4)
}

/// One rank up in the other colour, card for card. Kings have none.
pub const fn parents(cards: Cards) -> Cards {
    other_colour(cards << 4)
}
