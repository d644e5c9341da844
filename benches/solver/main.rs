//! How fast the solver is, how short its lines are, and how well it keeps to its limits.
//!
//! `cargo bench -p baize-engine --bench solver -- [speed|lines|limits] [COUNT | FILE...]`
//!
//! It takes COUNT deals of each game that no tuning saw, or those in JSON Lines files of
//! `{"game", "deck", "verdict" (optional)}`. Times are processor time. It fails if a target is missed.

mod limits;
mod lines;
mod speed;
mod wilson;

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use baize_engine::{Deck, Game, Table};
use cpu_time::ThreadTime;
use serde::Deserialize;

/// No tuning may use a deal from here up.
const FIRST_FRESH_DEAL: u32 = 2_000_000;

#[derive(Deserialize)]
struct Deal {
    game: Game,
    deck: Deck,
    /// What some other solver said.
    verdict: Option<String>,
}

impl Deal {
    fn table(&self) -> Table {
        Table::deal(self.game, &self.deck)
    }
}

/// Prints its figures, and returns whether they meet their targets.
type Measure = fn(Game, &[Deal]) -> bool;

/// Each part, with the deals that it takes unless told otherwise.
const PARTS: [(&str, Measure, u32); 3] = [
    ("speed", speed::measure, 10_000),
    ("lines", lines::measure, 200),
    ("limits", limits::measure, 500),
];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut words: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let names_a_part = words.first().is_some_and(|word| PARTS.iter().any(|part| part.0 == word));
    let only = names_a_part.then(|| words.remove(0));
    let mut is_met = true;
    for (name, measure, usual_count) in PARTS {
        if only.as_deref().is_none_or(|only| only == name) {
            for (game, deals) in deals_by_game(&words, usual_count)? {
                println!("{game}, {name}, {} deals", deals.len());
                is_met &= measure(game, &deals);
            }
        }
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn deals_by_game(
    words: &[String],
    usual_count: u32,
) -> Result<BTreeMap<Game, Vec<Deal>>, Box<dyn Error>> {
    let mut deals = BTreeMap::<_, Vec<_>>::new();
    let mut add = |deal: Deal| deals.entry(deal.game).or_default().push(deal);
    if let Ok(count) = words.first().map_or(Ok(usual_count), |word| word.parse()) {
        for game in Game::KLONDIKE_FAMILY {
            let decks = (FIRST_FRESH_DEAL..=u32::MAX).take(count as usize).map(Deck::numbered);
            decks.for_each(|deck| add(Deal { game, deck, verdict: None }));
        }
    } else {
        for path in words {
            let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
            for deal in serde_json::Deserializer::from_str(&text).into_iter() {
                add(deal?);
            }
        }
    }
    Ok(deals)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ThreadTime::now();
    (work(), started.elapsed())
}

fn target(what: &str, is_met: bool) -> bool {
    println!("  {}: {what}", if is_met { "met" } else { "MISSED" });
    is_met
}
