//! The coach's tests, as one program. All are seeded, and none looks at a clock.

mod answers;
mod beginner;
mod daily;
mod following;
#[path = "../engine/jobs.rs"]
mod jobs;
mod levels;
mod mark;
mod mistakes;
mod reasons;
mod review;
mod session;
mod support;
mod watching;
