//! The built program, run as its users run it.

mod commands;
mod input;
mod streams;
mod support;
