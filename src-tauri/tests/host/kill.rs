//! A process that is killed while it plays and saves.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use baize_engine::App;
use baize_lib::storage::{RECENT, WHOLE};

use crate::support::{
    Folder, Host, Win, child, child_folder, draft, mock_app, open_storage, opened, recorded_win,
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
    let between = kills.iter().filter(|kill| kill.split_a_win).count();
    let wins = kills[count - 1].saved / recorded_win().moves.len();
    println!("{wins} wins, each stored with its record; {between} kills left one in one file only");
    println!("oldest move lost: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}");
    assert_eq!(late, 0, "kills that lost a move older than {PROMISE:?}");
}

/// Random kills seldom land on these, so each is laid out by hand.
#[test]
fn every_step_of_a_save_leaves_a_copy_at_most_one_behind() {
    let app = mock_app();
    for [latest, previous] in [WHOLE, RECENT] {
        let (next_latest, next_previous) = (&draft(latest)[..], &draft(previous)[..]);
        let saves = [3, 4, 5].map(|moves| {
            let folder = Folder::new();
            drop(folder.launch_and_play(moves));
            folder.read(latest)
        });
        let [three, four, five] = saves.each_ref().map(Vec::as_slice);
        let steps = [
            (vec![(latest, four), (next_latest, &five[..100])], 4),
            (vec![(latest, four), (next_latest, five), (next_previous, &four[..100])], 4),
            (vec![(latest, four), (next_latest, five), (next_previous, four)], 4),
            (vec![(latest, five), (next_previous, four)], 5),
        ];
        for (files, moves) in steps {
            let folder = Folder::new();
            folder.write(previous, three);
            files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
            let moves_found = || opened(open_storage(&app, folder.path()).1).view().moves;
            assert_eq!(moves_found(), moves);

            fs::remove_file(folder.file(latest)).unwrap();
            assert_eq!(moves_found(), moves - 1);
        }
    }
}

struct Kill {
    /// Moves in all games so far.
    saved: usize,
    oldest_lost_move: Duration,
    left_a_draft: bool,
    /// A win had reached the recent file, and not the whole.
    split_a_win: bool,
}

fn kill_repeatedly(count: usize) -> Vec<Kill> {
    let (folder, app, win) = (Folder::new(), mock_app(), recorded_win());
    drop(folder.launch_and_play(0));
    let mut safe = 0;
    let kill = |_| {
        let (log, killed_at) = run_and_kill(folder.path());
        let left_a_draft =
            [WHOLE, RECENT].concat().iter().any(|it| folder.file(&draft(it)).exists());
        let (_, loaded) = open_storage(&app, folder.path());
        assert_eq!([&loaded.whole.damage, &loaded.recent.damage], [&None; 2]);

        let saved = progress(&opened(loaded), &win);
        let in_whole = progress(&folder.alone(WHOLE[0]), &win);
        assert!(in_whole <= saved);
        let split_a_win = in_whole / win.moves.len() < saved / win.moves.len();
        safe = safe.max(log.flushed);
        let played = log.moves.last().unwrap().0;
        assert!((safe..=played).contains(&saved), "{saved} saved, of {safe} to {played}");
        safe = saved;
        let first_lost = log.moves.iter().find(|&&(number, _)| number > saved);
        let age = first_lost.map(|&(_, at)| killed_at.saturating_sub(at));
        Kill { saved, oldest_lost_move: age.unwrap_or_default(), left_a_draft, split_a_win }
    };
    (0..count).map(kill).collect()
}

/// Moves in all games so far. A win without its record, or the reverse, is a whole game out.
fn progress(app: &App, win: &Win) -> usize {
    let (view, figures) = (app.view(), app.log().figures(win.game));
    let won = figures.won as usize;
    assert_eq!(figures.fewest_moves, (won > 0).then_some(win.moves.len() as u32));
    assert_eq!((figures.streak, figures.lost), (figures.won, 0));
    assert_eq!(figures.unfinished, u64::from(view.moves > 0 && view.win.is_none()));
    (won - usize::from(view.win.is_some())) * win.moves.len() + view.moves as usize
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
    let mut made = progress(&opened(open_storage(&mock_app(), folder).1), &win);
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
