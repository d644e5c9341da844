//! Why a command was refused. A refused command changes nothing.

use serde::Serialize;
use ts_rs::TS;

use crate::data::FileError;
use crate::deal_number::DealNumberError;
use crate::json::brief;
use crate::play::Refusal;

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
    #[error("{problem}")]
    File {
        #[from]
        problem: FileError,
    },
    /// The host could not do its own part, such as writing a backup.
    #[error("{detail}")]
    Host { detail: String },
}

/// An error as it crosses to the ui: a kind for the program, and a message for people.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Failure {
    #[serde(flatten)]
    pub error: Error,
    pub message: String,
}

impl Error {
    pub fn malformed(detail: impl ToString) -> Error {
        Error::Malformed { detail: brief(detail) }
    }

    pub(super) fn unavailable(detail: &str) -> Error {
        Error::Unavailable { detail: detail.into() }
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
        Failure { message: error.to_string(), error }
    }
}
