//! Why a request was refused. A refused request changes nothing.

use serde::Serialize;
use ts_rs::TS;

use crate::deal_number::DealNumberError;
use crate::json::brief;
use crate::notation::Excerpt;
use crate::play::Refusal;
use crate::storage::FileError;
use crate::{Card, Date, NotationError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "AppError")]
pub enum Error {
    #[error("the command is malformed: {detail}")]
    Malformed { detail: String },
    #[error("{detail}")]
    IllegalMove { detail: String },
    /// The command is well formed, but does not apply now.
    #[error("{detail}")]
    Unavailable { detail: String },
    #[error("{}", Refusal::HistoryFull)]
    HistoryFull,
    #[error("{detail}")]
    UnknownGame { detail: String },
    #[error("{problem}")]
    DealNumber {
        #[from]
        problem: DealNumberError,
    },
    #[error("the day is not a date: write YYYY-MM-DD")]
    NotADay,
    #[error("{day} has not begun anywhere yet")]
    DayToCome { day: Date },
    #[error("the day and the deal number name different deals")]
    DayAndDealDiffer,
    #[error("move {number} of the link, {text}, cannot be played")]
    BadMove { number: usize, text: String },
    #[error("\"{text}\" is not a card")]
    NotACard { text: String },
    #[error("a deck has {count} cards: this one lacks {missing:?}, and has too many of {extra:?}")]
    WrongCards { count: usize, missing: Vec<Card>, extra: Vec<Card> },
    #[error("that is far too long for a deck")]
    DeckTooLong,
    #[error("{}", NotationError::Board)]
    BoardInPlay,
    #[error(
        "a limit on passes is 1, 2 or 3, and only for a deal of Klondike that is no daily deal"
    )]
    BadPasses,
    #[error("the deck is given with a deal number or a day")]
    TwoDeals,
    #[error("the link has moves, but names no deal")]
    MovesWithoutDeal,
    #[error("the link is cut short or has been changed")]
    BadCode,
    #[error("the game has too many moves for a link")]
    TooLongForLink,
    #[error("that game is no longer among the recent games")]
    GameGone,
    #[error("that game's moves are damaged")]
    GameDamaged,
    #[error("{problem}")]
    File {
        #[from]
        problem: FileError,
    },
    /// The host could not do its own part, such as writing a backup.
    #[error("{detail}")]
    Host { detail: String },
}

/// An error as it crosses to the ui: a kind with its values, and English for programmers.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Failure {
    #[serde(flatten)]
    pub error: Error,
    pub message: String,
    /// The name in a damaged file that Baize does not know, if that is the damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub found: Option<String>,
}

impl Error {
    pub fn malformed(detail: impl ToString) -> Error {
        Error::Malformed { detail: brief(detail) }
    }

    pub(crate) fn unavailable(detail: &str) -> Error {
        Error::Unavailable { detail: detail.into() }
    }

    /// serde gives the name only inside its message.
    fn unknown_name(&self) -> Option<String> {
        let Error::File { problem: FileError::Damaged { detail, .. } } = self else { return None };
        let (name, _) = detail.strip_prefix("unknown variant `")?.split_once('`')?;
        Some(Excerpt::from(name).to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        let detail = refusal.to_string();
        match refusal {
            Refusal::Illegal(_) => Error::IllegalMove { detail },
            Refusal::HistoryFull => Error::HistoryFull,
            _ => Error::Unavailable { detail },
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure { message: error.to_string(), found: error.unknown_name(), error }
    }
}
