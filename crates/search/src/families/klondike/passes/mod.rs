//! The adviser where a draw cannot be taken back: with limited passes, or in play for points.
//!
//! It weighs one play at a time, by a simple player's games on samples, until a card shows.

mod onward;
mod playout;

use baize_rules::{Move, Table};

use self::onward::{Onward, onward};
use self::playout::Playout;
use super::solver::bits::{self, KINGS};
use super::solver::choices::each_choice;
use super::solver::layout::Layout;
use super::solver::line::Replay;
use super::solver::path::lazy_actions;
use super::solver::state::{Action, State};
use super::{shorten, solve};
use crate::adviser::curve::{Curve, along};
use crate::adviser::samples::Samples;
use crate::adviser::{ADVICE_STATES, Position};
use crate::budget::{Budget, Meter};
use crate::families::{Rater, Route};
use crate::solver::Verdict;

/// At the app's budget, for each play that has a rival. The worse half drops out after each quarter.
const SAMPLES: u64 = 800;
/// The states in which to look for any way on, where the plays that seemed best found none.
const ONWARD_STATES: u64 = 100_000;

/// From the mean worth to the share won, or of the cards that get home, in Turn 1 and Turn 3.
/// Fitted to the adviser's games.
const WINNING: [Curve; 2] =
    [[0.0, 0.14, 0.33, 0.61, 0.85, 0.94, 1.0], [0.0, 0.17, 0.39, 0.57, 0.76, 0.94, 1.0]];
/// In Turn 1 with more than one pass, the adviser gains most on the simple player.
const WINNING_AT_LEISURE: Curve = [0.0, 0.22, 0.43, 0.67, 0.88, 0.96, 1.0];
const GATHERING: [Curve; 2] =
    [[0.0, 0.10, 0.26, 0.56, 0.81, 0.93, 1.0], [0.0, 0.15, 0.32, 0.60, 0.80, 0.92, 1.0]];

pub const RATER: Rater = Rater {
    exact_chance: |_, _| None,
    samples: |_| 512,
    worth: |_| {
        Box::new(|sample| {
            let layout = Layout::of(sample);
            let end = Playout::of(&layout).run(layout.start);
            if sample.rules().for_points { end.share_home() } else { f32::from(end.is_won()) }
        })
    },
    chance: |position, worth| {
        let rules = position.table.rules();
        let curve = match usize::from(rules.waste_regroups()) {
            turn if rules.for_points => &GATHERING[turn],
            0 if rules.passes() > Some(1) => &WINNING_AT_LEISURE,
            turn => &WINNING[turn],
        };
        along(curve, worth)
    },
};

pub fn is_dead(position: &Position) -> bool {
    let is_stuck =
        || matches!(onward(position, &mut Meter::new(ONWARD_STATES, &|| false)), Onward::None);
    !position.is_stock_unseen && !position.table.is_won() && is_stuck()
}

pub fn plan(position: &Position, states: u64, cancelled: &dyn Fn() -> bool) -> Vec<Route> {
    let table = &position.table;
    let route = |moves: Vec<Move>| Some(Route { end: table.after(&moves)?, moves });
    if position.unseen.is_empty()
        && let Verdict::Winnable(win) = solve(table, Budget::states(states / 4), cancelled).verdict
    {
        return route(shorten(table, &win, Budget::states(states), cancelled))
            .into_iter()
            .collect();
    }
    let samples = (SAMPLES * states / ADVICE_STATES).clamp(8, 8 * SAMPLES) as usize;
    let firsts = ranked(position, samples).into_iter().take(3).take_while(|_| !cancelled());
    let mut lines: Vec<Vec<Move>> = Vec::new();
    for (place, first) in firsts.enumerate() {
        // Only the best is followed through with care.
        let line = followed(position, &first, if place == 0 { samples } else { samples / 8 + 1 });
        lines.extend(line.filter(|line| !lines.contains(line)));
    }
    if lines.is_empty()
        && let Onward::By(moves) = onward(position, &mut Meter::new(ONWARD_STATES, cancelled))
    {
        lines.push(moves);
    }
    lines.into_iter().filter_map(route).collect()
}

/// A play, after any that prepare for it; or with none, a draw from a stock that is unseen.
type Play = Vec<Action>;

/// The moves of `first` and the best plays after it, up to a card that shows. Where none does, they go
/// as far as the last point that is gained, if there is one.
fn followed(position: &Position, first: &Play, samples: usize) -> Option<Vec<Move>> {
    let (mut replay, mut next, mut gained) = (Replay::from(&position.table), first.clone(), None);
    let mut most_home = position.table.cards_home();
    loop {
        if next.is_empty() {
            return replay.play(Move::Draw).map(|()| replay.moves);
        }
        next.iter().try_for_each(|&action| replay.perform(action, &[]))?;
        let now = Position { table: replay.table.clone(), ..position.clone() };
        if now.face_down_in_columns() < position.face_down_in_columns() || now.table.is_won() {
            return Some(replay.moves);
        }
        if now.table.rules().for_points && now.table.cards_home() > most_home {
            (most_home, gained) = (now.table.cards_home(), Some(replay.moves.clone()));
        }
        let Some(best) = ranked(&now, samples).into_iter().next() else { return gained };
        next = best;
    }
}

/// Each moves a card for good, or sends one home, so following them ends.
fn plays(position: &Position) -> Vec<Play> {
    let layout = Layout::as_seen(position);
    let (state, playable) = (layout.start, layout.reserve.playable(&layout.start));
    let free = state.free(&layout);
    let homeward = state.wanted() & (state.shown & free | playable);
    if let Some(safe) = bits::each(homeward & state.shown & state.safe(&layout)).next() {
        return vec![vec![Action::Home(safe)]];
    }
    let may_use_a_gap = state.unmoved & KINGS != 0;
    let movers = (state.heads() | playable) & !if may_use_a_gap { 0 } else { layout.floor };
    let mut all: Vec<Play> = bits::each(homeward).map(|card| vec![Action::Home(card)]).collect();
    all.extend(
        bits::each(movers & state.fitting(&layout, free)).map(|it| vec![Action::Column(it)]),
    );
    each_choice(&layout, &state, |ready, action| {
        if ready != state && action.card() & state.unmoved != 0 {
            all.push([lazy_actions(&state, &ready), vec![action]].concat());
        }
    });
    all.extend(position.is_stock_unseen.then(Vec::new));
    all
}

/// The best first. Of equals, the one that comes first in [`plays`].
fn ranked(position: &Position, samples: usize) -> Vec<Play> {
    let mut field: Vec<(f32, Play)> = plays(position).into_iter().map(|it| (0.0, it)).collect();
    let (mut dealer, mut running) = (Samples::of(position), field.len());
    let samples = if position.unseen.is_empty() { 1 } else { samples };
    for _ in 0..if running > 1 { 4 } else { 0 } {
        for _ in 0..samples.div_ceil(4) {
            let sample = if position.unseen.is_empty() { &position.table } else { dealer.draw() };
            let layout = Layout::of(sample);
            let playout = Playout::of(&layout);
            for (total, play) in &mut field[..running] {
                *total += worth(sample, playout.run(after(&layout, play)));
            }
        }
        field[..running].sort_by(|a, b| b.0.total_cmp(&a.0));
        running = running.div_ceil(2).max(2);
    }
    field.into_iter().map(|(_, play)| play).collect()
}

fn after(layout: &Layout, play: &Play) -> State {
    let start = layout.start;
    match play.is_empty() {
        true => State { cursor: layout.reserve.cursor_after_draw(&start), ..start },
        false => play.iter().fold(start, |state, &action| state.after(layout, action)),
    }
}

/// Wins are too rare to choose by alone, and the simple player's fall short of the adviser's. So cards
/// that have been moved count too, as a sign of both.
fn worth(sample: &Table, end: State) -> f32 {
    let moved = 1.0 - end.unmoved.count_ones() as f32 / 52.0;
    let promise = moved * moved * moved;
    match sample.rules().for_points {
        true => end.share_home() + 0.3 * promise,
        false => f32::from(end.is_won()) + promise,
    }
}

impl State {
    fn is_won(&self) -> bool {
        self.home == bits::ALL
    }

    fn share_home(&self) -> f32 {
        self.home.count_ones() as f32 / 52.0
    }
}
