//! The built program, run as its users run it.

mod advise;
mod commands;
mod input;
mod review;
mod saves;
mod streams;
mod support;
