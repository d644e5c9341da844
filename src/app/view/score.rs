//! The score, for a player who has chosen one.

use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::player::Scoring;
use crate::score::{TEN_SECONDS, timed};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub scoring: Scoring,
    pub points: i32,
    /// What it loses, down to 0, each time that the clock passes ten seconds more.
    pub ten_seconds: u32,
    /// In a Vegas game: the running total of those that have ended.
    pub total: Option<i64>,
    /// Once the game is won: the best score of its kind, and whether this game holds it.
    pub best: Option<i32>,
    pub is_record: bool,
}

impl App {
    pub(super) fn score(&self) -> Option<Score> {
        let (play, chosen) = (self.play(), self.settings().scoring?);
        let (scoring, scores) = (Scoring::of(play.deal(), Some(chosen))?, play.history().scores());
        let points = match scoring {
            Scoring::Standard => scores.standard?,
            Scoring::Timed => {
                timed(scores.standard?, play.clock.elapsed_ms() / 1000, play.is_won())
            }
            Scoring::Vegas => scores.vegas?,
        };
        let is_counted = self.has_history && self.practice.is_none();
        let bests =
            (is_counted && play.is_won()).then(|| self.log().best_scores(self.record().group()));
        let best = bests.into_iter().flatten().find(|best| best.scoring == scoring);
        Some(Score {
            scoring,
            points,
            ten_seconds: if scoring == Scoring::Timed { TEN_SECONDS } else { 0 },
            total: (is_counted && play.deal().terms.vegas)
                .then(|| self.log().vegas_total().unwrap_or(0)),
            best: best.map(|best| best.points),
            is_record: best
                .is_some_and(|best| (best.holder, best.points) == (self.seat.id, points)),
        })
    }
}
