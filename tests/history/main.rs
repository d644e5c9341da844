//! One history: every game is kept once, on any number of devices.

mod devices;
mod figures;
mod imports;
#[path = "../engine/jobs.rs"]
mod jobs;
mod keeping;
mod links;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/player.rs"]
mod player;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/support.rs"]
mod support;
