//! What each thing costs with no history, with 20,000 games and with 200,000.
//!
//! Times are processor time, and the least of several runs.

use std::hint::black_box;
use std::time::Duration;

use baize_engine::app::{Answer, Request};
use baize_engine::limits::LARGEST_FILE;
use baize_engine::storage::{Document, Recovered, recover};
use baize_engine::{App, Game};
use cpu_time::ThreadTime;
use serde_json::{Value, json};

use crate::history::{self, NOW, WON};

const COUNTS: [usize; 3] = [0, 20_000, 200_000];
const RUNS: usize = 7;
/// Of a thing that takes microseconds.
const QUICK_RUNS: usize = 200;

/// What the cost with a history is held to.
enum Aim {
    /// So many times the cost with none.
    Flat(f64),
    /// Ten times the games cost at most ten times as much, and half that again for the sorting
    /// and the processor's caches.
    Linear,
}

/// One player's data, in each form that a host has it in.
struct Sample {
    whole: String,
    recent: String,
    app: App,
}

type Work = fn(&mut Sample) -> Duration;

const WORKS: [(&str, Aim, Work); 8] = [
    ("launch from the recent part", Aim::Flat(1.1), launch),
    ("a move with its save", Aim::Flat(2.0), a_move),
    ("reading the whole", Aim::Linear, read_whole),
    ("writing the whole", Aim::Linear, write_whole),
    ("Statistics", Aim::Linear, statistics),
    ("checking a backup", Aim::Linear, check_backup),
    ("opening a deal by number", Aim::Linear, open_deal),
    ("a winning move", Aim::Linear, win),
];

pub fn is_met() -> bool {
    let mut samples = COUNTS.map(Sample::of);
    println!("{:28}{:>11}{:>11}{:>11}", "Games", COUNTS[0], COUNTS[1], COUNTS[2]);
    let sizes = |name: &str, [none, some, many]: [usize; 3]| {
        println!("{name:28}{none:11}{some:11}{many:11}");
        many < LARGEST_FILE
    };
    let mut is_met = sizes("bytes, whole", samples.each_ref().map(|it| it.whole.len()))
        & sizes("bytes, whole, with no win", COUNTS.map(|count| history::file(count, 0).len()))
        & sizes("bytes, recent", samples.each_ref().map(|it| it.recent.len()));

    for (name, aim, work) in WORKS {
        let mut times = [Duration::MAX; 3];
        // In turns, so that the machine's moods touch all alike.
        for _ in 0..if matches!(aim, Aim::Linear) { RUNS } else { QUICK_RUNS } {
            for (sample, least) in samples.iter_mut().zip(&mut times) {
                *least = work(sample).min(*least);
            }
        }
        let [none, some, many] = times;
        let is_within = match aim {
            Aim::Flat(times) => some.max(many) < none.mul_f64(times),
            Aim::Linear => many < some * 15,
        };
        let verdict = if is_within { "" } else { "  MISSED" };
        println!("{name:28}{none:11.1?}{some:11.1?}{many:11.1?}{verdict}");
        is_met &= is_within;
    }
    is_met
}

impl Sample {
    fn of(count: usize) -> Sample {
        let whole = history::file(count, WON);
        let mut app = App::open(Recovered::default(), Some(read(&whole)), NOW);
        Sample { recent: app.recent().to_text(), whole, app }
    }
}

fn launch(sample: &mut Sample) -> Duration {
    time(|| request(&mut App::open(read(&sample.recent), None, NOW), "view", Value::Null))
}

fn a_move(Sample { app, .. }: &mut Sample) -> Duration {
    time(|| {
        request(app, "play", json!({ "move": "draw" }));
        let changes = app.take_changes(0).expect("a move is a change");
        assert!(changes.whole.is_none());
        changes.recent.to_text()
    })
}

fn read_whole(sample: &mut Sample) -> Duration {
    let mut app = App::open(read(&sample.recent), None, NOW);
    time(|| app.absorb_whole(read(&sample.whole), NOW))
}

fn write_whole(Sample { app, .. }: &mut Sample) -> Duration {
    request(app, "play", json!({ "move": "draw" }));
    app.want_whole();
    time(|| app.changes(0).whole.expect("it was asked for").to_text())
}

/// The requests that the panel opens with.
fn statistics(Sample { app, .. }: &mut Sample) -> Duration {
    let arguments = json!({ "game": Game::Klondike1, "today": "2026-12-25" });
    let names = ["overview", "progress", "recent_games", "prove"];
    time(|| names.map(|name| request(app, name, arguments.clone())))
}

fn check_backup(Sample { app, whole, .. }: &mut Sample) -> Duration {
    time(|| {
        let checked = app.check_backup(Document::from_bytes(whole.as_bytes()), NOW);
        assert!(matches!(checked.expect("it is sound").answer, Some(Answer::Backup { .. })));
    })
}

fn open_deal(Sample { app, .. }: &mut Sample) -> Duration {
    request(app, "new_deal", Value::Null);
    time(|| request(app, "open", json!({ "deal": "2026" })))
}

/// It looks through the history for the records that it holds.
fn win(Sample { app, .. }: &mut Sample) -> Duration {
    let mut win = history::wins().next().expect("there is one");
    request(app, "open", json!({ "game": win.game, "deal": win.number.to_string() }));
    let last = win.moves.pop();
    win.moves.iter().for_each(|next| _ = request(app, "play", json!({ "move": next })));
    time(|| request(app, "play", json!({ "move": last })))
}

fn read(text: &str) -> Recovered {
    let recovered = recover(Some(Document::from_bytes(text.as_bytes())), || None);
    assert_eq!(recovered.damage, None);
    recovered
}

fn request(app: &mut App, name: &str, arguments: Value) -> String {
    let reply = Request::parse(name, arguments).and_then(|request| app.respond(request, NOW));
    serde_json::to_string(&reply.expect("it is accepted")).expect("a reply is JSON")
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = ThreadTime::now();
    black_box(work());
    started.elapsed()
}
