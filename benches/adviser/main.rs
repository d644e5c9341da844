//! How often the adviser wins, how long it takes, and whether its chances come true.
//!
//! `cargo bench -p baize-engine --bench adviser -- [GAME] [COUNT [FIRST]]`, or `benches/wasm adviser`.
//!
//! GAME may have terms, as in `klondike-3/3/vegas`. It follows the advice, at the app's budget and with no Undo, in COUNT deals numbered from FIRST.
//! Totals are printed as it goes, and times are processor time. It fails if a target is missed.
//! If `BAIZE_GAMES` names a file, each game is written to it as a line that `baize-cli` can read.

mod fresh;
mod host;
mod spread;
mod tally;
#[path = "../solver/wilson.rs"]
mod wilson;

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::process::ExitCode;

use baize_engine::adviser::{Advice, Judge, Seen, is_dead};
use baize_engine::{Deck, Game, Move, Rules, Table};
use cpu_time::ThreadTime;
use fresh::first_fresh_deal;
use host::Host;
use peak_alloc::PeakAlloc;
use serde::Deserialize;
use serde_json::json;
use tally::{Played, Tally};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const USUAL_COUNT: u32 = 2_000;
/// One deal in so many gets whole answers, which are timed. The others need only the best moves.
const TIMED: u32 = 20;
/// In those others, about one position in so many is given a chance.
const RATED: usize = 5;
const DEALS_BETWEEN_TOTALS: u32 = 100;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut words = env::args().skip(1).filter(|word| word != "--bench").peekable();
    let games: Vec<Rules> = match words.next_if(|word| word.parse::<u32>().is_err()) {
        Some(name) => vec![name.parse()?],
        None => Game::KLONDIKE_FAMILY.map(Rules::from).to_vec(),
    };
    let count = words.next().map_or(Ok(USUAL_COUNT), |word| word.parse())?;
    let first = words.next().map(|word| word.parse()).transpose()?;
    let mut host = Host::chosen();
    let mut record = env::var_os("BAIZE_GAMES").map(File::create).transpose()?;
    let mut is_met = true;
    for game in games {
        let first = first.unwrap_or(first_fresh_deal(game));
        let mut tally = Tally::of(game, host.allowance());
        HEAP.reset_peak_usage();
        for (done, number) in (1..=count).zip(first..=u32::MAX) {
            let played = play(game, number, &mut host);
            if let Some(file) = &mut record {
                let line = json!({"game": game.id, "passes": game.passes(), "number": number, "moves": played.moves});
                file.write_all(format!("{line}\n").as_bytes())?;
            }
            tally.add(played);
            if done % DEALS_BETWEEN_TOTALS == 0 || done == count {
                println!("{game}, deals {first} to {number}");
                tally.print(HEAP.peak_usage());
            }
        }
        is_met &= tally.meets_targets(HEAP.peak_usage());
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn play(game: Rules, number: u32, host: &mut Host) -> Played {
    let deal = Table::deal(game, &Deck::of_number(&game, number));
    let (mut table, mut played) = (deal.clone(), Played::default());
    while !table.is_won() {
        let seen = Seen::new(&deal, &played.moves).expect("advice is legal");
        let (moves, chance) = match number.is_multiple_of(TIMED) {
            true => timed_answer(&seen, host, &mut played),
            false => {
                let mut judge = Judge::new(&|| false);
                let is_rated = (number as usize + played.moves.len()).is_multiple_of(RATED);
                (judge.best_moves(&seen), is_rated.then(|| judge.chance(&seen)))
            }
        };
        if moves.is_empty() {
            played.is_dead_unnoticed = !is_dead(&seen);
            return Played { cards_home: table.cards_home(), ..played };
        }
        played.chances.extend(chance);
        for next in moves {
            table.play(next).expect("advice is legal");
            played.moves.push(next);
        }
    }
    Played { won: true, cards_home: table.cards_home(), ..played }
}

fn timed_answer(seen: &Seen, host: &mut Host, played: &mut Played) -> (Vec<Move>, Option<f64>) {
    let started = ThreadTime::now();
    let is_called_dead = is_dead(seen);
    played.dead_check_ms.push(started.elapsed().as_secs_f64() * 1000.0);
    let (ms, found) = host.run(json!({"kind": "advise", "position": 0, "seen": seen}));
    played.answer_ms.push(ms);
    let best = Advice::deserialize(&found["advice"]).expect("it is advice").best;
    assert!(!is_called_dead || best.is_none(), "not dead after {:?}", played.moves);
    best.map_or((Vec::new(), None), |best| (best.moves, Some(best.chance)))
}
