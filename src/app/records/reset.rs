//! Clearing one game's figures, and having them back.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use crate::Game;
use crate::app::{App, Error};
use crate::player::{Figures, Group, Id, Mark, Outcome, Reset};

/// How many results a Reset cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub won: u64,
    pub lost: u64,
}

impl App {
    /// Games in progress and the calendar stay.
    pub(crate) fn reset(&mut self, game: Game) {
        let in_play: Vec<Id> = self.in_play(game).collect();
        let listed = self.log().listed(game).into_iter().filter(|it| !in_play.contains(&it.id));
        let (won, unwon): (Vec<_>, Vec<_>) = listed.partition(|it| it.outcome == Outcome::Won);
        let balances = self.log().balances(game).into_iter().map(|(id, _)| id);
        let ids: BTreeSet<Id> = won.iter().map(|it| it.id).chain(balances).collect();
        let unwon: BTreeSet<Id> = unwon.iter().map(|it| it.id).collect();
        if !ids.is_empty() || !unwon.is_empty() {
            let at = self.stamp();
            let reset = Reset { changed: at, is_taken_back: false, at, game, ids, unwon };
            self.player.mark(Id::of(format_args!("reset {game} {at}")), Mark::Reset(reset));
        }
    }

    /// The unfinished games that are on a table.
    pub(super) fn in_play(&self, game: Game) -> impl Iterator<Item = Id> {
        let seated = [self.player.tables().regular(game).map(|seat| seat.id), Some(self.seat.id)];
        let unfinished =
            self.log().listed(game).into_iter().filter(|it| it.outcome == Outcome::Unfinished);
        unfinished.map(|it| it.id).filter(move |&id| seated.contains(&Some(id)))
    }

    /// Brings back what the last Reset cleared, and keeps all that was played since.
    pub(crate) fn take_back_reset(&mut self, game: Game) -> Result<(), Error> {
        let at = self.stamp();
        let taken_back = self.last_reset_taken_back(game, at);
        let (id, mark) = taken_back.ok_or(Error::unavailable("there is no reset to take back"))?;
        self.player.mark(id, mark);
        Ok(())
    }

    /// What taking back the last Reset would bring.
    pub(super) fn cleared(&self, group: Group) -> Option<Tally> {
        let (id, mark) = self.last_reset_taken_back(group.game, u64::MAX)?;
        let mut log = self.log().clone();
        log.join_mark(id, &mark.into());
        let (now, then) = (self.log().figures(group), log.figures(group));
        let given_up = |it: &Figures| it.lost + it.never_winnable;
        Some(Tally { won: then.won - now.won, lost: given_up(&then) - given_up(&now) })
    }

    fn last_reset_taken_back(&self, game: Game, changed: u64) -> Option<(Id, Mark)> {
        let (id, reset) = self.log().resets(game).max_by_key(|(_, reset)| reset.at)?;
        Some((id, Mark::Reset(Reset { changed, is_taken_back: true, ..reset.clone() })))
    }
}
