//! The commands and their flags.

use std::path::PathBuf;

use baize_engine::adviser::ADVICE_STATES;
use baize_engine::{Date, Game, Level, Passes, deal_number};
use clap::{Args, Parser, Subcommand, value_parser};

const MOST_THREADS: i64 = 256;
const MOST_PICKS: i64 = 1_000_000;

const INPUT: &str = r#"Input:
  One JSON object a line, on standard input, with a "deck" or a "number":
    {"id": 1, "game": "klondike-3", "number": 2026, "moves": ["draw"]}
  "id", "moves", "passes" (1 to 3) and "scoring" ("vegas") are optional, and other
  keys are ignored. Each line is answered with one line, in order.
  A bad line gets {"id", "error"}, the rest go on, and the
  exit status is 1."#;

/// Deal, replay, solve, advise on and review Klondike, FreeCell, Spider and Agnes Bernauer
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the deck of a numbered deal
    Deal {
        #[arg(help = Game::choices())]
        game: Game,
        /// From 0 to 4294967295
        #[arg(value_parser = deal_number::parse, allow_negative_numbers = true)]
        number: u32,
    },
    /// Play the moves on each line of input, and list the legal moves that follow
    #[command(after_help = INPUT)]
    Replay,
    /// Say whether the position on each line of input can be won, and how
    #[command(after_help = INPUT)]
    Solve(Solve),
    /// Say what to play next on each line of input, judging only by the cards seen so far
    #[command(after_help = INPUT)]
    Advise(Advise),
    /// Judge the moves on each line of input by the cards seen at the time, and mark the costly ones
    #[command(after_help = INPUT)]
    Review(Review),
    /// Print the numbers of deals that are proved winnable
    Pick(Pick),
    /// Merge saves or backups, and print the figures of each game played
    Stats(Files),
    /// Merge saves or backups, and print each game with its moves, as `review` reads them
    History(Files),
    /// Print the number of the deal of the day
    Daily {
        #[arg(help = Game::choices())]
        game: Game,
        /// Any day, past or future
        #[arg(value_name = "YYYY-MM-DD")]
        date: Date,
    },
}

#[derive(Args)]
pub struct Solve {
    /// Answer "unknown" after this many milliseconds on one position
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_ms: u64,
    /// Answer "unknown" after this many states, which is the same on every machine
    #[arg(long, value_name = "N")]
    pub max_states: Option<u64>,
    /// Spend a little longer, to make each winning line short
    #[arg(long)]
    pub short: bool,
    /// Solve this many positions at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    pub threads: u16,
}

#[derive(Args)]
pub struct Advise {
    /// Spend about this many states on one position; the default is the app's own budget
    #[arg(long, value_name = "N", default_value_t = ADVICE_STATES)]
    pub max_states: u64,
    /// Advise on this many positions at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    pub threads: u16,
}

#[derive(Args)]
pub struct Review {
    /// Review this many games at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    pub threads: u16,
}

#[derive(Args)]
pub struct Files {
    /// baize.json from the data folder, or a backup, of any version
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Pick {
    #[arg(help = Game::choices())]
    pub game: Game,
    /// In Klondike, limit the passes through the stock to 1, 2 or 3
    #[arg(long, value_name = "N")]
    pub passes: Option<Passes>,
    /// winnable (of any difficulty), easy, medium or hard
    #[arg(long, default_value_t = Level::Winnable)]
    pub level: Level,
    /// How many deals, all different
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(..=MOST_PICKS))]
    pub count: u32,
    /// Pick the same deals each time, in place of fresh ones
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}
