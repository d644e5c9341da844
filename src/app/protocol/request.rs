//! Everything that a host can ask for.
//!
//! A new request is a variant here and an arm of `App::respond`. No host needs to change.

use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Error, Finding};
use crate::app::{Along, Question};
use crate::player::{Group, Id, Outcome};
use crate::{Card, Date, Game, Move, Pile};

/// In JSON, an object whose `command` is the request's name.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Request {
    /// Changes nothing. Its answer is a job if a link or the launch is waiting for a deal.
    View,
    /// Stops the clock, and answers as `view` does.
    Pause,
    Resume,

    Play {
        r#move: Move,
    },
    /// Takes back a move with all that the game then played by itself. It counts as one move.
    Undo,
    Redo,
    /// Undoes or redoes until `to` moves have been played.
    Rewind {
        to: u32,
    },
    /// Sends home every card that is safe, as one turn.
    SendHome,
    Finish,
    /// With expert hints, the same as `advise`.
    Hint,
    /// Tells why a card cannot go `to` a pile, or with none why it cannot move. Where faces repeat,
    /// `id` says which it is.
    Explain {
        card: Card,
        #[ts(optional)]
        id: Option<u8>,
        #[ts(optional)]
        to: Option<Pile>,
    },
    /// The moves that stand, for a bug report.
    PlayedMoves,
    /// Shows another position, and leaves the game as it is. `at` counts moves from the deal.
    Look {
        along: Along,
        #[ts(optional)]
        at: Option<u32>,
    },

    /// Deals at the level in the settings, which takes a job. With no `game`, it returns instead
    /// to a game that waits out of sight behind a daily deal or practice.
    NewDeal {
        #[ts(optional)]
        game: Option<Game>,
    },
    /// Opens a game as it was left, or one of its deals, which may take a job. Each value is text,
    /// as typed or linked. `text` is anything pasted, and `game` is then assumed if it names none.
    Open {
        #[ts(optional)]
        game: Option<String>,
        #[ts(optional)]
        deal: Option<String>,
        #[ts(optional)]
        day: Option<String>,
        #[ts(optional)]
        text: Option<String>,
    },
    /// Lays out the player's own cards, on the terms in the settings.
    OpenDeck {
        game: Game,
        text: String,
    },
    /// Tells how some of a deck's cards would lie, and which are left.
    CheckDeck {
        game: Game,
        text: String,
    },
    Restart,
    /// Brings back the game that New game, Restart or opening a deal replaced.
    TakeBack,
    /// Brings back a game that is not won, and takes any loss back. `earlier` counts its tries
    /// back from the last.
    ResumeGame {
        id: Id,
        #[ts(optional)]
        earlier: Option<usize>,
    },
    /// Opens the deal of one of the recent games.
    DealAgain {
        id: Id,
    },
    /// Gives what a link needs to open this game on another device.
    ContinueLink,

    ChangeSettings {
        #[ts(type = "Partial<Settings>")]
        changes: Map<String, Value>,
    },
    /// The welcome's choice. Helpful turns on winnable deals, expert hints and early finish.
    ChooseStyle {
        helpful: bool,
    },

    /// `today` is the player's own date, which the engine has no way to know.
    Overview {
        today: Date,
    },
    Calendar {
        game: Game,
        today: Date,
    },
    /// The latest `count` of them, or 50.
    RecentGames {
        #[serde(flatten)]
        group: Group,
        #[ts(optional)]
        only: Option<Outcome>,
        #[ts(optional)]
        count: Option<usize>,
    },
    /// Gives the job that finds which games that were given up could never be won, if any has yet
    /// to be tried. Its `conclude` answers with the next such job.
    Prove,
    Progress {
        #[serde(flatten)]
        group: Group,
    },
    ResetStatistics {
        game: Game,
    },
    /// Brings back what `reset_statistics` cleared, and keeps all that was played since.
    TakeBackReset {
        game: Game,
    },
    /// Adds the backup last given to `App::check_backup`, and with `settings` takes its settings.
    Import {
        #[ts(optional)]
        settings: Option<bool>,
    },
    /// Takes away what the latest import added, but for what has been played since.
    TakeBackImport,
    /// Brings back the import last taken back, or what an import once replaced.
    RedoImport,
    /// Tells what `take_back_import` and `redo_import` would bring.
    Imports,

    /// Asks the adviser. The answer is its advice, or a job that leads to it.
    Advise,
    /// Plays the next move of one of the ways that `advise` last gave, counted from 0.
    FollowAdvice {
        way: usize,
    },
    /// Gives the job that weighs a move against the best, without making it.
    WhyNot {
        r#move: Move,
    },
    /// Gives the job that finds whether the game is dead, unless the view already says.
    Outlook,
    /// Once a game is won: a job in which the adviser plays the same deal.
    ChallengeAdviser,
    /// A question that peeks. `effort` starts at 0; each step thinks several times longer.
    Ask {
        question: Question,
        effort: u8,
    },
    /// Plays the winning move that `ask` gave.
    Follow,

    /// Opens the review of a recent game, or with no `id` of the game on the table.
    Review {
        #[ts(optional)]
        id: Option<Id>,
    },
    /// Tells of the open review again, as after practice or a job that was cut short.
    ReviewAgain,
    /// Gives the next job for a game that has ended with no review, if there is one.
    ReviewUnasked,
    /// The position after `at` moves of the reviewed game.
    ReviewPosition {
        at: usize,
    },
    /// Puts that position on the table, for practice.
    Practise {
        at: usize,
    },
    /// Brings the player's own game back after practice or a puzzle.
    LeavePractice,
    /// Puts a puzzle on the table. If none is waiting, the answer is a job that makes one.
    NextPuzzle {
        #[ts(optional)]
        game: Option<Game>,
    },
    /// Gives the job that weighs the player's moves in practice or a puzzle, if they need it.
    WeighAttempt,
    /// Ends the puzzle, which counts as missing it.
    GiveUpPuzzle,
    /// Once a puzzle is over, leaves this many moves of its answer on the table.
    PlayAnswer {
        moves: usize,
    },

    /// Hands in what a job found.
    Conclude {
        finding: Finding,
    },
}

impl Request {
    /// Reads a request from its name and its JSON arguments.
    pub fn parse(name: &str, arguments: Value) -> Result<Request, Error> {
        let mut fields = match arguments {
            Value::Object(fields) => fields,
            Value::Null => Map::new(),
            _ => return Err(Error::malformed("the arguments are not a JSON object")),
        };
        fields.insert("command".into(), name.into());
        serde_json::from_value(fields.into()).map_err(Error::malformed)
    }
}
