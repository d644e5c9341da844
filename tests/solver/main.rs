//! The solver against the real rules.

mod agreement;
mod budgets;
mod exhaustive;
mod lines;
mod positions;
mod support;
mod traps;
