//! From a candidate's mean worth in the samples to the share of such games that are won.

use crate::adviser::position::Position;
use crate::adviser::samples;

/// The worths at which a curve gives the chance. Between them it is straight.
const KNOTS: [f64; 7] = [0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0];

/// Fitted to the adviser's own games on numbered deals, at the app's budget and tuning.
struct Curves {
    /// With as many cards hidden as at the deal.
    early: [f64; 7],
    /// With none.
    late: [f64; 7],
}

const STOCK_AT_HAND: Curves = Curves {
    early: [0.0, 0.10, 0.31, 0.585, 0.78, 0.885, 0.99],
    late: [0.0, 0.03, 0.16, 0.39, 0.745, 0.95, 1.0],
};
const TURNED_STOCK: Curves = Curves {
    early: [0.0, 0.06, 0.22, 0.525, 0.765, 0.925, 1.0],
    late: [0.0, 0.01, 0.07, 0.39, 0.78, 0.94, 1.0],
};
const DEALT_STOCK: Curves = Curves {
    early: [0.0, 0.01, 0.03, 0.23, 0.58, 0.75, 0.975],
    late: [0.0, 0.01, 0.02, 0.15, 0.53, 0.71, 1.0],
};

/// In thousandths, and under 1.
pub fn calibrated(position: &Position, worth: f32) -> f64 {
    let (rules, worth) = (position.table.rules(), f64::from(worth).clamp(0.0, 1.0));
    let (curves, hidden, hidden_at_deal) = match rules.turn() {
        _ if rules.stock_is_at_hand() => (STOCK_AT_HAND, position.face_down_in_columns(), 21),
        Some(_) => (TURNED_STOCK, position.face_down_in_columns(), 21),
        None => (DEALT_STOCK, position.unseen.len(), 16),
    };
    let earliness = hidden.min(hidden_at_deal) as f64 / hidden_at_deal as f64;
    let chance = if position.unseen.len() <= samples::FEW_CARDS {
        worth
    } else {
        earliness * along(&curves.early, worth) + (1.0 - earliness) * along(&curves.late, worth)
    };
    (chance * 1000.0).round().min(999.0) / 1000.0
}

fn along(curve: &[f64; 7], worth: f64) -> f64 {
    let high = KNOTS.partition_point(|&knot| knot < worth).max(1);
    let share = (worth - KNOTS[high - 1]) / (KNOTS[high] - KNOTS[high - 1]);
    curve[high - 1] + share * (curve[high] - curve[high - 1])
}
