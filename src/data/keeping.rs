//! How games come to a table and leave it. None with a move in it is dropped on the way.

use super::shelf::{Ending, Kept};
use super::{Ledger, Replaced, Slot};
use crate::Date;
use crate::Deal;
use crate::play::{Packed, Play};

impl Ledger {
    /// Puts a game in its slot, from where the one that it replaces can be taken back.
    pub fn lay_out(&mut self, fresh: Play, unix_ms: u64) {
        let is_same_game = fresh.started;
        self.seat(fresh, is_same_game, unix_ms);
    }

    fn seat(&mut self, play: Play, is_same_game: bool, unix_ms: u64) {
        let day = play.deal().day;
        if let Some(day) = day {
            self.turn_to(day, unix_ms);
        }
        match self.slot_mut(day.is_some()) {
            Some(slot) => {
                let successor = slot.play.deal();
                // Leaving a daily deal is never a loss.
                let gives_up = !is_same_game && day.is_none();
                if let Some(displaced) = slot.displace(play, gives_up.then_some(unix_ms)) {
                    self.shelve(displaced.kept(successor, unix_ms));
                }
            }
            empty => *empty = Some(Slot::new(play)),
        }
    }

    /// Puts a day's game in the daily slot as it was left, or empties the slot if there is none.
    pub(crate) fn turn_to(&mut self, day: Date, unix_ms: u64) {
        if self.day_on_table() == Some(day) {
            return;
        }
        let wanted = self.dailies.on(Some(day)).and_then(|game| game.unpack().ok());
        self.settle(true, unix_ms);
        if let Some(Slot { play, .. }) = std::mem::replace(&mut self.daily, wanted.map(Slot::new)) {
            self.keep_day(&play, unix_ms);
        }
    }

    pub(super) fn keep_day(&mut self, play: &Play, unix_ms: u64) {
        if play.started || play.move_count() > 0 {
            self.keep_packed_day(Packed::of(play), unix_ms);
        }
    }

    pub(super) fn keep_packed_day(&mut self, game: Packed, left_at: u64) {
        for game in self.dailies.keep(game) {
            if game.can_be_resumed() && game.deal.day != self.day_on_table() {
                self.shelve(Kept::packed(game, Ending::SetAside, left_at));
            }
        }
    }

    /// Swaps a slot's game for the one that it replaced, at no loss to either.
    pub(crate) fn take_back(&mut self, daily: bool, unix_ms: u64) {
        let Some(slot) = self.slot_mut(daily) else { return };
        let Some(play) = slot.swap_back().filter(Play::can_be_resumed) else { return };
        let left = Replaced { play, given_up_at: None }.kept(slot.play.deal(), unix_ms);
        self.shelve(left);
    }

    /// Brings an unfinished game back from the shelf, and takes back the loss that it counted as.
    /// `play` is that game, unpacked. Returns the deal of a game that was given up to make room.
    pub(crate) fn resume(&mut self, kept: &Kept, play: Play, unix_ms: u64) -> Option<Deal> {
        let daily = play.deal().day.is_some();
        let continues = kept.ending == Ending::Restarted;
        let on_table = self.slot(daily).map(|slot| &slot.play);
        let is_same_game = continues
            && on_table.is_some_and(|other| other.deal() == play.deal() && other.is_in_progress());
        let later = self.given_up_after(kept, unix_ms).filter(|_| continues && !is_same_game);
        self.shelf.remove(kept.id());
        // A loss that is still open came later, and so has a say in whether the streak comes back.
        self.settle(daily, unix_ms);
        self.withdraw(kept);
        if let Some(later) = later {
            self.withdraw(&later);
            if let Some(later) = self.shelf.find_mut(later.id()) {
                (later.ending, later.broke_streak) = (Ending::Restarted, 0);
            }
        }
        self.seat(play, is_same_game, unix_ms);
        let given_up = self.held(daily, unix_ms).and_then(|held| held.outcome());
        // Take back would set the resumed game aside with its loss gone for good.
        self.settle(daily, unix_ms);
        given_up.map(|loss| loss.deal)
    }

    /// The attempt with which a restarted game ended, if that was given up: they are one game.
    fn given_up_after(&self, restarted: &Kept, unix_ms: u64) -> Option<Kept> {
        let newer: Vec<Kept> =
            self.left_games(unix_ms).take_while(|kept| kept.id() != restarted.id()).collect();
        let mut attempts =
            newer.into_iter().rev().filter(|kept| kept.game.deal == restarted.game.deal);
        let last = attempts.find(|kept| kept.ending != Ending::Restarted)?;
        (last.ending == Ending::GivenUp).then_some(last)
    }

    pub(super) fn withdraw(&mut self, kept: &Kept) {
        let broke_streak = self.shelf.find(kept.id()).unwrap_or(kept).broke_streak;
        if let Some(loss) = kept.outcome().filter(|outcome| !outcome.won) {
            self.statistics.withdraw(loss, broke_streak);
        }
    }

    /// Every game that has left the table, newest first: those that Take back holds, then the shelf.
    pub(crate) fn left_games(&self, unix_ms: u64) -> impl Iterator<Item = Kept> {
        let held = [false, true].into_iter().filter_map(move |daily| self.held(daily, unix_ms));
        held.chain(self.shelf.iter().cloned())
    }

    /// The game that Take back holds in a slot.
    pub(crate) fn held(&self, daily: bool, unix_ms: u64) -> Option<Kept> {
        let slot = self.slot(daily)?;
        Some(slot.replaced.as_ref()?.kept(slot.play.deal(), unix_ms))
    }

    /// Ends a slot's offer of Take back: its game goes on the shelf.
    pub(super) fn settle(&mut self, daily: bool, unix_ms: u64) {
        if let (Some(kept), Some(slot)) = (self.held(daily, unix_ms), self.slot_mut(daily)) {
            slot.replaced = None;
            self.shelve(kept);
        }
    }

    /// Keeps an unfinished game, and counts its loss if it is one.
    pub(super) fn shelve(&mut self, mut kept: Kept) {
        if let Some(loss) = kept.outcome() {
            kept.broke_streak = self.statistics.streak;
            self.count(loss);
        }
        self.put_on_shelf(kept);
    }

    pub(super) fn put_on_shelf(&mut self, kept: Kept) {
        self.shelf.add(kept);
        if let Some(cleared) = &mut self.before_reset {
            cleared.make_room(&self.shelf, &self.statistics);
        }
    }
}

impl Replaced {
    /// `successor` is the deal that took its place.
    pub(super) fn kept(&self, successor: Deal, unix_ms: u64) -> Kept {
        let ending = match self.given_up_at {
            Some(_) => Ending::GivenUp,
            None if successor == self.play.deal() => Ending::Restarted,
            None => Ending::SetAside,
        };
        Kept::new(&self.play, ending, self.given_up_at.unwrap_or(unix_ms))
    }
}
