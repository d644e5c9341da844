//! The engine as the page calls it, with no searches: those are in `web/search`. Everything crosses
//! as JSON text, and an error is thrown as the text of a `Failure`.

mod browser;
mod launch;
mod notes;
mod release;
mod store;
mod tab;

use baize_engine::app::{Address, Error, Failure, Request};
use baize_engine::storage::{Document, FileError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use browser::{Records, now};
use tab::Tab;

#[wasm_bindgen]
pub struct Engine(Tab<Records>);

#[wasm_bindgen]
impl Engine {
    /// Opens the stored data, then whatever the address's query names. `local` is `localStorage`,
    /// and `database` is missing if it was refused.
    #[wasm_bindgen(constructor)]
    pub fn new(local: Records, database: Option<Records>, query: Option<String>) -> Engine {
        let address = Address::from_query(&query.unwrap_or_default());
        let mut tab = Tab::open(local, database.as_ref(), address != Address::default(), now());
        tab.app.open_link(&address, now());
        Engine(tab)
    }

    /// Until it has, only `view` and `pause` may be run.
    #[wasm_bindgen(js_name = hasHistory)]
    pub fn has_history(&self) -> bool {
        self.0.app.has_history()
    }

    /// Reads the whole of the data, which the first table did without. If `database` lacks a key,
    /// nothing is read. With no `database`, play goes on without the whole until a save finds it.
    #[wasm_bindgen(js_name = readHistory)]
    pub fn read_history(&mut self, database: Option<Records>) {
        match database {
            Some(database) => _ = self.0.catch_up(&database, now()),
            None => self.0.do_without_history(now()),
        }
    }

    pub fn run(&mut self, request: &str) -> Result<String, String> {
        let request = read_request(request);
        answer(request.and_then(|request| self.0.app.respond(request, now())))
    }

    #[wasm_bindgen(js_name = hasUnsaved)]
    pub fn has_unsaved(&self) -> bool {
        self.0.has_unsaved()
    }

    /// Inside a transaction: takes on what others have stored, and writes any changes on top.
    /// Returns whether the view may have changed.
    pub fn exchange(&mut self, database: &Records) -> bool {
        self.0.exchange(database, now())
    }

    /// Tells how that transaction ended. Returns whether the view may have changed.
    pub fn settle(&mut self, is_committed: bool) -> bool {
        self.0.settle(is_committed)
    }

    /// Puts what is not yet committed where it outlives the page, at once.
    #[wasm_bindgen(js_name = leaveNote)]
    pub fn leave_note(&mut self) {
        self.0.leave_note();
    }

    pub fn suspend(&mut self) {
        self.0.app.suspend(now());
    }

    #[wasm_bindgen(js_name = exportBackup)]
    pub fn export_backup(&mut self) -> Result<String, String> {
        self.0.app.export(now()).map_err(|error| to_json(&Failure::from(error)))
    }

    #[wasm_bindgen(js_name = checkBackup)]
    pub fn check_backup(&mut self, text: &str) -> Result<String, String> {
        answer(self.0.app.check_backup(Document::from_text(text), now()))
    }
}

/// Refuses a file by its size, before it is read.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<String, String> {
    answer(FileError::check_size(bytes as u64))
}

#[wasm_bindgen]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").into()
}

fn read_request(json: &str) -> Result<Request, Error> {
    let fields: serde_json::Value = read(json)?;
    let name = fields["command"].as_str().unwrap_or_default().to_owned();
    Request::parse(&name, fields)
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    // By way of `Value`, so that the module holds one deserializer for each type and not two.
    let value: serde_json::Value = serde_json::from_str(json).map_err(Error::malformed)?;
    T::deserialize(&value).map_err(Error::malformed)
}

fn answer(result: Result<impl Serialize, impl Into<Error>>) -> Result<String, String> {
    result.map(|value| to_json(&value)).map_err(|error| to_json(&Failure::from(error.into())))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what crosses to the page has only text keys")
}
