//! The figures that show whether the player is improving at one game.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::app::{Answer, App, Job};
use crate::player::{Group, Id, Listed, Outcome};
use crate::review::{Grade, Hindsight, MistakeKind};
use crate::{Game, Level};

/// The trends and the mistakes are of this many of the latest games.
const TREND_GAMES: usize = 200;

/// So few that a question from the player never throws much work away.
const PROOFS_A_JOB: usize = 20;

/// A deal that is proved never winnable is left out.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Whether each recent game was won, the oldest first.
    pub results: Vec<bool>,
    /// Of each recent game that has been reviewed, the oldest first.
    pub accuracies: Vec<u8>,
    /// Each recent game that the adviser has played too, the oldest first. None was peeked at.
    pub contests: Vec<Contest>,
    /// Every game won or lost, by the level that their deals were picked for.
    pub levels: Vec<LevelTally>,
    /// The mistakes and blunders of the reviewed games, the most frequent first.
    pub mistakes: Vec<MistakeTally>,
    /// How many can be tried now.
    pub puzzles: usize,
    /// The puzzles that have been tried, by the kind of mistake that they are about.
    pub tried: Vec<PuzzleTally>,
}

/// Who won one deal.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Contest {
    pub player: bool,
    pub coach: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PuzzleTally {
    pub mistake: MistakeKind,
    pub tried: usize,
    /// At the first try.
    pub solved: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LevelTally {
    /// `None` for deals at random, numbered deals and daily ones.
    pub level: Option<Level>,
    pub won: usize,
    pub lost: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MistakeTally {
    pub mistake: MistakeKind,
    pub count: usize,
}

impl App {
    pub(crate) fn progress(&self, group: Group) -> Answer {
        let (game, listed) = (group.game, self.log().listed_in(group));
        let is_decided = |it: &&Listed| matches!(it.outcome, Outcome::Won | Outcome::Lost);
        let decided: Vec<&Listed> = listed.iter().filter(is_decided).collect();
        let tally = |level| {
            let count = |outcome| {
                decided
                    .iter()
                    .filter(|it| (it.record.level, it.outcome) == (level, outcome))
                    .count()
            };
            Some(LevelTally { level, won: count(Outcome::Won), lost: count(Outcome::Lost) })
                .filter(|it| it.won + it.lost > 0)
        };
        let (accuracies, mistakes) = reviews_of(latest(&listed));
        let progress = Progress {
            results: latest(&decided).iter().map(|it| it.outcome == Outcome::Won).collect(),
            accuracies,
            contests: latest(&decided).iter().filter_map(|it| self.contest(it)).collect(),
            levels: [None].into_iter().chain(Level::ALL.map(Some)).filter_map(tally).collect(),
            mistakes,
            puzzles: self.due_puzzles(game, &listed).len(),
            tried: self.tried_puzzles(game),
        };
        Answer::Progress { progress }
    }

    fn contest(&self, &Listed { record, outcome, .. }: &Listed) -> Option<Contest> {
        let is_fair = !record.led && !self.log().is_peeked(record);
        let hindsight = record.review.as_ref().filter(|_| is_fair)?.hindsight?;
        Some(Contest {
            player: outcome == Outcome::Won,
            coach: hindsight == Hindsight::AdviserWins,
        })
    }

    fn tried_puzzles(&self, game: Game) -> Vec<PuzzleTally> {
        let mut tallies = BTreeMap::new();
        let puzzles = self.log().puzzles(game).map(|(_, it)| it);
        for it in puzzles.filter(|it| it.was_missed || it.due_at.is_none()) {
            let Some(mistake) = it.puzzle.kind() else { continue };
            let tally =
                tallies.entry(mistake).or_insert(PuzzleTally { mistake, tried: 0, solved: 0 });
            tally.tried += 1;
            tally.solved += usize::from(!it.was_missed);
        }
        tallies.into_values().collect()
    }

    pub(crate) fn proof_job(&self) -> Option<Job> {
        let deals: Vec<_> = self.log().unproved().take(PROOFS_A_JOB).collect();
        (!deals.is_empty()).then_some(Job::Prove { deals })
    }

    pub(crate) fn take_proofs(&mut self, proofs: Vec<(Id, bool)>) -> Option<Job> {
        for (id, is_hopeless) in proofs {
            self.player.annotate(id, |it| it.hopeless = it.hopeless.max(Some(is_hopeless)));
        }
        self.proof_job()
    }
}

fn latest<T>(games: &[T]) -> &[T] {
    &games[games.len().saturating_sub(TREND_GAMES)..]
}

fn reviews_of(games: &[Listed]) -> (Vec<u8>, Vec<MistakeTally>) {
    let (mut accuracies, mut counts) = (Vec::new(), BTreeMap::new());
    for record in games.iter().map(|it| it.record) {
        let Some((analysis, moves)) = record.reviewed() else { continue };
        accuracies.push(analysis.accuracy());
        for mark in analysis.marks.iter().filter(|mark| mark.grade() >= Grade::Mistake) {
            if let Some(table) = record.deal().after(&moves[..mark.at]) {
                *counts.entry(MistakeKind::of(&table, moves[mark.at])).or_default() += 1;
            }
        }
    }
    let mut mistakes: Vec<_> =
        counts.into_iter().map(|(mistake, count)| MistakeTally { mistake, count }).collect();
    mistakes.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    (accuracies, mistakes)
}
