//! All that is kept of a player: one log of games, which figures are worked out from, and settings.
//!
//! Any two copies join into one, in any order and any number of times, with the same result. Saves,
//! tabs, imports and links all rest on that. `docs/internals/format.md` has the rules.

mod changes;
mod data;
mod figures;
mod id;
mod imports;
mod learning;
mod log;
mod mark;
mod record;
mod review;
mod scores;
mod settings;
mod standing;
mod tables;
mod tries;

pub use changes::{Changes, Player};
pub use data::Data;
pub use figures::{DayResult, Figures, Group, Listed};
pub use id::{Id, Stamp};
pub(crate) use imports::Import;
pub use learning::Tip;
pub(crate) use learning::{Lesson, Lessons, Mentioned};
pub use log::Log;
pub(crate) use mark::{Balance, Mark, Reset, Waiting};
pub use record::{Aid, Outcome, Record, ToBeat};
pub use review::GameKey;
pub(crate) use review::KeptReview;
pub use scores::{BestScore, Scoring};
pub use settings::{Settings, Speed, Theme};
pub(crate) use standing::Standing;
pub(crate) use tables::{Seat, Tables};
pub use tries::Try;
