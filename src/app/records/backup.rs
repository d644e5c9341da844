//! Everything in one file, out and in again.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::Game;
use crate::app::{Answer, App, Error, Event, Now, Response};
use crate::player::{Data, Id, Log, Record};
use crate::storage::{Document, FileError};

/// What a log holds, in all games, so that the player can see what an import does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupSummary {
    pub played: u64,
    pub won: u64,
    pub unfinished: u64,
    pub daily_wins: usize,
}

impl BackupSummary {
    fn of(log: &Log) -> BackupSummary {
        let mut summary = BackupSummary::default();
        for game in Game::ALL {
            for figures in log.groups(game).into_iter().map(|group| log.figures(group)) {
                summary.played += figures.played();
                summary.won += figures.won;
                summary.unfinished += figures.unfinished;
            }
            summary.daily_wins += log.days_won(game).len();
        }
        summary
    }
}

impl App {
    /// The text of a backup file. One that could not be imported is not written.
    pub fn export(&mut self, now: Now) -> Result<String, Error> {
        self.advance(now);
        self.keep_play();
        let text = self.player.data().to_text() + "\n";
        FileError::check_size(text.len() as u64)?;
        Ok(text)
    }

    /// Checks a whole backup and holds it for the `import` command. Nothing is added yet.
    pub fn check_backup(
        &mut self,
        file: Result<Document, FileError>,
        now: Now,
    ) -> Result<Response, Error> {
        self.advance(now);
        self.checked_backup = None;
        let backup = Data::from_document(&file?)?;
        let (log, news) = (self.log(), self.player.news_in(&backup));
        let mut both = log.clone();
        both.join(&news);
        let (current, afterwards) = (BackupSummary::of(log), BackupSummary::of(&both));
        let is_further = |&(&id, record): &(&Id, &Arc<Record>)| {
            log.record(id).is_some_and(|own| !own.played().eq(record.played()))
        };
        let answer = Answer::Backup {
            current,
            afterwards,
            new_games: afterwards.played.saturating_sub(current.played) as usize,
            changed_games: news.games.iter().filter(is_further).count(),
            brings_settings: !log.has_a_move(),
        };
        self.checked_backup = Some(backup);
        Ok(self.response(Some(answer)))
    }

    pub(crate) fn imports(&self) -> Answer {
        let reversed = |is_taken_back| {
            let mut data = self.player.data().clone();
            data.reverse_import(self.player.last_import(is_taken_back)?, 0);
            Some(BackupSummary::of(&data.log()))
        };
        let current = BackupSummary::of(self.log());
        Answer::Imports { current, before_import: reversed(false), taken_back: reversed(true) }
    }

    pub(crate) fn import(&mut self, with_settings: bool) -> Result<(), Error> {
        let backup = self.checked_backup.take();
        let backup = backup.ok_or_else(|| Error::unavailable("no backup was checked"))?;
        let is_new_player = !self.log().has_a_move();
        self.run_clock(false);
        if self.player.import(&backup, with_settings, self.now.unix_ms) {
            self.events.push(Event::Imported);
        }
        if is_new_player {
            self.fill_table()
        } else {
            self.follow_table()
        }
        Ok(())
    }

    /// Takes back the latest import that stands, or brings back the latest that does not.
    pub(crate) fn reverse_import(&mut self, is_taken_back: bool) -> Result<(), Error> {
        let id = self.player.last_import(is_taken_back);
        let id = id.ok_or_else(|| Error::unavailable("there is no such import"))?;
        self.run_clock(false);
        self.player.reverse_import(id, self.now.unix_ms);
        self.events.push(Event::ImportReversed);
        self.follow_table();
        Ok(())
    }
}
