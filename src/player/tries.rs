//! One try at a game, and the short row that it is stored as.

use serde::{Deserialize, Serialize, Serializer};

use super::Stamp;

/// From the deal, or from a Restart.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "TryRow")]
pub struct Try {
    /// When it was last played.
    pub at: Stamp,
    pub elapsed_ms: u64,
    /// Moves as the player sees them counted.
    pub count: u32,
    pub won: bool,
    /// Tells it from the other tries: the stamp of its Restart, or 0.
    pub begun: Stamp,
    /// How far the system's clock was behind `at`.
    pub lag: u64,
    /// `None` once only its result is kept.
    pub journal: Option<String>,
}

/// A try as it is stored: there may be hundreds of thousands.
#[derive(Deserialize)]
struct TryRow(
    Stamp,
    u64,
    u32,
    bool,
    #[serde(default)] Stamp,
    #[serde(default)] u64,
    #[serde(default)] Option<String>,
);

impl From<TryRow> for Try {
    fn from(TryRow(at, elapsed_ms, count, won, begun, lag, journal): TryRow) -> Try {
        Try { at, elapsed_ms, count, won, begun, lag, journal }
    }
}

impl Serialize for Try {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Try { at, elapsed_ms, count, won, begun, lag, journal } = self;
        match (begun, lag, journal) {
            (0, 0, None) => (at, elapsed_ms, count, won).serialize(serializer),
            _ => (at, elapsed_ms, count, won, begun, lag, journal).serialize(serializer),
        }
    }
}

impl Try {
    pub fn fresh(at: Stamp) -> Try {
        Try { at, journal: Some(String::new()), ..Try::default() }
    }

    /// Whether `self` holds all that `other` does.
    pub(super) fn covers(&self, other: &Try) -> bool {
        let result = |it: &Try| (it.won, it.count, it.elapsed_ms);
        // A win is final, so the same win made again elsewhere adds nothing.
        let stands = if self.won && other.won { self <= other } else { self >= other };
        self.begun == other.begun
            && match (&self.journal, &other.journal) {
                (Some(own), Some(its)) if own != its => own.starts_with(its),
                (Some(_), Some(_)) => stands,
                (Some(_), None) => result(self) == result(other),
                (None, None) => result(self) == result(other) && stands,
                (None, Some(_)) => false,
            }
    }

    /// By the system's clock, in Unix milliseconds.
    pub fn date(&self) -> u64 {
        self.at.saturating_sub(self.lag)
    }
}
