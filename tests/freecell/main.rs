//! FreeCell: its numbers, its solver, and the app around them.

#![allow(dead_code)] // Each of the helpers that it shares is used by some suite, and not all by this.

#[path = "../solver/exhaustive.rs"]
mod exhaustive;
#[path = "../engine/jobs.rs"]
mod jobs;
#[path = "../engine/player.rs"]
mod player;
#[path = "../engine/support.rs"]
mod support;

mod coaching;
mod dealing;
mod playing;
mod solving;

use baize_engine::{Deal, Game, Table};

fn deal(number: u32) -> Table {
    Deal::numbered(Game::FreeCell, number).table()
}
