//! The engine of Baize: the games in play and the player's records, over the rules and searches.
//!
//! It touches no file, thread, clock or source of entropy; a host supplies those.
//!
//! ```
//! use baize_engine::{Deck, Game, Move, Table};
//!
//! let mut table = Table::deal(Game::Klondike1, &Deck::numbered(1));
//! table.play("AS-f".parse()?)?;
//! assert!(table.legal_moves().contains(&Move::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod app;
pub mod json;
pub mod limits;
pub mod play;
pub mod player;
pub mod storage;

pub use app::App;
pub use baize_rules::*;
/// ```
/// use baize_engine::adviser::{ADVICE_STATES, Seen, advise};
/// use baize_engine::{Deck, Game, Table};
///
/// let deal = Table::deal(Game::Klondike3, &Deck::numbered(1));
/// let seen = Seen::new(&deal, &[])?;
/// let best = advise(&seen, ADVICE_STATES, &|| false).and_then(|advice| advice.best).unwrap();
/// assert_eq!(best.moves[0], "AS-f".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub use baize_search::adviser;
pub use baize_search::{dealing, explain, review, solver};
