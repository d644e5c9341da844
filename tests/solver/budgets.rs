//! A search keeps to its budget, stops when told, and always does the same.

use std::cell::Cell;

use baize_engine::solver::{Budget, Solution, Verdict, solve};
use baize_engine::{Game, Table};

use crate::support::{deal, wins};

/// Deals that take tens of thousands of states, and whether each can be won.
fn hard_deals() -> impl Iterator<Item = (Table, bool)> {
    let (turn_3, agnes) = (Game::Klondike3, Game::AgnesBernauer);
    [(turn_3, 7079, true), (turn_3, 6912, false), (agnes, 6672, true), (agnes, 5844, false)]
        .into_iter()
        .map(|(game, number, can_be_won)| (deal(game, number), can_be_won))
}

fn unlimited(table: &Table) -> Solution {
    solve(table, Budget::states(u64::MAX), &|| false)
}

#[test]
fn the_same_budget_gives_the_same_answer() {
    for (table, _) in hard_deals() {
        let first = unlimited(&table);
        assert_eq!(solve(&table, Budget::states(first.states), &|| false), first);
    }
}

#[test]
fn a_spent_budget_is_unknown_and_never_lost() {
    for (table, _) in hard_deals().filter(|&(_, can_be_won)| can_be_won) {
        for states in (0..3_000).step_by(97) {
            let solution = solve(&table, Budget::states(states), &|| false);
            assert_eq!(solution, Solution { verdict: Verdict::Unknown, states });
        }
    }
}

#[test]
fn cancelling_is_heard_within_a_thousand_states() {
    for (table, _) in hard_deals() {
        let polls = Cell::new(0);
        let cancelled = || {
            polls.set(polls.get() + 1);
            polls.get() > 3
        };
        let solution = solve(&table, Budget::states(u64::MAX), &cancelled);
        assert_eq!(solution.verdict, Verdict::Unknown);
        assert_eq!(polls.get(), 4);
        assert!(solution.states <= 3_000, "{} states", solution.states);
    }
}

#[test]
fn forgetting_for_lack_of_memory_changes_no_verdict() {
    let mut differences = 0;
    for (table, can_be_won) in hard_deals() {
        let solution =
            solve(&table, Budget { states: 20_000_000, memory_bytes: 400_000 }, &|| false);
        match &solution.verdict {
            Verdict::Winnable(line) => assert!(wins(&table, line)),
            verdict => assert!(*verdict == Verdict::Unwinnable && !can_be_won, "{verdict:?}"),
        }
        differences += u32::from(solution.states != unlimited(&table).states);
    }
    assert!(differences > 0, "nothing was forgotten, so nothing was tested");
}

#[test]
fn a_loss_that_rests_on_most_of_the_stock_is_proved() {
    // Over ten million states, if the longest strict front that a lesson may have is 12 cards.
    let solution = solve(&deal(Game::Klondike3, 7326), Budget::states(1_000_000), &|| false);
    assert_eq!(solution.verdict, Verdict::Unwinnable);
}

#[test]
fn an_easy_deal_needs_no_memory_to_speak_of() {
    let table = deal(Game::Klondike1, 1);
    let solution = solve(&table, Budget { states: 100_000, memory_bytes: 0 }, &|| false);
    assert!(matches!(solution.verdict, Verdict::Winnable(line) if wins(&table, &line)));
}
