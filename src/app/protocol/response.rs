//! What a request returns: the whole view, what happened on the way, and any answer.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Job};
use crate::app::{
    BackupSummary, CalendarDay, DraftPile, Overview, PeekSays, Pointer, Position, Progress,
    RecentGame, ReviewView, Tally, View, Way, Weighed,
};
use crate::assist::Obstacle;
use crate::{Card, Date, Move, Reason};

#[derive(Debug, Clone, Serialize, TS)]
pub struct Response {
    pub view: View,
    pub events: Vec<Event>,
    pub answer: Option<Answer>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Answer {
    /// Run it off the ui thread, and hand what it finds to `conclude`.
    Job {
        job: Job,
    },
    /// The cards have moved since the job was given out.
    Outrun,
    Hint {
        pointer: Pointer,
        reason: Reason,
    },
    /// Hint has nothing, or the game is known to be dead. Unless it is, `advise` may show a way.
    Stuck {
        other_moves: bool,
    },
    /// The way being followed, or else the best, comes first. With none, the adviser found no way
    /// on, and the view says whether it proved that there is none.
    Advice {
        /// Of the position, whichever way is being followed.
        chance: f64,
        ways: Vec<Way>,
        /// There are none because it is proved that nothing wins, though cards may still move.
        is_lost: bool,
        /// A move that would turn up a card at once, if the best way does not make it.
        passed_up: Option<Weighed>,
        /// What `why_not` can be asked about.
        moves: Vec<Pointer>,
    },
    Weighed {
        weighed: Weighed,
    },
    Peek {
        says: PeekSays,
    },
    Position {
        position: Position,
    },
    Overview {
        games: Vec<Overview>,
    },
    /// A backup has been checked. It would add `new_games`, and bring `changed_games` further on.
    /// With `brings_settings` it does so unasked, since the player has no games.
    Backup {
        current: BackupSummary,
        afterwards: BackupSummary,
        new_games: usize,
        changed_games: usize,
        brings_settings: bool,
    },
    /// A deck as far as it has been entered, with the cards that it lacks or has too many of.
    Draft {
        piles: Vec<DraftPile>,
        cards: Vec<Card>,
        missing: Vec<Card>,
        extra: Vec<Card>,
    },
    /// The query of a link.
    Link {
        query: String,
    },
    /// While there is a job, its finding leads to a fuller answer.
    Review {
        review: Box<ReviewView>,
        job: Option<Job>,
    },
    Progress {
        progress: Progress,
    },
    /// `is_learned` if the player knows this rule, and need not be told.
    Refused {
        obstacle: Obstacle,
        is_learned: bool,
    },
    Moves {
        moves: Vec<Move>,
    },
    /// How many moves the adviser took to win the deal, if it did.
    AdviserPlayed {
        moves: Option<usize>,
    },
    /// None could be made this time.
    NoPuzzle,
    /// Newest first, out of `total`. `cleared` is what `take_back_reset` would bring back.
    RecentGames {
        total: usize,
        games: Vec<RecentGame>,
        cleared: Option<Tally>,
    },
    /// The days that were begun or won. No day after `latest_day` is offered.
    Calendar {
        #[ts(as = "BTreeMap<String, CalendarDay>")]
        days: BTreeMap<Date, CalendarDay>,
        latest_day: Date,
        /// Of today's deal, once it has been won.
        number: Option<u32>,
        streak: u32,
    },
    /// How things are, and how they would be after `take_back_import` and after `redo_import`.
    Imports {
        current: BackupSummary,
        before_import: Option<BackupSummary>,
        taken_back: Option<BackupSummary>,
    },
}

impl From<Job> for Answer {
    fn from(job: Job) -> Answer {
        Answer::Job { job }
    }
}
