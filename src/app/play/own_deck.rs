//! A game from the player's own deck, which may be pasted, linked, or entered card by card.

use serde::Serialize;
use ts_rs::TS;

use crate::app::{Answer, App, Error};
use crate::limits::LONGEST_PASTE;
use crate::{Card, Deal, Deck, Game, NotationError, Pile, Source};

/// A pile as it would be dealt, in the order that its cards are entered.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DraftPile {
    pub id: Pile,
    /// `None` where no card has been entered yet.
    pub cards: Vec<Option<Card>>,
}

fn within_limit(text: &str) -> Result<&str, Error> {
    text.chars().nth(LONGEST_PASTE).map_or(Ok(text), |_| Err(Error::DeckTooLong))
}

pub(super) fn read_deck(game: Game, text: &str) -> Result<Deck, Error> {
    Deck::read(within_limit(text)?, game.rules()).map_err(refusal)
}

fn refusal(error: NotationError) -> Error {
    match error {
        NotationError::Deck { count, missing, extra } => {
            Error::WrongCards { count, missing, extra }
        }
        NotationError::Card(text) => Error::NotACard { text: text.to_string() },
        NotationError::Board => Error::BoardInPlay,
        other => Error::malformed(other),
    }
}

pub(crate) fn draft(game: Game, text: &str) -> Result<Answer, Error> {
    // A card's identity is its place in the deck, whichever deck it is.
    let table = Deal::numbered(game, 0).table();
    let cards = Deck::cards_in(within_limit(text)?, game.rules()).map_err(refusal)?;
    let dealt = game.rules().piles().filter(|&pile| table.top(pile).is_some());
    let mut places: Vec<(Vec<u8>, Pile)> = dealt.map(|it| (table.ids(it).to_vec(), it)).collect();
    places.iter_mut().for_each(|(ids, _)| ids.sort_unstable());
    places.sort();
    let pile = |(ids, id): (Vec<u8>, Pile)| DraftPile {
        id,
        cards: ids.into_iter().map(|id| cards.get(usize::from(id)).copied()).collect(),
    };
    let (missing, extra) = game.rules().set_against(&cards);
    Ok(Answer::Draft { piles: places.into_iter().map(pile).collect(), cards, missing, extra })
}

impl App {
    pub(crate) fn open_deck(&mut self, game: Game, text: &str) -> Result<(), Error> {
        let (source, terms) = (Source::Deck(read_deck(game, text)?), self.settings().terms(game));
        self.open_deal(Deal { source, terms, ..Deal::numbered(game, 0) });
        Ok(())
    }
}
