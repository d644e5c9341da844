//! What a move and a launch cost in the engine. The bench `data` has what a long history costs.
//!
//! `cargo bench -p baize-engine --bench engine`
//!
//! Times are processor time, and the least of several runs. It fails if a target is missed.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use baize_engine::app::{Address, Now, Request};
use baize_engine::assist::{Hint, hint};
use baize_engine::play::Play;
use baize_engine::storage::{self, Document, Recovered};
use baize_engine::{App, Deal, Game, Move, Target};
use cpu_time::ThreadTime;
use rand::Rng;
use rand_pcg::Pcg32;
use serde_json::json;

/// Of each game. Some are won, so the costliest views are timed: those that offer Finish.
const DEALS: u32 = 40;
const RUNS: usize = 30;
const NOW: Now = Now { monotonic_ms: 0, unix_ms: 1_800_000_000_000, random: 1 };

/// Two timings of the same work differ by less than this.
const NOISE: f64 = 1.1;

fn main() -> ExitCode {
    let met = [every_move_of_real_games(), early_and_late_moves(), long_game()];
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn every_move_of_real_games() -> bool {
    let deals = Game::KLONDIKE_FAMILY
        .into_iter()
        .flat_map(|game| (0..DEALS).map(move |n| Deal::numbered(game, n)));
    let mut times: Vec<_> =
        deals.flat_map(|deal| time_each_move(deal, &hinted_game(deal))).collect();
    times.sort_unstable();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "A move, JSON request to JSON view, over {} moves of games played by Hint",
        times.len()
    );
    println!("  median {median:.1?}, worst {worst:.1?}");
    target("every move under 100 µs", worst < Duration::from_micros(100))
}

fn early_and_late_moves() -> bool {
    // The position comes round every 25 draws, so only the length of the history differs.
    let times = time_each_move(Deal::numbered(Game::Klondike1, 1), &[Move::Draw; 5_029]);
    let [early, late] = [4, 5_004].map(|first| times[first..][..25].iter().sum::<Duration>() / 25);
    println!("The same 25 moves, early and late in a game");
    println!("  {early:.1?} each from move 5, {late:.1?} each from move 5,005");
    target("no longer late than early, to within 10%", late < early.mul_f64(NOISE))
}

fn long_game() -> bool {
    println!("Loading one game, stored bytes to JSON view");
    let [long, _] = [5_000, 50_000].map(|moves| {
        let play = wandering(Deal::numbered(Game::Klondike1, 1), moves);
        let mut app = opened_at(play.deal());
        for &next in play.history().played() {
            app.respond(Request::Play { r#move: next }, NOW).expect("the move is legal");
        }
        let bytes = app.recent().to_text().into_bytes();
        let time = least(|| launch(&bytes));
        println!("  {moves} moves: {time:.2?}");
        time
    });
    target("5,000 moves under 10 ms", long < Duration::from_millis(10))
}

fn hinted_game(deal: Deal) -> Vec<Move> {
    let mut play = Play::new(deal);
    while let Hint::Play(hinted) = hint(play.table(), false) {
        play.play(hinted).expect("a hint is legal");
    }
    play.history().played().to_vec()
}

/// Random legal moves that keep cards off the foundations, so that the game never ends.
fn wandering(deal: Deal, moves: usize) -> Play {
    let (mut play, mut rng) = (Play::new(deal), Pcg32::new(1, 1));
    while play.history().cursor() < moves {
        let mut legal = play.table().legal_moves();
        legal.retain(|chosen| !matches!(chosen, Move::Card { to: Target::Foundation, .. }));
        if legal.is_empty() {
            return wandering(
                Deal { day: deal.day, ..Deal::numbered(deal.game, number_of(deal) + 1) },
                moves,
            );
        }
        play.play(legal[rng.next_u32() as usize % legal.len()]).expect("the move is legal");
    }
    play
}

fn number_of(deal: Deal) -> u32 {
    deal.number().expect("the deal is numbered")
}

fn opened_at(deal: Deal) -> App {
    let mut app = App::open(Recovered::default(), Some(Recovered::default()), NOW);
    let link = format!("game={}&deal={}", deal.game, number_of(deal));
    app.open_link(&Address::from_query(&link), NOW);
    app
}

fn time_each_move(deal: Deal, moves: &[Move]) -> Vec<Duration> {
    let requests: Vec<String> =
        moves.iter().map(|next| json!({ "move": next }).to_string()).collect();
    let mut times = vec![Duration::MAX; moves.len()];
    for _ in 0..RUNS {
        let mut app = opened_at(deal);
        for (arguments, least) in requests.iter().zip(&mut times) {
            *least = time(|| request(&mut app, "play", arguments)).min(*least);
        }
    }
    times
}

fn request(app: &mut App, name: &str, arguments: &str) -> String {
    let arguments = serde_json::from_str(arguments).expect("the arguments are JSON");
    let reply = Request::parse(name, arguments).and_then(|command| app.respond(command, NOW));
    serde_json::to_string(&reply.expect("the command is accepted")).expect("a reply is JSON")
}

fn launch(bytes: &[u8]) -> App {
    let recovered = storage::recover(Some(Document::from_bytes(bytes)), || None);
    assert!(recovered.damage.is_none());
    let mut app = App::open(recovered, None, NOW);
    keep(request(&mut app, "view", "null"));
    app
}

fn least<T>(mut work: impl FnMut() -> T) -> Duration {
    (0..RUNS).map(|_| time(&mut work)).fold(Duration::MAX, Duration::min)
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = ThreadTime::now();
    keep(work());
    started.elapsed()
}

/// Stops the compiler from skipping work whose result is unused.
fn keep<T>(result: T) {
    black_box(result);
}

fn target(what: &str, is_met: bool) -> bool {
    println!("  {}: {what}\n", if is_met { "met" } else { "MISSED" });
    is_met
}
