//! The running `App`, with the clocks, the entropy and the saving that the engine leaves to a host.

mod saver;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::{Instant, SystemTime};

use baize_engine::App;
use baize_engine::app::{Address, ClockState, Error, Now, Request, Response, Saving};
use tauri::Runtime;

use crate::storage::Storage;
use saver::Saver;

pub struct Session {
    shared: Arc<Shared>,
    saver: Saver,
}

/// What the session shares with its saver.
struct Shared {
    app: Mutex<App>,
    started: Instant,
    /// Set once the app has the whole of the data.
    history: OnceLock<()>,
    on_change: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    fn app(&self) -> MutexGuard<'_, App> {
        self.app.lock().expect("the engine does not panic")
    }

    fn read_history<R: Runtime>(&self, storage: &mut Storage<R>) {
        if !self.app().has_history() {
            let whole = storage.read_whole();
            self.app().absorb_whole(whole, now(self.started));
        }
        _ = self.history.set(());
    }
}

impl Session {
    /// `on_change` is called, on any thread, when the view changes with no command to reply to.
    pub fn start<R: Runtime>(
        mut storage: Storage<R>,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> Session {
        let (started, recent) = (Instant::now(), storage.read_recent());
        // With a sound recent part, the saver reads the whole while the window opens.
        let is_enough = recent.data.is_some() && recent.damage.is_none();
        let whole = (!is_enough).then(|| storage.read_whole());
        let mut app = App::open(recent, whole, now(started));
        if storage.belongs_to_another_copy() {
            app.set_saving(Saving::OtherCopy);
        }
        let (app, history, on_change) = (Mutex::new(app), OnceLock::new(), Box::new(on_change));
        let shared = Arc::new(Shared { app, started, history, on_change });
        Session { saver: Saver::start(storage, shared.clone()), shared }
    }

    /// Lends out the app, and then has whatever changed saved, without waiting for that.
    pub fn with_app<T>(&self, act: impl FnOnce(&mut App, Now) -> T) -> T {
        self.shared.history.wait();
        self.with_table(act)
    }

    /// The same, for what needs only the table and the settings, and so need not wait at launch.
    pub fn with_table<T>(&self, act: impl FnOnce(&mut App, Now) -> T) -> T {
        let mut app = self.shared.app();
        let result = act(&mut app, now(self.shared.started));
        if app.has_changes() {
            self.saver.wake();
        }
        result
    }

    pub fn respond(&self, request: Request) -> Result<Response, Error> {
        self.with_app(|app, now| app.respond(request, now))
    }

    pub fn open(&self, address: &Address) {
        self.with_app(|app, now| app.open_link(address, now));
        (self.shared.on_change)();
    }

    pub fn is_clock_running(&self) -> bool {
        self.with_table(|app, _| app.view().clock == ClockState::Running)
    }

    /// Stops the clock of a game that went out of sight.
    pub fn suspend(&self) {
        self.with_table(App::suspend);
        (self.shared.on_change)();
    }

    /// Waits until every change so far is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.saver.flush();
    }

    /// Stops the clock, saves for the last time, and leaves the data to the next launch.
    pub fn close(&self) {
        self.with_app(App::suspend);
        self.with_app(|app, _| app.want_whole());
        self.saver.stop();
    }
}

fn now(started: Instant) -> Now {
    Now {
        monotonic_ms: started.elapsed().as_millis() as u64,
        unix_ms: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        random: rand::random(),
    }
}
