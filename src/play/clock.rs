//! Playing time, counted from the host's monotonic clock.

use crate::limits::LONGEST_TIME_MS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Clock {
    elapsed_ms: u64,
    running: bool,
}

impl Clock {
    pub fn paused_at(elapsed_ms: u64) -> Clock {
        Clock { elapsed_ms, running: false }
    }

    pub fn elapsed_ms(self) -> u64 {
        self.elapsed_ms
    }

    pub fn is_running(self) -> bool {
        self.running
    }

    pub fn set_running(&mut self, running: bool) {
        self.running = running;
    }

    /// Lets time pass, which counts only while the clock runs.
    pub fn pass(&mut self, ms: u64) {
        if self.running {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms).min(LONGEST_TIME_MS);
        }
    }
}
