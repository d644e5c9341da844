//! Everything in one file, out and in again.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Game;
use crate::app::{Answer, App, Error, Now, Response};
use crate::data::{Data, Document, FileError};

/// What a set of data holds, so that the player can see what an import would replace.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupSummary {
    pub games_in_progress: u32,
    pub finished: u64,
    pub won: u64,
    pub daily_wins: usize,
}

impl BackupSummary {
    fn of(data: &Data) -> BackupSummary {
        let mut summary = BackupSummary::default();
        for ledger in Game::ALL.map(|game| data.ledger(game)) {
            let statistics = ledger.statistics();
            let on_tables = ledger.slots().filter(|slot| slot.play.can_be_resumed()).count();
            let other_days = ledger.other_days().filter(|game| game.can_be_resumed()).count();
            summary.games_in_progress += (on_tables + other_days) as u32;
            summary.finished += u64::from(statistics.won) + u64::from(statistics.lost);
            summary.won += u64::from(statistics.won);
            summary.daily_wins += ledger.days_won.len();
        }
        summary
    }
}

impl App {
    /// The text of a backup file.
    pub fn export(&mut self, now: Now) -> String {
        self.advance(now);
        format!("{:#}\n", Value::from(self.data.clone().alone().to_file()))
    }

    /// Checks a whole backup and holds it for the `import` command. Nothing is replaced yet.
    pub fn check_backup(
        &mut self,
        file: Result<Document, FileError>,
        now: Now,
    ) -> Result<Response, Error> {
        self.advance(now);
        self.checked_backup = None;
        let backup = Data::from_backup(&file?)?;
        let (current, incoming) = (BackupSummary::of(&self.data), BackupSummary::of(&backup));
        self.checked_backup = Some(backup);
        Ok(self.response(Some(Answer::Backup { current, incoming })))
    }

    pub(crate) fn imports(&self) -> Answer {
        Answer::Imports {
            current: BackupSummary::of(&self.data),
            before_import: self.data.before_import.as_deref().map(BackupSummary::of),
            taken_back: self.data.taken_back.as_deref().map(BackupSummary::of),
        }
    }

    pub(crate) fn import(&mut self) -> Result<(), Error> {
        let backup = self.checked_backup.take();
        let mut backup = backup.ok_or_else(|| Error::unavailable("no backup was checked"))?;
        backup.settings.welcomed |= self.data.settings.welcomed;
        self.replace_data(|data| data.import(backup));
        Ok(())
    }

    pub(crate) fn take_back_import(&mut self) -> Result<(), Error> {
        if self.data.before_import.is_none() {
            return Err(Error::unavailable("there is no import to take back"));
        }
        self.replace_data(Data::take_back_import);
        Ok(())
    }

    pub(crate) fn redo_import(&mut self) -> Result<(), Error> {
        if self.data.taken_back.is_none() {
            return Err(Error::unavailable("no import was taken back"));
        }
        self.replace_data(Data::redo_import);
        Ok(())
    }

    pub(crate) fn take_back_reset(&mut self, game: Game) -> Result<(), Error> {
        if self.data.ledger(game).before_reset().is_none() {
            return Err(Error::unavailable("there is no reset to take back"));
        }
        self.data_mut().ledger_mut(game).take_back_reset();
        Ok(())
    }

    fn replace_data(&mut self, replace: impl FnOnce(&mut Data)) {
        self.run_clock(false);
        replace(self.data_mut());
        self.change_game();
        self.fill_seat_at_once();
    }
}
