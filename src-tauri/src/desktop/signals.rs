//! Closes in good order on Ctrl+C, at logout and at shutdown.

use std::ffi::c_int;
use std::sync::Arc;
use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use tauri::{AppHandle, Manager};

use crate::session::Session;

pub fn close_on_request(app: AppHandle) -> io::Result<()> {
    // Once handled, passing a limit on file size fails the write instead of ending the process.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM].into_iter().filter(is_heeded))?;
    thread::spawn(move || {
        let mut requests = signals.forever();
        requests.next();
        // Saved from here, in case the main thread is stuck or its display has gone.
        app.state::<Session>().close();
        app.exit(0);
        // Asked twice, it stops waiting for the main thread.
        requests.next();
        super::exit(1);
    });
    Ok(())
}

/// A signal that was ignored at launch, as under `nohup`, stays ignored.
fn is_heeded(&signal: &c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction != libc::SIG_IGN
    }
}
