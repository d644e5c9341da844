//! Data and shorthand that the tests share.

use baize_engine::{Deck, Game, Move};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub fn json_lines<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[derive(Deserialize)]
pub struct Win {
    pub game: Game,
    pub number: u32,
    pub deck: Deck,
    pub moves: Vec<Move>,
}

pub fn wins() -> Vec<Win> {
    json_lines(include_str!("../data/wins.jsonl"))
}
