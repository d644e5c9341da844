//! Between the solver's actions and real moves, which add draws, hops and a choice of column.

use super::bits::{self, Cards};
use super::layout::Layout;
use super::reserve::Reserve;
use super::state::Action;
use crate::families::klondike::COLUMNS;
use baize_rules::{Card, Move, Pile, Table, Target};

/// One hop frees a card; in Agnes a King may first need a gap, and a run of 26 a split.
const MOST_HOPS: u8 = 4;

/// Plays `actions` through the real rules. `None` unless they win.
pub fn moves(table: &Table, actions: &[Action]) -> Option<Vec<Move>> {
    let mut replay = Replay::from(table);
    for (done, &action) in actions.iter().enumerate() {
        replay.perform(action, &actions[done..])?;
    }
    replay.table.is_won().then_some(replay.moves)
}

/// The actions in a line of legal moves: all but its hops and turns of the stock.
pub fn actions(layout: &Layout, line: &[Move]) -> Vec<Action> {
    let mut state = layout.start;
    let to_action = |&played: &Move| {
        let action = match played {
            Move::Draw if matches!(layout.reserve, Reserve::Cells(_)) => Action::Deal,
            Move::Draw => return None,
            Move::Card { card, to: target, .. } => {
                match (bits::from_card(card, layout.base), target) {
                    (card, Target::Foundation) => Action::Home(card),
                    (card, _) if card & state.loose() != 0 => return None,
                    (card, _) => Action::Column(card),
                }
            }
        };
        state = state.after(layout, action);
        Some(action)
    };
    line.iter().filter_map(to_action).collect()
}

/// Of the columns that take `card`, a gap, or else the one whose end card goes home latest:
/// that is the least likely to need a hop.
fn best_column(table: &Table, card: Card, to_come: &[Action]) -> Option<Target> {
    let lift = table.lift(card)?;
    let columns = (0..COLUMNS).rev().filter(|&column| table.takes(lift, Target::Column(column)));
    let leaves_at = |end: Card| {
        let home = Action::Home(bits::from_card(end, table.base()));
        let built = table.cards(Pile::Foundation(end.suit())).len();
        // When the actions stop short of that, the cards that must go before it are the best guess.
        let guess = to_come.len() + usize::from(end.rank().above(table.base())) - built;
        to_come.iter().position(|&action| action == home).unwrap_or(guess)
    };
    let stays_for = |&column: &u8| table.top(Pile::Column(column)).map(leaves_at);
    columns.max_by_key(|column| stays_for(column).unwrap_or(usize::MAX)).map(Target::Column)
}

/// A table, and the real moves that have been made on it.
pub struct Replay {
    pub table: Table,
    pub moves: Vec<Move>,
}

impl Replay {
    pub fn from(table: &Table) -> Replay {
        Replay { table: table.clone(), moves: Vec::new() }
    }

    /// Makes an action, after the draws and hops that it needs.
    pub fn perform(&mut self, action: Action, to_come: &[Action]) -> Option<()> {
        match action {
            Action::Deal => self.play(Move::Draw),
            Action::Home(card) => self.send(card, |_, _| Some(Target::Foundation)),
            Action::Column(card) => {
                self.send(card, |table, card| best_column(table, card, to_come))
            }
        }
    }

    pub fn play(&mut self, chosen: Move) -> Option<()> {
        self.table.play(chosen).ok()?;
        self.moves.push(chosen);
        Some(())
    }

    fn send(&mut self, card: Cards, aim: impl Fn(&Table, Card) -> Option<Target>) -> Option<()> {
        let card = bits::to_card(card, self.table.base());
        if matches!(self.table.locate(card).0, Pile::Stock | Pile::Waste) {
            self.draw_to(card)?;
        }
        let finish = |replay: &mut Replay| replay.play(Move::of(card, aim(&replay.table, card)?));
        (0..=MOST_HOPS).find_map(|hops| self.hop_then(hops, &finish))
    }

    /// Two passes show every card that draws can reach.
    fn draw_to(&mut self, card: Card) -> Option<()> {
        let pass = self.table.cards(Pile::Stock).len() + self.table.cards(Pile::Waste).len() + 1;
        for _ in 0..=2 * pass {
            if self.table.top(Pile::Waste) == Some(card) {
                return Some(());
            }
            self.play(Move::Draw)?;
        }
        None
    }

    /// Tries `finish` after every series of this many hops. Changes nothing unless it succeeds.
    fn hop_then(&mut self, hops: u8, finish: &dyn Fn(&mut Replay) -> Option<()>) -> Option<()> {
        if hops == 0 {
            return finish(self);
        }
        self.hops().into_iter().find_map(|hop| {
            let step = self.table.play(hop).ok()?;
            self.moves.push(hop);
            self.hop_then(hops - 1, finish).or_else(|| {
                self.moves.pop();
                self.table.undo(step);
                None
            })
        })
    }

    /// Every move of a loose card to another column.
    fn hops(&self) -> Vec<Move> {
        let table = &self.table;
        table
            .columns()
            .flat_map(|column| table.lifts_from(column))
            .filter(|lift| {
                lift.index > table.first_liftable(lift.from)
                    || lift.index == 0 && lift.card.rank() == table.last_rank()
            })
            .flat_map(|lift| table.targets(lift).map(move |target| Move::of(lift.card, target)))
            .filter(|hop| !matches!(hop, Move::Card { to: Target::Foundation, .. }))
            .collect()
    }
}
