//! Whether the game is dead. That takes a search, so no move waits for it.

use super::advice::seen_in;
use crate::app::{App, Event, Job};

/// The last position that was tried, and whether it was dead.
#[derive(Debug, Default)]
pub(crate) struct Outlook(Option<(u32, bool)>);

impl Outlook {
    pub fn at(&self, position: u32) -> Option<bool> {
        self.0.filter(|&(tried, _)| tried == position).map(|(_, is_dead)| is_dead)
    }
}

impl App {
    pub(crate) fn outlook_job(&self) -> Option<Job> {
        let job = || Job::Outlook { position: self.position, seen: seen_in(self.play()) };
        self.outlook.at(self.position).is_none().then(job)
    }

    /// A stock that has yet to be seen settles it with no search.
    pub(crate) fn glance_at_outlook(&mut self) {
        if self.play().is_stock_unseen() && self.play().table().can_draw() {
            self.take_outlook(false);
        }
    }

    pub(crate) fn take_outlook(&mut self, is_dead: bool) {
        let was_dead = matches!(self.outlook.0.replace((self.position, is_dead)), Some((_, true)));
        if is_dead && !was_dead {
            self.events.push(Event::Died);
        }
    }
}
