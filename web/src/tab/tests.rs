//! Tabs over a storage that can be late, full or blocked.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use baize_engine::Game;
use baize_engine::app::{Command, Event};
use serde_json::{Value, json};

use super::*;
use crate::store::DAMAGED;

type Items = BTreeMap<String, String>;

#[derive(Default)]
struct Origin {
    items: RefCell<Items>,
    quota: Cell<Option<usize>>,
    is_blocked: Cell<bool>,
}

/// As in a browser, a tab reads from a copy of its own, which hears of other tabs' writes late.
struct Cached {
    origin: Rc<Origin>,
    copy: RefCell<Items>,
}

impl Storage for Cached {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.origin.is_blocked.get() {
            return Err(Refused);
        }
        Ok(self.copy.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        let freed = self.get(key)?.map_or(0, |text| text.len());
        if self
            .origin
            .quota
            .get()
            .is_some_and(|quota| self.origin.used() + text.len() > quota + freed)
        {
            return Err(Refused);
        }
        for items in [&self.copy, &self.origin.items] {
            items.borrow_mut().insert(key.into(), text.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Refused> {
        for items in [&self.copy, &self.origin.items] {
            items.borrow_mut().remove(key);
        }
        Ok(())
    }
}

impl Origin {
    fn open_tab(self: &Rc<Origin>) -> Tab<Cached> {
        Tab::open(Cached { origin: self.clone(), copy: self.items.clone() }, now())
    }

    fn used(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }

    fn item(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(key.into(), text.into());
    }

    /// The move count of a game, as the next launch would find it.
    fn stored_moves(self: &Rc<Origin>, game: Game) -> u32 {
        self.open_tab().run("open", json!({ "game": game })).app.view().moves
    }
}

impl Tab<Cached> {
    fn run(&mut self, command: &str, arguments: Value) -> &mut Self {
        self.app.run(Command::parse(command, arguments).unwrap(), now()).unwrap();
        self
    }

    /// Makes a move and saves it.
    fn step(&mut self) -> &mut Self {
        match self.app.view().can_undo {
            true => self.run("undo", Value::Null),
            false => self.run("play", json!({ "move": "draw" })),
        };
        self.save(now());
        self
    }

    /// Lets the other tabs' writes arrive.
    fn hear(&mut self) -> &mut Self {
        self.storage.copy.replace(self.storage.origin.items.borrow().clone());
        self.save(now());
        self
    }
}

fn now() -> Moment {
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
    Moment { random: CALLS.replace(CALLS.get() + 1), ..Moment::default() }
}

/// An origin whose latest save has two moves of Klondike Turn 1, and the tab that made them.
fn in_mid_game() -> (Rc<Origin>, Tab<Cached>) {
    let origin = Rc::<Origin>::default();
    let mut tab = origin.open_tab();
    tab.step().step();
    (origin, tab)
}

/// Three tabs each play a game of their own. `order` says, digit by digit, who moves or hears next.
fn race(origin: &Rc<Origin>, order: impl Iterator<Item = usize> + Clone) {
    let mut tabs = Game::ALL.map(|_| origin.open_tab());
    for (tab, game) in tabs.iter_mut().zip(Game::ALL) {
        tab.run("open", json!({ "game": game }));
    }
    let mut moves = tabs.each_ref().map(|tab| tab.app.view().moves);
    for turn in order.clone() {
        if let Some(tab) = tabs.get_mut(turn) {
            tab.step();
            moves[turn] += 1;
        } else {
            tabs[turn - 3].hear();
        }
    }
    let mut listen = || {
        tabs.iter_mut().for_each(|tab| _ = tab.hear());
        origin.item(LATEST)
    };
    let order: Vec<_> = order.collect();
    listen();
    assert_eq!(listen(), listen(), "the tabs go on writing after {order:?}");
    assert_eq!(Game::ALL.map(|game| origin.stored_moves(game)), moves, "after {order:?}");
}

#[test]
fn no_order_of_writes_loses_a_move() {
    const TURNS: u32 = 5;
    for order in 0..6_usize.pow(TURNS) {
        let origin = if order % 5 == 0 { Rc::default() } else { in_mid_game().0 };
        race(&origin, (0..TURNS).map(|turn| order / 6_usize.pow(turn) % 6));
    }
}

#[test]
fn a_tab_that_slept_through_many_saves_takes_the_latest() {
    let (origin, mut sleeper) = in_mid_game();
    let mut other = origin.open_tab();
    (0..50).for_each(|_| _ = other.step());
    other.run("restart", Value::Null).step();
    assert_eq!(sleeper.hear().app.view().moves, 1);
    assert_eq!(origin.stored_moves(Game::Klondike1), 1);
}

#[test]
fn a_damaged_save_gives_way_to_the_one_before_and_is_kept_aside() {
    let (origin, _) = in_mid_game();
    let cut = origin.item(LATEST).unwrap()[..100].to_string();
    for (number, damaged) in (1..).zip([cut.as_str(), "", "\0\0\0\0", "[1]"]) {
        origin.put(LATEST, damaged);
        let mut tab = origin.open_tab();
        let reply = tab.app.run(Command::View, now()).unwrap();
        assert_eq!(reply.view.moves, 1);
        assert!(matches!(reply.events[0], Event::Recovered { .. }));
        tab.save(now());
        assert_eq!(origin.item(&format!("{DAMAGED}.{number}")).as_deref(), Some(damaged));
    }
}

#[test]
fn an_open_tab_mends_a_save_that_was_damaged_under_it() {
    let (origin, mut tab) = in_mid_game();
    origin.put(LATEST, "{");
    tab.hear().step();
    assert_eq!(origin.stored_moves(Game::Klondike1), 3);
    assert_eq!(origin.item(&format!("{DAMAGED}.1")).as_deref(), Some("{"));
}

#[test]
fn newer_data_is_never_written_over() {
    let (origin, mut open_before) = in_mid_game();
    origin.put(LATEST, r#"{"format":"baize","version":99}"#);
    let items = origin.items.borrow().clone();
    for tab in [open_before.hear(), &mut origin.open_tab()] {
        assert_eq!(tab.step().app.saving(), Saving::NewerData);
        assert!(!tab.has_unsaved(), "there is no use in trying again");
    }
    assert_eq!(*origin.items.borrow(), items);
}

#[test]
fn full_storage_gives_up_the_previous_save_before_the_latest() {
    let (origin, mut tab) = in_mid_game();
    origin.quota.set(Some(origin.used()));
    assert_eq!(tab.step().app.saving(), Saving::Working);
    assert_eq!(origin.stored_moves(Game::Klondike1), 3);
    assert_eq!(origin.item(PREVIOUS), None);
}

#[test]
fn storage_that_takes_nothing_is_left_as_it_was_until_there_is_room() {
    let (origin, mut tab) = in_mid_game();
    let items = origin.items.borrow().clone();
    origin.quota.set(Some(0));
    assert_eq!(tab.step().step().app.saving(), Saving::Failing);
    assert_eq!(*origin.items.borrow(), items);

    origin.quota.set(None);
    assert!(tab.has_unsaved());
    assert!(tab.save(now()), "the view says that saving works again");
    assert_eq!((tab.app.saving(), origin.stored_moves(Game::Klondike1)), (Saving::Working, 4));
}

#[test]
fn a_tab_that_could_not_read_at_launch_does_not_write_over_what_was_there() {
    let (origin, _) = in_mid_game();
    origin.is_blocked.set(true);
    let mut tab = origin.open_tab();
    assert_eq!(tab.app.saving(), Saving::Failing);
    tab.run("open", json!({ "game": Game::Klondike3 })).step();

    origin.is_blocked.set(false);
    tab.save(now());
    assert_eq!(Game::ALL.map(|game| origin.stored_moves(game)), [2, 1, 0]);
}
