//! What formats 1 and 2 kept for one game, as they kept it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::limits::LONGEST_TIME_MS;
use crate::packed::{card, unpack_turns};
use crate::play::shortest_journal;
use crate::player::{Aid, KeptReview, Record, Try, Waiting};
use crate::storage::Part;
use crate::storage::fields::{Fields, Flaws, room_for, rows_in};
use crate::storage::read::checked;
use crate::{Card, Date, Deal, Game, Move};

pub(super) const KEYS: &str = "regular daily dailies statistics shelf coached beforeReset daysWon \
    dayResults proofs excused reviews puzzles";

/// No list of games was longer.
const LONGEST_LIST: usize = 200;
/// A century of days. Each becomes a record, which takes far more memory than its date.
const MOST_DAYS: usize = 36_525;

#[derive(Default)]
pub(super) struct Ledger {
    /// The regular game, and the daily deal.
    pub slots: [Option<Slot>; 2],
    pub dailies: Vec<Packed>,
    pub ended: Ended,
    pub before_reset: Option<Ended>,
    pub coached: Vec<u32>,
    pub days_won: BTreeSet<Date>,
    pub day_results: BTreeMap<Date, DayResult>,
    pub proofs: Vec<(u32, bool)>,
    pub reviews: Vec<KeptReview>,
    pub puzzles: Vec<Waiting>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Ended {
    pub statistics: Statistics,
    /// Newest first.
    pub shelf: Vec<Shelved>,
    pub excused: Excused,
    /// Those that could still be taken back, and that `statistics` had yet to count.
    pub open_losses: Vec<Counted>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Statistics {
    pub won: u32,
    pub lost: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub winning_time_ms: u64,
    // Required though they may be null: a garbled key must not read as "no record yet".
    #[serde(deserialize_with = "Option::deserialize")]
    pub best_time_ms: Option<u64>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub fewest_moves: Option<u32>,
    /// Newest first.
    pub recent: Vec<Counted>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Counted {
    pub deal: Deal,
    pub won: bool,
    pub coached: bool,
    pub moves: u32,
    pub elapsed_ms: u64,
    pub ended_at: u64,
}

/// Losses on deals that could never be won, and that had left `recent`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Excused {
    pub losses: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DayResult {
    pub moves: u32,
    pub elapsed_ms: u64,
    #[serde(default)]
    pub coached: bool,
    #[serde(default)]
    pub aid: Aid,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Shelved {
    pub game: Packed,
    pub ending: Ending,
    pub left_at: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Ending {
    Won,
    GivenUp,
    Restarted,
    SetAside,
}

#[derive(Deserialize)]
pub(super) struct Slot {
    pub play: Saved,
    pub replaced: Option<Replaced>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Replaced {
    pub play: Saved,
    pub given_up_at: Option<u64>,
}

/// A game with its moves, in either of the two encodings.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub deal: Deal,
    pub played: Try,
    pub coached: bool,
    pub aid: Aid,
}

#[derive(Deserialize)]
#[serde(try_from = "SavedFields")]
pub(super) struct Saved(pub Snapshot);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedFields {
    deal: Deal,
    moves: Vec<Move>,
    #[serde(default)]
    joined: BTreeSet<usize>,
    cursor: usize,
    move_count: u32,
    elapsed_ms: u64,
    held_back: Vec<Card>,
    coached: bool,
    #[serde(default)]
    aid: Aid,
}

impl TryFrom<SavedFields> for Saved {
    type Error = String;

    /// A game on a table must replay.
    fn try_from(saved: SavedFields) -> Result<Saved, String> {
        let SavedFields { deal, move_count: count, elapsed_ms, coached, aid, .. } = saved;
        let undone = saved.moves.len().checked_sub(saved.cursor);
        let undone = undone.filter(|_| elapsed_ms <= LONGEST_TIME_MS);
        let turns = (0..).zip(&saved.moves).map(|(at, &next)| (next, saved.joined.contains(&at)));
        let undone = undone.ok_or("its counters do not match its moves")?;
        let journal = Some(shortest_journal(turns, undone, saved.held_back.into_iter()));
        let won = deal.table().is_won_by(&saved.moves);
        let played = Try { count, elapsed_ms, won, journal, ..Try::default() };
        Record::new(deal, played.clone()).replay(&played).map_err(|why| why.to_string())?;
        Ok(Saved(Snapshot { deal, played, coached, aid }))
    }
}

#[derive(Deserialize)]
#[serde(from = "PackedFields")]
pub(super) struct Packed(pub Snapshot);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PackedFields {
    deal: Deal,
    moves: String,
    move_count: u32,
    elapsed_ms: u64,
    #[serde(default)]
    undone: usize,
    #[serde(default)]
    held_back: String,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    coached: bool,
    #[serde(default)]
    aid: Aid,
}

impl From<PackedFields> for Packed {
    /// One whose moves cannot be read keeps its result.
    fn from(packed: PackedFields) -> Packed {
        let PackedFields { deal, move_count: count, undone, won, coached, aid, .. } = packed;
        let turns = unpack_turns(&packed.moves).filter(|turns| undone <= turns.len());
        let held_back = packed.held_back.bytes().filter_map(card);
        let journal = turns.map(|turns| shortest_journal(turns.into_iter(), undone, held_back));
        let elapsed_ms = packed.elapsed_ms.min(LONGEST_TIME_MS);
        let played = Try { count, elapsed_ms, won, journal, ..Try::default() };
        Packed(Snapshot { deal, played, coached, aid })
    }
}

impl Ledger {
    /// Leaves out each key that is unsound, and notes its part.
    pub fn read(fields: &Fields, game: Game, version: u64, flaws: &mut Flaws) -> Ledger {
        let mut reader = Reader { fields, flaws };
        let slots = [(false, "regular"), (true, "daily")].map(|(daily, key)| {
            let fits = |Saved(it): &Saved| (it.deal.game, it.deal.day.is_some()) == (game, daily);
            reader.read(Part::SavedGame { game, daily }, key, |slot: &Option<Slot>| {
                slot.iter()
                    .all(|slot| fits(&slot.play) && slot.replaced.iter().all(|it| fits(&it.play)))
            })
        });
        let (figures, days) = (Part::Statistics { game }, Part::DaysWon { game });
        let mut ledger = Ledger { slots, ..Ledger::default() };
        ledger.ended.statistics =
            reader.read(figures, "statistics", |it: &Statistics| it.is_sound(game));
        ledger.days_won = reader.read(days, "daysWon", |it: &BTreeSet<Date>| it.len() <= MOST_DAYS);
        if version == 1 {
            return ledger;
        }
        ledger.dailies =
            reader.read(Part::SavedGame { game, daily: true }, "dailies", |all: &Vec<Packed>| {
                all.len() <= LONGEST_LIST
                    && all.iter().all(|it| it.0.deal.game == game && it.0.deal.day.is_some())
            });
        ledger.ended.shelf = reader.read(figures, "shelf", |it: &Vec<Shelved>| is_sound(it, game));
        ledger.ended.excused = reader.read(figures, "excused", |_| true);
        ledger.before_reset = reader.read(figures, "beforeReset", |cleared: &Option<Ended>| {
            cleared.iter().all(|it| {
                it.statistics.is_sound(game)
                    && is_sound(&it.shelf, game)
                    && are_sound(&it.open_losses, game)
            })
        });
        ledger.coached =
            reader.read(figures, "coached", |it: &Vec<u32>| it.len() <= 5 * LONGEST_LIST);
        ledger.proofs = reader.read(figures, "proofs", |_| true);
        ledger.reviews = reader.read(figures, "reviews", |it: &Vec<_>| it.len() <= LONGEST_LIST);
        ledger.puzzles = reader.read(figures, "puzzles", |all: &Vec<Waiting>| {
            all.iter().all(|it| it.puzzle.deal.game == game && it.changed == 0)
        });
        ledger.day_results = reader.read(days, "dayResults", |all: &BTreeMap<Date, DayResult>| {
            all.values().all(|result| result.elapsed_ms <= LONGEST_TIME_MS)
        });
        ledger
    }
}

struct Reader<'a> {
    fields: &'a Fields<'a>,
    flaws: &'a mut Flaws,
}

impl Reader<'_> {
    fn read<T: DeserializeOwned + Default>(
        &mut self,
        part: Part,
        key: &str,
        is_sound: impl Fn(&T) -> bool,
    ) -> T {
        let room = room_for(self.fields.text(key).map_or(0, rows_in));
        let read = room.and_then(|()| self.fields.read(key));
        self.flaws.note(part, checked(read, is_sound)).unwrap_or_default()
    }
}

impl Statistics {
    /// Whether play could have produced these figures.
    fn is_sound(&self, game: Game) -> bool {
        self.streak <= self.best_streak
            && self.best_streak <= self.won
            && self.winning_time_ms.max(self.best_time_ms.unwrap_or(0)) <= LONGEST_TIME_MS
            && are_sound(&self.recent, game)
    }
}

fn are_sound(results: &[Counted], game: Game) -> bool {
    results.len() <= LONGEST_LIST
        && results
            .iter()
            .all(|it| it.deal.game == game && it.elapsed_ms.max(it.ended_at) <= LONGEST_TIME_MS)
}

fn is_sound(shelf: &[Shelved], game: Game) -> bool {
    shelf.len() <= LONGEST_LIST
        && shelf.iter().all(|it| it.game.0.deal.game == game && it.left_at <= LONGEST_TIME_MS)
}
