//! The best few ways on from one position.

use super::appraiser::Appraiser;
use super::candidates::Candidate;
use super::exact::Orders;
use super::tuning::Tuning;
use super::{candidates, shortlist, solved_samples, unseen_set};
use crate::adviser::race::{self, Runner};
use crate::adviser::samples::Samples;
use crate::adviser::{ADVICE_STATES, Position};
use crate::budget::Meter;
use crate::families::klondike::solver::bits::ALL;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::{Action, State};
use crate::families::klondike::solver::{line, shorten, solve};
use crate::solver::{Budget, Verdict};

/// The best way, and two others.
const PLANS: usize = 3;

/// Smaller budgets could not finish one sample, and larger ones would go unused.
const LEAST_STATES: u64 = 10_000;
const MOST_STATES: u64 = 100_000_000;

/// The most that is spent on finding any candidate at all. Real deals need far less.
const SURVEY_LIMIT: u64 = 100_000;

/// For the line that wins once every card is seen.
const SHORTEN_STATES: u64 = 6_000;

const MEMORY_BYTES: usize = 32 << 20;

#[derive(Clone)]
pub struct Plan {
    /// In the solver's terms, which send cards home and fetch them back freely.
    pub actions: Vec<Action>,
    pub end: State,
}

impl From<Candidate> for Plan {
    fn from(Candidate { actions, end, .. }: Candidate) -> Plan {
        Plan { actions, end }
    }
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
    if found.is_empty() || cancelled() {
        return Vec::new();
    }
    let orders = Orders::of(position, Meter::new(states, cancelled));
    let exact = orders.and_then(|mut orders| orders.best(position, tuning.survey_states));
    if exact.is_none() {
        let count = tuning.solved_samples;
        found.extend(solved_samples::candidates(position, count, states / 20, cancelled));
    }
    let field = shortlist::of(&layout, found, unseen_set(position), tuning.most_candidates);
    let ranked = match exact {
        Some(best) => best.into_iter().chain(field).collect(),
        None => race(position, field, &mut Meter::new(states, cancelled)),
    };
    let mut placed: Vec<Candidate> = Vec::new();
    for candidate in ranked {
        let is_like =
            |better| shortlist::gist(&layout, better) == shortlist::gist(&layout, &candidate);
        if placed.len() < PLANS && !placed.iter().any(is_like) {
            placed.push(candidate);
        }
    }
    placed.into_iter().map(Plan::from).collect()
}

/// Whether it is proved, within the adviser's own budget, that there is no plan.
pub fn is_dead(position: &Position) -> bool {
    match position.unseen.is_empty() {
        true => verdict(position, ADVICE_STATES, &|| false) == Verdict::Unwinnable,
        false => candidates::are_none(position, &mut Meter::new(SURVEY_LIMIT, &|| false)),
    }
}

fn race(position: &Position, field: Vec<Candidate>, meter: &mut Meter) -> Vec<Candidate> {
    if field.len() == 1 {
        return field;
    }
    let (tuning, mut appraiser) = (Tuning::of(position.table.rules()), Appraiser::of(position));
    // A free look keeps every other way open, so at a glance it is as good as the best of them.
    let favourite = field.iter().max_by_key(|it| it.priority).map(|it| (it.appeal, it.delay));
    let runner = |candidate: Candidate| {
        let (appeal, delay) = (favourite.filter(|_| candidate.is_free_look))
            .unwrap_or((candidate.appeal, candidate.delay));
        let reluctance = if candidate.is_free_look { tuning.reluctance_to_look } else { 0.0 };
        Runner::new(candidate, appeal, tuning.move_cost * delay as f32 + reluctance)
    };
    let (field, samples) = (field.into_iter().map(runner).collect(), Samples::of(position));
    race::run(field, samples, &tuning.racing, meter, |sample, running, meter| {
        let sample = Layout::for_solving(sample);
        appraiser.forget();
        let ends = running.iter().map(|it| it.candidate.played_from(&sample, sample.start));
        ends.map(|end| appraiser.worth(&sample, end, meter)).collect()
    })
}

fn verdict(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Verdict {
    // The solver's states take longer than a playout's.
    let budget = Budget { states: states / 2, memory_bytes: MEMORY_BYTES };
    solve(&position.table, budget, cancelled).verdict
}

/// With every card seen, the solver has the answer.
fn with_all_seen(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Option<Plan> {
    let table = &position.table;
    match verdict(position, states, cancelled) {
        Verdict::Winnable(found) => {
            let budget = Budget { states: SHORTEN_STATES, memory_bytes: MEMORY_BYTES };
            let short = shorten(table, &found, budget, cancelled);
            let end = State { unmoved: 0, shown: 0, home: ALL, cursor: 0 };
            Some(Plan { actions: line::actions(&Layout::of(table), &short), end })
        }
        Verdict::Unwinnable => None,
        Verdict::Unknown => candidates::first_step(position).map(Plan::from),
    }
}
