//! What is remembered of the finished games of one kind.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Deal;
use crate::limits::LONGEST_TIME_MS;
use crate::play::{Play, Records};

/// How many finished games are kept one by one.
pub const RECENT_GAMES: usize = 200;

/// How one game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub deal: Deal,
    pub won: bool,
    pub coached: bool,
    pub moves: u32,
    pub elapsed_ms: u64,
    /// Unix time, in milliseconds.
    pub ended_at: u64,
}

impl Outcome {
    pub fn of(play: &Play, ended_at: u64) -> Outcome {
        Outcome {
            deal: play.deal(),
            won: play.is_won(),
            coached: play.coached,
            moves: play.move_count(),
            elapsed_ms: play.clock.elapsed_ms(),
            ended_at: ended_at.min(LONGEST_TIME_MS),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub won: u32,
    pub lost: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The sum over all wins.
    pub winning_time_ms: u64,
    // Required though they may be null: a garbled key must not read as "no record yet".
    #[serde(deserialize_with = "Option::deserialize")]
    pub best_time_ms: Option<u64>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub fewest_moves: Option<u32>,
    /// Newest first.
    #[ts(as = "Vec<Outcome>")]
    pub recent: VecDeque<Outcome>,
}

impl Statistics {
    /// Counts a finished game, and returns the records that it set.
    pub fn add(&mut self, outcome: Outcome) -> Records {
        // A loss is counted once it cannot be taken back, which may be after a later loss.
        let is_later_loss =
            |game: &&Outcome| !game.won && !outcome.won && game.ended_at > outcome.ended_at;
        self.recent.insert(self.recent.iter().take_while(is_later_loss).count(), outcome);
        self.recent.truncate(RECENT_GAMES);
        if !outcome.won {
            self.lost = self.lost.saturating_add(1);
            self.streak = 0;
            return Records::default();
        }
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        self.winning_time_ms = (self.winning_time_ms + outcome.elapsed_ms).min(LONGEST_TIME_MS);
        Records {
            time: !outcome.coached && beat(&mut self.best_time_ms, outcome.elapsed_ms),
            moves: !outcome.coached && beat(&mut self.fewest_moves, outcome.moves),
        }
    }

    /// Takes back a loss, and restores the streak that it broke if no game has ended since.
    pub(super) fn withdraw(&mut self, loss: Outcome, broke_streak: u32) {
        let Some(place) = self.recent.iter().position(|game| *game == loss) else { return };
        self.recent.remove(place);
        self.lost = self.lost.saturating_sub(1);
        if place == 0 {
            self.streak = broke_streak.min(self.best_streak);
        }
    }

    /// The figures that these games and then the `later` ones make together.
    pub(super) fn followed_by(self, later: Statistics) -> Statistics {
        let is_whole = later.recent.len() < RECENT_GAMES;
        let first_wins = later.recent.iter().rev().take_while(|game| game.won && is_whole).count();
        let first_wins = if later.lost == 0 { later.won } else { first_wins as u32 };
        let joined = self.streak.saturating_add(first_wins.min(later.won));
        Statistics {
            won: self.won.saturating_add(later.won),
            lost: self.lost.saturating_add(later.lost),
            streak: if later.lost == 0 { joined } else { later.streak },
            best_streak: self.best_streak.max(later.best_streak).max(joined),
            winning_time_ms: (self.winning_time_ms + later.winning_time_ms).min(LONGEST_TIME_MS),
            best_time_ms: self.best_time_ms.into_iter().chain(later.best_time_ms).min(),
            fewest_moves: self.fewest_moves.into_iter().chain(later.fewest_moves).min(),
            recent: later.recent.into_iter().chain(self.recent).take(RECENT_GAMES).collect(),
        }
    }

    /// Whether play could have produced these figures.
    pub(super) fn is_consistent(&self) -> bool {
        let recent_times = self.recent.iter().flat_map(|game| [game.elapsed_ms, game.ended_at]);
        let mut times = recent_times.chain(self.best_time_ms).chain([self.winning_time_ms]);
        self.streak <= self.best_streak
            && self.best_streak <= self.won
            && self.recent.len() <= RECENT_GAMES
            && times.all(|time| time <= LONGEST_TIME_MS)
    }
}

/// Lowers a record to `value` if that is better, and says whether it was.
fn beat<T: Ord + Copy>(record: &mut Option<T>, value: T) -> bool {
    let is_better = record.is_none_or(|record| value < record);
    if is_better {
        *record = Some(value);
    }
    is_better
}
