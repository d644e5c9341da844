use baize_engine::dealing::{daily, pick};
use baize_engine::solver::Verdict;
use baize_engine::{Date, Game, Level, Move, Pile, Table};

use crate::deal;
use crate::solving::verdict;
use crate::support::{Dice, words};

#[test]
fn deal_numbers_are_microsofts() {
    let first = |number| deal(number).cards(Pile::Column(0)).to_vec();
    assert_eq!(first(1), words("JD KD 2S 4C 3S 6D 6S"));
    assert_eq!(first(3_000_000_000), words("8D TS JS TD JH JD JC"));
}

#[test]
fn daily_deals_are_frozen_and_winnable() {
    let day: Date = "2026-12-25".parse().unwrap();
    let numbers: Vec<u32> =
        day.and_earlier().take(60).flat_map(|it| daily(Game::FreeCell, it)).collect();
    assert_eq!(numbers[..3], [284_656, 424_800, 936_321]);
    assert!(numbers.iter().all(|&number| matches!(verdict(&deal(number)), Verdict::Winnable(_))));
}

/// It looks no move ahead, never returns to a position, and knows nothing of how deals are graded.
fn beginner_wins(mut table: Table, dice: &mut Dice) -> bool {
    let mut been = std::collections::HashSet::new();
    for _ in 0..150 {
        let mut appeal = |next: Move| {
            let after = table.after(&[next]).filter(|it| !been.contains(it))?;
            let cover = |pile| {
                let cards: &[_] = after.cards(pile);
                let wanted = (0..cards.len()).filter(|&at| after.foundation_takes(cards[at]));
                wanted.map(|at| cards.len() - 1 - at).sum::<usize>()
                    + 2 * after.first_liftable(pile)
            };
            let good = 3 * after.cards_home() + 2 * after.longest_run()?.min(6) + dice.below(3);
            Some((good as i32 - after.columns().map(cover).sum::<usize>() as i32, next))
        };
        let Some((_, best)) = table.legal_moves().into_iter().filter_map(&mut appeal).max() else {
            break;
        };
        been.insert(table.clone());
        table.play(best).unwrap();
    }
    table.is_won()
}

#[test]
fn a_beginner_wins_more_easy_deals_than_medium_and_more_of_those_than_hard() {
    let wins = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
        let mut dice = Dice::new(1);
        let numbers = (0..100).map(|seed| pick(Game::FreeCell, level, seed, &|| false).unwrap());
        numbers.filter(|&number| (0..3).any(|_| beginner_wins(deal(number), &mut dice))).count()
    });
    assert!(wins[0] > wins[1] + 10 && wins[1] > wins[2] + 10, "{wins:?}");
}
