//! What only a desktop has: arguments, signals, second copies, and a window with a frame.

mod arguments;
mod exit;
mod frame;
mod handover;
#[cfg(target_os = "linux")]
pub mod linux;
pub mod menu;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod signals;
#[cfg(windows)]
mod windows;

use std::error::Error;

use baize_engine::app::{Address, Saving};
use tauri::{AppHandle, Manager};

pub use exit::exit;
pub use frame::{open_window, raise, window_memory};
pub use handover::hand_over;

use crate::session::Session;

/// Reads the arguments and sets up the environment. It must run before any thread starts.
pub fn prepare() -> Address {
    let link = arguments::read();
    #[cfg(target_os = "linux")]
    linux::graphics::suit_the_graphics();
    link
}

/// Starts answering signals and later launches.
pub fn attend(app: &AppHandle) -> Result<(), Box<dyn Error>> {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    signals::close_on_request(app.clone())?;

    if app.state::<Session>().with_table(|app, _| app.saving()) == Saving::OtherCopy {
        return Ok(());
    }
    let first_copy = app.clone();
    let inbox = handover::receive(&app.path().app_data_dir()?, move |link| {
        first_copy.state::<Session>().open(&link);
        _ = frame::raise(&first_copy);
    });
    // Without an inbox, a later launch opens a window of its own that does not save.
    if let Ok(inbox) = inbox {
        app.manage(inbox);
    }
    Ok(())
}
