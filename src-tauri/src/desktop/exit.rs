//! Ends the process. Whatever is to be kept must be on disk already.

/// Skips the libraries' destructors, which would run under threads that still use them: Tauri
/// reads keys from Xlib to the last, so the release of Alt+F4 could crash it.
#[cfg(target_os = "linux")]
pub fn exit(code: i32) -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(code) }
}

#[cfg(not(target_os = "linux"))]
pub use std::process::exit;
