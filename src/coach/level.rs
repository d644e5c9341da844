//! How hard a deal is, and finding a winnable deal of a given level.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::blind::BlindGame;
use crate::notation::{Excerpt, trim};
use crate::solver::{Budget, Verdict, solve};
use crate::{Deck, Game, Table};

/// Blind games played on a deal to grade it.
const ATTEMPTS: u32 = 32;

/// A deal that takes longer than this to prove is passed over: another is cheaper.
const PROOF_STATES: u64 = 50_000;

/// What a player can ask of a new deal. Every level is proved winnable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Of any difficulty.
    Winnable,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Winnable, Level::Easy, Level::Medium, Level::Hard];

    /// How many of the [`ATTEMPTS`] are won on a deal of this level.
    const fn wins(self) -> RangeInclusive<u32> {
        match self {
            Level::Winnable => 0..=ATTEMPTS,
            Level::Easy => 26..=ATTEMPTS,
            Level::Medium => 1..=25,
            Level::Hard => 0..=0,
        }
    }

    /// Plays only until the attempts that are left could not change the answer.
    fn describes(self, deal: &Table) -> bool {
        let wanted = self.wins();
        let (mut fewest, mut most) = (0, ATTEMPTS);
        for attempt in 0..ATTEMPTS {
            let is_sure = wanted.contains(&fewest) && wanted.contains(&most);
            if is_sure || fewest > *wanted.end() || most < *wanted.start() {
                break;
            }
            if BlindGame::new(deal.clone(), attempt).ends_in_a_win() {
                fewest += 1;
            } else {
                most -= 1;
            }
        }
        wanted.contains(&fewest) && wanted.contains(&most)
    }
}

/// Easy, Medium or Hard, by how often a player who cannot see hidden cards wins the deal.
///
/// It proves nothing: a deal that cannot be won is Hard.
pub fn grade(game: Game, number: u32) -> Level {
    let deal = Table::deal(game, &Deck::numbered(number));
    [Level::Easy, Level::Medium].into_iter().find(|l| l.describes(&deal)).unwrap_or(Level::Hard)
}

/// The number of a deal of this level, proved winnable. `None` only when cancelled.
pub fn pick(game: Game, level: Level, seed: u64, cancelled: &dyn Fn() -> bool) -> Option<u32> {
    // A blind game is played through the real rules, so winning one is proof enough.
    let is_won_blind = *level.wins().start() > 0;
    let mut rng = Pcg32::new(seed, 0);
    while !cancelled() {
        let number = rng.next_u32();
        let deal = Table::deal(game, &Deck::numbered(number));
        if level.describes(&deal) && (is_won_blind || is_soon_solved(&deal, cancelled)) {
            return Some(number);
        }
    }
    None
}

fn is_soon_solved(deal: &Table, cancelled: &dyn Fn() -> bool) -> bool {
    matches!(solve(deal, Budget::states(PROOF_STATES), cancelled).verdict, Verdict::Winnable(_))
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Winnable => "winnable",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: use winnable, easy, medium or hard")]
pub struct UnknownLevel(Excerpt);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Level::ALL
            .into_iter()
            .find(|level| level.to_string().eq_ignore_ascii_case(trim(text)))
            .ok_or_else(|| UnknownLevel(text.into()))
    }
}
