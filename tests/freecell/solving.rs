use baize_engine::solver::{Budget, SHORTEN_STATES, Verdict, shorten, solve};
use baize_engine::{Deck, Game, Rules, Table};

use crate::deal;
use crate::exhaustive::{Truth, exhaust};
use crate::support::Dice;

pub fn verdict(table: &Table) -> Verdict {
    solve(table, Budget::states(2_000_000), &|| false).verdict
}

#[test]
fn it_wins_the_first_thousand_deals_and_proves_the_famous_one_lost() {
    for number in 1..=1_000 {
        let Verdict::Winnable(line) = verdict(&deal(number)) else { panic!("{number}") };
        assert!(deal(number).is_won_by(&line), "{number}");
    }
    assert_eq!(verdict(&deal(11_982)), Verdict::Unwinnable);
}

/// Fewer cells make losses common, and small enough for a search with no pruning.
#[test]
fn it_agrees_with_a_search_of_every_move() {
    let (mut won, mut lost) = (0, 0);
    for number in 0..500 {
        let rules = Rules { free_cells: 1 + (number % 4) as u8, ..*Game::FreeCell.rules() };
        let (mut table, mut dice) =
            (Table::deal(rules, &Deck::of_number(&rules, number)), Dice::new(number));
        for _ in 0..12 {
            dice.pick(&table.legal_moves()).map(|next| table.play(next));
        }
        match verdict(&table) {
            Verdict::Winnable(line) => won += u32::from(table.is_won_by(&line)),
            Verdict::Unknown => panic!("{number} is undecided"),
            Verdict::Unwinnable => match exhaust(&table, 3_000) {
                Truth::Won => panic!("{number} can be won"),
                truth => lost += u32::from(truth == Truth::Lost),
            },
        }
    }
    assert!(won >= 50 && lost >= 200, "{won} won, {lost} lost");
}

#[test]
fn with_little_memory_it_gives_the_same_verdict_or_none() {
    let mut decided = 0;
    for number in 0..60 {
        let rules = Rules { free_cells: 2, ..*Game::FreeCell.rules() };
        let table = Table::deal(rules, &Deck::of_number(&rules, number));
        let budget = Budget { states: u64::MAX, memory_bytes: 190_000 };
        match (solve(&table, budget, &|| false).verdict, verdict(&table)) {
            (Verdict::Unknown, _) => continue,
            (Verdict::Winnable(line), _) => assert!(table.is_won_by(&line)),
            (lost, truth) => assert_eq!(lost, truth, "{number}"),
        }
        decided += 1;
    }
    assert!(decided >= 30, "{decided}");
}

#[test]
fn a_line_to_show_is_short() {
    let lengths = (1..=20).map(|number| {
        let Verdict::Winnable(win) = verdict(&deal(number)) else { panic!("{number}") };
        let short = shorten(&deal(number), &win, Budget::states(SHORTEN_STATES), &|| false);
        assert!(deal(number).is_won_by(&short));
        short.len()
    });
    assert!(lengths.sum::<usize>() <= 20 * 82);
}
