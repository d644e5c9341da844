//! Weighs a player's choice against the adviser's, on the same samples.

use baize_rules::{Move, Table};

use super::position::Position;
use super::samples::Samples;
use super::{ADVICE_STATES, Seen};
use crate::families::Family;
use crate::solver::{Budget, Verdict, solve};

/// The chance of an ending that the solver cannot decide within its budget: it may go either way.
pub(crate) const TOO_HARD: f64 = 0.5;

/// Samples between one look at the gap and the next, and the least that give a chance.
const BATCH: usize = 96;
const MOST_SAMPLES: usize = 6 * BATCH;
/// How many standard errors a gap must exceed, squared.
const CERTAINTY: f32 = 9.0;
/// A gap that is surely below this will not be marked, and needs no more samples.
const NEGLIGIBLE: f32 = 0.04;

/// Not the samples that the adviser chose by, which flatter its choice.
const JUDGING_STREAM: u64 = 1;
const CHECKING_STREAM: u64 = 2;

/// The chance after each of two choices, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Comparison {
    pub best: f64,
    pub own: f64,
    /// `own` is lower by more than the luck of the samples can explain.
    pub is_beyond_noise: bool,
}

/// Each line is played from where `seen` leaves off, and ends at a new card, at the win, or where
/// there is no way on. `None` for rules that have no adviser.
pub(crate) fn compare(
    seen: &Seen,
    best: &[Move],
    own: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Option<Comparison> {
    let position = seen.now();
    let family = Family::of(position.table.rules())?;
    if position.unseen.is_empty() {
        let best_wins = position.table.is_won_by(best);
        let own_wins = position.table.is_won_by(own);
        let is_lost = || {
            let left = after(&position.table, own);
            solve(&left, Budget::states(10 * ADVICE_STATES), cancelled).verdict
                == Verdict::Unwinnable
        };
        let is_beyond_noise = best_wins && !own_wins && is_lost();
        let best = match best {
            _ if best_wins || own_wins => 1.0,
            [] => 0.0,
            _ => TOO_HARD,
        };
        let own = if is_beyond_noise { 0.0 } else { best };
        return Some(Comparison { best, own, is_beyond_noise });
    }
    let goes_on = |line: &[Move]| seen.then(line).is_none();
    let lines = [best, own].map(|line| goes_on(line).then_some(line));
    let is_done = |tally: &Tally| tally.is_settled() || cancelled();
    let tally = Tally::of(family, &position, lines, JUDGING_STREAM, MOST_SAMPLES, &is_done);
    let [best, own] = [0, 1].map(|side| match lines[side] {
        Some(_) => family.chance(&position, tally.totals[side] / tally.samples),
        None => 0.0,
    });
    Some(Comparison { best, own, is_beyond_noise: tally.is_exact || tally.exceeds(0.0) })
}

/// The chance after a choice, from this many samples that neither advice nor a review draws. It
/// serves to check them. `None` unless the moves end at the first unseen card that they show.
pub fn chance_after(seen: &Seen, choice: &[Move], samples: usize) -> Option<f64> {
    seen.reasons(choice).filter(|_| seen.then(choice).is_none())?;
    let position = seen.now();
    let (family, lines) = (Family::of(position.table.rules())?, [Some(choice), None]);
    let tally = Tally::of(family, &position, lines, CHECKING_STREAM, samples.max(1), &|_| false);
    Some(family.chance(&position, tally.totals[0] / tally.samples))
}

#[derive(Default)]
struct Tally {
    samples: f32,
    totals: [f32; 2],
    /// Of the gap in each sample.
    squares: f32,
    /// Every way that the cards can lie has been tried.
    is_exact: bool,
}

impl Tally {
    fn of(
        family: Family,
        position: &Position,
        lines: [Option<&[Move]>; 2],
        stream: u64,
        most: usize,
        is_done: &dyn Fn(&Tally) -> bool,
    ) -> Tally {
        let mut samples = Samples::apart(position, stream);
        let is_exact = samples.all_there_are().is_some();
        let mut appraise = family.worth(position, is_exact);
        let mut tally = Tally { is_exact, ..Tally::default() };
        for drawn in 1..=samples.all_there_are().unwrap_or(most) {
            let table = samples.draw();
            let mut worth =
                |line: Option<&[Move]>| line.map_or(0.0, |line| appraise(&after(table, line)));
            let best = worth(lines[0]);
            tally.add(best, if lines[0] == lines[1] { best } else { worth(lines[1]) });
            if drawn.is_multiple_of(BATCH) && is_done(&tally) {
                break;
            }
        }
        tally
    }

    fn add(&mut self, best: f32, own: f32) {
        self.samples += 1.0;
        self.totals = [self.totals[0] + best, self.totals[1] + own];
        self.squares += (best - own) * (best - own);
    }

    fn gap(&self) -> f32 {
        (self.totals[0] - self.totals[1]) / self.samples
    }

    /// The square of the gap's standard error.
    fn noise(&self) -> f32 {
        (self.squares / self.samples - self.gap() * self.gap()).max(0.0) / self.samples
    }

    fn exceeds(&self, level: f32) -> bool {
        let margin = self.gap() - level;
        margin > 0.0 && margin * margin > CERTAINTY * self.noise()
    }

    /// A gap that will be marked is sampled to the end, since its size is shown.
    fn is_settled(&self) -> bool {
        let margin = NEGLIGIBLE - self.gap();
        margin > 0.0 && margin * margin >= self.noise()
    }
}

fn after(table: &Table, line: &[Move]) -> Table {
    let mut table = table.clone();
    // Only the last move of a line shows a card, so each is legal however the unseen ones lie.
    line.iter().for_each(|&next| _ = table.play(next));
    table
}
