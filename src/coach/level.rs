//! How hard a deal is, and finding a winnable deal of a given level.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::blind::{ATTEMPTS, BlindGame, WEAKEST};
use crate::notation::{Excerpt, trim};
use crate::solver::{Budget, Verdict, solve};
use crate::{Deck, Game, Table};

// How many blind attempts win a deal of each level. The gaps keep the levels distinct.
const EASY_WINS: RangeInclusive<u32> = 26..=ATTEMPTS;
const MEDIUM_WINS: RangeInclusive<u32> = 8..=16;
const HARD_WINS: RangeInclusive<u32> = 0..=0;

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

    /// Whether a deal is of this level, and proved winnable.
    fn suits(self, game: Game, number: u32, cancelled: &dyn Fn() -> bool) -> bool {
        let deal = &Table::deal(game, &Deck::numbered(number));
        // A blind game is played through the real rules, so winning one is proof enough. Asking
        // for that first also dismisses most deals after a single game.
        match self {
            Level::Winnable => is_soon_solved(deal, cancelled),
            Level::Easy => {
                WEAKEST.iter().all(|&weak| wins_blind(deal, weak)) && has_wins(deal, EASY_WINS)
            }
            // Always the same attempt first would favour the deals that suit its habits.
            Level::Medium => wins_blind(deal, number % ATTEMPTS) && has_wins(deal, MEDIUM_WINS),
            Level::Hard => has_wins(deal, HARD_WINS) && is_soon_solved(deal, cancelled),
        }
    }
}

/// The number of a deal of this level, proved winnable. `None` only when cancelled.
pub fn pick(game: Game, level: Level, seed: u64, cancelled: &dyn Fn() -> bool) -> Option<u32> {
    let mut rng = Pcg32::new(seed, 0);
    std::iter::repeat_with(|| rng.next_u32())
        .take_while(|_| !cancelled())
        .find(|&number| level.suits(game, number, cancelled))
}

fn wins_blind(deal: &Table, attempt: u32) -> bool {
    BlindGame::new(deal.clone(), attempt).ends_in_a_win()
}

/// Whether the count of attempts won is in `wanted`. Stops once the rest could not change that.
fn has_wins(deal: &Table, wanted: RangeInclusive<u32>) -> bool {
    let (mut at_least, mut at_most) = (0, ATTEMPTS);
    let mut attempt = 0;
    while at_least <= *wanted.end() && at_most >= *wanted.start() {
        if wanted.contains(&at_least) && wanted.contains(&at_most) {
            return true;
        }
        if wins_blind(deal, attempt) {
            at_least += 1;
        } else {
            at_most -= 1;
        }
        attempt += 1;
    }
    false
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
