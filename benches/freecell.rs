//! The FreeCell solver's figures. Times are processor time.
//!
//! `cargo bench -p baize-engine --bench freecell -- PART [COUNT]`, where PART is one of:
//!
//! - `deals`: decides COUNT deals from number 1, which no tuning saw, and lists the lost ones.
//! - `lines`: how short the line to show is, and how long it takes.
//! - `middles`: verdicts in the middle of games. If `BAIZE_BOARDS` names a folder, each lost position
//!   is written there as a board that fc-solve reads.

#[allow(dead_code)]
#[path = "adviser/spread.rs"]
mod spread;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use baize_engine::solver::{Budget, SHORTEN_STATES, Verdict, shorten, solve};
use baize_engine::{Deal, Game, Move, Pile, Table, below};
use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;
use rand_pcg::Pcg32;
use spread::{mean, spread};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = env::args().skip(1).filter(|word| word != "--bench");
    let (part, count) = (words.next(), words.next().map(|word| word.parse()).transpose()?);
    match part.as_deref().unwrap_or("deals") {
        "deals" => deals(count.unwrap_or(32_000)),
        "lines" => lines(count.unwrap_or(500)),
        "middles" => middles(count.unwrap_or(3_000))?,
        other => return Err(format!("there is no part \"{other}\"").into()),
    }
    println!("peak heap {:.1} MB", HEAP.peak_usage_as_mb());
    Ok(())
}

fn deal(number: u32) -> Table {
    Deal::numbered(Game::FreeCell, number).table()
}

fn verdict(table: &Table) -> Verdict {
    solve(table, Budget::states(u64::MAX), &|| false).verdict
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    (work(), started.elapsed().as_secs_f64() * 1000.0)
}

/// A winning verdict has been replayed through the rules already.
fn deals(count: u32) {
    let others = (1..=count).map(|number| (number, verdict(&deal(number))));
    let (others, ms) =
        timed(|| Vec::from_iter(others.filter(|it| !matches!(it.1, Verdict::Winnable(_)))));
    println!("{count} deals in {:.2} s; not won: {others:?}", ms / 1000.0);
}

fn short_line(table: &Table) -> Option<Vec<Move>> {
    let Verdict::Winnable(win) = verdict(table) else { return None };
    Some(shorten(table, &win, Budget::states(SHORTEN_STATES), &|| false))
}

fn lines(count: u32) {
    let (mut lengths, mut times) = (Vec::new(), Vec::new());
    for table in (1..=count).map(deal) {
        let (Some(line), ms) = timed(|| short_line(&table)) else { continue };
        // Every card goes home once, and those moves are not counted.
        lengths.push(line.len() as f64 - 52.0);
        times.push(ms);
    }
    let (moves, margin) = mean(&lengths);
    println!("{moves:.1} ± {margin:.1} moves besides the 52 home; {}", spread(&times));
}

/// Each position is some way along a win, and then up to eight moves at random.
fn middles(count: u32) -> std::io::Result<()> {
    let (mut rng, folder) = (Pcg32::new(1, 0), env::var_os("BAIZE_BOARDS"));
    let (mut times, mut lost, mut unknown) = (Vec::new(), Vec::new(), 0);
    for number in 1..=count {
        let Verdict::Winnable(win) = verdict(&deal(number)) else { continue };
        let mut table =
            deal(number).after(&win[..below(&mut rng, 40) as usize]).expect("it is legal");
        for _ in 0..=below(&mut rng, 8) {
            let legal = table.legal_moves();
            legal
                .get(below(&mut rng, legal.len().max(1) as u32) as usize)
                .map(|&it| table.play(it));
        }
        let (verdict, ms) = timed(|| verdict(&table));
        times.push(ms);
        unknown += u32::from(verdict == Verdict::Unknown);
        if verdict == Verdict::Unwinnable {
            lost.push(ms);
            if let Some(folder) = &folder {
                fs::write(Path::new(folder).join(number.to_string()), board(&table))?;
            }
        }
    }
    println!("{} positions, {unknown} unknown: {}", times.len(), spread(&times));
    println!("{} lost: {}", lost.len(), spread(&lost));
    Ok(())
}

fn board(table: &Table) -> String {
    let cards = |pile| table.cards(pile).iter().map(|card| format!(" {card}")).collect::<String>();
    let tops = Pile::foundations().filter_map(|pile| table.top(pile));
    let home: String =
        tops.map(|card| format!(" {}-{}", card.suit().letter(), card.rank())).collect();
    let cells: String = (0..4).map(Pile::FreeCell).map(cards).collect();
    let columns: String = table.columns().map(|pile| format!(":{}\n", cards(pile))).collect();
    format!("Foundations:{home}\nFreecells:{cells}\n{columns}")
}
