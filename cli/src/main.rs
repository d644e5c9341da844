//! `baize-cli`: the engine from the command line. `docs/cli.md` is its manual.

mod answers;
mod args;
mod batch;
mod input;
mod output;
mod request;
mod saves;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use baize_engine::player::Log;
use baize_engine::{Deal, Terms, dealing};
use clap::Parser;

use crate::answers::NumberedDeal;
use crate::args::{Cli, Command, Files, Pick};
use crate::output::Output;
use crate::request::Played;

fn main() -> ExitCode {
    match Cli::parse().command {
        Command::Replay => return batch::answer_each(1, answers::replay),
        Command::Solve(options) => {
            let solve = |played: &Played| answers::solve(&played.table, &options);
            return batch::answer_each(options.threads, solve);
        }
        Command::Advise(options) => {
            let advise = |played: &Played| answers::advise(played, options.max_states);
            return batch::answer_each(options.threads, advise);
        }
        Command::Review(options) => return batch::answer_each(options.threads, answers::review),
        Command::Deal { game, number } => Output::plain().line(Deal::numbered(game, number).deck()),
        Command::Daily { game, date } => {
            let Some(number) = dealing::daily(game, date) else { return no_deal() };
            Output::plain().line(output::json(&NumberedDeal { game, number }));
        }
        Command::Stats(files) => return print_saves(files, |log| lines(saves::stats(log))),
        Command::History(files) => return print_saves(files, |log| lines(saves::history(log))),
        Command::Pick(options) => return pick(options),
    }
    ExitCode::SUCCESS
}

fn print_saves(Files { files }: Files, print: impl Fn(&Log)) -> ExitCode {
    match saves::merge(&files) {
        Ok(player) => print(player.log()),
        Err(problem) => {
            Output::plain().complain(problem);
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn lines(values: impl Iterator<Item = impl serde::Serialize>) {
    let output = Output::plain();
    values.for_each(|value| output.line(output::json(&value)));
}

fn pick(Pick { game, passes, level, count, seed }: Pick) -> ExitCode {
    let terms = Terms { passes, vegas: false };
    if terms.within(game) != terms {
        Output::plain().complain("--passes is only for Klondike");
        return ExitCode::FAILURE;
    }
    let output = Output::with_progress(|| Some(count.into()));
    // Scrambled, or neighbouring seeds would give the same list, shifted by one.
    let first_seed = seed.map_or_else(
        || RandomState::new().hash_one(()),
        |seed| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15),
    );
    let mut seen = HashSet::new();
    // So many repeats would mean that there are no more such deals.
    let seeds = (0..2 * u64::from(count) + 100).map(|offset| first_seed.wrapping_add(offset));
    seeds
        .map_while(|seed| dealing::pick(game.rules().on(terms), level, seed, &|| false))
        .filter(|&number| seen.insert(number))
        .take(count as usize)
        .for_each(|number| output.line(output::json(&NumberedDeal { game, number })));
    if seen.len() < count as usize { no_deal() } else { ExitCode::SUCCESS }
}

fn no_deal() -> ExitCode {
    Output::plain().complain("no such deal was found");
    ExitCode::FAILURE
}
