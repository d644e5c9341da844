use std::collections::BTreeSet;

use baize_engine::dealing::{daily, pick};
use baize_engine::solver::Verdict;
use baize_engine::{Date, Game, Level, Move, Pile, Table};

use crate::solving::verdict;
use crate::support::Dice;
use crate::{GAMES, deal};

#[test]
fn daily_deals_are_frozen_winnable_and_all_different_for_three_years() {
    let day: Date = "2026-12-25".parse().unwrap();
    let sums = GAMES.map(|game| {
        let numbers: Vec<u32> =
            day.and_earlier().take(1_096).flat_map(|it| daily(game, it)).collect();
        assert_eq!(BTreeSet::from_iter(&numbers).len(), 1_096);
        for &number in numbers.iter().step_by(200) {
            assert!(matches!(verdict(&deal(game, number), 500_000), Verdict::Winnable(_)));
        }
        (numbers[0], numbers.iter().map(|&it| u64::from(it)).sum::<u64>())
    });
    assert_eq!(
        sums,
        [(3_000_175, 3_288_600_060), (3_000_175, 3_288_602_968), (3_000_190, 3_288_638_742)]
    );
}

/// It moves whole runs, to their own suit if it can, and knows nothing of how deals are graded.
fn cards_left_hidden(mut table: Table, dice: &mut Dice) -> usize {
    loop {
        let mut appeal = |next: Move| {
            let shift =
                table.shift_of(next).filter(|it| it.index == table.first_liftable(it.from))?;
            let under = table.cards(shift.from)[..shift.index].last().copied();
            let is_built =
                shift.index > table.face_down(shift.from) && table.builds_on(shift.card, under?);
            let joins = table.top(shift.to).map(|top| top.suit() == shift.card.suit());
            let is_useful =
                joins == Some(true) || !is_built && (under.is_some() || joins.is_some());
            is_useful.then(|| (joins, dice.below(100), next))
        };
        let best = table.legal_moves().into_iter().filter_map(&mut appeal).max();
        match best {
            Some((.., next)) => _ = table.play(next),
            None if table.top(Pile::Stock).is_none() => break,
            None => {
                let mut ready = table.clone();
                while ready.play(Move::Draw).is_err() {
                    let gap = ready.columns().find(|&it| ready.top(it).is_none());
                    let to_gap = |next: &Move| {
                        ready.shift_of(*next).is_some_and(|it| it.index > 0 && Some(it.to) == gap)
                    };
                    ready.play(ready.legal_moves().into_iter().find(to_gap).unwrap()).unwrap();
                }
                table = ready;
            }
        }
    }
    table.columns().map(|column| table.face_down(column)).sum()
}

#[test]
fn a_beginner_gets_further_in_each_easier_level() {
    for game in GAMES {
        let hidden = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
            let mut dice = Dice::new(1);
            let numbers = (0..300).map(|seed| pick(game, level, seed, &|| false).unwrap());
            numbers.map(|number| cards_left_hidden(deal(game, number), &mut dice)).sum::<usize>()
        });
        assert!(hidden[0] < hidden[1] && hidden[1] < hidden[2], "{game}: {hidden:?}");
    }
    assert!(pick(Game::Spider4, Level::Winnable, 1, &|| false).is_some());
}
