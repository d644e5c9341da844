//! What the text forms of cards, moves, decks and games have in common.

use crate::{Card, Game};

/// Text that is not in the notation.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("\"{0}\" is not a rank: use one of A23456789TJQK")]
    Rank(Excerpt),
    #[error("\"{0}\" is not a card: write a rank (A23456789TJQK) then a suit (CDHS), as in 7H")]
    Card(Excerpt),
    #[error("\"{0}\" is not a move: write draw, 7H-f or 7H-t3")]
    Move(Excerpt),
    #[error("\"{0}\" is not a pile")]
    Pile(Excerpt),
    #[error("\"{0}\" is not a game: use {games}", games = Game::choices())]
    Game(Excerpt),
    #[error("\"{0}\" is not a level: use winnable, easy, medium or hard")]
    Level(Excerpt),
    #[error("\"{0}\" is not a limit on passes: use 1, 2 or 3")]
    Passes(Excerpt),
    #[error("\"{0}\" is not a day in the calendar: write YYYY-MM-DD, as in 2026-12-25")]
    Date(Excerpt),
    #[error("a deck has {count} cards, and this one{}", faults(missing, extra))]
    Deck { count: usize, missing: Vec<Card>, extra: Vec<Card> },
    #[error(
        "the board is no fresh deal: its cells must be empty, and its columns as long as dealt"
    )]
    Board,
}

fn faults(missing: &[Card], extra: &[Card]) -> String {
    let named = |words: &str, cards: &[Card]| {
        let names: String = cards.iter().map(|card| format!(" {card}")).collect();
        (!cards.is_empty()).then(|| format!(" {words}{names}"))
    };
    Vec::from_iter(named("lacks", missing).into_iter().chain(named("has too many of", extra)))
        .join(" and")
}

/// The start of some offending text: short enough to quote, however long the input was.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const LONGEST: usize = 32;
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        match text.char_indices().nth(Self::LONGEST) {
            Some((end, _)) => Self(format!("{}…", &text[..end])),
            None => Self(text.to_owned()),
        }
    }
}

impl std::fmt::Display for Excerpt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// Spaces, and the invisible marks that editors and chat apps leave around pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Makes a type cross JSON as the text that its `Display` writes and its `FromStr` reads.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
