//! The deals that figures are quoted from.

use baize_engine::{Game, Rules};

/// No tuning or calibration may use a deal from here up.
pub fn first_fresh_deal(game: Rules) -> u32 {
    if [Game::Klondike1, Game::Klondike3].map(Rules::from).contains(&game) {
        2_002_000
    } else {
        2_000_000
    }
}
