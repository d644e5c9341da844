//! The reviews that have been worked out, each in little room.

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::RECENT_GAMES;
use super::fields::at_most;
use crate::Move;
use crate::limits::MOST_KEPT_BYTES;
use crate::review::{Analysis, Hindsight, Mark};
use baize_rules::packed;

/// One character for each fiftieth of a chance.
const LEVELS: &[u8; 51] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy";

/// A choice has one mark at most, and each but the last shows a card.
const MOST_MARKS: usize = 52;

/// Names the moves of a game, wherever that game is kept, and the same on every device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey(u32);

impl GameKey {
    pub(crate) fn of(number: u32, moves: &[Move]) -> GameKey {
        GameKey(hash(&[&number.to_le_bytes(), packed::pack(moves).as_bytes()]))
    }
}

pub(super) fn hash(parts: &[&[u8]]) -> u32 {
    let mut hasher = FnvHasher::default();
    parts.iter().for_each(|part| hasher.write(part));
    (hasher.finish() ^ hasher.finish() >> 32) as u32
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Stored {
    game: GameKey,
    chances: String,
    /// Each is `[at, chance, cost, better]`.
    #[serde(deserialize_with = "at_most::<MOST_MARKS, _, _>")]
    marks: Vec<StoredMark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hindsight: Option<Hindsight>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct StoredMark(u32, u8, u8, #[serde(with = "packed")] Vec<Move>);

/// The latest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviews(
    #[serde(deserialize_with = "at_most::<RECENT_GAMES, _, _>")] Vec<Arc<Stored>>,
);

impl Reviews {
    pub fn get(&self, game: GameKey) -> Option<(Analysis, Option<Hindsight>)> {
        let stored = self.0.iter().find(|stored| stored.game == game)?;
        let chance = |letter| Some(LEVELS.iter().position(|&level| level == letter)? as f64 / 50.0);
        let mark =
            |StoredMark(at, chance, cost, better)| Mark { at: at as usize, chance, cost, better };
        let chances: Option<_> = stored.chances.bytes().map(chance).collect();
        let marks = stored.marks.iter().cloned().map(mark).collect();
        Some((Analysis::from_parts(chances?, marks), stored.hindsight))
    }

    pub fn put(&mut self, game: GameKey, analysis: &Analysis, hindsight: Option<Hindsight>) {
        // Only what is certain rounds to either end.
        let level = |&chance: &f64| match chance {
            ..=0.0 => 0,
            1.0.. => 50,
            _ => ((chance * 50.0).round() as usize).clamp(1, 49),
        };
        let chances =
            analysis.chances.iter().map(|chance| char::from(LEVELS[level(chance)])).collect();
        let mark = |Mark { at, chance, cost, better }| StoredMark(at as u32, chance, cost, better);
        let marks = analysis.marks.iter().cloned().map(mark).collect();
        self.insert(Arc::new(Stored { game, chances, marks, hindsight }));
    }

    /// Takes on the reviews that `other` has made since `base`.
    pub(super) fn share(&mut self, other: &Reviews, base: &Reviews) {
        for stored in other.0.iter().rev().filter(|stored| !base.0.contains(stored)) {
            let is_known = |own: &Arc<Stored>| {
                own.game == stored.game && own.hindsight.is_some() >= stored.hindsight.is_some()
            };
            if !self.0.iter().any(is_known) {
                self.insert(stored.clone());
            }
        }
    }

    fn insert(&mut self, stored: Arc<Stored>) {
        self.0.retain(|other| other.game != stored.game);
        self.0.insert(0, stored);
        let mut bytes = 0;
        let fitting = self.0.iter().take(RECENT_GAMES).take_while(|stored| {
            bytes += stored.chances.len();
            bytes <= MOST_KEPT_BYTES
        });
        self.0.truncate(fitting.count());
    }
}
