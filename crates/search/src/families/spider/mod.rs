//! The searches of Spider. `docs/internals/spider.md` has the method.

mod board;
mod dealing;
mod features;
mod habits;
mod plan;
mod skill;
mod solver;
mod training;
mod tree;
mod ways;

use baize_rules::{Game, Rules};

pub use self::dealing::{daily, pick, spider_list};
pub use self::plan::{RATER, plan};
pub use self::solver::{shorten, solve};
pub use self::training::SpiderTraining;
use crate::adviser::Position;
use crate::budget::Meter;

/// What was learned holds for these three alone.
pub fn covers(rules: &Rules) -> bool {
    [Game::Spider1, Game::Spider2, Game::Spider4].iter().any(|game| game.rules() == rules)
}

pub fn is_dead(position: &Position) -> bool {
    solver::is_shut_in(&position.table, false, &mut Meter::new(u64::MAX, &|| false))
}
