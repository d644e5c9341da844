//! How long a cancelled search can go on, and how much memory a search takes.

use std::cell::Cell;
use std::time::Duration;

use baize_engine::solver::{Budget, SHORTEN_STATES, Verdict, shorten, solve};
use baize_engine::{Game, Table};
use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;

use crate::{Deal, target};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const HARDEST: usize = 10;

/// The usual cap, and one small enough for these deals to reach.
const CAPS: [usize; 2] = [Budget::DEFAULT_MEMORY, 1 << 20];

pub fn measure(_: Game, deals: &[Deal]) -> bool {
    let mut tables: Vec<Table> = deals.iter().map(Deal::table).collect();
    tables.sort_by_cached_key(|table| solve(table, Budget::states(100_000), &|| false).states);
    let mut is_met = true;
    for memory_bytes in CAPS {
        let costs = tables.iter().rev().take(HARDEST).map(|table| cost(table, memory_bytes));
        let (pause, bytes) = costs.fold((Duration::ZERO, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let megabytes = |bytes| bytes as f64 / f64::from(1 << 20);
        println!(
            "  the {HARDEST} hardest, capped at {} MB: peak {:.2} MB, longest pause {pause:.1?}",
            megabytes(memory_bytes),
            megabytes(bytes),
        );
        is_met &= target("within the cap", bytes <= memory_bytes)
            & target("a cancel is heard within 20 ms", pause < Duration::from_millis(20));
    }
    is_met
}

/// To solve and shorten: the longest time in which a cancel would go unheard, and the peak heap.
fn cost(table: &Table, memory_bytes: usize) -> (Duration, usize) {
    HEAP.reset_peak_usage();
    let bytes_before = HEAP.current_usage();
    let (last_asked, longest) = (Cell::new(ThreadTime::now()), Cell::new(Duration::ZERO));
    let cancelled = || {
        longest.set(longest.get().max(last_asked.replace(ThreadTime::now()).elapsed()));
        false
    };
    let solution = solve(table, Budget { states: 3_000_000, memory_bytes }, &cancelled);
    if let Verdict::Winnable(line) = solution.verdict {
        shorten(table, &line, Budget { states: SHORTEN_STATES, memory_bytes }, &cancelled);
    }
    // The time to free memory and return counts too.
    cancelled();
    (longest.get(), HEAP.peak_usage() - bytes_before)
}
