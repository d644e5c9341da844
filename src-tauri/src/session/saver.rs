//! The thread that saves, so that no move waits for JSON or for the disk.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use baize_engine::app::Saving;
use tauri::Runtime;

use super::Shared;
use crate::storage::{SaveError, Storage};

/// Between tries while saving fails. At any other time the thread sleeps until it is asked.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A disk that hangs must not keep the app from closing.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Asks for one save, which serves every request that is waiting.
#[derive(Default)]
struct Request {
    /// Dropping it tells the asker that the save is over.
    _receipt: Option<Sender<()>>,
    is_last: bool,
}

pub struct Saver(Sender<Request>);

impl Saver {
    pub(super) fn start<R: Runtime>(storage: Storage<R>, shared: Arc<Shared>) -> Saver {
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || serve(storage, &shared, &requests));
        let saver = Saver(sender);
        // Opening may have mended the data.
        saver.wake();
        saver
    }

    pub fn wake(&self) {
        _ = self.0.send(Request::default());
    }

    pub fn flush(&self) {
        self.save_and_wait(false);
    }

    pub fn stop(&self) {
        self.save_and_wait(true);
    }

    fn save_and_wait(&self, is_last: bool) {
        let (receipt, done) = mpsc::channel();
        _ = self.0.send(Request { _receipt: Some(receipt), is_last });
        _ = done.recv_timeout(LONGEST_WAIT);
    }
}

fn serve<R: Runtime>(mut storage: Storage<R>, shared: &Shared, requests: &Receiver<Request>) {
    shared.read_history(&mut storage);
    while let Some(first) = next_request(shared, requests) {
        let batch: Vec<Request> = [first].into_iter().chain(requests.try_iter()).collect();
        save(&mut storage, shared);
        if batch.iter().any(|request| request.is_last) {
            // Frees the folder's lock before the receipts go.
            return drop(storage);
        }
    }
}

/// `None` once the session is gone.
fn next_request(shared: &Shared, requests: &Receiver<Request>) -> Option<Request> {
    if shared.app().saving() != Saving::Failing {
        return requests.recv().ok();
    }
    match requests.recv_timeout(RETRY_AFTER) {
        Err(RecvTimeoutError::Disconnected) => None,
        request => Some(request.unwrap_or_default()),
    }
}

fn save<R: Runtime>(storage: &mut Storage<R>, shared: &Shared) {
    let changes = {
        let mut app = shared.app();
        if app.has_changes() && storage.lacks_whole() {
            app.want_whole();
        }
        // Every game that ends goes into `baize.json` at once, for other programs to read.
        app.take_changes(0)
    };
    let Some(changes) = changes else { return };
    let outcome = storage.save(&changes);
    if outcome.is_ok() && changes.whole.is_some() {
        shared.app().note_whole_stored(changes.version);
    }
    let saving = match outcome {
        Ok(()) => Saving::Working,
        Err(SaveError::OtherCopy) => Saving::OtherCopy,
        Err(_) => Saving::Failing,
    };
    let before = shared.app().saving();
    shared.app().set_saving(saving);
    if saving != before {
        (shared.on_change)();
        if let Err(error) = outcome {
            // Not `eprintln`, which panics when the log is on the same full disk.
            _ = writeln!(io::stderr(), "baize: the game is not being saved: {error}");
        }
    }
}
