//! Scores. Each is worked out from the steps that stand, so Undo takes its points back.

use serde::Serialize;

use crate::rules::Foundations;
use crate::{Pile, Step, Table};

/// What a timed score loses for every full ten seconds.
pub const TEN_SECONDS: u32 = 2;
const QUICKEST_BONUS_SECONDS: u64 = 30;
const BONUS: u64 = 700_000;

/// Untimed. A game has those that apply to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Scores {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standard: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vegas: Option<i32>,
}

impl Scores {
    /// `steps` led from the deal to `table`.
    pub fn of(table: &Table, steps: &[Step]) -> Scores {
        match (table.rules().turn(), table.rules().foundations) {
            (Some(turn), _) => Scores {
                standard: Some(klondike(turn, steps)),
                vegas: Some(vegas(table.cards_home())),
            },
            (None, Foundations::WholeSuits) => {
                let suits = table.cards_home() as i32 / 13;
                Scores { standard: Some(500 - steps.len() as i32 + 100 * suits), vegas: None }
            }
            _ => Scores::default(),
        }
    }
}

pub const fn vegas(cards_home: usize) -> i32 {
    5 * cards_home as i32 - 52
}

pub fn timed(standard: i32, seconds: u64, is_won: bool) -> i32 {
    let left = (standard.max(0) as u64).saturating_sub(seconds / 10 * u64::from(TEN_SECONDS));
    let bonus = if is_won && seconds >= QUICKEST_BONUS_SECONDS { BONUS / seconds } else { 0 };
    (left + bonus) as i32
}

fn klondike(turn: u8, steps: &[Step]) -> i32 {
    let mut recycles = 0;
    steps.iter().fold(0, |score, step| {
        recycles += u32::from(*step == Step::Recycled);
        let points = match *step {
            Step::Recycled if turn == 1 => -100,
            Step::Recycled if recycles >= 3 => -20,
            Step::Moved { from, to, flipped, .. } => {
                let moved = match (from, to) {
                    (_, Pile::Foundation(_)) => 10,
                    (Pile::Waste, _) => 5,
                    (Pile::Foundation(_), _) => -15,
                    _ => 0,
                };
                moved + 5 * i32::from(flipped)
            }
            _ => 0,
        };
        (score + points).max(0)
    })
}
