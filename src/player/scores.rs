//! The best scores and the Vegas total, worked out from the log.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Group, Id, Log, Record, Stamp};
use crate::score::{timed, vegas};
use crate::{Deal, Game, Scores, Terms};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Scoring {
    Standard,
    /// Standard, with time counted.
    Timed,
    Vegas,
}

impl Scoring {
    /// What a game is scored by, for a player who has `chosen` this. One that was dealt for Vegas stays
    /// so, and Spider has Standard alone.
    pub fn of(deal: Deal, chosen: Option<Scoring>) -> Option<Scoring> {
        let has = Scores::of(&deal.table(), &[]);
        match has.vegas {
            Some(_) if deal.terms.vegas => chosen.and(Some(Scoring::Vegas)),
            Some(_) => chosen,
            None => chosen.and(has.standard).and(Some(Scoring::Standard)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct BestScore {
    pub scoring: Scoring,
    pub points: i32,
    /// The first game to reach it.
    #[serde(skip)]
    pub holder: Id,
}

impl Record {
    /// The score of its win, or in Vegas of its first ending, if it was played with one.
    pub fn points(&self) -> Option<(Scoring, i32)> {
        let first_ending = self.first_ending.map(|(_, home)| (Scoring::Vegas, vegas(home.into())));
        first_ending.or(self.score.filter(|_| self.is_won()))
    }

    /// Notes an ending. `scores` are those of its table, and `scoring` is what the player was shown.
    pub(crate) fn note_ending(
        &mut self,
        at: Stamp,
        cards_home: usize,
        scores: Scores,
        scoring: Option<Scoring>,
    ) {
        let seconds = self.current().elapsed_ms / 1000;
        if self.vegas {
            self.first_ending.get_or_insert((at, cards_home as u8));
        } else if self.is_won() {
            self.score = self.score.or(match (scoring, scores.standard) {
                (Some(Scoring::Standard), Some(points)) => Some((Scoring::Standard, points)),
                (Some(Scoring::Timed), Some(points)) => {
                    Some((Scoring::Timed, timed(points, seconds, true)))
                }
                _ => None,
            });
        }
    }
}

impl Log {
    pub fn best_scores(&self, group: Group) -> Vec<BestScore> {
        let mut best: BTreeMap<Scoring, BestScore> = BTreeMap::new();
        let counted: HashSet<Id> =
            self.vegas_games(group.game).into_iter().map(|(id, _)| id).collect();
        for listed in self.listed_in(group) {
            let Some((scoring, points)) = listed.record.points() else { continue };
            let is_fair = || match scoring {
                Scoring::Vegas => counted.contains(&listed.id),
                _ => self.sets_records(listed.record),
            };
            if best.get(&scoring).is_none_or(|it| points > it.points) && is_fair() {
                best.insert(scoring, BestScore { scoring, points, holder: listed.id });
            }
        }
        best.into_values().collect()
    }

    /// Over both games of Klondike. `None` until a game counts in it.
    pub fn vegas_total(&self) -> Option<i64> {
        let games =
            [Game::Klondike1, Game::Klondike3].into_iter().flat_map(|it| self.vegas_games(it));
        games.map(|(_, points)| i64::from(points)).reduce(|sum, points| sum + points)
    }

    /// Each deal counts once, at its first ending, and not if it had been peeked at by then. One that a
    /// Reset has cleared is spent all the same.
    fn vegas_games(&self, game: Game) -> Vec<(Id, i32)> {
        let ending = |(id, record): (Id, &'_ Record)| Some((record.first_ending?, id));
        let mut endings: Vec<_> = self.records(game).filter_map(ending).collect();
        endings.sort_unstable();
        let (mut dealt, is_cleared) = (HashSet::new(), self.clears(game));
        let has_peeks = self.marks.values().any(|mark| matches!(**mark, super::Mark::Peek(_)));
        let counts = |&((at, _), id): &((Stamp, u8), Id)| {
            let Some(record) = self.record(id) else { return false };
            let was_peeked = || self.peeked_at(record.deal()).is_some_and(|peek| peek <= at);
            record.passes == Terms::vegas(game).passes
                && record.number.is_some_and(|number| dealt.insert(number))
                && !(record.led || is_cleared(id, record) || has_peeks && was_peeked())
        };
        endings.into_iter().filter(counts).map(|((_, home), id)| (id, vegas(home.into()))).collect()
    }
}
