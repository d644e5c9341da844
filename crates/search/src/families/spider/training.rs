//! Self-play: tunes the habits, and learns the value of what they lead to. See `scripts/train`.

use std::ops::Range;

use baize_rules::{Deck, Rules, Table, below};
use rand_pcg::Pcg32;

use super::features::{self as feature, Stage};
use super::habits::{HABITS, Habits};
use super::skill::{Layers, Skill};
use super::ways::{Way, ways};
use crate::budget::Meter;

const QUICK_STATES: u64 = 200;
/// How much of a way's target is the outcome, and not the value of the next way.
const FARSIGHT: f32 = 0.85;

/// A game with no look past any card: the ways that were taken, and the table at the end.
pub fn quick_game(mut table: Table, skill: &Skill, states: u64) -> (Vec<Way>, Table) {
    let mut taken = Vec::new();
    while !table.is_won()
        && let Some(way) = ways(&table, skill, states, 1, &mut Meter::new(3_000, &|| false)).pop()
    {
        table = table.after(&way.moves).expect("a way can be played");
        taken.push(way);
    }
    (taken, table)
}

/// The share of the hidden cards that were turned up, and more for a win. It is far less noisy than wins.
pub fn progress(end: &Table) -> f32 {
    let hidden: usize = end.columns().map(|column| end.face_down(column)).sum();
    1.0 - hidden as f32 / 44.0 + 0.2 * f32::from(end.is_won())
}

/// It goes on from what is shipped.
pub struct SpiderTraining {
    rules: Rules,
    skill: Skill,
}

impl SpiderTraining {
    pub fn new(rules: Rules) -> SpiderTraining {
        SpiderTraining { rules, skill: Skill::of(&rules).clone() }
    }

    fn play(&self, number: u32, skill: &Skill) -> (Vec<Way>, Table) {
        quick_game(
            Table::deal(self.rules, &Deck::of_number(&self.rules, number)),
            skill,
            QUICK_STATES,
        )
    }

    /// Plays each deal with every habit jolted one way and then the other, and leans to the better.
    pub fn tune_habits(&mut self, deals: Range<u32>) {
        let (mut rng, count) = (Pcg32::new(deals.start.into(), 0), deals.len() as f32);
        for (done, number) in deals.enumerate() {
            let habits = self.skill.habits.0;
            let jolts = habits.map(|terms| {
                terms.map(|_| terms[0].abs() * if below(&mut rng, 2) == 0 { 0.25 } else { -0.25 })
            });
            let jolted = |by: f32| {
                let terms =
                    |at: usize| [0, 1, 2].map(|term| habits[at][term] + by * jolts[at][term]);
                Skill::new(Habits(std::array::from_fn::<_, HABITS, _>(terms)), self.skill.value)
            };
            let [up, down] = [1.0, -1.0].map(|by| progress(&self.play(number, &jolted(by)).1));
            self.skill = jolted(0.04 * (1.1 - done as f32 / count) * (up - down));
        }
    }

    /// Moves the value of each way that is taken towards what came of it. Returns the share won.
    pub fn learn_value(&mut self, deals: Range<u32>) -> f32 {
        // The mean square of each weight's slope, by which its steps are scaled.
        let mut squares: Layers = [[1.0; feature::COUNT]; Stage::COUNT + 1];
        let (count, mut wins) = (deals.len() as f32, 0.0);
        for (done, number) in deals.enumerate() {
            let (taken, end) = self.play(number, &self.skill);
            wins += f32::from(end.is_won());
            // A loss that turned up most cards came nearer, which is something to learn from.
            let near = progress(&end);
            let mut target = if end.is_won() { 1.0 } else { 0.1 * near * near * near };
            let mut slopes: Layers = [[0.0; feature::COUNT]; Stage::COUNT + 1];
            for way in taken.iter().rev() {
                let said = way.worth(&self.skill);
                for &at in &way.features {
                    slopes[way.stage.index()][at] += target - said;
                    slopes[Stage::COUNT][at] += target - said;
                }
                target = FARSIGHT * target + (1.0 - FARSIGHT) * said;
            }
            let pace = 0.002 * (1.05 - done as f32 / count);
            let weights = self.skill.value.as_flattened_mut().iter_mut();
            for ((weight, square), slope) in
                weights.zip(squares.as_flattened_mut()).zip(slopes.as_flattened())
            {
                *square += 0.01 * (slope * slope - *square);
                *weight += pace * slope / (*square + 0.05).sqrt();
            }
        }
        wins / count
    }

    pub fn file(&self) -> Vec<u8> {
        self.skill.bytes()
    }
}
