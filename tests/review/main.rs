//! The review, its practice and puzzles, and the figures that come of them.

#[path = "../adviser/faults.rs"]
mod faults;
mod games;
#[path = "../engine/jobs.rs"]
mod jobs;
mod judging;
mod merging;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/player.rs"]
mod player;
#[allow(dead_code, reason = "the solver's tests use the rest")]
#[path = "../solver/positions.rs"]
mod positions;
mod practice;
mod progress;
mod puzzles;
mod reviewing;
#[allow(dead_code, reason = "the adviser's tests use the rest")]
#[path = "../adviser/support.rs"]
mod sitting;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/support.rs"]
mod support;
mod truth;

use sitting::{Sitting, moves};
