//! Ranks, suits and cards.

use std::fmt;
use std::str::FromStr;

use ts_rs::TS;

use crate::notation::{NotationError, serde_as_text, trim};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Suit> {
        let letter = match letter {
            '♣' | '♧' => 'C',
            '♦' | '♢' => 'D',
            '♥' | '♡' => 'H',
            '♠' | '♤' => 'S',
            _ => letter.to_ascii_uppercase(),
        };
        Suit::ALL.into_iter().find(|suit| suit.letter() == letter)
    }
}

/// Ace to King. Arithmetic on ranks wraps; a game that does not wrap says so in its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Rank = Rank(0);
    pub const KING: Rank = Rank(12);
    const LETTERS: &[u8; 13] = b"A23456789TJQK";

    /// The rank `steps` higher, going round from King to Ace.
    pub const fn plus(self, steps: u8) -> Rank {
        Rank((self.0 + steps % 13) % 13)
    }

    /// How many steps lead up from `base` to this rank: 0 to 12.
    pub const fn above(self, base: Rank) -> u8 {
        (self.0 + 13 - base.0) % 13
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, char::from(Self::LETTERS[usize::from(self.0)]))
    }
}

impl FromStr for Rank {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letter = match text.as_bytes() {
            b"10" => Some(b'T'),
            [letter] => Some(letter.to_ascii_uppercase()),
            _ => None,
        };
        (0..13)
            .find(|&rank| Some(Self::LETTERS[usize::from(rank)]) == letter)
            .map(Rank)
            .ok_or_else(|| NotationError::Rank(text.into()))
    }
}

serde_as_text!(Rank);

/// The face of a card, written rank then suit: `7H`, `TD`. A table may hold several of each, and
/// tells them apart by [`Table::ids`](crate::Table::ids).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Card(u8);

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(suit as u8 * 13 + rank.0)
    }

    /// Clubs Ace to King, then diamonds, hearts and spades.
    pub fn all() -> impl Iterator<Item = Card> {
        (0..52).map(Card)
    }

    /// The card's place in [`Card::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 % 13)
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 13]
    }

    pub const fn is_red(self) -> bool {
        self.suit().is_red()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = NotationError;

    /// Reads either letter case, `10` for `T`, and a suit's symbol, plain or as an emoji.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut letters = trim(text).trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = letters.next_back().and_then(Suit::from_letter);
        match (letters.as_str().parse(), suit) {
            (Ok(rank), Some(suit)) => Ok(Card::new(rank, suit)),
            _ => Err(NotationError::Card(text.into())),
        }
    }
}

serde_as_text!(Card);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Returns whether the card is new to the set.
    pub fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        self.0 |= 1 << card.0;
        is_new
    }

    pub fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card.0);
    }

    pub fn iter(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |&card| self.contains(card))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        CardSet(cards.into_iter().fold(0, |set, card| set | 1 << card.0))
    }
}
