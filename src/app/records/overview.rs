//! Each game at a glance: what is in progress, the statistics, and the daily calendar.

use serde::Serialize;
use ts_rs::TS;

use crate::app::{Answer, App};
use crate::player::{BestScore, Figures, Group, Id, Scoring};
use crate::{Date, Deal, Game};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    #[serde(flatten)]
    pub group: Group,
    /// Of a game's usual group: its others that have been played.
    pub others: Vec<Overview>,
    pub best_scores: Vec<BestScore>,
    /// Where Vegas games count: the running total over all of them.
    pub vegas_total: Option<i64>,
    pub regular: Option<InProgress>,
    /// The daily deal last played, unless that is won.
    pub daily: Option<InProgress>,
    /// Won, lost, never winnable and unfinished.
    pub played: u64,
    /// How many a Reset would clear, in all of the game's groups.
    pub clearable: u64,
    /// From 0 to 1, over the games won and lost.
    pub win_rate: Option<f64>,
    pub average_time_ms: Option<u64>,
    pub statistics: Figures,
    pub days_won: Vec<Date>,
    pub daily_streak: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InProgress {
    pub id: Id,
    pub deal: Deal,
    pub moves: u32,
    pub elapsed_ms: u64,
    /// It was resumed and not played since, so leaving it changes nothing.
    pub is_resumed: bool,
}

impl App {
    pub(crate) fn overview(&self, today: Date) -> Answer {
        let of_game = |game: Game| {
            let groups = self.log().groups(game).into_iter();
            let mut others: Vec<Overview> = groups.map(|it| self.overview_of(it, today)).collect();
            let clearable =
                others.iter().map(|it| it.played).sum::<u64>() - self.in_play(game).count() as u64;
            others.iter_mut().for_each(|it| it.clearable = clearable);
            let usual = others.remove(0);
            Overview { others, ..usual }
        };
        Answer::Overview { games: Game::ALL.map(of_game).into() }
    }

    fn overview_of(&self, group: Group, today: Date) -> Overview {
        let (game, statistics) = (group.game, self.log().figures(group));
        let best_scores = self.log().best_scores(group);
        let has_vegas = best_scores.iter().any(|best| best.scoring == Scoring::Vegas);
        let days = self.log().days(game).into_values();
        let daily = days.max_by_key(|&(id, it)| (id == self.seat.id, it.current().at));
        Overview {
            group,
            others: Vec::new(),
            best_scores,
            vegas_total: has_vegas.then(|| self.log().vegas_total()).flatten(),
            regular: self.on_table(game),
            daily: daily.and_then(|(id, _)| self.in_progress(id)),
            played: statistics.played(),
            clearable: 0,
            win_rate: statistics.win_rate(),
            average_time_ms: statistics.average_time_ms(),
            statistics,
            days_won: self.log().days_won(game),
            daily_streak: self.daily_streak(game, today),
        }
    }

    pub(crate) fn on_table(&self, game: Game) -> Option<InProgress> {
        self.in_progress(self.player.tables().regular(game)?.id)
    }

    /// `None` unless the game has moves to come back to.
    pub(crate) fn in_progress(&self, id: Id) -> Option<InProgress> {
        let record = self.log().record(id).filter(|record| !record.is_won())?;
        let current = record.current();
        let elapsed_ms =
            if id == self.seat.id { self.own.clock.elapsed_ms() } else { current.elapsed_ms };
        let (deal, is_resumed) = (record.deal(), record.is_resumed());
        let shown = InProgress { id, deal, moves: current.count, elapsed_ms, is_resumed };
        record.outcome().map(|_| shown)
    }
}
