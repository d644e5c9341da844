//! The daily deals of one game, day by day.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::app::{Answer, App, InProgress};
use crate::data::DayResult;
use crate::play::Packed;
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
        let ledger = self.data.ledger(game);
        let won = |&day| {
            (day, CalendarDay { won: true, result: ledger.day_result(day), ..Default::default() })
        };
        let mut days: BTreeMap<Date, CalendarDay> = BTreeMap::new();
        days.extend(ledger.days_won.iter().map(won));

        let on_table = ledger.daily.as_ref().map(|slot| Packed::of(&slot.play));
        for kept in ledger.other_days().chain(&on_table).filter(|kept| kept.move_count > 0) {
            let Packed { deal, move_count: moves, elapsed_ms, won, .. } = *kept;
            let Some(day) = deal.day.map(|day| days.entry(day).or_default()) else { continue };
            day.shows_win = won;
            day.in_progress = (!won).then_some(InProgress { deal, moves, elapsed_ms });
        }
        let mut deals = ledger.other_days().chain(&on_table).map(|kept| kept.deal);
        let todays = deals.find(|deal| deal.day == Some(today)).and_then(|deal| deal.number());
        Answer::Calendar {
            days,
            number: todays.filter(|_| ledger.days_won.contains(&today)),
            latest_day: ledger.latest_day(today, self.now.unix_ms),
            streak: ledger.daily_streak_anywhere(today, self.now.unix_ms),
        }
    }
}
