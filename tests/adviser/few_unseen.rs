//! With up to four cards unseen, the advice wins as many of their orders as any play can.

use std::collections::{HashMap, HashSet};

use baize_engine::adviser::{ADVICE_STATES, advise};
use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::{Card, Deck, Game, Move, Pile, Rank, Table, Target};

use crate::faults::fault;
use crate::positions::{Dice, endgame};
use crate::support::Sitting;

fn unseen(sitting: &Sitting) -> Vec<Card> {
    let is_out = |&card: &Card| !sitting.table.locate(card).0.is_home();
    Card::all().filter(|&card| !sitting.shown.contains(card)).filter(is_out).collect()
}

/// The same game with its unseen cards in each order.
fn orders(sitting: &Sitting) -> Vec<Sitting> {
    let cards = unseen(sitting);
    let mut all = vec![vec![]];
    for (count, &card) in cards.iter().enumerate() {
        let with_card =
            |(order, at): (&Vec<Card>, usize)| [&order[..at], &[card], &order[at..]].concat();
        all = all
            .iter()
            .flat_map(|order| (0..=count).map(move |at| (order, at)))
            .map(with_card)
            .collect();
    }
    let dealt = |order: Vec<Card>| {
        let mut deal = sitting.deal.clone();
        deal.put(cards.iter().map(|&card| sitting.deal.locate(card)).zip(order));
        let mut twin = Sitting::at(deal);
        twin.play_all(&sitting.moves);
        twin
    };
    all.into_iter().map(dealt).collect()
}

fn chance(sitting: &Sitting) -> f64 {
    let advice = advise(&sitting.seen(), ADVICE_STATES, &|| false).unwrap();
    advice.best.map_or(0.0, |best| best.chance)
}

fn wins_by_advice(sitting: &Sitting) -> usize {
    let wins = |mut sitting: Sitting| {
        while let Some(best) = advise(&sitting.seen(), ADVICE_STATES, &|| false).unwrap().best {
            sitting.play_all(&best.moves);
        }
        sitting.table.is_won()
    };
    orders(sitting).into_iter().filter(|it| wins(it.clone())).count()
}

/// Tries every legal move, on tables that a player cannot tell apart. `None` if there are too many.
fn most_wins(group: Vec<Sitting>, budget: &mut usize) -> Option<usize> {
    let (mut been, mut most, all) = (HashSet::new(), 0, group.len());
    let mut open = vec![group];
    while let Some(group) = open.pop().filter(|_| most < all) {
        if group[0].table.is_won() {
            return Some(all);
        }
        for next in plain_moves(&group[0].table) {
            *budget = budget.checked_sub(1)?;
            let mut ahead = group.clone();
            if ahead.iter_mut().map(|it| it.play(next)).fold(false, |a, b| a | b) {
                let mut parts = HashMap::<_, Vec<Sitting>>::new();
                ahead.into_iter().for_each(|it| parts.entry(it.seen_text()).or_default().push(it));
                most = most
                    .max(parts.into_values().map(|it| most_wins(it, budget)).sum::<Option<_>>()?);
            } else if been.insert(layout(&ahead[0].table)) {
                open.push(ahead);
            }
        }
    }
    Some(most)
}

/// Moves to a foundation come last, and so are tried first.
fn plain_moves(table: &Table) -> Vec<Move> {
    let mut moves = table.legal_moves();
    moves.sort_by_key(|next| matches!(next, Move::Card { to: Target::Foundation, .. }));
    moves
}

/// The same for tables that differ only in the order of their columns.
fn layout(table: &Table) -> Vec<Vec<Card>> {
    let mut columns: Vec<_> = table.columns().map(|it| table.cards(it).to_vec()).collect();
    columns.sort();
    let others = table.rules().piles().filter(|pile| !matches!(pile, Pile::Column(_)));
    columns.into_iter().chain(others.map(|it| table.cards(it).to_vec())).collect()
}

/// Every column is taken and the cards left are few, so that one early choice can decide the game.
fn tight(game: Game, seed: u32) -> Table {
    let mut dice = Dice::new(seed);
    let heights = [0; 4].map(|_| 7 + dice.below(4) as u8);
    let is_out = |card: &Card| card.rank().above(Rank::ACE) >= heights[card.suit() as usize];
    let mut cards: Vec<Card> =
        Deck::numbered(seed).cards().iter().copied().filter(is_out).collect();
    let (mut piles, mut face_down, has_waste) = (Vec::new(), [0; 7], game.rules().turn().is_some());
    // A card that lies on the one before it, and on both that it could go on, is stuck for good.
    let knot = cards.iter().map(|&it| knot(it)).find(|knot| knot.iter().all(is_out));
    let mut knot = knot.filter(|_| seed.is_multiple_of(2));
    if let Some([stuck, under @ ..]) = knot.take_if(|_| !has_waste) {
        // Here the last deal ties it, or not. The cell's top can only go home, after the other card dealt.
        let (awaited, [_, _, places @ ..]) =
            (Card::new(stuck.rank(), under[2].suit()), self::knot(under[2]));
        let cell = [&places[..], &under].concat();
        if is_out(&awaited) && cell.iter().all(is_out) {
            cards.retain(|card| ![stuck, awaited].contains(card) && !cell.contains(card));
            piles.extend([(Pile::Stock, vec![stuck, awaited]), (Pile::Cell(0), cell)]);
        }
    }
    cards.sort_by_key(|card| knot.is_none_or(|knot| !knot.contains(card)));
    let hidden = if piles.is_empty() { knot.map_or_else(|| 2 + dice.below(3), |_| 4) } else { 0 };
    for card in cards.drain(..hidden) {
        let column = if knot.is_some() { 0 } else { dice.below(3) };
        face_down[column] += u8::from(has_waste);
        piles.push((if has_waste { Pile::Column(column as u8) } else { Pile::Stock }, vec![card]));
    }
    for (at, card) in (0..).zip(cards) {
        let other = if has_waste { Pile::Waste } else { Pile::Cell(1 + dice.below(3) as u8) };
        let is_in_column = at < 7 || dice.below(4) > u8::from(game == Game::Klondike3).into();
        piles.push((if is_in_column { Pile::Column(at % 7) } else { other }, vec![card]));
    }
    Table::arrange(game, Rank::ACE, &piles, &face_down).unwrap()
}

fn knot(card: Card) -> [Card; 4] {
    let is_parent = |it: &Card| it.rank() == card.rank().plus(1) && it.is_red() != card.is_red();
    let parents: Vec<Card> = Card::all().filter(is_parent).collect();
    [card, Card::new(card.rank().plus(12), card.suit()), parents[0], parents[1]]
}

impl Sitting {
    fn seen_text(&self) -> String {
        serde_json::to_string(&self.seen()).unwrap()
    }
}

#[test]
fn it_wins_as_many_orders_as_a_search_of_every_move_and_says_so() {
    for game in Game::KLONDIKE_FAMILY {
        let (mut decided, mut uncertain) = (0, 0);
        for seed in 0..2_500 {
            let sitting =
                Sitting::at(if seed < 60 { endgame(game, seed) } else { tight(game, seed) });
            if !(1..=4).contains(&unseen(&sitting).len()) || decided >= 100 && uncertain >= 8 {
                continue;
            }
            let (mut all, said) = (orders(&sitting), chance(&sitting));
            let count = all.len();
            if decided >= 100 && said.fract() == 0.0 {
                continue;
            }
            // To prove a loss, a search of every move would have to take the foundations apart in every way.
            all.retain(|it| {
                solve(&it.table, Budget::states(100_000), &|| false).verdict != Verdict::Unwinnable
            });
            let Some(most) = most_wins(all, &mut 20_000) else { continue };
            assert_eq!(wins_by_advice(&sitting), most, "{game} {seed}");
            assert!((said - most as f64 / count as f64).abs() < 0.001, "{game} {seed}: {said}");
            decided += 1;
            uncertain += usize::from(0 < most && most < count);
        }
        assert!(
            decided >= 100 && uncertain >= 8,
            "{game}: {decided} decided, {uncertain} uncertain"
        );
    }
}

#[test]
fn a_win_in_every_order_is_certain_and_is_not_thrown_away() {
    for (id, orders) in [("one-unseen", 1), ("two-unseen", 2)] {
        assert_eq!((chance(&fault(id)), wins_by_advice(&fault(id))), (1.0, orders), "{id}");
    }
}
