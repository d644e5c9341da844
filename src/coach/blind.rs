//! A player who sees only the face-up cards, and so plays by habit and by chance.

use rand_pcg::Pcg32;

use crate::deck::below;
use crate::rules::Stock;
use crate::table::Lift;
use crate::{Move, Pile, Step, Table, Target};

/// How much a move appeals: it is chosen in proportion to this.
type Appeal = u32;

const OBVIOUS: Appeal = 1024;
const GOOD: Appeal = 128;
const FAIR: Appeal = 32;
const DOUBTFUL: Appeal = 4;

/// People differ, so each attempt at a deal is played with habits of its own.
struct Habits {
    /// Sends a card to its foundation without asking whether a column may need it.
    hurries_home: bool,
    /// Moves part of a run to free a card for its foundation.
    splits_runs: bool,
    /// Sometimes draws though a card could be played.
    overlooks_plays: bool,
}

/// One game, as the moves that are made in it. It ends in a win or when the player is stuck.
pub struct BlindGame {
    table: Table,
    habits: Habits,
    rng: Pcg32,
    choices: Vec<(Move, Appeal)>,
    /// The foundation move that a run was just split for.
    planned: Option<Move>,
    /// Turns of the waste since a play was last on offer.
    idle_passes: u8,
}

impl BlindGame {
    /// The same table and `attempt` always give the same game. Eight attempts in a row try every
    /// mix of habits.
    pub fn new(table: Table, attempt: u32) -> BlindGame {
        let habits = Habits {
            hurries_home: attempt & 1 == 0,
            splits_runs: attempt & 2 == 0,
            overlooks_plays: attempt & 4 != 0,
        };
        let rng = Pcg32::new(attempt.into(), 0);
        BlindGame { table, habits, rng, choices: Vec::new(), planned: None, idle_passes: 0 }
    }

    pub fn ends_in_a_win(mut self) -> bool {
        self.by_ref().for_each(drop);
        self.table.is_won()
    }

    fn choose(&mut self) -> Option<Move> {
        self.list_plays();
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

    fn can_draw_again_later(&self) -> bool {
        self.table.rules().stock != Stock::Deals && self.table.can_draw()
    }

    fn list_plays(&mut self) {
        let (table, habits) = (&self.table, &self.habits);
        self.choices.clear();
        for lift in table.lifts().filter(|lift| !matches!(lift.from, Pile::Foundation(_))) {
            self.choices.extend(table.targets(lift).filter_map(|target| {
                Some((Move::Card(lift.card, target), habits.appeal(table, lift, target)?))
            }));
        }
    }

    /// The foundation move that `chosen` splits a run for, if it splits one.
    fn follow_up(&self, chosen: Move) -> Option<Move> {
        let Move::Card(card, Target::Column(_)) = chosen else {
            return None;
        };
        let lift = self.table.lift(card).filter(|&lift| splits_run(&self.table, lift))?;
        Some(Move::Card(self.table.cards(lift.from)[lift.index - 1], Target::Foundation))
    }
}

impl Iterator for BlindGame {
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
                table.top(target.pile(lift.card)).map(|_| FAIR)
            }
            (Pile::Column(_), _) => Some(GOOD),
            _ => Some(FAIR),
        }
    }
}

fn splits_run(table: &Table, lift: Lift) -> bool {
    lift.index > table.first_liftable(lift.from)
}

/// Whether the cards that could be built on this one are home, or can go straight there.
fn is_spare(table: &Table, lift: Lift) -> bool {
    let height = usize::from(lift.card.rank().above(table.base()));
    Pile::foundations().all(|pile| table.cards(pile).len() + 1 >= height)
}
