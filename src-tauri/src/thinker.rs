//! Runs one search at a time.

use std::sync::atomic::{AtomicU32, Ordering};

use baize_engine::app::{Finding, Job};

/// Leave to search until the next stop. Searches start on other threads, in no fixed order, so a
/// plain flag could miss one that was stopped before it began.
pub type Ticket = u32;

#[derive(Default)]
pub struct Thinker {
    current: AtomicU32,
}

impl Thinker {
    /// Ends any search, and returns the ticket for the next.
    pub fn stop(&self) -> Ticket {
        self.current.fetch_add(1, Ordering::Relaxed).wrapping_add(1)
    }

    pub fn run(&self, job: &Job, ticket: Ticket) -> Option<Finding> {
        job.run(&|| self.current.load(Ordering::Relaxed) != ticket)
    }
}
