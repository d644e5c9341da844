//! What each command says about a position.

use std::time::{Duration, Instant};

use baize_engine::adviser::{self, Seen};
use baize_engine::review::{Analysis, Grade, Mark, wasted_moves};
use baize_engine::solver::{self, Budget, SHORTEN_STATES, Verdict};
use baize_engine::{Game, Move, Scores, Table};
use serde::Serialize;

use crate::args::Solve;
use crate::request::Played;

#[derive(Serialize)]
pub struct NumberedDeal {
    pub game: Game,
    pub number: u32,
}

#[derive(Serialize)]
pub struct Replayed {
    legal: Vec<Move>,
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Scores>,
}

pub fn replay(Played { table, steps, .. }: &Played) -> Replayed {
    let mut legal = table.legal_moves();
    legal.sort_by_cached_key(Move::to_string);
    let scores = Some(Scores::of(table, steps)).filter(|it| *it != Scores::default());
    Replayed { legal, won: table.is_won(), scores }
}

#[derive(Serialize)]
pub struct Solved {
    verdict: &'static str,
    moves: Vec<Move>,
    states: u64,
    ms: f64,
}

pub fn solve(table: &Table, options: &Solve) -> Solved {
    let started = Instant::now();
    let is_late = || started.elapsed() >= Duration::from_millis(options.max_ms);
    let budget = Budget::states(options.max_states.unwrap_or(u64::MAX));
    let solution = solver::solve(table, budget, &is_late);
    let (verdict, moves) = match solution.verdict {
        Verdict::Winnable(line) if options.short => {
            ("winnable", solver::shorten(table, &line, Budget::states(SHORTEN_STATES), &is_late))
        }
        Verdict::Winnable(line) => ("winnable", line),
        Verdict::Unwinnable => ("unwinnable", Vec::new()),
        Verdict::Unknown => ("unknown", Vec::new()),
    };
    Solved { verdict, moves, states: solution.states, ms: ms_since(started) }
}

#[derive(Serialize)]
pub struct Advised {
    moves: Vec<Move>,
    chance: f64,
    /// In play for points: the Vegas score to expect.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    ms: f64,
}

pub fn advise(played: &Played, states: u64) -> Advised {
    let started = Instant::now();
    let seen = Seen::new(&played.deal, &played.moves).expect("the moves have been played once");
    let for_points = played.table.rules().for_points;
    let (moves, chance) = match adviser::advise(&seen, states, &|| false).and_then(|all| all.best) {
        Some(best) => (best.moves, best.chance),
        None if for_points => (Vec::new(), played.table.cards_home() as f64 / 52.0),
        None => (Vec::new(), if played.table.is_won() { 1.0 } else { 0.0 }),
    };
    let points = for_points.then(|| (adviser::points(chance) * 10.0).round() / 10.0);
    Advised { moves, chance, points, ms: ms_since(started) }
}

#[derive(Serialize)]
pub struct Reviewed {
    accuracy: u8,
    marks: Vec<Marked>,
    wasted: Vec<usize>,
    chances: Vec<f64>,
    ms: f64,
}

#[derive(Serialize)]
struct Marked {
    at: usize,
    grade: Grade,
    /// In percent of chance, or in play for points in those.
    cost: u16,
    better: Vec<Move>,
}

pub fn review(played: &Played) -> Reviewed {
    let started = Instant::now();
    let analysis = Analysis::of(&played.deal, &played.moves, &|| false)
        .expect("the moves have been played once");
    let marked = |mark: &Mark| Marked {
        at: mark.at,
        grade: mark.grade(),
        cost: match played.table.rules().for_points {
            true => (adviser::points(f64::from(mark.cost) / 100.0) - adviser::points(0.0)).round()
                as u16,
            false => mark.cost.into(),
        },
        better: mark.better.clone(),
    };
    let (accuracy, marks) = (analysis.accuracy(), analysis.marks.iter().map(marked).collect());
    let wasted = wasted_moves(&played.deal, &played.moves);
    Reviewed { accuracy, marks, wasted, chances: analysis.chances, ms: ms_since(started) }
}

fn ms_since(started: Instant) -> f64 {
    started.elapsed().as_micros() as f64 / 1000.0
}
