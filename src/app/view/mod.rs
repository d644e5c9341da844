//! How things stand, as every response tells it.

mod table;
mod timeline;

use serde::Serialize;
use ts_rs::TS;

pub use self::table::{CardView, DropView, LiftView, PileView, Pointer, Role, TableView};
pub use self::timeline::{Along, Position};
use super::{App, InProgress, MOST_EFFORT, Practice, PracticeView, Verdict};
use crate::data::{DayResult, Settings, Theme, key};
use crate::play::{Aid, Records};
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
    pub clock: ClockState,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_finish: bool,
    pub win: Option<Win>,
    /// The game that `take_back` would bring back.
    pub take_back: Option<Deal>,
    pub can_take_back_import: bool,
    pub coached: bool,
    /// What the coach has proved about this position.
    pub verdict: Option<Verdict>,
    /// Changes whenever the cards do.
    pub position: u32,
    pub saving: Saving,
    pub settings: Settings,
    /// Whether no moves can show a new card or win. `None` until `outlook` has found out.
    pub is_dead: Option<bool>,
    pub themes: &'static [Theme],
    /// The `effort` past which the coach thinks no longer.
    pub most_effort: u8,
    /// On a daily deal: the game in progress that waits off the table.
    pub waiting: Option<InProgress>,
    /// On a daily deal: how its day was first won.
    pub first_win: Option<DayResult>,
    pub aid: Aid,
    /// The latest days won in this game. Today is among them if it is won, in any time zone.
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
}

/// Whether progress is being kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Saving {
    #[default]
    Working,
    /// Storage is full or refuses; the host keeps trying.
    Failing,
    /// The stored data is from a newer version, and is left alone.
    NewerData,
    /// Another running copy of the app owns the stored data.
    OtherCopy,
}

impl App {
    pub fn view(&self) -> View {
        let play = self.play();
        let (history, is_won) = (play.history(), play.is_won());
        let ledger = self.data.ledger(play.deal().game);
        let (best_time_ms, fewest_moves) = ledger.records();
        let is_playable = !is_won && self.puzzle().is_none_or(|puzzle| puzzle.is_open());
        let (is_own, is_puzzle) = (self.practice.is_none(), self.puzzle().is_some());
        let day = play.deal().day.filter(|_| is_own);
        View {
            deal: play.deal(),
            table: TableView::of(play.table(), is_playable),
            moves: play.move_count(),
            elapsed_ms: play.clock.elapsed_ms(),
            clock: match play.clock.is_running() {
                true => ClockState::Running,
                false if is_own && play.can_be_resumed() => ClockState::Paused,
                false => ClockState::Idle,
            },
            can_undo: is_playable && history.cursor() > self.floor(),
            can_redo: !is_puzzle && history.next().is_some(),
            can_finish: !is_puzzle && self.finishing_line().is_some(),
            win: is_won.then_some(Win { records: play.records, best_time_ms, fewest_moves }),
            take_back: self
                .slot()
                .replaced
                .as_ref()
                .filter(|_| is_own)
                .map(|replaced| replaced.play.deal()),
            can_take_back_import: self.data.before_import.is_some(),
            coached: play.coached || !is_won && ledger.is_coached(key(play.deal())),
            verdict: self.proofs.verdict(history),
            position: self.position,
            saving: self.saving,
            settings: self.data.settings.clone(),
            is_dead: self.outlook.at(self.position),
            practice: self.practice.as_ref().map(Practice::view),
            waiting: day.and(ledger.regular.as_ref()).and_then(InProgress::of),
            first_win: day.and_then(|day| ledger.day_result(day)),
            aid: self.play().aid,
            last_days_won: ledger.days_won.iter().rev().take(DATES_AT_ONCE).copied().collect(),
            themes: Theme::ALL,
            most_effort: MOST_EFFORT,
        }
    }
}
