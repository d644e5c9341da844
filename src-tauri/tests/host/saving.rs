//! Saving when nothing is broken, and when two copies meet.

use std::fs;

use baize_engine::app::{Address, ClockState, Event, Request, Saving};
use baize_engine::{Game, Move};
use baize_lib::storage::{RECENT, WHOLE};

use crate::support::{Folder, Host, recorded_win, until};

#[test]
fn a_first_launch_makes_its_folder_and_reports_no_damage() {
    let folder = Folder::new();
    let host = Host::launch(&folder.file("not/yet/made"));
    assert!(matches!(host.run(Request::View).events[..], [Event::Dealt]));
    until(|| folder.file("not/yet/made").join(WHOLE[0]).exists());
}

#[test]
fn a_move_reaches_the_disk_unasked() {
    let folder = Folder::new();
    let host = folder.launch_and_play(0);
    host.play(Move::Draw);
    until(|| folder.saved_moves() == 1);
}

#[test]
fn the_folder_holds_the_last_two_saves_and_no_drafts() {
    let folder = Folder::new();
    let host = folder.launch_and_play(5);
    assert_eq!(folder.names(), [WHOLE[0], "baize.lock", RECENT[0], RECENT[1]]);
    assert_eq!(folder.saved_moves(), 5);
    assert_eq!(folder.alone(RECENT[1]).view().moves, 4);
    drop(host);
    assert_eq!(folder.names(), [WHOLE[0], "baize.lock", WHOLE[1], RECENT[0], RECENT[1]]);
    assert_eq!(folder.alone(WHOLE[0]).view().moves, 5);
}

#[test]
fn the_whole_is_written_when_a_game_ends_and_not_for_a_move() {
    let folder = Folder::new();
    let host = folder.launch_and_play(0);
    let before = folder.read(WHOLE[0]);
    host.play(Move::Draw);
    host.session().flush();
    assert_eq!(folder.read(WHOLE[0]), before);
    host.run(Request::NewDeal { game: None });
    host.session().flush();
    assert_eq!(folder.alone(WHOLE[0]).log().figures(Game::AgnesBernauer).lost, 1);
}

#[test]
fn the_recent_file_stays_small_over_many_short_sittings() {
    let folder = Folder::new();
    for number in 0..12 {
        let host = folder.launch();
        host.open(Game::Klondike1, number);
        host.play(Move::Draw);
    }
    let played = |name| folder.alone(name).log().figures(Game::Klondike1).played();
    assert_eq!(played(WHOLE[0]), 12);
    assert!(played(RECENT[0]) <= 4, "{}", played(RECENT[0]));
}

#[test]
fn a_save_of_an_old_format_opens_and_stays_as_the_previous_copy() {
    let olds = [
        include_str!("../../../tests/data/format-1.json"),
        include_str!("../../../tests/data/format-2.json"),
    ];
    for (old, moves) in olds.into_iter().zip([22, 13]) {
        let folder = Folder::new();
        folder.write(WHOLE[0], old);
        let expected = Game::KLONDIKE_FAMILY.map(|game| folder.alone(WHOLE[0]).log().figures(game));
        let host = folder.launch();
        host.session().flush();
        assert!(folder.read(WHOLE[0]).starts_with(br#"{"format":"baize","version":3,"#));
        assert!(folder.read(WHOLE[1]) == old.as_bytes());
        drop(host);

        let host = folder.launch();
        let reply = host.run(Request::View);
        assert_eq!((reply.events, reply.view.moves), (vec![Event::Opened], moves));
        let figures =
            host.session().with_app(|app, _| Game::KLONDIKE_FAMILY.map(|it| app.log().figures(it)));
        assert_eq!(figures, expected);
    }
}

#[test]
fn looking_and_refused_moves_write_nothing() {
    let folder = Folder::new();
    let host = folder.launch_and_play(3);
    // A game's first hint is noted with it.
    host.run(Request::Hint);
    host.session().flush();
    let before = folder.contents();
    host.view();
    host.run(Request::Hint);
    host.session().respond(Request::Redo).unwrap_err();
    host.session().flush();
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_relaunch_finds_the_game_paused_with_its_time_and_history() {
    let folder = Folder::new();
    let host = folder.launch_and_play(6);
    host.run(Request::Undo);
    until(|| host.view().elapsed_ms > 20);
    host.session().close();
    let left = host.view();

    let host = folder.launch();
    let found = host.view();
    assert_eq!(found.clock, ClockState::Paused);
    assert_eq!((found.moves, found.elapsed_ms), (7, left.elapsed_ms));
    assert_eq!(found.table, left.table);
    host.run(Request::Redo);
    (0..6).for_each(|_| _ = host.run(Request::Undo));
    assert!(!host.view().can_undo);
}

#[test]
fn going_out_of_sight_stops_the_clock_and_stores_the_time() {
    let folder = Folder::new();
    let host = folder.launch_and_play(1);
    until(|| host.view().elapsed_ms > 20);
    host.session().suspend();
    host.session().flush();
    let view = host.view();
    assert_eq!(view.clock, ClockState::Paused);
    assert_eq!(folder.alone(RECENT[0]).view().elapsed_ms, view.elapsed_ms);
    assert!(host.notices.try_recv().is_ok());
}

#[test]
fn a_win_and_its_record_are_one_save() {
    let (folder, win) = (Folder::new(), recorded_win());
    let _host = folder.launch_and_play(win.moves.len());
    let outcome = |name| {
        let app = folder.alone(name);
        let figures = app.log().figures(win.game);
        (app.view().win.is_some(), figures.won, figures.fewest_moves)
    };
    for [latest, previous] in [WHOLE, RECENT] {
        assert_eq!(outcome(previous), (false, 0, None));
        assert_eq!(outcome(latest), (true, 1, Some(win.moves.len() as u32)));
    }
}

/// A pipe that nobody reads blocks the write, as a disk that hangs would.
#[cfg(unix)]
#[test]
fn moves_go_on_while_the_disk_hangs() {
    let (folder, win) = (Folder::new(), recorded_win());
    let host = folder.launch_and_play(0);
    let (draft, pipe) = (folder.file(&crate::support::draft(RECENT[0])), folder.file("pipe"));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::hard_link(&pipe, &draft).unwrap();

    win.moves[..20].iter().for_each(|&next| _ = host.play(next));
    assert_eq!((host.view().moves, folder.saved_moves()), (20, 0));

    let _reader = fs::File::open(&pipe).unwrap();
    until(|| folder.saved_moves() == 20);
}

#[test]
fn a_mistyped_link_costs_no_game() {
    let folder = Folder::new();
    let host = folder.launch_and_play(3);
    host.session().open(&Address::from_query("game=klondike-3&deal=2O26"));
    let reply = host.run(Request::View);
    assert!(matches!(reply.events[..], [Event::BadLink { .. }]));
    assert_eq!((reply.view.deal.game, reply.view.moves), (Game::AgnesBernauer, 3));
}

#[test]
fn a_second_copy_plays_but_never_writes() {
    let folder = Folder::new();
    let first = folder.launch_and_play(3);
    let second = folder.launch();
    assert_eq!((second.view().saving, second.view().moves), (Saving::OtherCopy, 3));

    first.run(Request::Undo);
    drop(first);
    let left = folder.contents();
    // Its data is out of date, so the lock coming free changes nothing.
    assert_eq!(second.run(Request::Restart).view.moves, 0);
    drop(second);
    assert_eq!(folder.contents(), left);
    assert_eq!(folder.launch().view().saving, Saving::Working);
}

#[test]
fn a_file_that_something_else_wrote_meanwhile_is_kept() {
    for name in [WHOLE[0], RECENT[0]] {
        let (folder, elsewhere) = (Folder::new(), Folder::new());
        drop(elsewhere.launch_and_play(9));
        let host = folder.launch_and_play(3);
        fs::copy(elsewhere.file(name), folder.file(name)).unwrap();
        host.run(Request::Undo);
        host.session().flush();
        assert_eq!(folder.alone(name).view().moves, 4);
        assert_eq!(folder.read(&format!("{name}.damaged-1")), elsewhere.read(name));
    }
}
