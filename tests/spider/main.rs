//! Spider: its hints, its searches, and the app around them.

#![allow(dead_code)] // Each of the helpers that it shares is used by some suite, and not all by this.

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

const GAMES: [Game; 3] = [Game::Spider1, Game::Spider2, Game::Spider4];

fn deal(game: Game, number: u32) -> Table {
    Deal::numbered(game, number).table()
}
