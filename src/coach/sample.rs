//! Real games, for benchmarks and tests to take their positions from.

use super::blind::BlindGame;
use crate::{Move, Table};

/// The moves of a player who cannot see hidden cards, from `start` until the game is won or the
/// player is stuck. Each `attempt` plays differently, and always the same way.
pub fn blind_game(start: &Table, attempt: u32) -> Vec<Move> {
    BlindGame::new(start.clone(), attempt).collect()
}
