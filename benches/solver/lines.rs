//! The length of a shortened line, and the time that shortening adds.

use std::time::Duration;

use baize_engine::Game;
use baize_engine::solver::{Budget, SHORTEN_STATES, Verdict, shorten, solve};

use crate::{Deal, target, timed};

pub fn measure(game: Game, deals: &[Deal]) -> bool {
    let (mut before, mut after, mut times) = (0, Vec::new(), Vec::new());
    for table in deals.iter().map(Deal::table) {
        let verdict = solve(&table, Budget::states(10_000_000), &|| false).verdict;
        let Verdict::Winnable(line) = verdict else { continue };
        let (short, time) =
            timed(|| shorten(&table, &line, Budget::states(SHORTEN_STATES), &|| false));
        before += line.len();
        after.push(short.len());
        times.push(time);
    }
    let (Some(longest), Some(&slowest)) = (after.iter().max(), times.iter().max()) else {
        return target("some deal can be won", false);
    };
    let mean = |moves: usize| moves as f64 / after.len() as f64;
    let length = mean(after.iter().sum());
    let time = times.iter().sum::<Duration>() / times.len() as u32;
    println!("  mean {:.1} moves, shortened to {length:.1}, longest {longest}", mean(before));
    println!("  shortening takes {time:.0?} on average, and at worst {slowest:.0?}");
    let most = match game {
        Game::Klondike1 => 135.0,
        Game::Klondike3 => 120.0,
        _ => 90.0,
    };
    target(&format!("at most {most} moves on average"), length <= most)
        & target("at most 300 ms more", slowest <= Duration::from_millis(300))
}
