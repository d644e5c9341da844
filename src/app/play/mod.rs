//! Playing: bringing a game to the table, and moving its cards.

mod address;
mod dealing;
mod link;
mod moves;
mod opening;
mod own_deck;
mod seating;
mod tips;

pub use address::Address;
pub use link::Extras;
pub use own_deck::DraftPile;
pub(crate) use own_deck::draft;
