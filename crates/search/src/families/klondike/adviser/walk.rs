//! From a route to real moves, with each card that costs nothing sent home as it comes to hand.

use crate::families::klondike::solver::bits::{self, Cards};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::line::Replay;
use crate::families::klondike::solver::state::{Action, State};
use baize_rules::{Card, Move, Pile, Table, Target};

/// More draws than two passes through any stock.
const MOST_DRAWS: usize = 110;

/// `None` if the real rules refuse the route.
pub fn moves(table: &Table, layout: &Layout, route: &[Action]) -> Option<Vec<Move>> {
    let to_columns = route.iter().filter(|action| matches!(action, Action::Column(_)));
    let bound_for_columns = to_columns.fold(0, |cards, action| cards | action.card());
    let mut replay = Replay::from(table);
    for (done, &action) in route.iter().enumerate() {
        for draws in 0..=MOST_DRAWS {
            while let Some(card) = in_passing(&replay.table, layout, bound_for_columns) {
                replay.play(Move::of(card, Target::Foundation))?;
            }
            if draws == MOST_DRAWS || !needs_a_draw(&replay.table, action) {
                break;
            }
            replay.play(Move::Draw)?;
        }
        // Cards sent home in passing may have done this action's work, or made its card safe.
        let (state, card) = (foundations(&replay.table), action.card());
        let action = if card & state.safe(layout) != 0 { Action::Home(card) } else { action };
        if action != Action::Home(card & state.home) {
            replay.perform(action, &route[done..])?;
        }
    }
    Some(replay.moves)
}

fn needs_a_draw(table: &Table, action: Action) -> bool {
    let (Action::Home(card) | Action::Column(card)) = action else { return false };
    let card = bits::to_card(card, table.base());
    matches!(table.locate(card).0, Pile::Stock | Pile::Waste)
        && table.top(Pile::Waste) != Some(card)
}

/// The lowest card that can go home in one move, at no cost, and without showing another.
fn in_passing(table: &Table, layout: &Layout, bound_for_columns: Cards) -> Option<Card> {
    let top = |pile| table.top(pile).map_or(0, |card| bits::from_card(card, layout.base));
    let hides_none = |&pile: &Pile| {
        table.face_down(pile) == 0 || table.face_down(pile) + 1 < table.cards(pile).len()
    };
    let state = foundations(table);
    let safe = state.safe(layout);
    let mut costless =
        safe & table.columns().chain(table.cells()).filter(hides_none).map(top).sum::<Cards>();
    if table.rules().stock_is_at_hand() {
        // On a pile of safe cards, a card is no further from the columns than it was in the stock.
        costless |= top(Pile::Waste) & (safe | state.wanted() & safe << 4 & !bound_for_columns);
    }
    (costless != 0).then(|| bits::to_card(bits::lowest(costless), layout.base))
}

/// A state with only its foundations filled in, which is all that safety depends on.
pub fn foundations(table: &Table) -> State {
    let piles = Pile::foundations().map(|pile| bits::from_cards(table.cards(pile), table.base()));
    State { unmoved: 0, shown: 0, home: piles.sum(), cursor: 0 }
}
