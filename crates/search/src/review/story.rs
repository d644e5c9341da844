//! What a review opens with.

use serde::Serialize;
use ts_rs::TS;

use super::{Analysis, Grade, Hindsight, LEAST_LUCK};

/// A game left with this chance or more was not lost at all.
const OPEN_CHANCE: f64 = 0.3;
/// A chance that comes back to within this of where it was has been won back.
const NEARLY: f64 = 0.04;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Story {
    pub ending: Ending,
    /// The largest on the graph, unless that is within sampling noise.
    pub fall: Option<Fall>,
    /// The marked moves, but for one that made that fall.
    pub slips: Option<Slips>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Won,
    /// Not finished, and there is still a fair chance.
    StillOpen,
    Lost,
    NeverWinnable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fall {
    /// An index into the game's moves.
    pub at: usize,
    /// Of that move's mark; or `None`, if the card that it showed did more harm.
    pub grade: Option<Grade>,
    /// In a game that was not won, the chance came back later, so this did not decide it.
    pub is_won_back: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Slips {
    pub count: usize,
    pub points: usize,
}

impl Story {
    /// `reveals` are the moves that showed a card.
    pub fn of(
        analysis: &Analysis,
        reveals: &[usize],
        won: bool,
        hindsight: Option<Hindsight>,
    ) -> Story {
        let ending = match analysis.chances.last() {
            _ if won => Ending::Won,
            _ if hindsight == Some(Hindsight::NeverWinnable) => Ending::NeverWinnable,
            Some(&last) if last >= OPEN_CHANCE => Ending::StillOpen,
            _ => Ending::Lost,
        };
        let fall = Fall::largest(analysis, reveals, won);
        let named = fall.filter(|fall| fall.grade.is_some()).map(|fall| fall.at);
        let others = analysis.marks.iter().filter(|mark| Some(mark.at) != named);
        let (count, points) = (others.clone().count(), others.map(|it| usize::from(it.cost)).sum());
        Story { ending, fall, slips: (count > 0).then_some(Slips { count, points }) }
    }
}

impl Fall {
    fn largest(analysis: &Analysis, reveals: &[usize], won: bool) -> Option<Fall> {
        let chances = &analysis.chances;
        let drop = |at: usize| chances[at] - chances[at + 1];
        let by_card = |at: usize| {
            let luck = analysis.luck(at).filter(|_| reveals.contains(&at));
            luck.map_or(0.0, |(before, after)| before - after)
        };
        let has_a_cause = |&at: &usize| analysis.mark_at(at).is_some() || by_card(at) > 0.0;
        let falls = (0..chances.len().checked_sub(1)?).filter(has_a_cause);
        let at = falls.max_by(|&a, &b| drop(a).total_cmp(&drop(b))).filter(|&at| drop(at) > 0.0)?;
        // A slip is no headline beside a larger fall that is only noise.
        let is_passed = |other: usize| drop(other) > drop(at) && drop(at) < LEAST_LUCK;
        if (0..chances.len() - 1).any(is_passed) {
            return None;
        }
        let mark = analysis.mark_at(at).filter(|it| f64::from(it.cost) / 100.0 >= by_card(at));
        let is_won_back = !won && chances[at + 1..].iter().any(|&it| it + NEARLY >= chances[at]);
        Some(Fall { at, grade: mark.map(|mark| mark.grade()), is_won_back })
    }
}
