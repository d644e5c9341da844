//! The adviser: lists the appealing ways on, and looks one card past each.

use baize_rules::{Card, Move, Pile, Table};

use super::skill::{Skill, kind, share};
use super::solver::{find_win, shorten};
use super::ways::{Way, ways};
use crate::adviser::curve::{Curve, along};
use crate::adviser::samples::Samples;
use crate::adviser::{ADVICE_STATES, Position};
use crate::budget::{Budget, Meter};
use crate::families::{Rater, Route};

/// At the app's budget: the states that list the ways, and the samples for each.
const LISTING_STATES: u64 = 2_000;
const SAMPLES: u64 = 13;
const RIVALS: usize = 8;
/// A way that has this much less appeal than the best is not sampled.
const REACH: f32 = 0.9;
/// The log-odds that a point of appeal counts for, beside the samples.
const TRUST: f32 = 0.5;
/// The states of a look past the card.
const GLANCE: u64 = 12;

/// From the mean worth to the share won, with one, two and four suits. Fitted to the adviser's games.
const CURVES: [Curve; 3] = [
    [0.0, 0.20, 0.45, 0.72, 0.89, 0.96, 1.0],
    [0.0, 0.13, 0.38, 0.62, 0.78, 0.92, 1.0],
    [0.0, 0.11, 0.35, 0.59, 0.82, 0.96, 1.0],
];

pub const RATER: Rater = Rater {
    exact_chance: |_, _| None,
    samples: |_| 52,
    worth: |position| {
        let skill = Skill::of(position.table.rules());
        Box::new(move |sample| worth(sample, skill))
    },
    chance: |position, worth| along(&CURVES[kind(position.table.rules())], worth),
};

pub fn plan(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Vec<Route> {
    let (table, mut meter) = (&position.table, Meter::new(states / 8, cancelled));
    let route = |moves: Vec<Move>| Some(Route { end: table.after(&moves)?, moves });
    if position.unseen.is_empty() {
        let win = find_win(table, Budget::DEFAULT_MEMORY, &mut meter);
        let short = win.map(|win| shorten(table, &win, Budget::states(states), cancelled));
        return short.and_then(route).into_iter().collect();
    }
    let (skill, scaled) =
        (Skill::of(table.rules()), |full: u64| (full * states / ADVICE_STATES).max(1));
    let mut rivals = ways(table, skill, scaled(LISTING_STATES), RIVALS, &mut meter);
    let most = rivals.first().map_or(0.0, |best| best.appeal);
    rivals.retain(|way| way.appeal > most - REACH);
    let samples = if rivals.len() > 1 { scaled(SAMPLES).min(4 * SAMPLES) as usize } else { 0 };
    let standing = |Way { moves, appeal, .. }| {
        let route = route(moves).filter(|_| !cancelled())?;
        let mean = (samples > 0).then(|| mean_worth(position, &route, samples, skill));
        let odds = |share: f32| share / (1.0 - share);
        Some((
            odds(mean.unwrap_or(0.5).clamp(0.001, 0.999)) * odds(share(TRUST * (appeal - most))),
            route,
        ))
    };
    let mut ranked: Vec<(f32, Route)> = rivals.into_iter().filter_map(standing).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut routes: Vec<Route> = Vec::new();
    for (_, route) in ranked {
        if routes.len() < 3 && routes.iter().all(|it| it.moves[0] != route.moves[0]) {
            routes.push(route);
        }
    }
    routes
}

/// Every rival meets the same cards. One that turns up is taken evenly from the ranks that are unseen.
fn mean_worth(position: &Position, route: &Route, count: usize, skill: &Skill) -> f32 {
    let mut samples = Samples::of(&Position { table: route.end.clone(), ..position.clone() });
    let mut by_rank: Vec<Card> = position.unseen.clone();
    by_rank.sort_by_key(|card| card.rank());
    let is_turned = |&column: &Pile| route.end.face_down(column) < position.table.face_down(column);
    let turned = route.end.columns().find(is_turned);
    let sample = |at: usize| {
        let mut table = samples.draw().clone();
        let card = by_rank[(2 * at + 1) * by_rank.len() / (2 * count)];
        table.put(turned.map(|column| ((column, route.end.face_down(column)), card)).into_iter());
        worth(&table, skill)
    };
    (0..count).map(sample).sum::<f32>() / count as f32
}

/// It goes by the sample's face-up cards alone.
fn worth(sample: &Table, skill: &Skill) -> f32 {
    let best = ways(sample, skill, GLANCE, 1, &mut Meter::new(25 * GLANCE, &|| false)).pop();
    best.map_or(sample.is_won().into(), |way| way.worth(skill))
}
