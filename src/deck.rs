//! The order of the 52 cards, and the frozen shuffle that turns a deal number into one.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use rand::Rng;
use rand_pcg::Pcg32;

use crate::notation::{NotationError, is_blank, serde_as_text};
use crate::{Card, CardSet};

/// Each of the 52 cards once, in dealing order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deck(ArrayVec<Card, 52>);

impl Deck {
    /// The deck of a deal number: the same on every platform, in every release.
    ///
    /// `rand`'s own shuffle and range sampling change between its releases, so neither is used.
    pub fn numbered(number: u32) -> Deck {
        let mut cards: ArrayVec<Card, 52> = Card::all().collect();
        let mut rng = Pcg32::new(number.into(), 54);
        for last in (1..52).rev() {
            cards.swap(last as usize, below(&mut rng, last + 1) as usize);
        }
        Deck(cards)
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }
}

/// An unbiased number under `bound`. Frozen: deal numbers depend on it.
pub(crate) fn below(rng: &mut Pcg32, bound: u32) -> u32 {
    let biased = bound.wrapping_neg() % bound;
    loop {
        let value = rng.next_u32();
        if value >= biased {
            return value % bound;
        }
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|card| write!(f, " {card}"))
    }
}

impl FromStr for Deck {
    type Err = NotationError;

    /// Reads cards with spaces, commas or semicolons between them.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split(|c| is_blank(c) || c == ',' || c == ';');
        let mut cards = ArrayVec::new();
        let mut seen = CardSet::default();
        for word in words.filter(|word| !word.is_empty()) {
            let card = word.parse()?;
            // A 53rd card is always a repeat, so the push cannot overflow.
            if !seen.insert(card) {
                return Err(NotationError::RepeatedCard(card));
            }
            cards.push(card);
        }
        if !cards.is_full() {
            return Err(NotationError::ShortDeck(cards.len()));
        }
        Ok(Deck(cards))
    }
}

serde_as_text!(Deck);
