//! How long the coach's jobs take, in processor time, which a busy machine disturbs less than it
//! does the clock. The jobs are the app's own, with its budgets.
//!
//! Natively: `cargo bench -p baize-engine --bench coach`. As WebAssembly: `benches/coach/wasm`.
//! An argument, such as `losing`, keeps only the rows whose names contain it.

#[allow(dead_code, reason = "the grades are checked elsewhere")]
#[path = "../../tests/coach/beginner.rs"]
mod beginner;
mod host;
mod workload;

use std::env;
use std::process::ExitCode;

use baize_engine::Game;
use baize_engine::Level;
use baize_engine::app::{Job, Question};
use host::{Host, Run};
use workload::Workload;

// Milliseconds for 95% of native jobs.
const VERDICT_MS: f64 = 100.0;
const LOSING_MOVE_MS: f64 = 1000.0;
const PICK_MS: f64 = 200.0;

fn main() -> ExitCode {
    let bindings = env::var("BAIZE_WASM_BINDINGS");
    let mut host = bindings.map_or(Host::Native, |bindings| Host::node(&bindings));
    let filter = env::args().skip(1).find(|argument| argument != "--bench").unwrap_or_default();
    let mut all_met = true;
    println!("{:30} jobs unknown  median     p95     p99     max  target", "ms of processor time");
    for game in Game::KLONDIKE_FAMILY {
        let mut measure = |name: &str, target_ms: Option<f64>, jobs: &dyn Fn() -> Vec<Job>| {
            let name = format!("{game} {name}");
            if name.contains(&filter) {
                let runs = jobs().iter().map(|job| host.run(job)).collect();
                all_met &= report(&name, runs, target_ms.map(|ms| ms * host.allowance()));
            }
        };
        let workload = Workload::of(game);
        measure("verdict", Some(VERDICT_MS), &|| workload.positions(Question::CanWin, 10));
        measure("winning move", None, &|| workload.positions(Question::WinningMove, 100));
        measure("losing move", Some(LOSING_MOVE_MS), &|| workload.lost_games());
        for level in Level::ALL {
            measure(&format!("{level} deal"), Some(PICK_MS), &|| workload.picks(level));
        }
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a row, and returns whether it meets its target. "Couldn't tell" never does.
fn report(name: &str, mut runs: Vec<Run>, target_ms: Option<f64>) -> bool {
    runs.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let unknown = runs.iter().filter(|run| !run.is_answered).count();
    print!("{name:30}{:5}{unknown:8}", runs.len());
    for percent in [50, 95, 99, 100] {
        print!("{:8.1}", runs[(runs.len() * percent).div_ceil(100) - 1].ms);
    }
    let Some(target_ms) = target_ms else {
        println!();
        return true;
    };
    let in_time = runs.iter().filter(|run| run.is_answered && run.ms <= target_ms).count();
    let percent = 100.0 * in_time as f64 / runs.len() as f64;
    let is_met = percent >= 95.0;
    println!("  {percent:.1}% within {target_ms}{}", if is_met { "" } else { ": MISSED" });
    is_met
}
