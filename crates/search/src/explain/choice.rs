//! Why the adviser makes each move of a choice.

use baize_rules::assist::in_reach;
use baize_rules::{Card, Move, Pile, Reason, Table, Target};

use super::reason;
use crate::adviser::Position;
use crate::families::Family;

/// `moves` is a choice in `position`. Only its last move shows a card, so no reason can name one.
pub fn reasons(position: &Position, moves: &[Move]) -> Vec<Reason> {
    let mut table = position.table.clone();
    let of_first = |done: usize| {
        let found = match moves[done] {
            Move::Draw if !position.is_stock_unseen => reason(&table, &moves[done..]),
            Move::Draw if !table.rules().stock_comes_round() => Reason::DealsNewCards,
            Move::Draw => Reason::LooksThroughStock,
            Move::Card { card, to, .. } => of_card_move(&table, card, to, &moves[done..]),
        };
        table.play(moves[done]).expect("a choice has been played through the rules");
        found
    };
    (0..moves.len()).map(of_first).collect()
}

fn of_card_move(table: &Table, card: Card, target: Target, line: &[Move]) -> Reason {
    let plain = reason(table, line);
    let goes_home = target == Target::Foundation;
    let is_safe = || Family::of(table.rules()).is_some_and(|family| family.is_safe(table, card));
    let better = match plain {
        Reason::BuildsFoundation if is_safe() => Some(Reason::SafeToFoundation),
        Reason::BuildsFoundation | Reason::RegroupsStock | Reason::KeepsWinning => {
            let follower = follower(card, &line[1..]).filter(|_| goes_home);
            (follower.map(|card| Reason::BuildsTowards { card }))
                .or_else(|| brought_into_reach(table, line))
                .or_else(|| prepared_for(table, card, line))
        }
        _ => None,
    };
    better.unwrap_or(plain)
}

/// The next card of this one's suit, if the line sends it home.
fn follower(card: Card, later: &[Move]) -> Option<Card> {
    let next = Card::new(card.rank().plus(1), card.suit());
    later.contains(&Move::of(next, Target::Foundation)).then_some(next)
}

/// After a move from a waste that regroups: the first later card that draws alone do not reach.
fn brought_into_reach(table: &Table, line: &[Move]) -> Option<Reason> {
    if !table.rules().waste_regroups() || table.top(Pile::Waste) != line[0].card() {
        return None;
    }
    let in_reach = in_reach(table);
    let is_in_stock = |card: Card| matches!(table.locate(card).0, Pile::Stock | Pile::Waste);
    let card = cards(&line[1..]).find(|&card| is_in_stock(card) && !in_reach.contains(card))?;
    Some(Reason::BringsIntoReach { card })
}

/// What the line as a whole is after, unless that is the win.
fn prepared_for(table: &Table, played: Card, line: &[Move]) -> Option<Reason> {
    let is_in_cell = |card: &Card| matches!(table.locate(*card).0, Pile::Cell(_));
    match *line.last()? {
        Move::Draw if is_in_cell(&played) => Some(Reason::ClearsCellBeforeDeal),
        Move::Draw => cards(line).find(is_in_cell).map(|card| Reason::PreparesToClearCell { card }),
        Move::Card { card, .. } => {
            (card != played && table.face_down(table.locate(card).0) > 0 && !table.is_won_by(line))
                .then_some(Reason::PreparesToTurnUp { card })
        }
    }
}

fn cards(line: &[Move]) -> impl Iterator<Item = Card> {
    line.iter().filter_map(|next| next.card())
}
