//! Every figure, worked out from the log in the order that games ended.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Aid, Balance, Id, Log, Mark, Outcome, Record, Reset, Stamp, Try};
use crate::{Date, Game, Passes};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub won: u64,
    pub lost: u64,
    pub never_winnable: u64,
    pub unfinished: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The sum over all wins but those that began with a link's moves, which no clock timed.
    pub winning_time_ms: u64,
    /// How many those are.
    #[serde(skip)]
    pub led_wins: u64,
    pub best_time_ms: Option<u64>,
    pub fewest_moves: Option<u32>,
    /// The games that hold those two records.
    #[serde(skip)]
    pub holders: [Option<Id>; 2],
}

/// The games whose figures are kept together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Group {
    pub game: Game,
    /// They were dealt from the player's own decks, with any limit on passes.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub own_deck: bool,
    #[serde(default)]
    #[ts(optional = nullable)]
    pub passes: Option<Passes>,
}

impl From<Game> for Group {
    fn from(game: Game) -> Group {
        Group { game, own_deck: false, passes: None }
    }
}

impl Record {
    pub fn group(&self) -> Group {
        let own_deck = self.has_own_deck();
        Group { game: self.game, own_deck, passes: self.passes.filter(|_| !own_deck) }
    }
}

/// How a day was first won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    pub moves: u32,
    pub elapsed_ms: u64,
    pub peeked: bool,
    pub aid: Aid,
}

/// A game that counts.
#[derive(Debug, Clone, Copy)]
pub struct Listed<'a> {
    pub id: Id,
    pub record: &'a Record,
    pub outcome: Outcome,
    /// When it ended, or was last played.
    pub at: Stamp,
}

impl Log {
    /// The games of one kind that have a move and that no Reset has cleared, the oldest first.
    pub fn listed(&self, game: Game) -> Vec<Listed<'_>> {
        let is_cleared = self.clears(game);
        let doubles = self.ended_since(game);
        let counts = |&(id, record): &(Id, &Record)| {
            !(record.in_balance || is_cleared(id, record) || doubles.contains(&id))
        };
        let mut games: Vec<Listed> = (self.records(game).filter(counts))
            .filter_map(|(id, record)| {
                record.outcome().map(|(outcome, at)| Listed { id, record, outcome, at })
            })
            .collect();
        games.sort_by_key(|listed| listed.at);
        games
    }

    pub fn listed_in(&self, group: Group) -> Vec<Listed<'_>> {
        let mut games = self.listed(group.game);
        games.retain(|it| it.record.group() == group);
        games
    }

    /// A game's usual group, and then each other that has been played.
    pub fn groups(&self, game: Game) -> Vec<Group> {
        let has_others = self.records(game).any(|(_, it)| it.group() != game.into());
        let listed = if has_others { self.listed(game) } else { Vec::new() };
        let played = listed.iter().map(|it| it.record.group());
        BTreeSet::from_iter(played.chain([game.into()])).into_iter().collect()
    }

    /// Tells whether a Reset has cleared a record of this game.
    pub(super) fn clears(&self, game: Game) -> impl Fn(Id, &Record) -> bool {
        let resets: Vec<_> = self.resets(game).map(|(_, reset)| reset).collect();
        move |id, record| {
            let has_it =
                |it: &Reset| it.ids.contains(&id) || !record.is_won() && it.unwon.contains(&id);
            resets.iter().any(|reset| record.current().at <= reset.at && has_it(reset))
        }
    }

    pub fn sets_records(&self, record: &Record) -> bool {
        !record.led && !record.has_own_deck() && !self.is_peeked(record)
    }

    /// Old formats gave a game no id, so one that is in progress in an old file and over in a
    /// later one comes as two. The first is known by its moves.
    pub(super) fn ended_since(&self, game: Game) -> BTreeSet<Id> {
        let mut inherited: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (id, early) in self.records(game).filter(|(_, it)| it.inherited) {
            inherited.entry(early.number).or_default().push((id, early));
        }
        let mut ended = BTreeSet::new();
        if !inherited.is_empty() {
            for (_, late) in self.records(game).filter(|(_, it)| !it.inherited) {
                let alike = inherited.get(&late.number).into_iter().flatten();
                ended.extend(alike.filter(|(_, early)| goes_on(early, late)).map(|&(id, _)| id));
            }
        }
        ended
    }

    /// The opening balances that count. One that begins inside another's list adds nothing to it.
    pub(crate) fn balances(&self, game: Game) -> Vec<(Id, &Balance)> {
        let all = self.marks.iter().filter_map(|(&id, mark)| match mark.as_ref() {
            Mark::Balance(balance) if balance.game == game => Some((id, balance)),
            _ => None,
        });
        let is_inside = |late: &Balance| {
            let later_games = |(_, early): (Id, &'_ Balance)| {
                early.listed.iter().skip(1).any(|id| Some(id) == late.listed.first())
            };
            all.clone().any(later_games)
        };
        let is_cleared = |id| self.resets(game).any(|(_, reset)| reset.ids.contains(&id));
        all.clone().filter(|&(id, balance)| !is_inside(balance) && !is_cleared(id)).collect()
    }

    pub fn figures(&self, group: impl Into<Group>) -> Figures {
        let (group, mut figures) = (group.into(), Figures::default());
        let mut balances = self.balances(group.game);
        balances.retain(|_| group == group.game.into());
        balances.sort_by_key(|(_, balance)| balance.until);
        let mut to_come = balances.iter().map(|&(_, balance)| balance).peekable();
        for listed in self.listed_in(group) {
            while let Some(balance) = to_come.next_if(|balance| balance.until <= listed.at) {
                figures.open_with(balance);
            }
            figures.count(listed, || self.sets_records(listed.record));
        }
        to_come.for_each(|balance| figures.open_with(balance));
        // An old file's records may be those of its listed games, which then hold them.
        for (_, balance) in balances {
            let [time, moves] = &mut figures.holders;
            beat(&mut figures.best_time_ms, time, balance.best_time_ms, None);
            beat(&mut figures.fewest_moves, moves, balance.fewest_moves, None);
        }
        figures
    }

    pub fn day_result(&self, game: Game, day: Date) -> Option<DayResult> {
        let record = self.record(Id::of_day(game, day)).filter(|record| record.is_won())?;
        let (win, peeked) = (record.current(), self.is_peeked(record));
        // An old format may have kept no more than that the day was won.
        (win.count > 0).then_some(DayResult {
            moves: win.count,
            elapsed_ms: win.elapsed_ms,
            peeked,
            aid: record.aid,
        })
    }

    pub fn is_day_won(&self, game: Game, day: Date) -> bool {
        self.record(Id::of_day(game, day)).is_some_and(Record::is_won)
    }

    /// For each day that was begun, the game that opening it shows: the one last played.
    pub fn days(&self, game: Game) -> BTreeMap<Date, (Id, &Record)> {
        let mut days = BTreeMap::new();
        for (id, record) in self.records(game).filter(|(_, record)| !record.led) {
            let Some(day) = record.day else { continue };
            let rank = |it: &Record| (it.outcome().is_some() || it.is_won(), it.current().at);
            let shown: &mut (Id, &Record) = days.entry(day).or_insert((id, record));
            if rank(record) > rank(shown.1) {
                *shown = (id, record);
            }
        }
        days
    }

    pub fn days_won(&self, game: Game) -> Vec<Date> {
        self.days(game).into_keys().filter(|&day| self.is_day_won(game, day)).collect()
    }
}

impl Figures {
    pub fn played(&self) -> u64 {
        self.won + self.lost + self.never_winnable + self.unfinished
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> Option<f64> {
        (self.won + self.lost > 0).then(|| self.won as f64 / (self.won + self.lost) as f64)
    }

    pub fn average_time_ms(&self) -> Option<u64> {
        self.winning_time_ms.checked_div(self.won - self.led_wins)
    }

    fn open_with(&mut self, balance: &Balance) {
        self.won += u64::from(balance.won);
        self.lost += u64::from(balance.lost);
        self.never_winnable += u64::from(balance.never_winnable);
        self.winning_time_ms = self.winning_time_ms.saturating_add(balance.winning_time_ms);
        self.streak = u64::from(balance.streak) + if balance.lost == 0 { self.streak } else { 0 };
        self.best_streak = self.best_streak.max(self.streak).max(balance.best_streak.into());
    }

    fn count(&mut self, Listed { id, record, outcome, .. }: Listed, is_fair: impl Fn() -> bool) {
        match outcome {
            Outcome::Unfinished => self.unfinished += 1,
            Outcome::NeverWinnable => self.never_winnable += 1,
            Outcome::Lost => (self.lost, self.streak) = (self.lost + 1, 0),
            Outcome::Won => {
                let (time, moves) = (record.current().elapsed_ms, record.current().count);
                (self.won, self.streak) = (self.won + 1, self.streak + 1);
                self.best_streak = self.best_streak.max(self.streak);
                match record.led {
                    true => self.led_wins += 1,
                    false => self.winning_time_ms = self.winning_time_ms.saturating_add(time),
                }
                let is_best = self.best_time_ms.is_none_or(|best| time < best)
                    || self.fewest_moves.is_none_or(|best| moves < best);
                // Asked last, since it takes a shuffle to name a deck.
                if is_best && is_fair() {
                    let [by_time, by_moves] = &mut self.holders;
                    beat(&mut self.best_time_ms, by_time, Some(time), Some(id));
                    beat(&mut self.fewest_moves, by_moves, Some(moves), Some(id));
                }
            }
        }
    }
}

fn goes_on(early: &Record, late: &Record) -> bool {
    let is_in_late = |start: &Try| {
        late.played().any(|it| match (&it.journal, &start.journal) {
            (Some(whole), Some(start)) => whole.starts_with(start),
            _ => it.count >= start.count && it.elapsed_ms >= start.elapsed_ms,
        })
    };
    late.has_cards_of(early)
        && late.current().at > early.current().at
        && early.played().all(is_in_late)
}

/// Lowers a record to `value` if that is better. A tie is no record.
fn beat<T: Ord + Copy>(
    best: &mut Option<T>,
    holder: &mut Option<Id>,
    value: Option<T>,
    by: Option<Id>,
) {
    if value.is_some_and(|value| best.is_none_or(|best| value < best)) {
        (*best, *holder) = (value, by);
    }
}
