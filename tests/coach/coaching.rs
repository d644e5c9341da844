//! A player who follows the coach wins.

use baize_engine::coach::{Review, review};
use baize_engine::{Game, Table};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::{AMPLE, after, any_move, coach_line, never, winnable_deal};

const DEALS: u64 = 200;
const STRAYS_IN_A_GAME: u32 = 3;

#[test]
fn following_the_line_wins() {
    for game in Game::ALL {
        for seed in 0..DEALS {
            let start = winnable_deal(game, seed);
            assert!(after(&start, &coach_line(&start).unwrap()).is_won(), "{game}, seed {seed}");
        }
    }
}

#[test]
fn a_player_who_strays_still_wins() {
    for game in Game::ALL {
        let rewinds: u32 = (0..DEALS)
            .map(|seed| win_despite_strays(&winnable_deal(game, seed), Pcg64::seed_from_u64(seed)))
            .sum();
        assert!(rewinds > 0, "no stray lost a game of {game}, so rewinding went untested");
    }
}

/// Returns how many times a stray lost the game, which was then rewound.
fn win_despite_strays(start: &Table, mut rng: Pcg64) -> u32 {
    let mut played = Vec::new();
    let mut line = coach_line(start).unwrap();
    let mut rewinds = 0;
    for _ in 0..STRAYS_IN_A_GAME {
        played.extend(line.iter().take(rng.next_u32() as usize % 30));
        for _ in 0..=rng.next_u32() % 3 {
            played.extend(any_move(&after(start, &played), &mut rng));
        }
        line = coach_line(&after(start, &played)).unwrap_or_else(|| {
            let Review::Lost { at, line } = review(start, &played, AMPLE, &never) else {
                panic!("no losing move in {played:?}");
            };
            played.truncate(at as usize);
            rewinds += 1;
            line
        });
    }
    played.extend(line);
    assert!(after(start, &played).is_won(), "{played:?}");
    rewinds
}
