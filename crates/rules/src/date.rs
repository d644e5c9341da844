//! Calendar days, for the daily deal.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use ts_rs::TS;

use crate::notation::{NotationError, serde_as_text, trim};

/// A day in the Gregorian calendar, in no time zone, written `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string", rename = "Day")]
pub struct Date(NaiveDate);

impl Date {
    /// Counts 1 for 0001-01-01, and one more each day.
    pub fn day_number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    /// The latest day that has begun anywhere on Earth at this Unix time.
    pub fn latest(unix_ms: u64) -> Date {
        const HOUR_MS: u64 = 3_600_000;
        const EARLIEST_ZONE_MS: u64 = 14 * HOUR_MS;
        let days = unix_ms.saturating_add(EARLIEST_ZONE_MS) / (24 * HOUR_MS);
        Date(days.try_into().ok().and_then(NaiveDate::from_epoch_days).unwrap_or(NaiveDate::MAX))
    }

    /// This day, and each before it.
    pub fn and_earlier(self) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(self), |day| day.0.pred_opt().map(Date))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl FromStr for Date {
    type Err = NotationError;

    /// The year comes first and has four digits: any other order could mean two days.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let mut parts = trim(text).split(['-', '/', '.']);
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            let (month, day) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            NaiveDate::from_ymd_opt(year, month, day).filter(|_| parts.next().is_none())
        };
        read().map(Date).ok_or_else(|| NotationError::Date(text.into()))
    }
}

serde_as_text!(Date);
