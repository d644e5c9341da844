//! Everything kept for one of the three games.

use std::collections::BTreeSet;

use serde::Serialize;

use super::slot::TAKE_BACK_MOVES;
use super::{Outcome, Slot, Statistics};
use crate::Date;
use crate::play::{Play, Records};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ledger {
    pub regular: Option<Slot>,
    pub daily: Option<Slot>,
    pub(super) statistics: Statistics,
    pub days_won: BTreeSet<Date>,
}

impl Ledger {
    pub fn slot(&self, daily: bool) -> Option<&Slot> {
        if daily { self.daily.as_ref() } else { self.regular.as_ref() }
    }

    pub fn slot_mut(&mut self, daily: bool) -> &mut Option<Slot> {
        if daily { &mut self.daily } else { &mut self.regular }
    }

    /// Puts a game in its slot, from where the one that it replaces can be taken back.
    pub fn lay_out(&mut self, fresh: Play, unix_ms: u64) {
        match self.slot_mut(fresh.deal().day.is_some()) {
            Some(slot) => {
                let loss = slot.replace(fresh, unix_ms);
                self.count_losses(loss);
            }
            empty => *empty = Some(Slot::new(fresh)),
        }
    }

    /// Accounts for a move just made in a slot. A win and its records are one change to the data.
    pub fn count_move(&mut self, daily: bool, unix_ms: u64) {
        let Some(slot) = self.slot_mut(daily) else { return };
        if slot.play.is_won() {
            let win = Outcome::of(&slot.play, unix_ms);
            // Earlier losses go in first, so that streaks see the games in order.
            let losses: Vec<_> = self.slots_mut().filter_map(Slot::settle).collect();
            self.count_losses(losses);
            self.days_won.extend(win.deal.day);
            let records = self.statistics.add(win);
            if let Some(slot) = self.slot_mut(daily) {
                slot.play.records = records;
            }
        } else if slot.play.move_count() > TAKE_BACK_MOVES {
            let loss = slot.settle();
            self.count_losses(loss);
        }
    }

    /// The statistics as the player sees them, with losses that can still be taken back.
    pub fn statistics(&self) -> Statistics {
        let mut statistics = self.statistics.clone();
        for loss in self.slots().filter_map(|slot| slot.replaced.as_ref()?.loss()) {
            statistics.add(loss);
        }
        statistics
    }

    /// Fastest time in milliseconds, and fewest moves.
    pub fn records(&self) -> (Option<u64>, Option<u32>) {
        (self.statistics.best_time_ms, self.statistics.fewest_moves)
    }

    /// The games that count as played, but not yet as won or lost.
    pub fn games_in_progress(&self) -> u32 {
        self.slots().filter(|slot| slot.play.is_in_progress()).count() as u32
    }

    /// Games in progress are kept, and count again from their next move. The calendar is kept.
    pub fn reset_statistics(&mut self) {
        self.statistics = Statistics::default();
        for slot in self.slots_mut() {
            slot.play.started = false;
            slot.play.records = Records::default();
            if let Some(replaced) = &mut slot.replaced {
                replaced.play.started = false;
                replaced.given_up_at = None;
            }
        }
    }

    /// The days won in a row up to `today`, which does not break the streak until it is over.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let last = today.day_number() - i32::from(!self.days_won.contains(&today));
        let days = self.days_won.range(..=today).rev();
        days.zip(0..).take_while(|(day, back)| day.day_number() == last - back).count() as u32
    }

    fn count_losses(&mut self, losses: impl IntoIterator<Item = Outcome>) {
        for loss in losses {
            self.statistics.add(loss);
        }
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.regular.iter().chain(&self.daily)
    }

    fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.regular.iter_mut().chain(&mut self.daily)
    }
}
