//! The daily deals of one game, day by day.

use serde::Serialize;
use ts_rs::TS;

use crate::app::{Answer, App, InProgress};
use crate::player::{DayResult, Id, Log};
use crate::{Date, Game};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarDay {
    pub won: bool,
    /// Of its first win. A day that 1.0 counted long ago has none.
    pub result: Option<DayResult>,
    pub in_progress: Option<InProgress>,
    /// Opening it shows the win. Otherwise it shows the game in progress, or fresh cards.
    pub shows_win: bool,
}

impl App {
    pub(crate) fn calendar(&self, game: Game, today: Date) -> Answer {
        let log = self.log();
        let days = log.days(game).into_iter().filter_map(|(day, (id, record))| {
            let shown = CalendarDay {
                won: log.is_day_won(game, day),
                result: log.day_result(game, day),
                in_progress: self.in_progress(id),
                shows_win: record.is_won() && record.current().journal.is_some(),
            };
            (shown.won || shown.in_progress.is_some()).then_some((day, shown))
        });
        let todays = log.record(Id::of_day(game, today)).filter(|record| record.is_won());
        Answer::Calendar {
            days: days.collect(),
            number: todays.and_then(|record| record.number),
            latest_day: self.latest_day(game, today),
            streak: self.daily_streak(game, today),
        }
    }

    /// `today`, or a later day that was played in a time zone further east.
    fn latest_day(&self, game: Game, today: Date) -> Date {
        let mut later = Date::latest(self.now.unix_ms).and_earlier().take_while(|&day| day > today);
        let is_begun = |&day: &Date| self.log().record(Id::of_day(game, day)).is_some();
        // The clocks of the world span three dates at most.
        later.by_ref().take(2).find(is_begun).unwrap_or(today)
    }

    /// A move to a time zone further west does not shorten it.
    pub(crate) fn daily_streak(&self, game: Game, today: Date) -> u32 {
        let up_to = |day| days_in_a_row(self.log(), game, day);
        up_to(today).max(up_to(self.latest_day(game, today)))
    }
}

/// `today` does not break the streak until it is over.
fn days_in_a_row(log: &Log, game: Game, today: Date) -> u32 {
    let days = today.and_earlier().skip(usize::from(!log.is_day_won(game, today)));
    days.take_while(|&day| log.is_day_won(game, day)).count() as u32
}
