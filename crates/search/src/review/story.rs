//! The one sentence that a review opens with.

use serde::Serialize;
use ts_rs::TS;

use super::{Analysis, Grade, Hindsight};

/// A fall in chance below this is not worth blaming on a card.
const BAD_LUCK: f64 = 0.1;
/// A game left with this chance or more was not lost at all.
const OPEN_CHANCE: f64 = 0.3;

/// `at` is an index into the game's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Story {
    /// Won, with no mistake or blunder.
    WellPlayed,
    /// Won, though this move risked it.
    WonDespite {
        at: usize,
    },
    /// Not finished, and there is still a fair chance.
    StillOpen,
    /// This move gave away the most.
    Mistake {
        at: usize,
    },
    /// There was no mistake, and what this move showed did the most harm.
    Unlucky {
        at: usize,
    },
    /// No one move or card lost it.
    HardDeal,
    NeverWinnable,
}

impl Story {
    /// `reveals` are the moves that showed a card.
    pub fn of(
        analysis: &Analysis,
        reveals: &[usize],
        won: bool,
        hindsight: Option<Hindsight>,
    ) -> Story {
        let mistakes = analysis.marks.iter().filter(|mark| mark.grade() >= Grade::Mistake);
        let worst_move = mistakes.max_by_key(|mark| mark.cost).map(|mark| mark.at);
        let luck = reveals.iter().filter_map(|&at| Some((at, analysis.luck(at)?)));
        let worst_card =
            luck.filter(|&(_, luck)| luck <= -BAD_LUCK).min_by(|a, b| a.1.total_cmp(&b.1));
        match (worst_move, worst_card) {
            (None, _) if won => Story::WellPlayed,
            (Some(at), _) if won => Story::WonDespite { at },
            _ if hindsight == Some(Hindsight::NeverWinnable) => Story::NeverWinnable,
            _ if analysis.chances.last().is_some_and(|&last| last >= OPEN_CHANCE) => {
                Story::StillOpen
            }
            (Some(at), _) => Story::Mistake { at },
            (None, Some((at, _))) => Story::Unlucky { at },
            (None, None) => Story::HardDeal,
        }
    }
}
