//! The command line.

use std::ffi::OsString;

use clap::Parser;

use crate::session::Link;

/// Klondike and Agnes Bernauer solitaire. With no options, it opens the game last played.
#[derive(Parser)]
#[command(name = "baize", version, args_override_self = true)]
struct Arguments {
    /// The game to open: klondike-1, klondike-3 or agnes-bernauer
    #[arg(long)]
    game: Option<OsString>,
    /// The deal to open, from 0 to 4294967295. A deal in progress resumes
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    deal: Option<OsString>,
}

/// Values pass unchecked: a launcher has no terminal, so the window is where a slip is explained.
pub fn read() -> Link {
    let Arguments { game, deal } = Arguments::parse();
    let text = |value: OsString| value.to_string_lossy().into_owned();
    Link { game: game.map(text), deal: deal.map(text) }
}
