//! Deals that could never be won. Giving one up is counted as a loss, but is shown apart.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::key;
use super::{Ledger, Outcome, RECENT_GAMES, Statistics};
use crate::play::Records;

/// Enough for every recent game, with room for deals that were reviewed and not given up.
const PROOFS_KEPT: usize = RECENT_GAMES + 50;

/// Which deals the solver has tried, the latest last, and whether it proved each one lost.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Proofs(VecDeque<(u32, bool)>);

/// What the recent games can no longer tell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Excused {
    /// Losses on such deals that have left the recent games.
    losses: u32,
    /// The longest streak known to have run across one.
    best_streak: u32,
}

impl Excused {
    pub fn plus(self, other: Excused) -> Excused {
        Excused {
            losses: self.losses.saturating_add(other.losses),
            best_streak: self.best_streak.max(other.best_streak),
        }
    }
}

/// The statistics with such deals set apart.
pub(crate) struct FairFigures {
    pub lost: u32,
    pub never_winnable: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Ledger {
    pub(crate) fn is_tried(&self, number: u32) -> bool {
        self.proofs.0.iter().any(|&(tried, _)| tried == number)
    }

    pub(crate) fn is_never_winnable(&self, number: u32) -> bool {
        self.proofs.0.contains(&(number, true))
    }

    pub(crate) fn note_proof(&mut self, number: u32, is_never_winnable: bool) {
        if !self.is_tried(number) {
            self.proofs.0.push_back((number, is_never_winnable));
            self.proofs.0.drain(..self.proofs.0.len().saturating_sub(PROOFS_KEPT));
        }
    }

    pub(super) fn share_proofs(&mut self, other: &Ledger, base: &Ledger) {
        for &(number, is_lost) in other.proofs.0.iter().filter(|proof| !base.is_tried(proof.0)) {
            self.note_proof(number, is_lost);
        }
    }

    /// Counts a finished game, and returns the records that it set.
    pub(super) fn count(&mut self, outcome: Outcome) -> Records {
        if let Some(oldest) = self.statistics.recent.get(RECENT_GAMES - 1) {
            let losses = self.is_excused(oldest).into();
            let best_streak = self.streaks(&self.statistics).max().unwrap_or(0);
            self.excused = self.excused.plus(Excused { losses, best_streak });
        }
        self.statistics.add(outcome)
    }

    pub(crate) fn fair_figures(&self) -> FairFigures {
        let statistics = self.statistics();
        // A loss that is still open can push a game off the list that is not yet counted as gone.
        let recent = self.statistics.recent.iter().copied().chain(self.open_losses());
        let recent = recent.filter(|game| self.is_excused(game)).count() as u32;
        let never_winnable = self.excused.losses.saturating_add(recent).min(statistics.lost);

        // A loss that was taken back after a later game has left no trace but the shorter streak.
        let before_streak = statistics.recent.get(statistics.streak as usize);
        let runs_on = before_streak.is_some_and(|game| self.is_excused(game));
        let streak =
            self.streaks(&statistics).next().filter(|_| runs_on).unwrap_or(statistics.streak);
        let runs = self.streaks(&statistics).chain(self.streaks(&self.statistics));
        let best = runs.chain([self.excused.best_streak, statistics.best_streak]);
        FairFigures {
            lost: statistics.lost - never_winnable,
            never_winnable,
            streak,
            best_streak: best.fold(0, u32::max),
        }
    }

    /// The wins of each run that goes across such a deal, the latest run first.
    fn streaks(&self, statistics: &Statistics) -> impl Iterator<Item = u32> + use<> {
        let games: Vec<Outcome> = statistics.recent.iter().copied().collect();
        let runs = games.split(|game| !game.won && !self.is_excused(game));
        let bridged = runs.filter(|run| run.iter().any(|game| !game.won));
        let wins = bridged.map(|run| run.iter().filter(|game| game.won).count() as u32);
        wins.collect::<Vec<_>>().into_iter()
    }

    fn is_excused(&self, game: &Outcome) -> bool {
        !game.won && self.is_never_winnable(key(game.deal))
    }
}
