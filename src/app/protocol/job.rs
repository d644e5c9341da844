//! Every search, as a value that a host runs on a thread or in a worker, and what it finds. The page
//! passes both on unread. No request searches by itself.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::adviser::{ADVICE_STATES, Advice, Judge, Seen, Weighing, advise, is_dead};
use crate::app::{Extras, Question};
use crate::player::{GameKey, Id};
use crate::review::{Analysis, Hindsight, Puzzle, advisers_win, is_winnable, made_up_puzzle};
use crate::solver::{self, Budget, LosingMove, SHORTEN_STATES, Verdict};
use crate::{Date, Deal, Game, Level, Move, Terms, dealing};

/// States for a first answer; each step of effort allows four times as many.
const FIRST_STATES: u64 = 1_000_000;
pub(crate) const MOST_EFFORT: u8 = 3;

/// How far back a number is looked for among the daily deals.
const DAYS_SEARCHED: usize = 32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Job {
    Pick {
        game: Game,
        #[serde(default)]
        terms: Terms,
        level: Level,
        seed: u32,
    },
    /// `named` is a number that was given with the day, and must be its deal's.
    Daily {
        game: Game,
        day: Date,
        named: Option<u32>,
        #[ts(type = "unknown")]
        extras: Extras,
    },
    /// Finds whether a number is that of a daily deal, up to the `latest` day.
    FindDay {
        game: Game,
        number: u32,
        latest: Date,
        #[ts(type = "unknown")]
        extras: Extras,
    },
    /// A question about the position that `moves` reach.
    Think {
        #[ts(type = "unknown")]
        asked: Asked,
        deal: Deal,
        moves: Vec<Move>,
        /// Moves already known to win from there, which only need shortening.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        win: Option<Vec<Move>>,
        effort: u8,
    },
    Advise {
        position: u32,
        #[ts(type = "unknown")]
        seen: Seen,
    },
    /// Finds whether the game is dead.
    Outlook {
        position: u32,
        #[ts(type = "unknown")]
        seen: Seen,
    },
    /// Judges the next few moves of a game.
    Analyse {
        #[ts(type = "unknown")]
        game: GameKey,
        deal: Deal,
        moves: Vec<Move>,
        #[ts(type = "unknown")]
        so_far: Analysis,
    },
    LookBack {
        #[ts(type = "unknown")]
        game: GameKey,
        deal: Deal,
    },
    /// The adviser plays a whole deal.
    PlayOut {
        position: u32,
        deal: Deal,
    },
    /// Finds which of these deals could never be won.
    Prove {
        deals: Vec<(Id, Deal)>,
    },
    MakePuzzle {
        game: Game,
        seed: u32,
    },
    Weigh {
        position: u32,
        of: Weighs,
        #[ts(type = "unknown")]
        seen: Seen,
        moves: Vec<Move>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Finding {
    Picked {
        deal: Deal,
        #[ts(type = "unknown")]
        extras: Extras,
    },
    /// The search for a deal ended with none.
    NoDeal,
    /// The number that was given with a day is not its deal's.
    WrongNumber,
    Thought {
        #[ts(type = "unknown")]
        asked: Asked,
        #[ts(type = "unknown")]
        thought: Thought,
    },
    Advised {
        position: u32,
        #[ts(type = "unknown")]
        advice: Advice,
        is_dead: bool,
    },
    Outlook {
        position: u32,
        is_dead: bool,
    },
    Analysed {
        #[ts(type = "unknown")]
        game: GameKey,
        #[ts(type = "unknown")]
        analysis: Analysis,
    },
    LookedBack {
        #[ts(type = "unknown")]
        game: GameKey,
        hindsight: Hindsight,
    },
    /// The length of its win, if it won.
    PlayedOut {
        position: u32,
        moves: Option<usize>,
    },
    /// Each game, and whether its deal could never be won.
    Proved {
        proofs: Vec<(Id, bool)>,
    },
    MadePuzzle {
        #[ts(type = "unknown")]
        puzzle: Option<Puzzle>,
    },
    Weighed {
        position: u32,
        of: Weighs,
        moves: Vec<Move>,
        #[ts(type = "unknown")]
        weighing: Weighing,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Weighs {
    /// A move that has not been made.
    Idea,
    /// The moves made in practice or a puzzle.
    Attempt,
}

/// A question, and the position at which it was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub question: Question,
    pub position: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Thought {
    /// `line` wins after `from` moves of the game, and any move played since then lost it.
    Wins {
        from: u32,
        line: Vec<Move>,
    },
    /// There is no win after `from` moves.
    Lost {
        from: u32,
    },
    Unknown,
}

impl Job {
    /// `None` if it was cancelled.
    pub fn run(&self, cancelled: &dyn Fn() -> bool) -> Option<Finding> {
        let finding = match *self {
            Job::Pick { game, terms, level, seed } => {
                dealing::pick(game.rules().on(terms), level, seed.into(), cancelled).map_or(
                    Finding::NoDeal,
                    |number| {
                        let deal = Deal { level: Some(level), ..Deal::numbered(game, number) };
                        Finding::Picked { deal, extras: Extras { terms, ..Extras::default() } }
                    },
                )
            }
            Job::Daily { game, day, named, ref extras } => match dealing::daily(game, day) {
                None => Finding::NoDeal,
                Some(number) if named.is_some_and(|named| named != number) => Finding::WrongNumber,
                Some(number) => picked(game, number, Some(day), extras),
            },
            Job::FindDay { game, number, latest, ref extras } => {
                let mut days =
                    latest.and_earlier().take(DAYS_SEARCHED).take_while(|_| !cancelled());
                let day = days.find(|&day| dealing::daily(game, day) == Some(number));
                picked(game, number, day, extras)
            }
            Job::Think { asked, deal, ref moves, ref win, effort } => {
                let thought = think(asked.question, deal, moves, win.clone(), effort, cancelled);
                Finding::Thought { asked, thought: thought.unwrap_or(Thought::Unknown) }
            }
            Job::Advise { position, ref seen } => {
                let advice = advise(seen, ADVICE_STATES, cancelled)?;
                let is_dead = advice.best.is_none() && is_dead(seen);
                Finding::Advised { position, advice, is_dead }
            }
            Job::Outlook { position, ref seen } => {
                Finding::Outlook { position, is_dead: is_dead(seen) }
            }
            Job::Analyse { game, deal, ref moves, ref so_far } => {
                let mut analysis = so_far.clone();
                analysis.advance(&deal.table(), moves, cancelled)?;
                Finding::Analysed { game, analysis }
            }
            Job::LookBack { game, deal } => {
                Finding::LookedBack { game, hindsight: Hindsight::of(&deal.table(), cancelled)? }
            }
            Job::PlayOut { position, deal } => {
                Finding::PlayedOut { position, moves: advisers_win(&deal.table(), cancelled)? }
            }
            Job::Prove { ref deals } => {
                let is_lost = |deal: Deal| is_winnable(&deal.table(), cancelled) == Some(false);
                Finding::Proved {
                    proofs: deals.iter().map(|&(id, it)| (id, is_lost(it))).collect(),
                }
            }
            Job::MakePuzzle { game, seed } => {
                Finding::MadePuzzle { puzzle: made_up_puzzle(game, seed, cancelled) }
            }
            Job::Weigh { position, of, ref seen, ref moves } => {
                let weighing = Judge::new(cancelled).weigh(seen, moves)?;
                Finding::Weighed { position, of, moves: moves.clone(), weighing }
            }
        };
        (!cancelled()).then_some(finding)
    }
}

fn picked(game: Game, number: u32, day: Option<Date>, extras: &Extras) -> Finding {
    Finding::Picked { deal: Deal { day, ..Deal::numbered(game, number) }, extras: extras.clone() }
}

/// `None` if nothing was proved.
fn think(
    question: Question,
    deal: Deal,
    moves: &[Move],
    win: Option<Vec<Move>>,
    effort: u8,
    cancelled: &dyn Fn() -> bool,
) -> Option<Thought> {
    let (states, now) = (FIRST_STATES << (2 * effort.min(MOST_EFFORT)), moves.len() as u32);
    let (from, mut line) = match (question, win) {
        // It solves several positions.
        (Question::Mistake, _) => {
            match solver::losing_move(&deal.table(), moves, Budget::states(3 * states), cancelled) {
                LosingMove::Winnable { line } => (now, line),
                LosingMove::Lost { at, line } => (at, line),
                LosingMove::NeverWinnable => return Some(Thought::Lost { from: 0 }),
                LosingMove::Unknown => return None,
            }
        }
        (_, Some(win)) => (now, win),
        _ => match solver::solve(&deal.after(moves)?, Budget::states(states), cancelled).verdict {
            Verdict::Winnable(line) => (now, line),
            Verdict::Unwinnable => return Some(Thought::Lost { from: now }),
            Verdict::Unknown => return None,
        },
    };
    if question.needs_a_short_line() {
        let table = deal.after(&moves[..from as usize])?;
        line = solver::shorten(&table, &line, Budget::states(SHORTEN_STATES), cancelled);
    }
    Some(Thought::Wins { from, line })
}
