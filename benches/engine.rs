//! What a move and a launch cost in the engine, and how that grows with the data.
//!
//! `cargo bench -p baize-engine --bench engine`
//!
//! Times are processor time, and the least of several runs; growth is the median of paired runs.
//! It fails if a target is missed.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use baize_engine::app::{Address, Now, Request};
use baize_engine::assist::{Hint, hint};
use baize_engine::data::{self, Data, Document, Recovered, Slot};
use baize_engine::play::Play;
use baize_engine::{App, Date, Deal, Game, Move, Target};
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
    let met =
        [every_move_of_real_games(), early_and_late_moves(), long_game(), ten_times_the_data()];
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn every_move_of_real_games() -> bool {
    let deals =
        Game::ALL.into_iter().flat_map(|game| (0..DEALS).map(move |n| Deal::numbered(game, n)));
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
        let mut data = Data::default();
        let play = wandering(Deal::numbered(Game::Klondike1, 1), moves);
        data.ledger_mut(Game::Klondike1).lay_out(play, NOW.unix_ms);
        let bytes = stored(&data);
        let time = least(|| launch(&bytes));
        println!("  {moves} moves: {time:.2?}");
        time
    });
    target("5,000 moves under 10 ms", long < Duration::from_millis(10))
}

/// One player's data, in each form that the app has it in.
struct Sample {
    data: Data,
    bytes: Vec<u8>,
    backup: String,
    app: App,
}

impl Sample {
    fn of(data: Data) -> Sample {
        let bytes = stored(&data);
        let mut app = launch(&bytes);
        Sample { backup: app.export(NOW), data, bytes, app }
    }
}

fn ten_times_the_data() -> bool {
    type Work = fn(&mut Sample);
    let works: [(&str, Work); 6] = [
        ("launch", |it| keep(launch(&it.bytes))),
        ("save", |it| keep(stored(&it.data.clone()))),
        ("export", |it| keep(it.app.export(NOW))),
        ("import", |it| keep(import(&mut it.app, &it.backup))),
        ("statistics", |it| keep(request(&mut it.app, "overview", r#"{"today":"2026-12-25"}"#))),
        ("move", |it| keep(request(&mut it.app, "play", r#"{"move":"draw"}"#))),
    ];
    let [mut usual, mut large] = [1, 10].map(|scale| Sample::of(much_play(scale)));
    let [usual_bytes, large_bytes] = [&usual, &large].map(|sample| sample.bytes.len());
    println!("Usual data ({usual_bytes} bytes), and ten times as much play ({large_bytes} bytes)");

    let mut worst: f64 = 0.0;
    for (name, work) in works {
        // In turns, and for equally long, so that the machine's moods touch both alike.
        let mut turn = || {
            let once = time(|| (0..10).for_each(|_| work(&mut usual))) / 10;
            let tenfold = time(|| work(&mut large));
            (tenfold.div_duration_f64(once), once, tenfold)
        };
        let mut turns: Vec<_> = (0..3 * RUNS).map(|_| turn()).collect();
        turns.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (growth, once, tenfold) = turns[turns.len() / 2];
        println!("  {name:10} {once:10.2?} {tenfold:10.2?} {growth:6.1} times");
        worst = worst.max(growth);
    }
    target("cost grows no faster than the data, to within 10%", worst < 10.0 * NOISE)
}

/// At a scale of 1: six games of 200 moves, and for each game 20 results and 100 daily wins.
fn much_play(scale: usize) -> Data {
    let dates = (2000..).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let days =
        dates.flat_map(|(year, month)| (1..=28).map(move |day| format!("{year}-{month}-{day}")));
    let days: Vec<Date> = days.flat_map(|day| day.parse()).take(100 * scale).collect();

    let mut data = Data::default();
    for game in Game::ALL {
        let (ledger, deal) = (data.ledger_mut(game), Deal::numbered(game, 1));
        for _ in 0..20 * scale + 2 {
            ledger.lay_out(Play::new(deal), NOW.unix_ms);
            let slot = ledger.slot_mut(false).as_mut().expect("a game was just laid out");
            slot.play.play(Move::Draw).expect("a fresh stock has cards");
        }
        for day in [None, Some(days[0])] {
            *ledger.slot_mut(day.is_some()) =
                Some(Slot::new(wandering(Deal { day, ..deal }, 200 * scale)));
        }
        ledger.days_won.extend(&days);
    }
    data
}

fn hinted_game(deal: Deal) -> Vec<Move> {
    let mut play = Play::new(deal);
    while let Hint::Play(hinted) = hint(play.table()) {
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

fn time_each_move(deal: Deal, moves: &[Move]) -> Vec<Duration> {
    let requests: Vec<String> =
        moves.iter().map(|next| json!({ "move": next }).to_string()).collect();
    let mut times = vec![Duration::MAX; moves.len()];
    for _ in 0..RUNS {
        let mut app = App::open(Recovered::default(), NOW);
        let link = format!("game={}&deal={}", deal.game, number_of(deal));
        app.open_link(&Address::from_query(&link), NOW);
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
    let recovered = data::recover(Some(Document::from_bytes(bytes)), || None);
    assert!(recovered.damage.is_none());
    let mut app = App::open(recovered, NOW);
    keep(request(&mut app, "view", "null"));
    app
}

fn import(app: &mut App, backup: &str) -> String {
    app.check_backup(Document::from_bytes(backup.as_bytes()), NOW).expect("the backup is sound");
    request(app, "import", "null")
}

fn stored(data: &Data) -> Vec<u8> {
    serde_json::to_vec(&data.to_file()).expect("the data is JSON")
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
