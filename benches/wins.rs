//! How many deals of a game the solver decides within a time, with every card known.
//!
//! `cargo bench -p baize-engine --bench wins -- GAME COUNT SECONDS`
//!
//! The deals are numbered from 2,000,000, which no tuning saw. Times are processor time.

#[allow(dead_code)]
#[path = "adviser/spread.rs"]
mod spread;
#[path = "solver/wilson.rs"]
mod wilson;

use std::env;
use std::error::Error;

use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::{Deck, Rules, Table};
use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let [rules, count, seconds] = &words[..] else { return Err("give GAME COUNT SECONDS".into()) };
    let (rules, count, seconds): (Rules, usize, f64) =
        (rules.parse()?, count.parse()?, seconds.parse()?);
    let (mut won, mut lost, mut times) = (0, 0, Vec::new());
    for number in (2_000_000..).take(count) {
        let (table, started) =
            (Table::deal(rules, &Deck::of_number(&rules, number)), ThreadTime::now());
        let spent = || started.elapsed().as_secs_f64();
        match solve(&table, Budget::states(u64::MAX), &|| spent() >= seconds).verdict {
            Verdict::Winnable(_) => won += 1,
            Verdict::Unwinnable => lost += 1,
            Verdict::Unknown => {}
        }
        times.push(1000.0 * spent());
    }
    let (low, high) = wilson::wilson(won, count);
    println!(
        "{rules}: {won} won (95% interval {low:.1} to {high:.1}), {lost} lost, {} unknown",
        count - won - lost
    );
    println!("  {}; peak heap {:.1} MB", spread::spread(&times), HEAP.peak_usage_as_mb());
    Ok(())
}
