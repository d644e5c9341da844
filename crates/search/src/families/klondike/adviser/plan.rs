//! The best few ways on from one position.

use super::appraiser::Appraiser;
use super::candidates::Candidate;
use super::tuning::Tuning;
use super::{candidates, chance, shortlist, solved_samples};
use crate::adviser::TOO_HARD;
use crate::adviser::position::Position;
use crate::adviser::race::{self, PLACES, Runner};
use crate::adviser::samples::Samples;
use crate::budget::Meter;
use crate::families::klondike::solver::bits::ALL;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::{Action, State};
use crate::families::klondike::solver::{line, shorten, solve};
use crate::solver::{Budget, Verdict};

/// Smaller budgets could not finish one sample, and larger ones would go unused.
const LEAST_STATES: u64 = 10_000;
const MOST_STATES: u64 = 100_000_000;

/// The most that is spent on finding any candidate at all. Real deals need far less.
const SURVEY_LIMIT: u64 = 100_000;

/// For the line that wins once every card is seen.
const SHORTEN_STATES: u64 = 6_000;

/// For one playout, when the samples are all that there are.
const THOROUGH_ALLOWANCE: u64 = 1_000;

const MEMORY_BYTES: usize = 32 << 20;

pub struct Plan {
    /// In the solver's terms, which send cards home and fetch them back freely.
    pub actions: Vec<Action>,
    pub end: State,
    pub chance: f64,
}

/// The best first; none if the game is dead.
pub fn best(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Vec<Plan> {
    let states = states.clamp(LEAST_STATES, MOST_STATES);
    if position.unseen.is_empty() {
        return with_all_seen(position, states, cancelled).into_iter().collect();
    }
    let (layout, tuning) =
        (Layout::for_solving(&position.table), Tuning::of(position.table.rules()));
    let mut meter = Meter::new(SURVEY_LIMIT, cancelled);
    let mut found = candidates::list(position, tuning.survey_states, &mut meter);
    found.extend(solved_samples::candidates(
        position,
        tuning.solved_samples,
        states / 20,
        cancelled,
    ));
    let field = shortlist::of(&layout, found, tuning.most_candidates);
    if field.is_empty() {
        return Vec::new();
    }
    let runner = |(candidate @ Candidate { appeal, delay, .. }, gist)| {
        Runner::new(candidate, gist, appeal, delay)
    };
    let field = field.into_iter().map(runner).collect();
    let finishers = race(position, field, &mut Meter::new(states, cancelled));
    let winner = &finishers[0];
    let mut placed: Vec<&Runner<Candidate>> = Vec::new();
    for runner in &finishers {
        if placed.len() < PLACES && placed.iter().all(|better| better.gist != runner.gist) {
            placed.push(runner);
        }
    }
    placed[1..].sort_by(|a, b| a.behind(winner).total_cmp(&b.behind(winner)));
    let plan = |runner: &Runner<Candidate>| Plan {
        actions: runner.candidate.actions.clone(),
        end: runner.candidate.end,
        chance: chance::calibrated(position, winner.mean() - runner.behind(winner).max(0.0)),
    };
    placed.into_iter().map(plan).collect()
}

fn race(
    position: &Position,
    field: Vec<Runner<Candidate>>,
    meter: &mut Meter,
) -> Vec<Runner<Candidate>> {
    let samples = Samples::of(position);
    let allowance = THOROUGH_ALLOWANCE.min(meter.left() / 20 / field.len() as u64);
    let mut appraiser = match samples.all_there_are() {
        Some(_) => Appraiser::thorough(position, allowance),
        None => Appraiser::of(position),
    };
    let racing = Tuning::of(position.table.rules()).racing;
    race::run(field, samples, &racing, meter, |sample, running, meter| {
        let sample = Layout::for_solving(sample);
        appraiser.forget();
        let ends = running.iter().map(|runner| runner.candidate.played_in(&sample));
        ends.map(|end| appraiser.worth(&sample, end, meter)).collect()
    })
}

/// With every card seen, the solver has the answer.
fn with_all_seen(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Option<Plan> {
    let budget = |states| Budget { states, memory_bytes: MEMORY_BYTES };
    let table = &position.table;
    // Its states take longer than a playout's.
    match solve(table, budget(states / 2), cancelled).verdict {
        Verdict::Winnable(found) => {
            let short = shorten(table, &found, budget(SHORTEN_STATES), cancelled);
            let end = State { unmoved: 0, shown: 0, home: ALL, cursor: 0 };
            Some(Plan { actions: line::actions(&Layout::of(table), &short), end, chance: 1.0 })
        }
        Verdict::Unwinnable => None,
        Verdict::Unknown => candidates::first_step(position).map(|step| Plan {
            actions: step.actions,
            end: step.end,
            chance: TOO_HARD,
        }),
    }
}
