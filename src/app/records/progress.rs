//! The figures that show whether the player is improving at one game.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::Game;
use crate::Level;
use crate::app::kept_review;
use crate::app::{Answer, App, Job};
use crate::data::key;
use crate::data::{Kept, Ledger, Outcome};
use crate::review::{Grade, MistakeKind};

/// So few that the figures are soon drawn again.
const PROOFS_A_JOB: usize = 20;

/// A deal that is proved never winnable is left out of every figure but its own count.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub won: u32,
    pub lost: u32,
    pub never_winnable: u32,
    /// From 0 to 1, over the games won and lost.
    pub win_rate: Option<f64>,
    pub streak: u32,
    pub best_streak: u32,
    /// Whether each recent game was won, the oldest first.
    pub results: Vec<bool>,
    /// Of each recent game that has been reviewed, the oldest first.
    pub accuracies: Vec<u8>,
    /// The recent games, by the level that their deals were picked for.
    pub levels: Vec<LevelTally>,
    /// The mistakes and blunders of the reviewed games, the most frequent first.
    pub mistakes: Vec<MistakeTally>,
    /// How many can be tried now.
    pub puzzles: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LevelTally {
    /// `None` for deals at random, numbered deals and daily ones.
    pub level: Option<Level>,
    pub won: usize,
    pub lost: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MistakeTally {
    pub mistake: MistakeKind,
    pub count: usize,
}

impl App {
    /// Its job tries the deals given up lately, to find those that could never be won.
    pub(crate) fn progress(&self, game: Game) -> Answer {
        let ledger = self.data.ledger(game);
        let (statistics, fair) = (ledger.statistics(), ledger.fair_figures());
        let is_fair = |game: &&Outcome| game.won || !ledger.is_never_winnable(key(game.deal));
        let games: Vec<&Outcome> = statistics.recent.iter().rev().filter(is_fair).collect();
        let tally = |level| {
            let count = |won| {
                games.iter().filter(|game| (game.deal.level, game.won) == (level, won)).count()
            };
            Some(LevelTally { level, won: count(true), lost: count(false) })
                .filter(|it| it.won + it.lost > 0)
        };
        let (accuracies, mistakes) = reviewed(ledger, ledger.left_games(self.now.unix_ms));
        let finished = f64::from(statistics.won) + f64::from(fair.lost);
        let progress = Progress {
            won: statistics.won,
            lost: fair.lost,
            never_winnable: fair.never_winnable,
            win_rate: (finished > 0.0).then(|| f64::from(statistics.won) / finished),
            streak: fair.streak,
            best_streak: fair.best_streak,
            results: games.iter().map(|game| game.won).collect(),
            accuracies,
            levels: [None].into_iter().chain(Level::ALL.map(Some)).filter_map(tally).collect(),
            mistakes,
            puzzles: self.due_puzzles(game).count(),
        };
        let lost = games
            .iter()
            .filter(|game| !game.won && game.deal.level.is_none() && game.deal.day.is_none());
        let untried =
            lost.filter_map(|game| game.deal.number()).filter(|&number| !ledger.is_tried(number));
        let numbers: Vec<u32> = untried.take(PROOFS_A_JOB).collect();
        Answer::Progress {
            progress,
            job: (!numbers.is_empty()).then_some(Job::Prove { game, numbers }),
        }
    }

    pub(crate) fn take_proofs(&mut self, game: Game, proofs: Vec<(u32, bool)>) -> Answer {
        for (number, is_never_winnable) in proofs {
            self.data_mut().ledger_mut(game).note_proof(number, is_never_winnable);
        }
        self.progress(game)
    }
}

/// `games` are the newest first.
fn reviewed(ledger: &Ledger, games: impl Iterator<Item = Kept>) -> (Vec<u8>, Vec<MistakeTally>) {
    let (mut accuracies, mut counts) = (Vec::new(), BTreeMap::new());
    for Kept { game, .. } in games {
        let Some(moves) = game.played() else { continue };
        let Some((analysis, _)) = kept_review(ledger, game.deal, &moves) else { continue };
        accuracies.insert(0, analysis.accuracy());
        for mark in analysis.marks.iter().filter(|mark| mark.grade() >= Grade::Mistake) {
            if let Some(table) = game.deal.after(&moves[..mark.at]) {
                *counts.entry(MistakeKind::of(&table, moves[mark.at])).or_default() += 1;
            }
        }
    }
    let mut mistakes: Vec<_> =
        counts.into_iter().map(|(mistake, count)| MistakeTally { mistake, count }).collect();
    mistakes.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    (accuracies, mistakes)
}
