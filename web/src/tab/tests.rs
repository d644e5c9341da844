//! Tabs over a database that can be late, full or blocked.

use baize_engine::Game;
use baize_engine::app::{Event, Request};
use serde_json::{Value, json};

use super::origin::{Origin, Page, now};
use super::*;
use crate::store::DAMAGED;

/// Three tabs each play a game of their own. `order` says, digit by digit, who next moves and
/// saves, or moves and leaves a note.
fn race(origin: &Origin, order: Vec<usize>) {
    let mut pages = Game::KLONDIKE_FAMILY.map(|_| origin.open_page());
    for (page, game) in pages.iter_mut().zip(Game::KLONDIKE_FAMILY) {
        page.run("open", json!({ "game": game }));
    }
    let mut moves = pages.each_ref().map(Page::moves);
    for &turn in &order {
        let page = pages[turn % 3].step();
        moves[turn % 3] += 1;
        if turn < 3 { _ = page.save() } else { page.tab.leave_note() }
    }
    let mut listen = || {
        pages.iter_mut().for_each(|page| _ = page.save());
        origin.items()
    };
    listen();
    assert_eq!(listen(), listen(), "the tabs go on writing after {order:?}");
    assert_eq!(
        Game::KLONDIKE_FAMILY.map(|game| origin.stored_moves(game)),
        moves,
        "after {order:?}"
    );
    assert_eq!(origin.local.keys(), [""; 0], "after {order:?}");
}

#[test]
fn no_order_of_writes_loses_a_move() {
    const TURNS: u32 = 4;
    for order in 0..6_usize.pow(TURNS) {
        let origin = Origin::default();
        if order % 5 != 0 {
            origin.play_a_little();
        }
        race(&origin, (0..TURNS).map(|turn| order / 6_usize.pow(turn) % 6).collect());
    }
}

#[test]
fn a_tab_that_slept_through_many_saves_takes_the_latest() {
    let origin = Origin::default();
    let mut sleeper = origin.play_a_little();
    let mut other = origin.open_page();
    (0..50).for_each(|_| _ = other.step().save());
    other.run("restart", Value::Null).step().save();
    assert_eq!(sleeper.save().moves(), 1);
    assert_eq!(origin.stored_moves(Game::Klondike1), 1);
}

#[test]
fn a_closing_page_is_taken_at_its_last_word_whether_or_not_its_commit_finished() {
    for is_cut_off in [false, true] {
        let origin = Origin::default();
        let mut page = origin.play_a_little();
        origin.is_full.set(is_cut_off);
        page.step().commit().run("restart", Value::Null).step().tab.leave_note();
        origin.is_full.set(false);
        let notes = origin.local.0.borrow().clone();
        assert_eq!(origin.open_page().save().moves(), 1);

        // A crash can bring back notes that were removed.
        origin.open_page().step().save();
        origin.local.0.replace(notes);
        assert_eq!(origin.open_page().save().moves(), 2);
        assert_eq!(origin.local.keys(), [""; 0]);
    }
}

#[test]
fn a_damaged_save_gives_way_to_the_one_before_and_is_kept_aside() {
    let origin = Origin::default();
    origin.play_a_little();
    let cut = origin.item(RECENT[0]).unwrap()[..100].to_string();
    for (number, damaged) in (1..).zip([cut.as_str(), "", "\0\0\0\0", "[1]"]) {
        origin.put(RECENT[0], damaged);
        let mut page = origin.open_page();
        let reply = page.tab.app.respond(Request::View, now()).unwrap();
        assert_eq!(reply.view.moves, 1);
        assert!(matches!(reply.events[0], Event::Recovered { .. }));
        page.save();
        assert_eq!(origin.item(&format!("{DAMAGED}.{number}")).as_deref(), Some(damaged));
    }
}

#[test]
fn an_open_tab_mends_a_save_that_was_damaged_under_it() {
    let origin = Origin::default();
    let mut page = origin.play_a_little();
    origin.put(RECENT[0], "{");
    page.save().step().save();
    assert_eq!(origin.stored_moves(Game::Klondike1), 3);
    assert_eq!(origin.item(&format!("{DAMAGED}.1")).as_deref(), Some("{"));
}

#[test]
fn newer_data_is_never_written_over() {
    for key in [RECENT[0], WHOLE[0]] {
        let origin = Origin::default();
        let mut open_before = origin.play_a_little();
        origin.put(key, r#"{"format":"baize","version":99}"#);
        origin.put(EDITION, "later");
        let items = origin.items();
        for page in [open_before.save(), &mut origin.open_page()] {
            assert_eq!(page.step().save().saving(), Saving::NewerData);
            assert!(!page.tab.has_unsaved(), "there is no use in trying again");
            page.tab.leave_note();
        }
        assert_eq!((origin.items(), origin.local.keys()), (items, Vec::new()));
    }
}

#[test]
fn storage_that_takes_nothing_is_tried_until_there_is_room() {
    let origin = Origin::default();
    let mut page = origin.play_a_little();
    origin.is_full.set(true);
    assert_eq!(page.step().save().step().save().saving(), Saving::Failing);

    origin.is_full.set(false);
    assert!(page.tab.has_unsaved());
    assert!(page.commit().tab.settle(true), "the view says that saving works again");
    assert_eq!((page.saving(), origin.stored_moves(Game::Klondike1)), (Saving::Working, 4));
}

#[test]
fn a_tab_that_could_not_read_at_launch_does_not_write_over_what_was_there() {
    let origin = Origin::default();
    origin.play_a_little();
    let mut page =
        Page { origin: &origin, tab: Tab::open(origin.local.clone(), None, false, now()) };
    assert_eq!(page.saving(), Saving::Failing);
    page.run("open", json!({ "game": Game::Klondike3 })).step().save();
    assert_eq!(Game::KLONDIKE_FAMILY.map(|game| origin.stored_moves(game)), [2, 1, 0]);
}

#[test]
fn a_tab_that_could_not_read_its_history_does_not_write_over_it() {
    let origin = Origin::default();
    origin.open_page().lose(20);
    let mut page = origin.launch();
    page.tab.do_without_history(now());
    assert_eq!(page.saving(), Saving::Failing);
    assert_eq!(page.lose(1).saving(), Saving::Working);
    assert_eq!([page.lost(), origin.open_page().lost()], [21, 21]);
}

#[test]
fn a_damaged_whole_loses_no_game() {
    for games in 0..12 {
        let origin = Origin::default();
        (0..games).for_each(|_| _ = origin.open_page().lose(1));
        origin.play_a_little();
        origin.put(WHOLE[0], "{");
        origin.open_page().save();
        assert_eq!(origin.open_page().lost(), games);
        assert_eq!(origin.item(&format!("{DAMAGED}.1")).as_deref(), Some("{"));
    }
}

fn assert_a_move_is_cheap(origin: &Origin, pages: &mut [Page]) {
    let recent = store::data_in(&origin.item(RECENT[0]).unwrap()).unwrap();
    let games = recent.log().records(Game::Klondike1).count();
    assert!(games <= 3 * MOST_BACKLOG + 2, "the recent part has {games} games");
    let edition = origin.item(EDITION);
    for _ in 0..2 {
        pages.iter_mut().for_each(|page| _ = page.save().step().save());
    }
    assert_eq!(origin.item(EDITION), edition, "a move wrote the whole");
}

#[test]
fn short_sittings_do_not_make_a_move_dearer() {
    let origin = Origin::default();
    (0..20).for_each(|_| _ = origin.open_page().lose(2));
    assert_a_move_is_cheap(&origin, &mut [origin.open_page()]);
    assert_eq!(origin.open_page().lost(), 40);
}

#[test]
fn a_second_tab_does_not_make_a_move_dearer() {
    let origin = Origin::default();
    let mut pages = [origin.play_a_little(), origin.open_page()];
    (0..40).for_each(|turn| _ = pages[turn % 2].save().lose(1));
    assert_a_move_is_cheap(&origin, &mut pages);
    assert_eq!(origin.open_page().lost(), 40);
}
