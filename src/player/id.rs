//! The names of what the log holds, and the order in which it happened.

use std::fmt;
use std::hash::Hasher;
use std::num::ParseIntError;
use std::str::FromStr;

use fnv::FnvHasher;
use ts_rs::TS;

use crate::{Date, Deal, Game, serde_as_text};

/// Unix milliseconds, unless the system's clock is behind the log: each stamp is later than all
/// before it, so the order of events never rests on that clock.
pub type Stamp = u64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Id(u64);

impl Id {
    /// The same text gives the same id on every device, in every release.
    pub(crate) fn of(text: impl fmt::Display) -> Id {
        let mut hasher = FnvHasher::default();
        hasher.write(text.to_string().as_bytes());
        Id(hasher.finish())
    }

    /// A day's daily deal is one game, wherever it is begun.
    pub(crate) fn of_day(game: Game, day: Date) -> Id {
        Id::of(format_args!("day {game} {day}"))
    }

    /// The peeked mark belongs to the cards, whichever game they are dealt for.
    pub(crate) fn of_cards(deal: Deal) -> Id {
        Id::of(format_args!("peek {}", deal.deck()))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Id, ParseIntError> {
        u64::from_str_radix(text, 16).map(Id)
    }
}

serde_as_text!(Id);
