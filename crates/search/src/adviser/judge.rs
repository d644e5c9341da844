//! The one judge. Every chance that a player is shown comes from here.

use baize_rules::{Move, Table};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::position::{Picture, Position};
use super::samples::Samples;
use super::{ADVICE_STATES, Seen, is_dead, percent};
use crate::families::{Family, Planner, Rater, Route};
use crate::solver::{Budget, Verdict, solve};

/// The chance of an ending that the solver cannot decide within its budget: it may go either way.
const TOO_HARD: f64 = 0.5;

/// The chance of a game that the adviser cannot go on with, and cannot prove dead.
const NO_WAY_FOUND: f64 = 0.001;

/// Not the samples that the adviser chose by, which flatter its choice.
const JUDGING_STREAM: u64 = 1;
const CHECKING_STREAM: u64 = 2;

const SAMPLES_BETWEEN_POLLS: usize = 32;

/// How many standard errors a gap must exceed, squared.
const CERTAINTY: f32 = 7.0;

/// A cost of no more points than this is not worth telling.
const HARMLESS: u8 = 2;
/// The least cost that counts against a move, in points.
const SLIP: u8 = 5;
/// So large a fall shows on the graph, and always counts.
const PLAIN_FALL: u8 = 10;

/// What some moves did to the chance, before any card that they show.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Weighing {
    pub before: f64,
    pub after: f64,
    /// They cost a slip or more, which the luck of the samples cannot explain.
    pub is_costly: bool,
    /// What the adviser would have played in place of the last of them.
    pub better: Vec<Move>,
}

impl Weighing {
    /// In points.
    pub fn cost(&self) -> u8 {
        percent(self.before).saturating_sub(percent(self.after))
    }

    /// Whether they are about as good as the best.
    pub fn is_harmless(&self) -> bool {
        self.cost() <= HARMLESS
    }
}

#[derive(Clone)]
struct Rating {
    chance: f64,
    /// In each sample. There are none if the chance is exact.
    worths: Vec<f32>,
}

/// Its answers depend on what has been seen, and on nothing that it was asked before. It only keeps
/// its work since a card last showed, to save doing it again.
pub struct Judge<'a> {
    states: u64,
    cancelled: &'a dyn Fn() -> bool,
    work: Option<Work>,
}

struct Work {
    since: Picture,
    family: Family,
    planner: Planner,
    /// By the table that a choice ends on.
    ratings: FxHashMap<Table, Rating>,
}

impl<'a> Judge<'a> {
    /// At the app's budget. Once it is cancelled, its answers mean nothing.
    pub fn new(cancelled: &'a dyn Fn() -> bool) -> Self {
        Judge::within(ADVICE_STATES, cancelled)
    }

    /// With fewer states it also draws fewer samples, and its chances are rougher.
    pub fn within(states: u64, cancelled: &'a dyn Fn() -> bool) -> Self {
        Judge { states, cancelled, work: None }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        (self.cancelled)()
    }

    /// The best few ways on, the best first. There are none in a game that is dead or won.
    pub(crate) fn routes(&mut self, seen: &Seen) -> Vec<Route> {
        let (states, cancelled) = (self.states, self.cancelled);
        let work = self.work(seen).filter(|_| !seen.now().table.is_won());
        work.map_or(Vec::new(), |work| (work.planner)(seen, states, cancelled))
    }

    /// The moves of [`advise`](super::advise)'s best choice, without the work of their chance.
    pub fn best_moves(&mut self, seen: &Seen) -> Vec<Move> {
        self.routes(seen).into_iter().next().map_or(Vec::new(), |route| route.moves)
    }

    /// The share of such games that the adviser goes on to win, in thousandths. It is 0 or 1 only
    /// when that is certain. In play for points it is the share of the cards that get home.
    pub fn chance(&mut self, seen: &Seen) -> f64 {
        self.rating(seen).chance
    }

    pub(super) fn chance_of(&mut self, seen: &Seen, route: &Route) -> f64 {
        self.rate(seen, &route.end).chance
    }

    /// `None` unless the moves are legal, and none but the last shows a card.
    pub fn weigh(&mut self, seen: &Seen, moves: &[Move]) -> Option<Weighing> {
        let (&last, earlier) = moves.split_last()?;
        let just_before = seen.then(earlier)?;
        let end = just_before.now().table.after(&[last])?;
        let before = self.rating(seen);
        let after = match just_before.then(&[last]) {
            Some(then) => self.rating(&then),
            None => self.rate(seen, &end),
        };
        let cost = percent(before.chance).saturating_sub(percent(after.chance));
        // Where nothing is hidden, every move that keeps the win is as good as the best.
        let is_best = end.rules().hides_nothing() && cost == 0;
        let better = if is_best { Vec::new() } else { self.best_moves(&just_before) };
        // An ending that is too hard to decide proves nothing against a move.
        let is_decided = !seen.unseen().is_empty() || after.chance == 0.0 || end.rules().for_points;
        let is_costly = is_decided
            && better.first() != Some(&last).filter(|_| earlier.is_empty())
            && (cost >= PLAIN_FALL || cost >= SLIP && before.is_surely_above(&after));
        Some(Weighing { before: before.chance, after: after.chance, is_costly, better })
    }

    fn rating(&mut self, seen: &Seen) -> Rating {
        let table = seen.table();
        // The verdict is far quicker to find than a line that is fit to show.
        if table.rules().hides_nothing() {
            return Rating::exact(match self.verdict(&table) {
                Verdict::Winnable(_) => 1.0,
                Verdict::Unwinnable => 0.0,
                Verdict::Unknown => TOO_HARD,
            });
        }
        match self.routes(seen).first() {
            Some(route) => self.rate(seen, &route.end),
            None if table.is_won() || table.rules().for_points => Rating::exact(share_home(&table)),
            None => Rating::exact(if is_dead(seen) { 0.0 } else { NO_WAY_FOUND }),
        }
    }

    fn verdict(&self, table: &Table) -> Verdict {
        solve(table, Budget::states(self.states), self.cancelled).verdict
    }

    fn rate(&mut self, seen: &Seen, end: &Table) -> Rating {
        let (states, cancelled) =
            (self.states.clamp(ADVICE_STATES / 16, ADVICE_STATES), self.cancelled);
        let Some(Work { family, ratings, .. }) = self.work(seen) else { return Rating::exact(0.0) };
        let Some(rater) = family.rater() else { return Rating::exact(end.is_won().into()) };
        let samples = (rater.samples)(end) * states as usize / ADVICE_STATES as usize;
        let rate = || Rating::of(rater, seen, end, JUDGING_STREAM, samples, cancelled);
        ratings.entry(end.clone()).or_insert_with(rate).clone()
    }

    fn work(&mut self, seen: &Seen) -> Option<&mut Work> {
        if self.work.as_ref().is_none_or(|work| work.since != *seen.start()) {
            let family = Family::of(seen.start().rules())?;
            let (since, planner) = (seen.start().clone(), family.planner());
            self.work = Some(Work { since, family, planner, ratings: FxHashMap::default() });
        }
        self.work.as_mut()
    }
}

/// The chance after a choice, from this many samples that neither advice nor a review draws. It
/// serves to check them. `None` unless the moves end at the first unseen card that they show.
pub fn chance_after(seen: &Seen, choice: &[Move], samples: usize) -> Option<f64> {
    seen.reasons(choice).filter(|_| seen.then(choice).is_none())?;
    let end = seen.now().table.after(choice)?;
    let rater = Family::of(end.rules())?.rater()?;
    Some(Rating::of(rater, seen, &end, CHECKING_STREAM, samples.max(1), &|| false).chance)
}

/// In thousandths.
fn share_home(table: &Table) -> f64 {
    (1000 * table.cards_home() / table.rules().card_count()) as f64 / 1000.0
}

impl Rating {
    fn exact(chance: f64) -> Rating {
        Rating { chance, worths: Vec::new() }
    }

    /// Every choice since a card last showed gets the same samples, so that their gaps are sharp.
    fn of(
        rater: Rater,
        seen: &Seen,
        end: &Table,
        stream: u64,
        count: usize,
        cancelled: &dyn Fn() -> bool,
    ) -> Rating {
        let start = seen.after(0);
        if end.is_won() || start.unseen.is_empty() {
            let is_settled = end.is_won() || end.rules().for_points;
            return Rating::exact(if is_settled { share_home(end) } else { TOO_HARD });
        }
        let ended = Position { table: end.clone(), ..start.clone() };
        if let Some(share) = (rater.exact_chance)(&ended, cancelled) {
            return Rating::exact((share * 1000.0).round() / 1000.0);
        }
        let (mut samples, mut worth) = (Samples::apart(&ended, stream), (rater.worth)(&start));
        let goes_on = |drawn: &usize| !drawn.is_multiple_of(SAMPLES_BETWEEN_POLLS) || !cancelled();
        let worths: Vec<f32> =
            (0..count).take_while(goes_on).map(|_| worth(samples.draw())).collect();
        let chance = (rater.chance)(&start, worths.iter().sum::<f32>() / count as f32);
        Rating { chance: (chance * 1000.0).round().clamp(1.0, 999.0) / 1000.0, worths }
    }

    fn is_surely_above(&self, other: &Rating) -> bool {
        let count = self.worths.len().min(other.worths.len()) as f32;
        let gaps = || self.worths.iter().zip(&other.worths).map(|(own, its)| own - its);
        let gap = gaps().sum::<f32>() / count;
        let noise = (gaps().map(|it| it * it).sum::<f32>() / count - gap * gap) / count;
        count == 0.0 || gap * gap > CERTAINTY * noise
    }
}
