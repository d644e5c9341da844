//! [`App`]: the one object that a host talks to.
//!
//! A host opens it on the stored data, passes it requests with the time and a random number, and
//! after each one stores whatever [`App::take_changes`] returns, off the move's path.

mod coaching;
mod play;
mod protocol;
mod records;
mod respond;
mod saving;
mod view;

pub use coaching::*;
pub use play::{Address, DraftPile, Extras};
pub use protocol::*;
pub use records::*;
pub use saving::Saving;
pub use view::*;

use crate::Deal;
use crate::play::Play;
use crate::player::{Data, Log, Player, Record, Seat, Settings, Stamp};
use crate::storage::Recovered;

/// What the host knows and the engine may not find out for itself.
#[derive(Debug, Clone, Copy, Default)]
pub struct Now {
    /// From a clock that only goes forward. It times games.
    pub monotonic_ms: u64,
    /// From the system's clock. It dates what is kept.
    pub unix_ms: u64,
    /// Fresh for each command.
    pub random: u32,
}

#[derive(Debug)]
pub struct App {
    player: Player,
    /// The player's own game, whose record is always in the log.
    seat: Seat,
    /// That record's current try.
    own: Play,
    /// Its cards have moved since the record was last brought up to date.
    has_moved: bool,
    /// The log is whole, and not only its recent part.
    has_history: bool,
    /// The version of the data that was last given out to be stored.
    given_out: u64,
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
    /// Of a game that has ended, while it is worked out in the background.
    unasked_review: Option<OpenReview>,
    practice: Option<Practice>,
    checked_backup: Option<Data>,
    /// For the next response.
    events: Vec<Event>,
}

impl App {
    /// Puts the game last played on the table, its clock paused.
    ///
    /// A sound `recent` part is enough for the first view. The `whole` may then come later, with
    /// [`App::absorb_whole`], but before any request other than `view` and `pause`.
    pub fn open(recent: Recovered, whole: Option<Recovered>, now: Now) -> App {
        let mut app = App {
            player: Player::default(),
            seat: Seat::default(),
            own: Play::new(Deal::numbered(Default::default(), 0)),
            has_moved: false,
            has_history: false,
            given_out: 0,
            saving: Saving::Working,
            now,
            position: 0,
            dealt_blind_at: None,
            wanted_deal: None,
            proofs: Proofs::default(),
            advice: KeptAdvice::default(),
            outlook: Outlook::default(),
            review: None,
            unasked_review: None,
            practice: None,
            checked_backup: None,
            events: Vec::new(),
        };
        app.load(recent, whole);
        app.fill_table();
        app
    }

    /// Stops the clock when the app is hidden or closed. Events wait for the next response.
    pub fn suspend(&mut self, now: Now) {
        self.advance(now);
        self.run_clock(false);
    }

    pub fn settings(&self) -> &Settings {
        self.player.settings()
    }

    pub fn log(&self) -> &Log {
        self.player.log()
    }

    fn advance(&mut self, now: Now) {
        // Time passing is no reason to save: the next move or pause stores it.
        self.own.clock.pass(now.monotonic_ms.saturating_sub(self.now.monotonic_ms));
        self.now = now;
    }

    fn stamp(&mut self) -> Stamp {
        self.player.stamp(self.now.unix_ms)
    }

    fn run_clock(&mut self, running: bool) {
        if self.practice.is_none() {
            self.own.run_clock(running);
            self.keep_play();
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

    /// The game in front of the player, which may be practice.
    fn play(&self) -> &Play {
        self.practice.as_ref().map_or(&self.own, |practice| &practice.play)
    }

    fn record(&self) -> &Record {
        self.log().record(self.seat.id).expect("the game on the table is in the log")
    }

    fn change_record(&mut self, change: impl FnOnce(&mut Record)) {
        let mut record = self.record().clone();
        change(&mut record);
        if record != *self.record() {
            self.player.put(self.seat.id, record);
        }
    }
}
