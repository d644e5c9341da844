//! From a candidate's mean worth in the samples to the share of such games that are won.

use crate::adviser::curve::{Curve, along};
use crate::adviser::position::Position;

/// Fitted to the adviser's own games on numbered deals, at the app's budget and tuning.
struct Curves {
    /// With as many cards hidden as at the deal.
    early: Curve,
    /// With none.
    late: Curve,
}

const STOCK_AT_HAND: Curves = Curves {
    early: [0.0, 0.10, 0.30, 0.555, 0.75, 0.885, 0.99],
    late: [0.0, 0.03, 0.16, 0.39, 0.745, 0.95, 1.0],
};
const TURNED_STOCK: Curves = Curves {
    early: [0.0, 0.08, 0.26, 0.575, 0.795, 0.935, 1.0],
    late: [0.0, 0.015, 0.09, 0.42, 0.795, 0.945, 1.0],
};
const DEALT_STOCK: Curves = Curves {
    early: [0.0, 0.01, 0.03, 0.23, 0.58, 0.75, 0.975],
    late: [0.0, 0.01, 0.02, 0.15, 0.53, 0.71, 1.0],
};

pub fn calibrated(position: &Position, worth: f32) -> f64 {
    let rules = position.table.rules();
    let (curves, hidden, hidden_at_deal) = match rules.turn() {
        _ if rules.stock_is_at_hand() => (STOCK_AT_HAND, position.face_down_in_columns(), 21),
        Some(_) => (TURNED_STOCK, position.face_down_in_columns(), 21),
        None => (DEALT_STOCK, position.unseen.len(), 16),
    };
    let earliness = hidden.min(hidden_at_deal) as f64 / hidden_at_deal as f64;
    earliness * along(&curves.early, worth) + (1.0 - earliness) * along(&curves.late, worth)
}
