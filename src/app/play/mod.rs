//! Playing: bringing a game to the table, and moving its cards.

mod address;
mod dealing;
mod moves;
mod opening;
mod tips;

pub use address::Address;
