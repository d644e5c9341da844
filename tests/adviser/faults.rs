//! Games in which advice or a review was once wrong.

use baize_engine::Game;
use serde_json::Value;

use crate::{Sitting, moves};

pub fn fault(id: &str) -> Sitting {
    let lines = include_str!("../data/faults.jsonl").lines();
    let mut games = lines.map(|line| line.parse::<Value>().unwrap());
    let found = games.find(|game| game["id"] == id).unwrap();
    let game: Game = found["game"].as_str().unwrap().parse().unwrap();
    let mut sitting = Sitting::numbered(game, found["number"].as_u64().unwrap() as u32);
    sitting.play_all(&moves(found["moves"].as_str().unwrap()));
    sitting
}
