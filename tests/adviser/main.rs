//! The adviser, as a host uses it.

mod budgets;
mod choices;
mod dead;
mod faults;
mod few_unseen;
mod following;
#[allow(dead_code, reason = "the solver's tests use the rest")]
#[path = "../solver/positions.rs"]
mod positions;
mod reasons;
mod secrecy;
mod support;

use support::{Sitting, moves};
