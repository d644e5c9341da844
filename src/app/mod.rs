//! [`App`]: the one object that a host talks to.
//!
//! A host opens it on the stored data, passes it requests with the time and a random number, and
//! after each one stores whatever [`App::take_changes`] returns, off the move's path.

mod coaching;
mod play;
mod protocol;
mod records;
mod respond;
mod view;

pub use coaching::*;
pub use play::Address;
pub use protocol::*;
pub use records::*;
pub use view::*;

use crate::data::{Data, Ledger, Recovered, Seat, Settings, Slot};
use crate::play::Play;

/// What the host knows and the engine may not find out for itself.
#[derive(Debug, Clone, Copy, Default)]
pub struct Now {
    /// From a clock that only goes forward. It times games.
    pub monotonic_ms: u64,
    /// From the system's clock. It only dates finished games.
    pub unix_ms: u64,
    /// Fresh for each command.
    pub random: u32,
}

#[derive(Debug)]
pub struct App {
    /// Its seat always names a filled slot.
    data: Data,
    has_changes: bool,
    saving: Saving,
    now: Now,
    /// Counts changes to the table, so that an answer about an older one can be told apart.
    position: u32,
    /// The position at which the app last laid out an unchecked deal of its own choosing.
    dealt_blind_at: Option<u32>,
    /// The search for a deal that no request is waiting for. The next `view` or `pause` gives it out.
    wanted_deal: Option<Job>,
    proofs: Proofs,
    advice: KeptAdvice,
    outlook: Outlook,
    review: Option<OpenReview>,
    practice: Option<Practice>,
    checked_backup: Option<Data>,
    /// For the next response.
    events: Vec<Event>,
}

impl App {
    /// Puts the game last played on the table, its clock paused.
    pub fn open(recovered: Recovered, now: Now) -> App {
        let Recovered { data, damage, newer } = recovered;
        let mut app = App {
            data,
            has_changes: damage.is_some(),
            saving: if newer { Saving::NewerData } else { Saving::Working },
            now,
            position: 0,
            dealt_blind_at: None,
            wanted_deal: None,
            proofs: Proofs::default(),
            advice: KeptAdvice::default(),
            outlook: Outlook::default(),
            review: None,
            practice: None,
            checked_backup: None,
            events: damage.map(|damage| Event::Recovered { damage }).into_iter().collect(),
        };
        app.fill_seat_at_once();
        app
    }

    /// Stops the clock when the app is hidden or closed. Events wait for the next response.
    pub fn suspend(&mut self, now: Now) {
        self.advance(now);
        self.run_clock(false);
    }

    /// The data to store, if it has changed since the last call and may be written.
    ///
    /// It is a plain copy: the host turns it into JSON without holding the app.
    pub fn take_changes(&mut self) -> Option<Data> {
        let may_write = matches!(self.saving, Saving::Working | Saving::Failing);
        (may_write && std::mem::take(&mut self.has_changes)).then(|| self.data.clone())
    }

    pub fn has_changes(&self) -> bool {
        self.has_changes
    }

    pub fn settings(&self) -> &Settings {
        &self.data.settings
    }

    pub fn saving(&self) -> Saving {
        self.saving
    }

    /// Records how saving goes. After a failure the data counts as changed, to be tried again.
    ///
    /// [`Saving::NewerData`] is for good: no later report makes newer data writable.
    pub fn set_saving(&mut self, saving: Saving) {
        if self.saving != Saving::NewerData {
            self.saving = saving;
            self.has_changes |= saving == Saving::Failing;
        }
    }

    /// Takes on what another tab stored, keeps what was played here since `base`, the last data
    /// that both knew, and stays at the same seat.
    pub fn adopt(&mut self, base: &Data, theirs: &Data, now: Now) {
        self.advance(now);
        let own = self.slot().play.clone();
        self.data = self.data.merged(base, theirs);
        self.has_changes |= !self.data.has_same_progress(theirs);
        match self.data.slot_mut(self.data.seat) {
            Some(slot) if slot.play.is_at(&own) || self.practice.is_some() => {}
            Some(_) => self.change_game(),
            empty => *empty = Some(Slot::new(own)),
        }
    }

    fn advance(&mut self, now: Now) {
        let passed = now.monotonic_ms.saturating_sub(self.now.monotonic_ms);
        self.now = now;
        // Time passing is no reason to save: the next move or pause stores it.
        if let Some(slot) = self.data.slot_mut(self.data.seat) {
            slot.play.clock.pass(passed);
        }
    }

    fn run_clock(&mut self, running: bool) {
        if self.practice.is_none() && self.play().clock.is_running() != running {
            self.slot_mut().play.run_clock(running);
        }
    }

    /// Notes that another game is on the table.
    fn change_game(&mut self) {
        self.position = self.position.wrapping_add(1);
        self.proofs = Proofs::default();
        self.advice = KeptAdvice::default();
        self.outlook = Outlook::default();
        self.practice = None;
        self.wanted_deal = None;
    }

    fn seat(&self) -> Seat {
        self.data.seat
    }

    /// The game in front of the player, which may be practice.
    fn play(&self) -> &Play {
        self.practice.as_ref().map_or(&self.slot().play, |practice| &practice.play)
    }

    fn slot(&self) -> &Slot {
        self.data.slot(self.seat()).expect("the seat is filled")
    }

    fn slot_mut(&mut self) -> &mut Slot {
        let seat = self.seat();
        self.data_mut().slot_mut(seat).as_mut().expect("the seat is filled")
    }

    fn ledger_mut(&mut self) -> &mut Ledger {
        let game = self.seat().game;
        self.data_mut().ledger_mut(game)
    }

    /// Every change goes through here, so that none can miss being saved.
    fn data_mut(&mut self) -> &mut Data {
        self.has_changes = true;
        &mut self.data
    }
}
