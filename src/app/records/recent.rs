//! The list of one game's games.

use serde::Serialize;
use ts_rs::TS;

use crate::Deal;
use crate::app::{Answer, App};
use crate::player::{Group, Id, Listed, Outcome, Try};

const ROWS_AT_FIRST: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentGame {
    pub id: Id,
    pub deal: Deal,
    pub outcome: Outcome,
    pub peeked: bool,
    #[serde(flatten)]
    pub last: TrySummary,
    /// The tries before the last, the latest first, while the game can be resumed.
    pub earlier: Vec<TrySummary>,
    pub can_resume: bool,
    /// It has a move to review.
    pub can_review: bool,
    /// Once it has been reviewed.
    pub accuracy: Option<u8>,
    /// If it was played with a score.
    pub points: Option<i32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrySummary {
    pub moves: u32,
    pub elapsed_ms: u64,
    /// Unix time, in milliseconds. An old format may not have kept it.
    pub played_at: Option<u64>,
}

impl TrySummary {
    fn of(it: &Try) -> TrySummary {
        const FIRST_DAY_MS: u64 = 24 * 3_600_000;
        let played_at = Some(it.date()).filter(|&at| at > FIRST_DAY_MS);
        TrySummary { moves: it.count, elapsed_ms: it.elapsed_ms, played_at }
    }
}

impl App {
    pub(crate) fn recent_games(
        &self,
        group: Group,
        only: Option<Outcome>,
        count: Option<usize>,
    ) -> Answer {
        let mut listed = self.log().listed_in(group);
        listed.retain(|it| only.is_none_or(|only| it.outcome == only));
        let latest = listed.iter().rev().take(count.unwrap_or(ROWS_AT_FIRST));
        let games = latest.filter_map(|&it| self.row(it)).collect();
        Answer::RecentGames { total: listed.len(), games, cleared: self.cleared(group) }
    }

    fn row(&self, Listed { id, record, outcome, .. }: Listed) -> Option<RecentGame> {
        let moves = record.moves();
        let can_resume = moves.is_some() && outcome != Outcome::Won;
        let mut tries = record.played().map(TrySummary::of);
        Some(RecentGame {
            id,
            deal: record.deal(),
            outcome,
            peeked: self.log().is_peeked(record),
            last: tries.next()?,
            earlier: tries.filter(|_| can_resume).collect(),
            can_resume,
            can_review: moves.is_some_and(|moves| !moves.is_empty()),
            accuracy: record.reviewed().map(|(analysis, _)| analysis.accuracy()),
            points: record.points().map(|(_, points)| points),
        })
    }
}
