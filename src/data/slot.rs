//! The place of one game in progress, with the game that it last replaced.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::play::Play;

/// For this many moves of a new game, the one that it replaced can be taken back. After that it is
/// resumed from the recent games.
pub const TAKE_BACK_MOVES: u32 = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    pub play: Play,
    pub replaced: Option<Replaced>,
}

/// A game that can still be taken back. Its loss shows in the statistics, but is written into them
/// only when that chance has gone, so taking it back has nothing to reverse.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Replaced {
    pub play: Play,
    /// When it was given up for another deal, in Unix milliseconds; `None` after a Restart.
    pub given_up_at: Option<u64>,
}

impl Slot {
    pub fn new(play: Play) -> Slot {
        Slot { play, replaced: None }
    }

    /// Lays out another game. Returns a game that can no longer be taken back.
    pub(super) fn displace(&mut self, fresh: Play, given_up_at: Option<u64>) -> Option<Replaced> {
        let mut old = std::mem::replace(&mut self.play, fresh);
        old.run_clock(false);
        let given_up_at = given_up_at.filter(|_| old.is_in_progress());
        let is_untouched = old.move_count() == 0;
        match &mut self.replaced {
            // After two slips in a row, the game worth having back is still the first.
            Some(earlier) if is_untouched => {
                earlier.given_up_at = earlier.given_up_at.or(given_up_at);
                earlier.play.coached |= old.coached && old.deal() == earlier.play.deal();
                None
            }
            _ if old.is_won() || (is_untouched && !old.started) => None,
            _ => self.replaced.replace(Replaced { play: old, given_up_at }),
        }
    }

    /// Takes back the replaced game, and returns the one that leaves for it.
    pub(super) fn swap_back(&mut self) -> Option<Play> {
        let Replaced { mut play, .. } = self.replaced.take()?;
        play.coached |= self.play.coached && self.play.deal() == play.deal();
        Some(std::mem::replace(&mut self.play, play))
    }

    /// The game on the table, and any that it replaced.
    pub(super) fn plays(&self) -> impl Iterator<Item = &Play> {
        [&self.play].into_iter().chain(self.replaced.iter().map(|replaced| &replaced.play))
    }
}

impl Replaced {
    pub fn loss(&self) -> Option<Outcome> {
        self.given_up_at.map(|unix_ms| Outcome::of(&self.play, unix_ms))
    }
}
