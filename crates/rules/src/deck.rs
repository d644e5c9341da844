//! The order of a game's cards, and the frozen shuffle that turns a deal number into one.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand_pcg::Pcg32;
use ts_rs::TS;

use crate::notation::{NotationError, is_blank, serde_as_text};
use crate::rules::Numbering;
use crate::{Card, Game, Rank, Rules, Suit};

/// Two packs.
pub const MOST_CARDS: usize = 104;

/// A game's cards, in dealing order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Deck {
    cards: [Card; MOST_CARDS],
    count: u8,
}

impl Deck {
    /// The single pack of a deal number: the same on every platform, in every release.
    pub fn numbered(number: u32) -> Deck {
        Deck::shuffled(&Suit::ALL, number)
    }

    /// The cards of a deal number, in any game.
    pub fn of_number(rules: &Rules, number: u32) -> Deck {
        match rules.numbering {
            Numbering::Baize => Deck::shuffled(rules.suits, number),
            Numbering::Microsoft => Deck::microsoft(number, rules.columns.len()),
        }
    }

    /// Microsoft deals in rows, and a deck goes column by column.
    fn microsoft(number: u32, columns: usize) -> Deck {
        let ranks = (0..13).map(|up| Rank::ACE.plus(up));
        let mut left: Vec<Card> =
            ranks.flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit))).collect();
        let (mut state, mut dealt) = (number, Vec::with_capacity(left.len()));
        while !left.is_empty() {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
            let random = state >> 16 | number >> 31 << 15;
            dealt.push(left.swap_remove(random as usize % left.len()));
        }
        Deck::of(by_columns(&dealt, columns))
    }

    /// Ace to King of each of these suits, in the order of a deal number.
    ///
    /// `rand`'s own shuffle and range sampling change between its releases, so neither is used.
    fn shuffled(suits: &[Suit], number: u32) -> Deck {
        let ranks = |&suit| (0..13).map(move |up| Card::new(Rank::ACE.plus(up), suit));
        let mut deck = Deck::of(suits.iter().flat_map(ranks));
        let mut rng = Pcg32::new(number.into(), 54);
        for last in (1..u32::from(deck.count)).rev() {
            deck.cards.swap(last as usize, below(&mut rng, last + 1) as usize);
        }
        deck
    }

    /// Reads a game's cards, with spaces, lines, commas or semicolons between them. It also reads a
    /// fresh FreeCell board: in rows, as it lies, or a column to a line, as fc-solve has it.
    pub fn read(text: &str, rules: &Rules) -> Result<Deck, NotationError> {
        let deck = Deck::checked(&Deck::cards_in(text, rules)?, rules)?;
        let is_spoilt = rules.free_cells > 0 && is_board_in_play(text, rules);
        if is_spoilt { Err(NotationError::Board) } else { Ok(deck) }
    }

    /// The same, of any number of any cards.
    pub fn cards_in(text: &str, rules: &Rules) -> Result<Vec<Card>, NotationError> {
        let (cards, columns) = (as_written(text)?, rules.columns.len());
        let is_in_rows = rules.free_cells > 0
            && cards.len() == rules.card_count()
            && lines_of_cards(text).map(|it| it.1).eq(cards.chunks(columns).map(<[Card]>::len));
        Ok(if is_in_rows { by_columns(&cards, columns).collect() } else { cards })
    }

    /// If these are a game's cards, each as often as it has it.
    pub fn checked(cards: &[Card], rules: &Rules) -> Result<Deck, NotationError> {
        match rules.set_against(cards) {
            (missing, extra) if missing.is_empty() && extra.is_empty() => {
                Ok(Deck::of(cards.iter().copied()))
            }
            (missing, extra) => {
                Err(NotationError::Deck { count: rules.card_count(), missing, extra })
            }
        }
    }

    fn of(cards: impl IntoIterator<Item = Card>) -> Deck {
        let mut deck = Deck { cards: [Card::new(Rank::ACE, Suit::Clubs); MOST_CARDS], count: 0 };
        for (place, card) in deck.cards.iter_mut().zip(cards) {
            *place = card;
            deck.count += 1;
        }
        deck
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.count.into()]
    }
}

fn as_written(text: &str) -> Result<Vec<Card>, NotationError> {
    let is_of_a_board = |word: &str| {
        let is_heading = ["foundations", "founds", "freecells", "fc", "-"]
            .iter()
            .any(|it| word.eq_ignore_ascii_case(it));
        is_heading || word.strip_suffix("-0").is_some_and(|suit| suit.len() == 1)
    };
    let words = text.split(|c| is_blank(c) || [',', ';', ':', '，', '、', '،'].contains(&c));
    words.filter(|word| !word.is_empty() && !is_of_a_board(word)).map(str::parse).collect()
}

/// Each line that has cards, and how many.
fn lines_of_cards(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().filter_map(|line| Some((line, as_written(line).ok()?.len()))).filter(|it| it.1 > 0)
}

fn by_columns(in_rows: &[Card], columns: usize) -> impl Iterator<Item = Card> {
    (0..columns).flat_map(move |column| in_rows[column..].iter().step_by(columns).copied())
}

/// Whether these lines are a board with a card in a cell, or with columns that no deal has. Read in
/// order, its cards would make another deal.
fn is_board_in_play(text: &str, rules: &Rules) -> bool {
    let (lines, lengths): (Vec<&str>, Vec<usize>) = lines_of_cards(text).unzip();
    // Only a heading has an F.
    let has_a_full_cell = lines.len() > 1 && lines.iter().any(|line| line.contains(['F', 'f']));
    let dealt = rules.columns.iter().map(|&(hidden, shown)| usize::from(hidden + shown));
    let is_wrapped = lengths.iter().rev().skip(1).all(|&length| length == lengths[0]);
    has_a_full_cell || lengths.len() == dealt.len() && !is_wrapped && !dealt.eq(lengths)
}

/// An unbiased number under `bound`. Frozen: deal numbers depend on it.
pub fn below(rng: &mut Pcg32, bound: u32) -> u32 {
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
        f.write_str(&self.cards().iter().map(Card::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Deck {
    type Err = NotationError;

    /// Reads the deck of any game. Text that is none is judged as a single pack.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut packs = Game::ALL.into_iter().map(Game::rules).filter(|it| it.repeats_faces());
        let two_packs = |error| packs.find_map(|rules| Deck::read(text, rules).ok()).ok_or(error);
        Deck::read(text, Game::default().rules()).or_else(two_packs)
    }
}

serde_as_text!(Deck);
