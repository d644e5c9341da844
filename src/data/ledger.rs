//! Everything kept for one of the three games.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::coached::CoachedDeals;
use super::dailies::{Dailies, DayResult};
use super::fairness::{Excused, Proofs};
use super::key;
use super::puzzles::Puzzles;
use super::reset::Cleared;
use super::reviews::Reviews;
use super::shelf::{Ending, Kept, Shelf};
use super::slot::TAKE_BACK_MOVES;
use super::{Outcome, Slot, Statistics};
use crate::Date;
use crate::play::Packed;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ledger {
    pub regular: Option<Slot>,
    pub daily: Option<Slot>,
    pub(super) statistics: Statistics,
    pub days_won: BTreeSet<Date>,
    pub(super) day_results: BTreeMap<Date, DayResult>,
    pub(super) dailies: Dailies,
    pub(super) shelf: Shelf,
    pub(super) coached: CoachedDeals,
    pub(super) before_reset: Option<Cleared>,
    pub(super) proofs: Proofs,
    pub(super) excused: Excused,
    pub(crate) reviews: Reviews,
    pub(crate) puzzles: Puzzles,
}

impl Ledger {
    pub fn slot(&self, daily: bool) -> Option<&Slot> {
        if daily { self.daily.as_ref() } else { self.regular.as_ref() }
    }

    pub fn slot_mut(&mut self, daily: bool) -> &mut Option<Slot> {
        if daily { &mut self.daily } else { &mut self.regular }
    }

    /// Accounts for a move just made in a slot. A win and its records are one change to the data.
    pub fn count_move(&mut self, daily: bool, unix_ms: u64) {
        let is_coached =
            self.slot(daily).is_some_and(|slot| self.is_coached(key(slot.play.deal())));
        let Some(Slot { play, .. }) = self.slot_mut(daily) else { return };
        play.coached |= is_coached;
        if play.is_won() {
            self.count_win(daily, unix_ms);
        } else if play.move_count() > TAKE_BACK_MOVES {
            self.settle(daily, unix_ms);
        }
    }

    fn count_win(&mut self, daily: bool, unix_ms: u64) {
        // Earlier losses go in first, so that streaks see the games in order.
        self.settle(false, unix_ms);
        self.settle(true, unix_ms);
        let Some(mut slot) = self.slot_mut(daily).take() else { return };
        let win = Outcome::of(&slot.play, unix_ms);
        slot.play.records = self.count(win);
        self.put_on_shelf(Kept::new(&slot.play, Ending::Won, unix_ms));
        if let Some(day) = win.deal.day {
            if self.days_won.insert(day) {
                self.day_results
                    .insert(day, DayResult { aid: slot.play.aid, ..DayResult::of(&win) });
            }
            self.keep_day(&slot.play, unix_ms);
        }
        *self.slot_mut(daily) = Some(slot);
    }

    /// The statistics as the player sees them, with losses that can still be taken back.
    pub fn statistics(&self) -> Statistics {
        let mut statistics = self.statistics.clone();
        for loss in self.open_losses() {
            statistics.add(loss);
        }
        statistics
    }

    pub(super) fn open_losses(&self) -> impl Iterator<Item = Outcome> {
        self.slots().filter_map(|slot| slot.replaced.as_ref()?.loss())
    }

    /// Fastest time in milliseconds, and fewest moves.
    pub fn records(&self) -> (Option<u64>, Option<u32>) {
        (self.statistics.best_time_ms, self.statistics.fewest_moves)
    }

    /// The games that count as played, but not yet as won or lost.
    pub fn games_in_progress(&self) -> u32 {
        let on_tables = self.slots().filter(|slot| slot.play.is_in_progress()).count();
        (on_tables + self.other_days().filter(|game| game.started && !game.won).count()) as u32
    }

    pub(crate) fn day_on_table(&self) -> Option<Date> {
        self.daily.as_ref()?.play.deal().day
    }

    /// The daily deals that are kept out of the daily slot.
    pub(crate) fn other_days(&self) -> impl Iterator<Item = &Packed> {
        self.dailies.iter().filter(|game| game.deal.day != self.day_on_table())
    }

    pub(crate) fn day_result(&self, day: Date) -> Option<DayResult> {
        self.day_results.get(&day).copied()
    }

    /// `today`, or a later day that was played in a time zone further east.
    pub(crate) fn latest_day(&self, today: Date, unix_ms: u64) -> Date {
        let begun = self.dailies.iter().filter_map(|game| game.deal.day).chain(self.day_on_table());
        let played = begun.chain(self.days_won.range(today..).copied());
        played.filter(|day| day.has_begun(unix_ms)).fold(today, Date::max)
    }

    /// The days won in a row up to `today`, which does not break the streak until it is over.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let last = today.day_number() - i32::from(!self.days_won.contains(&today));
        let days = self.days_won.range(..=today).rev();
        days.zip(0..).take_while(|(day, back)| day.day_number() == last - back).count() as u32
    }

    /// [`Ledger::daily_streak`], which a move to a time zone further west does not shorten.
    pub(crate) fn daily_streak_anywhere(&self, today: Date, unix_ms: u64) -> u32 {
        self.daily_streak(today).max(self.daily_streak(self.latest_day(today, unix_ms)))
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.regular.iter().chain(&self.daily)
    }

    pub(super) fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.regular.iter_mut().chain(&mut self.daily)
    }
}
