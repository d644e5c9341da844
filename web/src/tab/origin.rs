//! A browser's storage and pages, for the tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use baize_engine::Game;
use baize_engine::app::Request;
use serde_json::{Value, json};

use super::*;

#[derive(Default, Clone)]
pub struct Items(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Items {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => self.0.borrow_mut().insert(key.into(), text.into()),
            None => self.0.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

#[derive(Default)]
pub struct Origin {
    pub database: Items,
    pub local: Items,
    pub is_full: Cell<bool>,
}

pub struct Page<'a> {
    pub origin: &'a Origin,
    pub tab: Tab<Items>,
}

impl Origin {
    /// As far as its first table.
    pub fn launch(&self) -> Page<'_> {
        Page {
            origin: self,
            tab: Tab::open(self.local.clone(), Some(&self.database), false, now()),
        }
    }

    /// With its history read.
    pub fn open_page(&self) -> Page<'_> {
        let mut page = self.launch();
        page.tab.catch_up(&self.database, now()).unwrap();
        page
    }

    /// Stores two moves of Klondike Turn 1, and gives the page that made them.
    pub fn play_a_little(&self) -> Page<'_> {
        let mut page = self.open_page();
        page.step().save().step().save();
        page
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.database.0.borrow().clone()
    }

    pub fn item(&self, key: &str) -> Option<String> {
        self.database.get(key).unwrap()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.database.set(key, Some(text)).unwrap();
    }

    /// The move count of a game, as the next launch would find it.
    pub fn stored_moves(&self, game: Game) -> u32 {
        self.open_page().run("open", json!({ "game": game })).moves()
    }
}

impl Page<'_> {
    pub fn run(&mut self, command: &str, arguments: Value) -> &mut Self {
        self.tab.app.respond(Request::parse(command, arguments).unwrap(), now()).unwrap();
        self
    }

    pub fn moves(&self) -> u32 {
        self.tab.app.view().moves
    }

    pub fn saving(&self) -> Saving {
        self.tab.app.saving()
    }

    pub fn step(&mut self) -> &mut Self {
        match self.tab.app.view().can_undo {
            true => self.run("undo", Value::Null),
            false => self.run("play", json!({ "move": "draw" })),
        }
    }

    /// Gives up games, and saves after each.
    pub fn lose(&mut self, games: usize) -> &mut Self {
        (0..games).fold(self, |page, _| page.step().run("new_deal", json!({})).save())
    }

    pub fn lost(&self) -> u64 {
        self.tab.app.log().figures(Game::Klondike1).lost
    }

    /// A transaction whose end the page has yet to hear of.
    pub fn commit(&mut self) -> &mut Self {
        let before = self.origin.items();
        self.tab.exchange(&self.origin.database, now());
        if self.origin.is_full.get() {
            self.origin.database.0.replace(before);
        }
        self
    }

    pub fn save(&mut self) -> &mut Self {
        let is_stored = !self.origin.is_full.get();
        self.commit().tab.settle(is_stored);
        self
    }
}

pub fn now() -> Now {
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
    let call = CALLS.replace(CALLS.get() + 1);
    Now { random: call, unix_ms: 1000 * u64::from(call), monotonic_ms: 0 }
}
