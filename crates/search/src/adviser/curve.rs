//! From a mean worth in the samples to the share of such games that are won.

/// The worths at which a curve gives the chance. Between them it is straight.
const KNOTS: Curve = [0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0];

pub type Curve = [f64; 7];

pub fn along(curve: &Curve, worth: f32) -> f64 {
    let worth = f64::from(worth).clamp(0.0, 1.0);
    let high = KNOTS.partition_point(|&knot| knot < worth).max(1);
    let share = (worth - KNOTS[high - 1]) / (KNOTS[high] - KNOTS[high - 1]);
    curve[high - 1] + share * (curve[high] - curve[high - 1])
}
