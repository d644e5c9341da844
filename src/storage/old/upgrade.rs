//! From one game's ledger to records. Each id comes from what the file holds, so the same file gives
//! the same ids wherever it is read, and two files of one device agree on the games that they share.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::ledger::{Counted, DayResult, Ended, Ending, Ledger, Saved, Shelved, Slot, Snapshot};
use crate::limits::LONGEST_TIME_MS;
use crate::player::{
    Balance, GameKey, Id, Log, Mark, Outcome, Record, Reset, Seat, Stamp, Standing, Try, Waiting,
};
use crate::{Date, Deal, Game};

/// A game's moves, wherever they were kept.
struct Loose {
    snapshot: Snapshot,
    left_at: Option<u64>,
    /// The same game went on from the deal.
    was_restarted: bool,
    /// The record that it has become a try of.
    owner: Option<Id>,
}

struct Upgrade<'a> {
    log: &'a mut Log,
    game: Game,
    /// The oldest first.
    loose: Vec<Loose>,
    latest: Stamp,
}

/// Returns the seats of the regular game and the daily deal.
pub(super) fn into(log: &mut Log, game: Game, mut ledger: Ledger) -> [Option<Seat>; 2] {
    let mut upgrade = Upgrade { log, game, loose: Vec::new(), latest: 0 };
    let mut cleared = ledger.before_reset.take();
    for ended in cleared.iter_mut().chain([&mut ledger.ended]) {
        upgrade.loose.extend(ended.shelf.drain(..).rev().map(Loose::shelved));
    }
    let day_on_table = ledger.slots[1].as_ref().map(|slot| slot.play.0.deal.day);
    let other_days = ledger.dailies.drain(..).rev().map(|packed| packed.0);
    upgrade.loose.extend(other_days.filter(|it| Some(it.deal.day) != day_on_table).map(Loose::of));
    let slots = std::mem::take(&mut ledger.slots);
    let places = slots.map(|slot| Some(upgrade.clear_slot(slot?, &mut ledger.ended)));

    let cleared = cleared.map(|cleared| (upgrade.count(&cleared, &ledger), upgrade.latest));
    upgrade.count(&ledger.ended, &ledger);
    upgrade.keep_days_won(&ledger);
    upgrade.keep_the_rest();
    if let Some((ids, at)) = cleared {
        let id = Id::of(format_args!("reset {game} {:?}", ids.first()));
        let unwon = <_>::default();
        let reset = Reset { changed: at, is_taken_back: false, at, game, ids, unwon };
        upgrade.mark(id, Mark::Reset(reset));
    }
    upgrade.annotate(ledger);
    places.map(|place| upgrade.seat(place?))
}

impl Loose {
    fn of(snapshot: Snapshot) -> Loose {
        Loose { snapshot, left_at: None, was_restarted: false, owner: None }
    }

    fn shelved(Shelved { game, ending, left_at }: Shelved) -> Loose {
        let was_restarted = ending == Ending::Restarted;
        Loose { left_at: Some(left_at), was_restarted, ..Loose::of(game.0) }
    }

    fn has(&self, deal: Deal, won: bool, moves: u32, elapsed_ms: u64) -> bool {
        let Snapshot { deal: own, played, .. } = &self.snapshot;
        (*own, played.won, played.count, played.elapsed_ms) == (deal, won, moves, elapsed_ms)
    }
}

impl Upgrade<'_> {
    /// Returns the places in `loose` of the slot's game, and of any that it replaced.
    fn clear_slot(
        &mut self,
        Slot { play: Saved(play), replaced }: Slot,
        ended: &mut Ended,
    ) -> (usize, Option<usize>) {
        let replaced = replaced.map(|replaced| {
            let Snapshot { deal, ref played, coached, .. } = replaced.play.0;
            let (moves, elapsed_ms) = (played.count, played.elapsed_ms);
            let left_at = replaced.given_up_at.map(|at| at.min(LONGEST_TIME_MS));
            let loss =
                |ended_at| Counted { deal, won: false, coached, moves, elapsed_ms, ended_at };
            ended.open_losses.extend(left_at.map(loss));
            ended.open_losses.sort_by_key(|loss| loss.ended_at);
            let was_restarted = left_at.is_none() && deal == play.deal;
            self.loose.push(Loose { left_at, was_restarted, ..Loose::of(replaced.play.0) });
            self.loose.len() - 1
        });
        self.loose.push(Loose::of(play));
        (self.loose.len() - 1, replaced)
    }

    /// Makes a record of each listed result, and a balance of the totals before them.
    fn count(&mut self, ended: &Ended, ledger: &Ledger) -> BTreeSet<Id> {
        let Ended { statistics, excused, open_losses, .. } = ended;
        let results: Vec<&Counted> = statistics.recent.iter().rev().chain(open_losses).collect();
        let listed: Vec<Id> =
            results.iter().map(|result| self.keep_result(result, ledger)).collect();

        let wins = statistics.recent.iter().filter(|result| result.won);
        let (won, all) = (wins.clone().count() as u32, statistics.recent.len() as u32);
        let older_losses = statistics.lost.saturating_sub(all - won);
        let never_winnable = excused.losses.min(older_losses);
        let balance = Balance {
            game: self.game,
            until: listed
                .first()
                .and_then(|&id| self.log.record(id)?.outcome())
                .map_or(0, |it| it.1),
            won: statistics.won.saturating_sub(won),
            lost: older_losses - never_winnable,
            never_winnable,
            streak: if won == all { statistics.streak.saturating_sub(won) } else { 0 },
            best_streak: statistics.best_streak.max(excused.best_streak),
            winning_time_ms: (statistics.winning_time_ms)
                .saturating_sub(wins.map(|win| win.elapsed_ms).sum()),
            best_time_ms: statistics.best_time_ms,
            fewest_moves: statistics.fewest_moves,
            listed,
        };
        let mut ids: BTreeSet<Id> = balance.listed.iter().copied().collect();
        if statistics.won > 0 || statistics.lost > 0 {
            let Balance { game, won, lost, winning_time_ms: time, .. } = balance;
            let first = balance.listed.first();
            let id = Id::of(format_args!("balance {game} {first:?} {won} {lost} {time}"));
            ids.insert(id);
            self.mark(id, Mark::Balance(balance));
        }
        ids
    }

    fn keep_result(&mut self, result: &Counted, ledger: &Ledger) -> Id {
        let Counted { deal, won, coached, moves, elapsed_ms, ended_at } = *result;
        // The list is in the order that games ended, whatever the system's clock said.
        let at = ended_at.max(self.latest + 1).min(LONGEST_TIME_MS);
        self.latest = at;
        let is_first_win = |day: &Date| {
            let first = ledger.day_results.get(day);
            first.is_none_or(|first| (first.moves, first.elapsed_ms) == (moves, elapsed_ms))
        };
        let day = deal.day.filter(|day| won && is_first_win(day));
        let name = format!("{} {:?} {ended_at} {moves} {elapsed_ms}", deal.game, deal.number());
        let others = (0..).map(|copy| Id::of(format_args!("result {name} {copy}")));
        let mut ids = day.map(|day| Id::of_day(deal.game, day)).into_iter().chain(others);
        let id = ids.find(|&id| self.log.record(id).is_none()).expect("the ids do not end");

        let last =
            Try { at, lag: at - ended_at, won, count: moves.max(1), elapsed_ms, ..Try::default() };
        // A game that is still on a table is no loss, however like one it looks.
        let is_its = |it: &Loose| {
            it.owner.is_none()
                && (won || it.left_at.is_some())
                && it.has(deal, won, moves, elapsed_ms)
        };
        let at_that_time =
            self.loose.iter().position(|it| is_its(it) && it.left_at == Some(ended_at));
        let mut record = match at_that_time.or_else(|| self.loose.iter().position(is_its)) {
            Some(place) => self.gather(id, place, last),
            None => Record::new(deal, last),
        };
        record.standing = (!won).then_some(Standing(at, Some(at), false));
        self.keep(id, record, coached);
        id
    }

    /// The record of a snapshot, with the tries before it. `last` says when it was last played.
    fn gather(&mut self, id: Id, place: usize, last: Try) -> Record {
        let Snapshot { deal, aid, played, .. } = self.loose[place].snapshot.clone();
        let same_deal = self.loose[..place].iter_mut().rev().filter(|it| it.snapshot.deal == deal);
        let mut earlier = Vec::new();
        for loose in same_deal.take_while(|it| it.was_restarted && it.owner.is_none()) {
            loose.owner = Some(id);
            let at = loose.left_at.unwrap_or(Stamp::MAX).min(last.at.saturating_sub(1));
            earlier.insert(0, Try { at, ..loose.snapshot.played.clone() });
        }
        self.loose[place].owner = Some(id);
        let begun = earlier.len() as Stamp;
        let mut record = Record::new(deal, Try { begun, journal: played.journal, ..last });
        (0..).zip(earlier).for_each(|(begun, it)| record.add(Try { begun, ..it }));
        record.aid = aid;
        record
    }

    /// The days whose wins had left the list.
    fn keep_days_won(&mut self, ledger: &Ledger) {
        for &day in &ledger.days_won {
            let id = Id::of_day(self.game, day);
            let result = ledger.day_results.get(&day).copied().unwrap_or_default();
            if let Some(record) = self.log.games.get_mut(&id) {
                Arc::make_mut(record).aid = record.aid.max(result.aid);
                continue;
            }
            let DayResult { moves: count, elapsed_ms, coached, aid } = result;
            let win = Try { won: true, count, elapsed_ms, ..Try::default() };
            let is_its = |it: &Loose| {
                let deal = it.snapshot.deal;
                deal.day == Some(day) && it.has(deal, true, count, elapsed_ms)
            };
            let mut record = match self.loose.iter().position(is_its) {
                Some(place) => self.gather(id, place, win),
                None => {
                    let mut record = Record::new(Deal::numbered(self.game, 0), win);
                    (record.number, record.day) = (None, Some(day));
                    record
                }
            };
            (record.in_balance, record.aid) = (true, aid);
            self.keep(id, record, coached);
        }
    }

    /// The games that were not over, and the second copies of wins. The newest gathers its tries.
    fn keep_the_rest(&mut self) {
        let latest = self.loose.iter().filter_map(|it| it.left_at).fold(self.latest, Stamp::max);
        for place in (0..self.loose.len()).rev() {
            let Loose {
                snapshot: Snapshot { deal, played, coached, .. },
                left_at,
                owner: None,
                ..
            } = &self.loose[place]
            else {
                continue;
            };
            let (deal, played, coached) = (*deal, played.clone(), *coached);
            let is_twin = |it: &&Loose| it.has(deal, true, played.count, played.elapsed_ms);
            if let Some(id) = self.loose.iter().filter(is_twin).find_map(|it| it.owner) {
                self.loose[place].owner = Some(id);
                continue;
            }
            let at = left_at.unwrap_or(latest + 1).min(LONGEST_TIME_MS);
            let day = deal.day.map(|day| Id::of_day(deal.game, day));
            let name = format!("{} {:?} {}", deal.game, deal.number(), played.won);
            let others = (0..).map(|copy| Id::of(format_args!("open {name} {copy}")));
            let mut ids = day.filter(|_| !played.won).into_iter().chain(others);
            let id = ids.find(|&id| self.log.record(id).is_none()).expect("the ids do not end");
            let mut record = self.gather(id, place, Try { at, ..played });
            // A win with no result left was cleared by a Reset that had no way back.
            (record.in_balance, record.inherited) = (record.is_won(), !record.is_won());
            self.keep(id, record, coached);
        }
        self.latest = (latest + 2).min(LONGEST_TIME_MS);
    }

    fn annotate(&mut self, Ledger { coached, proofs, reviews, puzzles, .. }: Ledger) {
        for number in coached {
            self.mark(Id::of_cards(Deal::numbered(self.game, number)), Mark::Peek(self.latest));
        }
        for waiting in puzzles {
            self.mark(Waiting::id(&waiting), Mark::Puzzle(Box::new(waiting)));
        }
        let own = self.log.games.values_mut().filter(|record| record.game == self.game);
        for record in own.map(Arc::make_mut) {
            let deal = record.deal();
            let proof = proofs.iter().find(|proof| Some(proof.0) == record.number);
            record.hopeless = proof.filter(|_| !record.is(Outcome::Won)).map(|proof| proof.1);
            if reviews.is_empty() {
                continue;
            }
            let key = record.moves().map(|moves| GameKey::of(deal, &moves));
            let review = reviews.iter().find(|review| Some(review.game) == key && review.at == 0);
            record.review = review.cloned().map(Box::new);
        }
    }

    fn seat(&self, (play, replaced): (usize, Option<usize>)) -> Option<Seat> {
        let replaced = replaced.and_then(|place| self.loose[place].owner);
        Some(Seat { at: self.latest, id: self.loose[play].owner?, replaced })
    }

    fn keep(&mut self, id: Id, mut record: Record, is_coached: bool) {
        record.was_peeked = is_coached && !record.has_cards();
        if is_coached && record.has_cards() {
            self.mark(Id::of_cards(record.deal()), Mark::Peek(record.current().at));
        }
        self.log.games.insert(id, Arc::new(record));
    }

    fn mark(&mut self, id: Id, mark: Mark) {
        self.log.join_mark(id, &Arc::new(mark));
    }
}
