//! A casual player, who sees only the face-up cards, and so plays by habit and by chance.

use rand_pcg::Pcg32;

use baize_rules::Lift;
use baize_rules::below;
use baize_rules::{Move, Pile, Step, Table, Target};

/// How much a move appeals: it is chosen in proportion to this.
type Appeal = u32;

const OBVIOUS: Appeal = 4096;
const GOOD: Appeal = 256;
const FAIR: Appeal = 32;
const DOUBTFUL: Appeal = 4;

/// How many attempts it takes to try every mix of habits.
pub const ATTEMPTS: u32 = 32;
/// The attempts whose habits win least often.
pub const WEAKEST: [u32; 2] = [0, 4];

/// When a player moves a whole column away to leave a gap.
#[derive(Clone, Copy)]
enum Clears {
    Never,
    ForAWaitingCard,
    Always,
}

/// People differ, so each attempt at a deal is played with habits of its own.
struct Habits {
    /// Sends a card to its foundation without asking whether a column may need it.
    hurries_home: bool,
    /// Moves part of a run to free a card for its foundation.
    splits_runs: bool,
    /// Likes a card from the waste or a cell better than a move between columns.
    favours_new_cards: bool,
    /// Sometimes draws though a card could be played.
    overlooks_plays: bool,
    clears: Clears,
}

/// One game, as the moves that are made in it. It ends in a win or when the player is stuck.
pub struct CasualGame {
    table: Table,
    habits: Habits,
    rng: Pcg32,
    choices: Vec<(Move, Appeal)>,
    /// The foundation move that a run was just split for.
    planned: Option<Move>,
    /// Turns of the waste since a play was last on offer.
    idle_passes: u8,
    /// No play was on offer, and only the waste has changed since.
    is_leafing: bool,
}

impl CasualGame {
    /// The same table and `attempt` always give the same game.
    pub fn new(table: Table, attempt: u32) -> CasualGame {
        let quarter = attempt % ATTEMPTS / 8;
        let habits = Habits {
            hurries_home: attempt & 1 == 0,
            splits_runs: attempt & 2 != 0,
            favours_new_cards: attempt & 4 != 0,
            overlooks_plays: quarter == 3,
            clears: match quarter {
                0 => Clears::Never,
                1 => Clears::ForAWaitingCard,
                _ => Clears::Always,
            },
        };
        let rng = Pcg32::new(attempt.into(), 0);
        CasualGame {
            table,
            habits,
            rng,
            choices: Vec::new(),
            planned: None,
            idle_passes: 0,
            is_leafing: false,
        }
    }

    pub fn ends_in_a_win(mut self) -> bool {
        self.by_ref().for_each(drop);
        self.table.is_won()
    }

    fn choose(&mut self) -> Option<Move> {
        if !self.is_leafing || self.waste_is_of_use() {
            self.list_plays();
        }
        self.is_leafing = self.choices.is_empty() && self.can_draw_again_later();
        if self.choices.is_empty() {
            // The first turn of the waste ends only part of a pass.
            return (self.idle_passes < 2).then_some(Move::Draw);
        }
        self.idle_passes = 0;
        if self.habits.overlooks_plays && self.can_draw_again_later() {
            self.choices.push((Move::Draw, DOUBTFUL));
        }
        let total = self.choices.iter().map(|&(_, appeal)| appeal).sum();
        let mut ticket = below(&mut self.rng, total);
        self.choices.iter().find_map(|&(choice, appeal)| {
            let is_chosen = ticket < appeal;
            ticket = ticket.saturating_sub(appeal);
            is_chosen.then_some(choice)
        })
    }

    /// Most moves are draws, so it pays to look at one card and not at the whole table.
    fn waste_is_of_use(&self) -> bool {
        let table = &self.table;
        table.lifts_from(Pile::Waste).any(|lift| {
            lift.card.rank() == table.last_rank() || table.targets(lift).next().is_some()
        })
    }

    fn can_draw_again_later(&self) -> bool {
        self.table.rules().stock_comes_round() && self.table.can_draw()
    }

    fn list_plays(&mut self) {
        let (table, habits) = (&self.table, &self.habits);
        self.choices.clear();
        for lift in table.lifts().filter(|lift| !matches!(lift.from, Pile::Foundation(_))) {
            self.choices.extend(table.targets(lift).filter_map(|target| {
                Some((Move::of(lift.card, target), habits.appeal(table, lift, target)?))
            }));
        }
    }

    /// The foundation move that `chosen` splits a run for, if it splits one.
    fn follow_up(&self, chosen: Move) -> Option<Move> {
        let Move::Card { card, to: Target::Column(_), .. } = chosen else {
            return None;
        };
        let lift = self.table.lift(card).filter(|&lift| splits_run(&self.table, lift))?;
        Some(Move::of(self.table.cards(lift.from)[lift.index - 1], Target::Foundation))
    }
}

impl Iterator for CasualGame {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let chosen = self.planned.take().or_else(|| self.choose())?;
        self.planned = self.follow_up(chosen);
        if self.table.play(chosen).ok()? == Step::Recycled {
            self.idle_passes += 1;
        }
        Some(chosen)
    }
}

impl Habits {
    /// `None` for a move that this player never makes.
    fn appeal(&self, table: &Table, lift: Lift, target: Target) -> Option<Appeal> {
        let hidden = table.face_down(lift.from);
        let turns_up = hidden > 0 && lift.index == hidden;
        match (lift.from, target) {
            (_, Target::Foundation) if self.hurries_home || is_spare(table, lift) => Some(OBVIOUS),
            (_, Target::Foundation) => Some(if turns_up { GOOD } else { FAIR }),
            (Pile::Column(_), _) if splits_run(table, lift) => {
                let freed = table.cards(lift.from)[lift.index - 1];
                (self.splits_runs && table.foundation_takes(freed)).then_some(DOUBTFUL)
            }
            (Pile::Column(_), _) if lift.index == 0 => {
                let changes_gaps = table.top(target.pile(lift.card)).is_none();
                (!changes_gaps && self.wants_a_gap(table)).then_some(FAIR)
            }
            (Pile::Column(_), _) => Some(if self.favours_new_cards { FAIR } else { GOOD }),
            _ => Some(if self.favours_new_cards { GOOD } else { FAIR }),
        }
    }

    fn wants_a_gap(&self, table: &Table) -> bool {
        let fills_a_column = |lift: Lift| matches!(lift.from, Pile::Column(_)) && lift.index == 0;
        let is_waiting =
            |lift: Lift| lift.card.rank() == table.last_rank() && !fills_a_column(lift);
        match self.clears {
            Clears::Never => false,
            Clears::ForAWaitingCard => table.lifts().any(is_waiting),
            Clears::Always => true,
        }
    }
}

fn splits_run(table: &Table, lift: Lift) -> bool {
    lift.index > table.first_liftable(lift.from)
}

/// A rule of thumb for a safe card. It is meant to be wrong at times, as a casual player is.
fn is_spare(table: &Table, lift: Lift) -> bool {
    let height = usize::from(lift.card.rank().above(table.base()));
    Pile::foundations().all(|pile| table.cards(pile).len() + 1 >= height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use baize_rules::{Card, CardSet, Deck, Game};

    #[test]
    fn cards_that_it_has_not_seen_change_nothing() {
        for game in Game::KLONDIKE_FAMILY {
            for attempt in 0..2 * ATTEMPTS {
                let deck = Deck::numbered(attempt);
                let mut table = Table::deal(game, &deck);
                let opening: Vec<Move> = CasualGame::new(table.clone(), attempt).take(12).collect();
                let mut seen = CardSet::default();
                for &next in &opening {
                    seen = seen.iter().chain(face_up(&table)).collect();
                    table.play(next).unwrap();
                }
                let twin = Table::deal(game, &with_unseen_cards_reversed(&deck, seen));
                let twins_opening = CasualGame::new(twin, attempt).take(opening.len());
                assert!(twins_opening.eq(opening), "{game}, attempt {attempt}");
            }
        }
    }

    fn face_up(table: &Table) -> impl Iterator<Item = Card> {
        table.rules().piles().flat_map(|pile| &table.cards(pile)[table.face_down(pile)..]).copied()
    }

    fn with_unseen_cards_reversed(deck: &Deck, seen: CardSet) -> Deck {
        let mut unseen = deck.cards().iter().filter(|&&card| !seen.contains(card)).rev();
        let cards = deck.cards().iter().map(|card| match seen.contains(*card) {
            true => card.to_string(),
            false => unseen.next().unwrap().to_string(),
        });
        cards.collect::<Vec<_>>().join(" ").parse().unwrap()
    }
}
