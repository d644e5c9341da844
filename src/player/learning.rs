//! What the player has been told, so that nothing is said more often than it helps.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Rules;
use crate::assist::Obstacle;

/// A feature that is mentioned once, at a moment when it would help.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tip {
    SendHome,
    Coach,
    Winnable,
    Daily,
    EarlyFinish,
}

/// One bit for each [`Tip`], from the lowest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mentioned(u16);

impl Mentioned {
    pub fn has(self, tip: Tip) -> bool {
        self.0 & 1 << tip as u8 != 0
    }

    pub fn add(&mut self, tip: Tip) {
        self.0 |= 1 << tip as u8;
    }
}

/// A rule that a refused move can teach.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lesson {
    Gap,
    Building,
    Foundation,
    Lifting,
}

impl Lesson {
    /// `None` for what is told every time, since knowing Klondike does not teach it.
    pub fn of(obstacle: &Obstacle) -> Option<Lesson> {
        use Obstacle::*;
        Some(match obstacle {
            NotOnTop | NotARun | StaysHome | TakesNothing => Lesson::Lifting,
            Gap { .. } | NeedsGap { .. } => Lesson::Gap,
            Column { .. } | NothingBuilds { .. } | NoPlace { .. } => Lesson::Building,
            Foundation { .. } | OneAtATime => Lesson::Foundation,
            OneInACell | TooLong { .. } | NotOneSuit | OnlyColumns => return None,
            RankOnly { .. } | NoRank { .. } => return None,
        })
    }
}

/// A rule is learned once it has been told, and then kept three times with no slip between.
const LEARNED: u8 = 4;

/// For each [`Lesson`]: 0 until it is told, then 1 and one more for each right move. Games that
/// deal a base come second, since knowing Klondike does not teach their rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lessons([[u8; 4]; 2]);

impl Lessons {
    fn progress(&mut self, rules: &Rules, lesson: Lesson) -> &mut u8 {
        &mut self.0[usize::from(rules.deals_base)][lesson as usize]
    }

    /// Notes a move that broke a rule, and returns whether the rule is learned all the same.
    pub fn slip(&mut self, rules: &Rules, lesson: Lesson) -> bool {
        let progress = self.progress(rules, lesson);
        if *progress < LEARNED {
            *progress = 1;
        }
        *progress >= LEARNED
    }

    pub fn keep(&mut self, rules: &Rules, lesson: Lesson) {
        let progress = self.progress(rules, lesson);
        *progress += u8::from((1..LEARNED).contains(progress));
    }
}
