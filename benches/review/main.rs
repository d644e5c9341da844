//! Whether the review is fair, and how long it takes.
//!
//! `cargo bench -p baize-engine --bench review -- [GAME] [COUNT [FIRST]]`, or `benches/wasm review`.
//!
//! The adviser, Hint and random play each play COUNT deals numbered from FIRST, and the app's own
//! tasks review the games. If `BAIZE_GAMES` names what the adviser's benchmark wrote, its games are
//! not played again. Times are processor time. It fails if a target is missed.

#[path = "../adviser/fresh.rs"]
mod fresh;
#[path = "../adviser/host.rs"]
mod host;
mod planting;
mod players;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/solver/positions.rs"]
mod positions;
mod reviewed;
#[path = "../adviser/spread.rs"]
mod spread;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/adviser/support.rs"]
mod support;
mod tally;
#[path = "../solver/wilson.rs"]
mod wilson;

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use baize_engine::Deal;
use baize_engine::{Game, Move};
use fresh::first_fresh_deal;
use host::Host;
use peak_alloc::PeakAlloc;
use positions::Dice;
use reviewed::{Reviewed, hindsight_ms, new_puzzle};
use serde::Deserialize;
use tally::{Round, Tally};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const USUAL_COUNT: u32 = 200;
const DEALS_BETWEEN_TOTALS: u32 = 25;
/// Hindsight plays the whole deal again, so only some deals are timed with it.
const DEALS_A_HINDSIGHT: u32 = 4;
const DEALS_A_PUZZLE: u32 = 10;

#[derive(Deserialize)]
struct Recorded {
    game: Game,
    number: u32,
    moves: Vec<Move>,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut words = env::args().skip(1).filter(|word| word != "--bench").peekable();
    let games = match words.next_if(|word| word.parse::<u32>().is_err()) {
        Some(name) => vec![name.parse()?],
        None => Game::KLONDIKE_FAMILY.to_vec(),
    };
    let count = words.next().map_or(Ok(USUAL_COUNT), |word| word.parse())?;
    let first = words.next().map(|word| word.parse()).transpose()?;
    let record = env::var_os("BAIZE_GAMES").map(fs::read_to_string).transpose()?;
    let record: Vec<Recorded> =
        record.unwrap_or_default().lines().map(serde_json::from_str).collect::<Result<_, _>>()?;

    let (mut host, mut is_met) = (Host::chosen(), true);
    for game in games {
        let first = first.unwrap_or(first_fresh_deal(game.into()));
        let mut tally = Tally::new(host.allowance());
        HEAP.reset_peak_usage();
        for (done, number) in (1..=count).zip(first..=u32::MAX) {
            let deal = Deal::numbered(game, number);
            let recorded = record.iter().find(|it| (it.game, it.number) == (game, number));
            let advised = recorded.map_or_else(|| players::adviser(deal), |it| it.moves.clone());
            tally.add(round(deal, &advised, &mut host));
            if done % DEALS_BETWEEN_TOTALS == 0 || done == count {
                println!("{game}, deals {first} to {number}");
                tally.print(HEAP.peak_usage());
            }
        }
        is_met &= tally.meets_targets();
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn round(deal: Deal, advised: &[Move], host: &mut Host) -> Round {
    let number = deal.number().expect("the deal is numbered");
    let mut dice = Dice::new(number);
    let (hinted, random) = (players::hints(deal), players::random(deal, &mut dice));
    let games = [advised, &hinted, &random].map(|moves| Reviewed::of(deal, moves, host));
    let twins = [(&games[1], &hinted), (&games[2], &random)];
    let is_same_shuffled =
        twins.iter().find_map(|(game, moves)| game.is_same_shuffled(deal, moves, &mut dice));
    Round {
        is_same_shuffled,
        planted: planting::verdict(deal, advised, &mut dice),
        hindsight_ms: number.is_multiple_of(DEALS_A_HINDSIGHT).then(|| hindsight_ms(deal, host)),
        new_puzzle: number.is_multiple_of(DEALS_A_PUZZLE).then(|| new_puzzle(deal, host)),
        games,
    }
}
