//! Shortened lines win, and are such as a person would play.

use baize_engine::solver::{Budget, SHORTEN_STATES, shorten};
use baize_engine::{Game, Move, Table};

use crate::positions::{Dice, endgame};
use crate::support::{after, deal, is_winnable, winning_line, wins};

fn short_line(table: &Table, states: u64) -> Option<Vec<Move>> {
    let line = winning_line(table)?;
    let short = shorten(table, &line, Budget::states(states), &|| false);
    assert!(wins(table, &short) && short.len() <= line.len(), "{short:?} on {table:?}");
    Some(short)
}

#[test]
fn lines_are_short_on_average_and_have_no_move_to_spare() {
    for (game, most) in Game::KLONDIKE_FAMILY.into_iter().zip([135, 120, 90]) {
        let mut lengths = Vec::new();
        for table in (0..15).map(|number| deal(game, number)) {
            let Some(line) = short_line(&table, SHORTEN_STATES) else { continue };
            lengths.push(line.len());
            for spare in 0..line.len() {
                let without = [&line[..spare], &line[spare + 1..]].concat();
                assert!(!wins(&table, &without), "{game}: move {spare} of {line:?} is needless");
            }
        }
        assert!(lengths.len() >= 10);
        assert!(lengths.iter().sum::<usize>() <= most * lengths.len(), "{game}: {lengths:?}");
    }
}

#[test]
fn any_position_and_any_budget_give_a_line_that_wins() {
    for game in Game::KLONDIKE_FAMILY {
        let won = (0..600).filter_map(|seed| short_line(&endgame(game, seed), u64::from(seed * 3)));
        assert!(won.count() >= 100);
    }
}

#[test]
fn a_wandering_line_loses_its_detours() {
    for game in Game::KLONDIKE_FAMILY {
        let start = (0..).map(|number| deal(game, number)).find(is_winnable).expect("a deal");
        let (mut table, mut line, mut dice) = (start.clone(), Vec::new(), Dice::new(2));
        for _ in 0..200 {
            let Some(next) = dice.any_move(&table) else { break };
            if winning_line(&after(&table, next)).is_some_and(|rest| !rest.is_empty()) {
                table = after(&table, next);
                line.push(next);
            }
        }
        line.extend(winning_line(&table).expect("a winnable deal"));
        let short = shorten(&start, &line, Budget::states(20_000), &|| false);
        assert!(wins(&start, &short) && short.len() < 140.min(line.len()), "{game}: {short:?}");
    }
}

#[test]
fn a_line_comes_back_as_it_was_if_it_does_not_win_or_time_is_up() {
    let table = deal(Game::Klondike1, 1);
    let line = winning_line(&table).expect("a winnable deal");
    let budget = Budget::states(SHORTEN_STATES);
    assert_eq!(shorten(&table, &line[..9], budget, &|| false), line[..9]);
    assert_eq!(shorten(&table, &line, budget, &|| true), line);
}
