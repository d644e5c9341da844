//! Every search: what the families of games have in common, and in `families/` what each has alone.
//!
//! Each search has a budget, is the same on every device, and replays its lines through the rules.

pub mod adviser;
mod budget;
pub mod dealing;
pub mod explain;
mod families;
pub mod review;
pub mod solver;

pub use families::{SpiderTraining, Training, spider_list};
