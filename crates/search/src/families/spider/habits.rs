//! What the adviser looks for in a search: a few numbers, tuned by self-play, that give every weight.

use super::features::{self as feature, Stage, Weights};

#[derive(Clone, Copy)]
pub enum Habit {
    /// Against each run, and for the square of its length.
    Run,
    LongRun,
    /// Against a run on a card that it does not fit, on a hidden card, or on another suit; and how
    /// each grows with its rank.
    Misfit,
    MisfitRank,
    Rise,
    Lid,
    LidRank,
    OtherSuitRank,
    FloorRank,
    /// Against a column's hidden cards, its runs and its misfits. The first few of each count most.
    Hidden,
    FewHidden,
    FewRuns,
    FewMisfits,
    RunsOnHidden,
    /// For a column with neither a hidden card nor a misfit.
    Clean,
    EndsInAce,
    Gap,
    FirstGap,
    /// No deal is made with a gap, but one is worth having on the way there.
    GapBeforeDeal,
    Finished,
    /// Against a move that cannot be reversed, which might be better made after the next card.
    Lasting,
    /// The next three only order a search. Against a move that gains nothing; more if it has no column
    /// in common with those since the last gain; and against keeping a gap, which is there to be used.
    Detour,
    Stray,
    Hoarding,
    /// For each of [`Boards::prospects`](super::board::Boards::prospects).
    Movable,
    Uncovering,
    Taken,
    Wanted,
}

pub const HABITS: usize = Habit::Wanted as usize + 1;

/// For each habit: its usual strength, what is added before a deal, and what is added early in a game
/// and taken off late.
#[derive(Clone, Copy)]
pub struct Habits(pub [[f32; 3]; HABITS]);

impl Habits {
    pub fn get(&self, habit: Habit, stage: Stage) -> f32 {
        let [usual, dealing, early] = self.0[habit as usize];
        let earliness = f32::from(stage.deals_left) / 2.5 - 1.0;
        usual + dealing * f32::from(stage.is_dealing) + early * earliness
    }

    pub fn weights(&self, stage: Stage) -> Weights {
        use Habit::*;
        let of = |habit| self.get(habit, stage);
        let mut weights = [0.0; feature::COUNT];
        let mut set = |first: usize, count: usize, weight: &dyn Fn(f32) -> f32| {
            (0..count).for_each(|at| weights[first + at] = weight(at as f32));
        };
        set(feature::RUN, 14, &|length| of(LongRun) * length * length - of(Run));
        set(feature::MISFIT, 13, &|rank| -of(Misfit) - of(MisfitRank) * (rank - 6.0));
        set(feature::RISE, 1, &|_| -of(Rise));
        set(feature::OTHER_SUIT, 13, &|rank| -of(OtherSuitRank) * (rank - 6.0));
        set(feature::LID, 13, &|rank| -of(Lid) - of(LidRank) * (rank - 6.0));
        set(feature::FLOOR, 13, &|rank| of(FloorRank) * rank);
        set(feature::MISFITS, 48, &|at| {
            let (hidden, misfits) = ((at / 8.0).floor(), at % 8.0);
            let buried = of(Hidden) * hidden + of(FewHidden) * hidden.sqrt();
            of(Clean) * f32::from(at == 0.0) - buried - of(FewMisfits) * misfits.sqrt()
        });
        set(feature::RUNS, 48, &|at| {
            let (has_hidden, runs) = (f32::from(at >= 8.0), at % 8.0);
            -of(FewRuns) * runs.sqrt() - of(RunsOnHidden) * has_hidden * runs.min(4.0)
        });
        set(feature::END, 1, &|_| -of(EndsInAce));
        set(feature::GAPS, 5, &|gaps| match stage.is_dealing {
            true => of(GapBeforeDeal) * gaps,
            false => of(Gap) * gaps + of(FirstGap) * gaps.min(1.0),
        });
        set(feature::FINISHED, 9, &|suits| of(Finished) * suits);
        weights
    }
}
