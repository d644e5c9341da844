//! How things stand, as every response tells it.

mod score;
mod stock_map;
mod table;
mod timeline;

use serde::Serialize;
use ts_rs::TS;

pub use self::score::Score;
pub use self::stock_map::{MappedCard, StockMap};
pub use self::table::{CardView, DropView, LiftView, PileView, Pointer, Role, TableView};
pub use self::timeline::{Along, Position};
use super::{App, InProgress, MOST_EFFORT, Practice, PracticeView, Saving, Verdict};
use crate::player::{Aid, DayResult, Figures, Settings, Theme, ToBeat};
use crate::{Date, Deal};

/// At some hours, the world is on this many dates.
const DATES_AT_ONCE: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub deal: Deal,
    pub table: TableView,
    pub moves: u32,
    pub elapsed_ms: u64,
    pub score: Option<Score>,
    pub clock: ClockState,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_finish: bool,
    pub win: Option<Win>,
    /// The game that `take_back` would bring back.
    pub take_back: Option<Deal>,
    /// Someone else's result, from the link that the deal was opened by.
    pub to_beat: Option<ToBeat>,
    /// Peek has answered about these cards, so a win sets no record.
    pub peeked: bool,
    /// What Peek has proved about this position.
    pub verdict: Option<Verdict>,
    /// Changes whenever the cards do.
    pub position: u32,
    pub saving: Saving,
    pub settings: Settings,
    /// Whether no moves can show a new card or win. `None` until `outlook` has found out.
    pub is_dead: Option<bool>,
    pub themes: &'static [Theme],
    /// The `effort` past which Peek thinks no longer.
    pub most_effort: u8,
    /// On a daily deal: the game in progress that waits off the table.
    pub waiting: Option<InProgress>,
    /// On a daily deal: how its day was first won.
    pub first_win: Option<DayResult>,
    pub aid: Aid,
    /// Of the days that it is today somewhere, those won in this game.
    pub last_days_won: Vec<Date>,
    /// The view is of a practice table, and the player's own game waits behind it.
    pub practice: Option<PracticeView>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClockState {
    /// Before the first move, or after the last.
    Idle,
    Running,
    Paused,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    pub records: Records,
    pub best_time_ms: Option<u64>,
    pub fewest_moves: Option<u32>,
    /// It began with moves from a link, and so sets no record.
    pub led: bool,
    /// Once it has been reviewed.
    pub accuracy: Option<u8>,
}

/// The records that a win holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct Records {
    pub time: bool,
    pub moves: bool,
}

impl App {
    pub fn view(&self) -> View {
        let play = self.play();
        let (history, is_won) = (play.history(), play.is_won());
        let game = play.deal().game;
        let is_playable = !is_won && self.puzzle().is_none_or(|puzzle| puzzle.is_open());
        let (is_own, is_puzzle) = (self.practice.is_none(), self.puzzle().is_some());
        let day = play.deal().day.filter(|_| is_own);
        View {
            deal: play.deal(),
            table: TableView::of(play.table(), history.played(), is_playable),
            moves: play.move_count(),
            elapsed_ms: play.clock.elapsed_ms(),
            score: self.score(),
            clock: match play.clock.is_running() {
                true => ClockState::Running,
                false if is_own && play.can_be_resumed() => ClockState::Paused,
                false => ClockState::Idle,
            },
            can_undo: is_playable && history.cursor() > self.floor(),
            can_redo: !is_puzzle && history.next().is_some(),
            can_finish: !is_puzzle && self.finishing_line().is_some(),
            win: is_won.then(|| self.win()),
            take_back: self.replaced().map(|(_, record, _)| record.deal()),
            to_beat: self.record().to_beat.filter(|_| is_own),
            peeked: match is_own {
                true => self.log().is_peeked(self.record()),
                false => self.log().peeked_at(play.deal()).is_some(),
            },
            verdict: self.proofs.verdict(history),
            position: self.position,
            saving: self.saving,
            settings: self.settings().clone(),
            is_dead: self.outlook.at(self.position),
            practice: self.practice.as_ref().map(Practice::view),
            waiting: self.waiting(),
            first_win: day.and_then(|day| self.log().day_result(game, day)),
            aid: if is_own { self.record().aid } else { Aid::None },
            last_days_won: (Date::latest(self.now.unix_ms).and_earlier().take(DATES_AT_ONCE))
                .filter(|&day| self.log().is_day_won(game, day))
                .collect(),
            themes: Theme::ALL,
            most_effort: MOST_EFFORT,
        }
    }

    fn win(&self) -> Win {
        let figures = self.has_history.then(|| self.log().figures(self.record().group()));
        let Figures { holders, best_time_ms, fewest_moves, .. } = figures.unwrap_or_default();
        let [time, moves] = holders.map(|id| self.practice.is_none() && id == Some(self.seat.id));
        let (records, led) = (Records { time, moves }, self.record().led);
        let accuracy = self.record().reviewed().map(|(analysis, _)| analysis.accuracy());
        Win { records, best_time_ms, fewest_moves, led, accuracy }
    }

    /// On a daily deal: the game in progress that waits off the table.
    pub(crate) fn waiting(&self) -> Option<InProgress> {
        let deal = self.own.deal();
        self.on_table(deal.game).filter(|_| deal.day.is_some() && self.practice.is_none())
    }
}
