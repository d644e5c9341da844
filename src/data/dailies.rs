//! Each day's daily deal of one game, and the result of each day that was won.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Outcome;
use crate::limits::{LONGEST_TIME_MS, MOST_KEPT_BYTES};
use crate::play::{Aid, Packed, is_default};
use crate::{Date, Game};

const DAYS_KEPT: usize = 60;

/// How a day was first won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    pub moves: u32,
    pub elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub coached: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Aid>", optional)]
    pub aid: Aid,
}

impl DayResult {
    pub(super) fn of(&Outcome { moves, elapsed_ms, coached, .. }: &Outcome) -> DayResult {
        DayResult { moves, elapsed_ms, coached, aid: Aid::None }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.elapsed_ms <= LONGEST_TIME_MS
    }
}

/// Each day as it was last left, the last begun first. For the day that is in the daily slot, the
/// slot is the later word.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dailies(VecDeque<Arc<Packed>>);

impl Dailies {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Packed> {
        self.0.iter().map(Arc::as_ref)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Packed> {
        self.0.iter_mut().map(Arc::make_mut)
    }

    pub fn on(&self, day: Option<Date>) -> Option<&Packed> {
        self.iter().find(|game| game.deal.day == day)
    }

    /// Returns the days that no longer fit.
    pub fn keep(&mut self, game: Packed) -> Vec<Packed> {
        match self.0.iter_mut().find(|kept| kept.deal.day == game.deal.day) {
            Some(kept) => *kept = Arc::new(game),
            None => self.0.push_front(Arc::new(game)),
        }
        let mut dropped = Vec::new();
        while self.0.len() > DAYS_KEPT
            || self.iter().map(Packed::size).sum::<usize>() > MOST_KEPT_BYTES
        {
            dropped.extend(self.0.pop_back().map(Arc::unwrap_or_clone));
        }
        dropped
    }

    pub(super) fn is_sound(&self, game: Game) -> bool {
        self.0.len() <= DAYS_KEPT
            && self.iter().all(|kept| {
                kept.is_plausible()
                    && kept.deal.game == game
                    && kept.deal.day.is_some()
                    && self.on(kept.deal.day).is_some_and(|first| std::ptr::eq(first, kept))
            })
    }
}
