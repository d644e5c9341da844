//! Whatever the player does, every game with a move in it is somewhere, once, and the figures add up.

use std::collections::BTreeSet;

use baize_engine::app::{Answer, RecentGame};
use baize_engine::data::{Ending, Outcome};
use baize_engine::{Game, Move};
use serde_json::{Value, json};

use crate::player::{Player, TODAY};
use crate::support::{Dice, win_of};

/// An attempt is known by its time, since the test gives each move a wait that no other sum has.
type Attempt = (Game, u32, u64);

struct Life {
    player: Player,
    dice: Dice,
    /// Every attempt that has had a move, as it was last seen.
    attempts: BTreeSet<Attempt>,
    /// Each backup, with the attempts that it holds.
    backups: Vec<(String, BTreeSet<Attempt>)>,
    waits: u64,
}

impl Life {
    fn on_table(&mut self) -> Attempt {
        let view = self.player.view();
        (view.deal.game, view.deal.number().unwrap(), view.elapsed_ms)
    }

    fn play(&mut self, moves: &[Move]) {
        let before = self.on_table();
        let (last, earlier) = moves.split_last().unwrap();
        // Only a running clock takes the wait, and a win stops it for good.
        let (earlier, last) =
            if earlier.is_empty() { (moves, &[][..]) } else { (earlier, &[*last][..]) };
        self.player.play_all(earlier);
        self.waits += 1;
        self.player.wait(1_000_000 + self.waits * self.waits);
        self.player.play_all(last);
        self.player.press("pause");
        self.attempts.remove(&before);
        let after = self.on_table();
        self.attempts.insert(after);
    }

    fn act(&mut self) {
        let game = self.dice.pick(&[Game::Klondike1, Game::AgnesBernauer]).unwrap();
        let day = format!("2026-12-{}", 1 + self.dice.below(3));
        match self.dice.below(22) {
            0 | 1 => _ = self.player.request("new_deal", Value::Null),
            2 => _ = self.player.switch_to(game),
            3 => _ = self.player.open(game, self.dice.below(3) as u32),
            4 | 5 => _ = self.player.open_daily(game, &day),
            6 | 7 => _ = self.player.press("restart"),
            8 => _ = self.player.try_with("take_back", Value::Null),
            9..=11 => {
                let mut games = self.player.recent(game);
                games.retain(|game| game.can_resume);
                if !games.is_empty() {
                    let chosen = &games[self.dice.below(games.len())];
                    assert_eq!(self.player.resume(chosen).view.moves, chosen.moves);
                }
            }
            12 => {
                self.player.run("new_deal", json!({ "game": game }));
                self.player.open(game, win_of(game).number);
                self.play(&win_of(game).moves);
            }
            13 => self.reload(),
            14 => self.backups.push((self.player.backup(), self.attempts.clone())),
            15 if !self.backups.is_empty() => self.import(),
            _ if self.player.view().table.draw.is_none() => {}
            _ if self.player.view().deal.game == Game::AgnesBernauer => self.play(&[Move::Draw]),
            _ => {
                let draws = vec![Move::Draw; 1 + self.dice.below(14)];
                self.play(&draws);
            }
        }
    }

    fn reload(&mut self) {
        self.player.set(json!({}));
        let now = self.player.now;
        self.player = self.player.relaunched();
        (self.player.now.unix_ms, self.player.now.random) = (now.unix_ms, now.random);
    }

    /// An import replaces everything, and each way back from it must bring the whole of one side.
    fn import(&mut self) {
        let (backup, theirs) = self.backups[self.dice.below(self.backups.len())].clone();
        self.player.import(backup.as_bytes());
        let mut other = std::mem::replace(&mut self.attempts, theirs);
        for request in ["take_back_import", "redo_import"].into_iter().take(self.dice.below(3)) {
            self.check();
            self.reload();
            self.player.request(request, Value::Null);
            std::mem::swap(&mut self.attempts, &mut other);
        }
    }

    fn check(&mut self) {
        let mut found = Vec::new();
        for game in Game::ALL {
            let (overview, recent) = (self.player.overview(game), self.player.recent(game));
            let calendar = self.player.request("calendar", json!({ "game": game, "today": TODAY }));
            let Some(Answer::Calendar { days, .. }) = calendar.answer else {
                panic!("no calendar")
            };
            let going = days.values().filter_map(|day| day.in_progress).chain(overview.regular);
            found.extend(going.map(|going| (game, going.deal.number().unwrap(), going.elapsed_ms)));
            let left = recent.iter().filter(|left| left.moves > 0);
            found.extend(left.map(|left| (game, left.deal.number().unwrap(), left.elapsed_ms)));
            check_figures(&overview.statistics, &recent);
        }
        found.sort();
        assert_eq!(found, Vec::from_iter(self.attempts.iter().copied()));
    }
}

fn check_figures(figures: &baize_engine::data::Statistics, games: &[RecentGame]) {
    let ended = |ending| games.iter().filter(move |game| game.ending == ending);
    assert!(games.iter().all(|game| game.id.is_some()), "a result has no game");
    assert_eq!(figures.won as usize, ended(Ending::Won).count());
    assert_eq!(figures.lost as usize, ended(Ending::GivenUp).count());
    assert_eq!(figures.recent.len() as u32, figures.won + figures.lost);
    assert_eq!(figures.winning_time_ms, ended(Ending::Won).map(|win| win.elapsed_ms).sum::<u64>());
    assert_eq!(figures.best_time_ms, ended(Ending::Won).map(|win| win.elapsed_ms).min());
    assert_eq!(figures.fewest_moves, ended(Ending::Won).map(|win| win.moves).min());

    // A loss that was taken back after a later game has still ended the streak before it.
    let results: Vec<Outcome> = figures.recent.iter().copied().collect();
    let runs: Vec<u32> = results.split(|game| !game.won).map(|run| run.len() as u32).collect();
    assert!(figures.streak <= runs[0] && Some(&figures.best_streak) <= runs.iter().max());
}

#[test]
fn every_game_is_on_a_table_or_kept_exactly_once_and_the_figures_follow_from_them() {
    for seed in 0..25 {
        let (player, dice) = (Player::new(), Dice::new(seed));
        let mut life =
            Life { player, dice, attempts: BTreeSet::new(), backups: Vec::new(), waits: 0 };
        let mut most = 0;
        for _ in 0..150 {
            life.act();
            life.check();
            most = most.max(life.attempts.len());
        }
        assert!(most > 5, "seed {seed} played only {most} games");
    }
}
