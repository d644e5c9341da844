//! Fills a damaged part of the latest save from the save before it.
//!
//! A game may have ended between the two, so its slot and the statistics can disagree. It must
//! come out counted exactly once.

use super::{Data, Ledger, Outcome, Part, Seat, Slot};
use crate::Deal;
use crate::Game;

pub(super) struct Previous {
    pub data: Data,
    pub damaged: Vec<Part>,
}

impl Previous {
    /// Returns whether this save had the part to give.
    pub fn mend(&self, latest: &mut Data, part: Part) -> bool {
        if self.damaged.contains(&part) {
            return false;
        }
        match part {
            Part::Settings => latest.settings = self.data.settings.clone(),
            Part::Seat => latest.seat = self.data.seat,
            Part::SavedGame { game, daily } => self.mend_slot(latest, Seat { game, daily }),
            Part::Statistics { game } => self.mend_statistics(latest, game),
            Part::DaysWon { game } => {
                let ledger = latest.ledger_mut(game);
                let wins = ledger.statistics.recent.iter().filter(|outcome| outcome.won);
                ledger.days_won.extend(wins.filter_map(|win| win.deal.day));
                ledger.days_won.extend(&self.data.ledger(game).days_won);
            }
        }
        if let Part::SavedGame { game, .. } | Part::Statistics { game } | Part::DaysWon { game } =
            part
        {
            self.mend_marks(latest.ledger_mut(game), game);
        }
        true
    }

    /// Coached marks and first wins are only ever added to, so the earlier ones all still hold.
    fn mend_marks(&self, ledger: &mut Ledger, game: Game) {
        let mut earlier = self.data.ledger(game).clone();
        earlier.share_marks(ledger, &Ledger::default());
        ledger.coached = earlier.coached;
        ledger.day_results.extend(earlier.day_results);
    }

    /// Leaves out any game that the latest statistics have since counted.
    fn mend_slot(&self, latest: &mut Data, seat: Seat) {
        let (ledger, earlier) = (latest.ledger_mut(seat.game), self.data.ledger(seat.game));
        if seat.daily {
            ledger.dailies = earlier.dailies.clone();
        }
        // A game resumed since was in the damaged slot alone, so the shelf must go back with it.
        let has_figures = !self.damaged.contains(&Part::Statistics { game: seat.game });
        if has_figures && ledger.resumed_since(earlier).next().is_some() {
            self.mend_statistics(latest, seat.game);
        }
        let [before, now] = [&self.data, latest].map(|data| &data.ledger(seat.game).statistics);
        let ended = now.recent.iter().filter(|outcome| !before.recent.contains(outcome));
        let ended: Vec<Outcome> = ended.copied().collect();
        let is_won_since = |deal| ended.iter().any(|outcome| outcome.won && outcome.deal == deal);

        let mut slot = self.data.slot(seat).filter(|slot| !is_won_since(slot.play.deal())).cloned();
        if let Some(slot) = &mut slot {
            slot.replaced.take_if(|game| game.loss().is_some_and(|loss| ended.contains(&loss)));
        }
        *latest.slot_mut(seat) = slot;
    }

    /// A slot in which a game has since ended goes back too, so that it can end again.
    fn mend_statistics(&self, latest: &mut Data, game: Game) {
        let (ledger, earlier) = (latest.ledger_mut(game), self.data.ledger(game));
        ledger.statistics = earlier.statistics.clone();
        ledger.shelf = earlier.shelf.clone();
        (ledger.proofs, ledger.excused) = (earlier.proofs.clone(), earlier.excused);
        (ledger.reviews, ledger.puzzles) = (earlier.reviews.clone(), earlier.puzzles.clone());
        ledger.before_reset = earlier.before_reset.clone();
        for daily in [false, true] {
            let seat = Seat { game, daily };
            let is_sound = !self.damaged.contains(&Part::SavedGame { game, daily });
            if is_sound && standing(self.data.slot(seat)) != standing(latest.slot(seat)) {
                *latest.slot_mut(seat) = self.data.slot(seat).cloned();
            }
        }
    }
}

/// All that the statistics depend on in a slot: its deal, whether that is won, and a pending loss.
fn standing(slot: Option<&Slot>) -> Option<(Deal, bool, Option<Outcome>)> {
    let Slot { play, replaced } = slot?;
    Some((play.deal(), play.is_won(), replaced.as_ref().and_then(|game| game.loss())))
}
