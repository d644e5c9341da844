//! The host on Tauri's mock runtime: the real commands, store plugin and files, with no display.

mod commands;
mod damage;
#[cfg(target_os = "linux")]
mod disk;
mod kill;
mod saving;
mod support;
