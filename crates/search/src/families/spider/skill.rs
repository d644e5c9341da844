//! All that self-play has taught the adviser about one game. `scripts/train` writes the files.

use std::sync::LazyLock;

use baize_rules::{Rules, Suit};

use super::features::{self as feature, Stage, Weights};
use super::habits::{HABITS, Habits};

/// A file has each number as a count of these, in two bytes.
const UNIT: f32 = 1.0 / 8192.0;

/// What holds in every stage comes after those for each.
pub type Layers = [Weights; Stage::COUNT + 1];

#[derive(Clone)]
pub struct Skill {
    pub habits: Habits,
    /// The weights that follow from the habits, by stage.
    weights: [Weights; Stage::COUNT],
    /// Their sum is the log-odds that a quick player with these habits goes on to win.
    pub value: Layers,
}

/// 0, 1 and 2 for one, two and four suits.
pub fn kind(rules: &Rules) -> usize {
    Suit::ALL.iter().filter(|suit| rules.suits.contains(suit)).count() / 2
}

impl Skill {
    pub fn of(rules: &Rules) -> &'static Skill {
        static ALL: LazyLock<Vec<Skill>> = LazyLock::new(|| {
            let files: [&[u8]; 3] = [
                include_bytes!("data/spider-1.bin"),
                include_bytes!("data/spider-2.bin"),
                include_bytes!("data/spider-4.bin"),
            ];
            files.into_iter().map(Skill::read).collect()
        });
        &ALL[kind(rules)]
    }

    pub fn new(habits: Habits, value: Layers) -> Skill {
        Skill { habits, weights: std::array::from_fn(|at| habits.weights(Stage::at(at))), value }
    }

    fn read(bytes: &[u8]) -> Skill {
        let (mut habits, mut value) =
            ([[0.0; 3]; HABITS], [[0.0; feature::COUNT]; Stage::COUNT + 1]);
        let numbers = habits.as_flattened_mut().iter_mut().chain(value.as_flattened_mut());
        for (number, &pair) in numbers.zip(bytes.as_chunks().0) {
            *number = f32::from(i16::from_le_bytes(pair)) * UNIT;
        }
        Skill::new(Habits(habits), value)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let numbers = self.habits.0.as_flattened().iter().chain(self.value.as_flattened());
        numbers.flat_map(|number| ((number / UNIT).round() as i16).to_le_bytes()).collect()
    }

    pub fn weights(&self, stage: Stage) -> &Weights {
        &self.weights[stage.index()]
    }

    pub fn log_odds(&self, stage: Stage, features: &[usize]) -> f32 {
        features
            .iter()
            .map(|&at| self.value[stage.index()][at] + self.value[Stage::COUNT][at])
            .sum()
    }
}

/// From log-odds to a share, near enough. It is plain arithmetic, so every device gives the same bits.
pub fn share(log_odds: f32) -> f32 {
    let odds = (0..5).fold(1.0 + (log_odds.abs() / 32.0).min(0.5), |power: f32, _| power * power);
    if log_odds > 0.0 { odds / (odds + 1.0) } else { 1.0 / (odds + 1.0) }
}
