//! How the adviser weighs and spends, for each kind of stock. Tuned on numbered deals.

use baize_rules::Rules;

use crate::adviser::race::Racing;

#[derive(Clone, Copy)]
pub struct Tuning {
    /// States spent on listing candidates.
    pub survey_states: u64,
    /// The priority that a candidate loses for each move of delay.
    pub per_move: i32,
    /// The draws that a stock card is expected to take, if it is left for later.
    pub draws_saved: i32,
    pub most_candidates: usize,
    /// Samples that are solved outright, to suggest candidates.
    pub solved_samples: usize,

    /// States that one playout may expand.
    pub allowance: u64,
    /// A playout is as good as won once only this percentage of the unmoved cards is left.
    pub formality: i32,
    /// What is left of a win's worth after each wrong guess.
    pub after_a_guess: f32,
    /// The worth of a playout that is not decided within its allowance.
    pub undecided: f32,

    pub racing: Racing,
    /// The share of a candidate's worth that is given up to save one move.
    pub move_cost: f32,
    /// The same, to turn up a card at once where a look through the stock could come first.
    pub reluctance_to_look: f32,

    /// Samples that a chance rests on.
    pub judged_samples: usize,
}

const STOCK_AT_HAND: Tuning = Tuning {
    survey_states: 300,
    per_move: 3,
    draws_saved: 1,
    most_candidates: 8,
    solved_samples: 0,
    allowance: 100,
    formality: 0,
    after_a_guess: 0.0,
    undecided: 0.1,
    racing: Racing {
        most_samples: 1200,
        per_appeal: 0.0012,
        trust: 12.0,
        doubt: 6.0,
        trifle: 0.002,
    },
    move_cost: 0.00015,
    reluctance_to_look: 0.0003,
    judged_samples: 384,
};

const TURNED_STOCK: Tuning = Tuning {
    survey_states: 500,
    per_move: 12,
    draws_saved: 1,
    most_candidates: 11,
    solved_samples: 0,
    allowance: 70,
    formality: 10,
    after_a_guess: 0.8,
    undecided: 0.2,
    racing: Racing {
        most_samples: 1000,
        per_appeal: 0.0012,
        trust: 5.0,
        doubt: 6.0,
        trifle: 0.004,
    },
    move_cost: 0.0065,
    reluctance_to_look: 0.001,
    judged_samples: 256,
};

const DEALT_STOCK: Tuning = Tuning {
    survey_states: 300,
    per_move: 10,
    draws_saved: 0,
    most_candidates: 96,
    solved_samples: 16,
    allowance: 50,
    formality: 60,
    after_a_guess: 0.95,
    undecided: 0.45,
    racing: Racing {
        most_samples: 1000,
        per_appeal: 0.0001,
        trust: 0.5,
        doubt: 3.0,
        trifle: 0.002,
    },
    move_cost: 0.0003,
    reluctance_to_look: 0.0,
    judged_samples: 256,
};

impl Tuning {
    pub fn of(rules: &Rules) -> Tuning {
        match rules.turn() {
            _ if rules.stock_is_at_hand() => STOCK_AT_HAND,
            Some(_) => TURNED_STOCK,
            None => DEALT_STOCK,
        }
    }
}
