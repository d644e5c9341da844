//! Cards, deals, and the rules of each game as data that one move generator reads.

pub mod assist;
mod card;
mod date;
mod deal;
pub mod deal_number;
mod deck;
mod moves;
pub mod notation;
pub mod packed;
mod pile;
mod place;
mod reason;
pub mod rules;
pub mod score;
mod table;
mod terms;
mod variants;

pub use card::{Card, CardSet, Rank, Suit};
pub use date::Date;
pub use deal::{Deal, Level, Source};
pub use deck::{Deck, below};
pub use moves::{Move, Target};
pub use notation::NotationError;
pub use pile::Pile;
pub use place::{Fan, Legend, Place, Towards};
pub use reason::Reason;
pub use rules::Rules;
pub use score::Scores;
pub use table::{Finished, IllegalMove, Lift, Shift, Step, Table};
pub use terms::{Passes, Terms};
pub use variants::Game;
