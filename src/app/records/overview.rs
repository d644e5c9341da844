//! Each game at a glance: what is in progress, the statistics, and the daily calendar.

use serde::Serialize;
use ts_rs::TS;

use crate::Deal;
use crate::app::{Answer, App};
use crate::data::{Ledger, Slot, Statistics};
use crate::{Date, Game};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub game: Game,
    pub regular: Option<InProgress>,
    pub daily: Option<InProgress>,
    /// Won, lost and in progress.
    pub played: u64,
    /// From 0 to 1.
    pub win_rate: Option<f64>,
    pub average_time_ms: Option<u64>,
    pub statistics: Statistics,
    pub days_won: Vec<Date>,
    pub daily_streak: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InProgress {
    pub deal: Deal,
    pub moves: u32,
    pub elapsed_ms: u64,
}

impl App {
    pub(crate) fn overview(&self, today: Date) -> Answer {
        let of = |game| Overview::of(game, self.data.ledger(game), today, self.now.unix_ms);
        Answer::Overview { games: Game::ALL.map(of).into() }
    }
}

impl Overview {
    fn of(game: Game, ledger: &Ledger, today: Date, unix_ms: u64) -> Overview {
        let statistics = ledger.statistics();
        let won = u64::from(statistics.won);
        let played = won + u64::from(statistics.lost) + u64::from(ledger.games_in_progress());
        Overview {
            game,
            regular: ledger.regular.as_ref().and_then(InProgress::of),
            daily: ledger.daily.as_ref().and_then(InProgress::of),
            played,
            win_rate: (played > 0).then(|| won as f64 / played as f64),
            average_time_ms: statistics.winning_time_ms.checked_div(won),
            statistics,
            days_won: ledger.days_won.iter().copied().collect(),
            daily_streak: ledger.daily_streak_anywhere(today, unix_ms),
        }
    }
}

impl InProgress {
    pub(crate) fn of(Slot { play, .. }: &Slot) -> Option<InProgress> {
        play.can_be_resumed().then(|| InProgress {
            deal: play.deal(),
            moves: play.move_count(),
            elapsed_ms: play.clock.elapsed_ms(),
        })
    }
}
