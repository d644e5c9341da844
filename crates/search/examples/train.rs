//! Learns a game's weights by self-play, and writes them to a file. See `scripts/train`.

use std::error::Error;
use std::{env, fs};

use baize_rules::Game;
use baize_search::{SpiderTraining, Training};

/// The weights that play are brought up to date after this many deals.
const DEALS_A_ROUND: u32 = 500;
const ROUNDS_A_REPORT: u32 = 120;
/// Figures are quoted from the deals above these.
const MOST_DEALS: u32 = 2_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let [game, deals, file] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: train GAME DEALS FILE".into());
    };
    let (rules, deals) = (*game.parse::<Game>()?.rules(), deals.parse::<u32>()?.min(MOST_DEALS));
    if rules.repeats_faces() {
        let (mut training, tuned) = (SpiderTraining::new(rules), deals / 2);
        training.tune_habits(0..tuned);
        println!("quick play wins {:.3}", training.learn_value(tuned..deals));
        return Ok(fs::write(file, training.file())?);
    }
    let mut training = Training::new(rules);
    let mut worth = 0.0;
    for round in 1..=deals / DEALS_A_ROUND {
        let played = round * DEALS_A_ROUND;
        worth += training.play(played - DEALS_A_ROUND..played) / ROUNDS_A_REPORT as f32;
        if round.is_multiple_of(ROUNDS_A_REPORT) {
            println!("{played} deals: playouts are worth {:.4}", std::mem::take(&mut worth));
        }
    }
    Ok(fs::write(file, training.table())?)
}
