//! How often each reading of a beginner wins the deals of each level, and the daily deals.
//!
//! `cargo bench -p baize-engine --bench levels`

#[path = "../tests/coach/beginner.rs"]
mod beginner;

use baize_engine::dealing::{daily, pick};
use baize_engine::{Date, Game, Level};
use beginner::{Beginner, Opens};

const DEALS: usize = 300;

fn main() {
    println!("Percent of {DEALS} deals won by the worst and the best of the beginners");
    println!("{:26}{:>16}{:>16}", "", "clears columns", "never does");
    for game in Game::KLONDIKE_FAMILY {
        for level in Level::ALL {
            let picks = (0..).filter_map(|seed| pick(game, level, seed, &|| false));
            print_row(game, &level.to_string(), picks);
        }
        print_row(game, "daily", days().filter_map(|day| daily(game, day)));
    }
}

fn print_row(game: Game, name: &str, numbers: impl Iterator<Item = u32>) {
    let numbers: Vec<u32> = numbers.take(DEALS).collect();
    let range = |clears_columns: bool| {
        let beginners = Beginner::all().filter(|b| (b.opens > Opens::Card) == clears_columns);
        let mut percents: Vec<usize> = beginners.map(|b| b.percent_won(game, &numbers)).collect();
        percents.sort_unstable();
        format!("{} to {}", percents[0], percents[percents.len() - 1])
    };
    println!("{:16}{name:10}{:>16}{:>16}", game.to_string(), range(true), range(false));
}

fn days() -> impl Iterator<Item = Date> {
    let days_of = |month| (1..=31).map(move |day| format!("2027-{month}-{day}"));
    (1..=12).flat_map(days_of).filter_map(|text| text.parse().ok())
}
