//! Prints a save with a long history, for timing a host or trying an import.
//!
//! `cargo run -p baize-engine --example large-history -- 20000 > baize.json`

#[path = "../benches/data/history.rs"]
mod history;

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(Ok(count)) = env::args().nth(1).map(|count| count.parse()) else {
        eprintln!("usage: large-history NUMBER-OF-GAMES");
        return ExitCode::FAILURE;
    };
    println!("{}", history::file(count, history::WON));
    ExitCode::SUCCESS
}
