use baize_engine::solver::{Budget, SHORTEN_STATES, Verdict, shorten, solve};
use baize_engine::{Game, Table};

use crate::playing::written;
use crate::{GAMES, deal};

pub fn verdict(table: &Table, states: u64) -> Verdict {
    solve(table, Budget::states(states), &|| false).verdict
}

#[test]
fn its_wins_replay_and_shortening_keeps_them() {
    for (game, least) in GAMES.into_iter().zip([8, 7, 2]) {
        let wins = (0..8).map(|number| deal(game, number)).filter(|table| {
            let Verdict::Winnable(win) = verdict(table, 150_000) else { return false };
            let short = shorten(table, &win, Budget::states(SHORTEN_STATES), &|| false);
            assert!(table.is_won_by(&short) && short.len() <= win.len());
            true
        });
        assert!(wins.count() >= least, "{game}");
    }
}

#[test]
fn it_says_lost_only_with_a_proof() {
    let stuck = written(&["KH", "KH", "KH", "KS", "AH", "AH", "AS", "5H 4S", "5S"], 0);
    assert_eq!(verdict(&stuck, 1_000), Verdict::Unwinnable);
    assert_eq!(verdict(&deal(Game::Spider4, 1), 100), Verdict::Unknown);
}
