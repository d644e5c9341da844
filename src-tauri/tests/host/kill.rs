//! A process that is killed while it plays and saves.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use baize_engine::data::{Data, RECENT_GAMES};
use baize_lib::storage::{LATEST, NEXT_LATEST, NEXT_PREVIOUS, PREVIOUS};

use crate::support::{
    Folder, Host, Win, child, child_folder, mock_app, on_table, open_storage, recorded_win,
};

/// Far faster than a person plays, so that most kills land inside a save.
const BETWEEN_MOVES: Duration = Duration::from_millis(1);
const FLUSH_EVERY: usize = 50;
const LONGEST_LIFE_US: u64 = 150_000;
const PROMISE: Duration = Duration::from_millis(100);

#[test]
fn kills_at_random_moments() {
    if let Some(folder) = child_folder() {
        play_until_killed(&folder);
    }
    let kills = kill_repeatedly(20);
    assert!(kills.last().unwrap().saved > 0, "nothing was ever saved");
}

#[test]
#[ignore = "it measures time; scripts/stress-kill runs it"]
fn stress() {
    let count = env::var("KILLS").map_or(1000, |count| count.parse().unwrap());
    let kills = kill_repeatedly(count);
    let mut ages: Vec<_> = kills.iter().map(|kill| kill.oldest_lost_move).collect();
    ages.sort();
    let [median, p99, worst] = [50, 99, 100].map(|percent| ages[(count - 1) * percent / 100]);
    let in_mid_save = kills.iter().filter(|kill| kill.left_a_draft).count();
    let late = ages.iter().filter(|&&age| age > PROMISE).count();
    println!("{count} kills, {in_mid_save} with a save half done; the data opened whole each time");
    println!("oldest move lost: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}");
    assert_eq!(late, 0, "kills that lost a move older than {PROMISE:?}");
}

/// Random kills seldom land on these, so each is laid out by hand.
#[test]
fn every_step_of_a_save_leaves_a_copy_at_most_one_behind() {
    let saves = [3, 4, 5].map(|moves| {
        let folder = Folder::new();
        drop(folder.launch_and_play(moves));
        folder.read(LATEST)
    });
    let [three, four, five] = saves.each_ref().map(Vec::as_slice);
    let steps = [
        (vec![(LATEST, four), (NEXT_LATEST, &five[..100])], 4),
        (vec![(LATEST, four), (NEXT_LATEST, five), (NEXT_PREVIOUS, &four[..100])], 4),
        (vec![(LATEST, four), (NEXT_LATEST, five), (NEXT_PREVIOUS, four)], 4),
        (vec![(LATEST, five), (NEXT_PREVIOUS, four)], 5),
    ];
    for (files, moves) in steps {
        let folder = Folder::new();
        folder.write(PREVIOUS, three);
        files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        assert_eq!(folder.launch().view().moves, moves);

        fs::remove_file(folder.file(LATEST)).unwrap();
        assert_eq!(folder.launch().view().moves, moves - 1);
    }
}

struct Kill {
    /// Moves in all games so far.
    saved: usize,
    oldest_lost_move: Duration,
    left_a_draft: bool,
}

fn kill_repeatedly(count: usize) -> Vec<Kill> {
    let (folder, app, win) = (Folder::new(), mock_app(), recorded_win());
    drop(folder.launch_and_play(0));
    let mut safe = 0;
    let kill = |_| {
        let (log, killed_at) = run_and_kill(folder.path());
        let left_a_draft = [NEXT_LATEST, NEXT_PREVIOUS].iter().any(|it| folder.file(it).exists());
        let (_, recovered) = open_storage(&app, folder.path());
        assert_eq!(recovered.damage, None);

        let saved = progress(&recovered.data, &win);
        safe = safe.max(log.flushed);
        let played = log.moves.last().unwrap().0;
        assert!((safe..=played).contains(&saved), "{saved} saved, of {safe} to {played}");
        safe = saved;
        let first_lost = log.moves.iter().find(|&&(number, _)| number > saved);
        let age = first_lost.map(|&(_, at)| killed_at.saturating_sub(at));
        Kill { saved, oldest_lost_move: age.unwrap_or_default(), left_a_draft }
    };
    (0..count).map(kill).collect()
}

/// Moves in all games so far. A win without its record, or the reverse, is a whole game out.
fn progress(data: &Data, win: &Win) -> usize {
    let (play, statistics) = (on_table(data), data.ledger(win.game).statistics());
    let won = statistics.won as usize;
    assert_eq!(statistics.recent.len(), won.min(RECENT_GAMES));
    assert_eq!(statistics.fewest_moves, (won > 0).then_some(win.moves.len() as u32));
    (won - usize::from(play.is_won())) * win.moves.len() + play.move_count() as usize
}

/// What the child said before it died.
#[derive(Default)]
struct Log {
    /// Each move's number, and the time just before it was made.
    moves: Vec<(usize, Duration)>,
    flushed: usize,
}

fn run_and_kill(folder: &Path) -> (Log, Duration) {
    let mut command = child("kill::kills_at_random_moments", folder);
    let mut player = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.find(|line| line.starts_with("move")).expect("the child plays");
    thread::sleep(Duration::from_micros(rand::random_range(0..LONGEST_LIFE_US)));
    assert_eq!(player.try_wait().unwrap(), None, "the child ended by itself");
    player.kill().unwrap();
    let killed_at = now();
    player.wait().unwrap();

    let mut log = Log::default();
    for line in [first].into_iter().chain(lines) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["move", number, at] => {
                let at = Duration::from_micros(at.parse().unwrap());
                log.moves.push((number.parse().unwrap(), at));
            }
            ["flushed", number] => log.flushed = number.parse().unwrap(),
            _ => panic!("the child said: {line}"),
        }
    }
    (log, killed_at)
}

/// Wins the same deal over and over, from wherever the last process got to.
fn play_until_killed(folder: &Path) -> ! {
    let win = recorded_win();
    let mut made = progress(&open_storage(&mock_app(), folder).1.data, &win);
    let host = Host::launch(folder);
    loop {
        let next = made % win.moves.len();
        if next == 0 {
            host.open(win.game, win.number);
        }
        made += 1;
        println!("move {made} {}", now().as_micros());
        host.play(win.moves[next]);
        if made.is_multiple_of(FLUSH_EVERY) {
            host.session().flush();
            println!("flushed {made}");
        }
        thread::sleep(BETWEEN_MOVES);
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap()
}
