//! A review that has been worked out, in little room.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{Record, Stamp};
use crate::review::{Analysis, Find, Hindsight, Mark};
use crate::{Deal, Move, packed};

/// One character for each fiftieth of a chance.
const LEVELS: &[u8; 51] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy";

/// Names the moves that a review is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey(u32);

impl GameKey {
    pub(crate) fn of(deal: Deal, moves: &[Move]) -> GameKey {
        let mut hasher = FnvHasher::default();
        hasher.write(&deal.number().unwrap_or_default().to_le_bytes());
        hasher.write(packed::pack(moves).as_bytes());
        GameKey((hasher.finish() ^ hasher.finish() >> 32) as u32)
    }
}

/// Of two, the later is kept.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KeptReview {
    #[serde(default)]
    pub at: Stamp,
    pub game: GameKey,
    chances: String,
    marks: Vec<KeptMark>,
    /// `at`, `obvious` and `saved`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    finds: Vec<(u32, Move, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "packed")]
    onward: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hindsight: Option<Hindsight>,
}

/// `at`, `chance`, `cost` and `better`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct KeptMark(u32, u8, u8, #[serde(with = "packed")] Vec<Move>);

impl KeptReview {
    pub fn new(
        at: Stamp,
        game: GameKey,
        analysis: &Analysis,
        hindsight: Option<Hindsight>,
    ) -> Self {
        // Only what is certain rounds to either end.
        let level = |&chance: &f64| match chance {
            ..=0.0 => 0,
            1.0.. => 50,
            _ => ((chance * 50.0).round() as usize).clamp(1, 49),
        };
        let chances =
            analysis.chances.iter().map(|chance| char::from(LEVELS[level(chance)])).collect();
        let mark = |Mark { at, chance, cost, better }| KeptMark(at as u32, chance, cost, better);
        let marks = analysis.marks.iter().cloned().map(mark).collect();
        let finds = analysis.finds.iter().map(|it| (it.at as u32, it.obvious, it.saved)).collect();
        KeptReview { at, game, chances, marks, finds, onward: analysis.onward.clone(), hindsight }
    }

    pub fn analysis(&self) -> Option<Analysis> {
        let chance = |letter| Some(LEVELS.iter().position(|&level| level == letter)? as f64 / 50.0);
        let mark =
            |KeptMark(at, chance, cost, better)| Mark { at: at as usize, chance, cost, better };
        let find = |&(at, obvious, saved): &(u32, _, _)| Find { at: at as usize, obvious, saved };
        Some(Analysis {
            chances: self.chances.bytes().map(chance).collect::<Option<_>>()?,
            marks: self.marks.iter().cloned().map(mark).collect(),
            finds: self.finds.iter().map(find).collect(),
            onward: self.onward.clone(),
        })
    }

    pub fn bulk(&self) -> usize {
        let marks: usize = self.marks.iter().map(|it| 16 + 2 * it.3.len()).sum();
        80 + self.chances.len() + marks + 20 * self.finds.len() + 2 * self.onward.len()
    }
}

impl Record {
    /// The kept review of its last try, with the moves that it is of.
    pub(crate) fn reviewed(&self) -> Option<(Analysis, Vec<Move>)> {
        let moves = self.review.as_ref().and_then(|_| self.moves())?;
        Some((self.review_of(&moves)?.0, moves))
    }

    /// The review that is kept for these moves, if it is whole and sound.
    pub(crate) fn review_of(&self, moves: &[Move]) -> Option<(Analysis, Option<Hindsight>)> {
        let kept =
            self.review.as_ref().filter(|kept| kept.game == GameKey::of(self.deal(), moves))?;
        let is_sound =
            |it: &Analysis| it.is_complete(moves) && it.fits(&self.deal().table(), moves);
        Some((kept.analysis().filter(is_sound)?, kept.hindsight))
    }
}
