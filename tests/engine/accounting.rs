//! Whatever the player does, every game with a move in it is somewhere, once, and the figures add up.

use std::collections::BTreeSet;

use baize_engine::app::RecentGame;
use baize_engine::player::{Figures, Outcome};
use baize_engine::{Game, Move};
use serde_json::{Value, json};

use crate::player::Player;
use crate::support::{Dice, win_of};

/// An attempt is known by its time, since the test gives each move a wait that no other sum has.
type Attempt = (Game, u32, u64);

struct Life {
    player: Player,
    dice: Dice,
    /// Every attempt that has had a move, as it was last seen.
    attempts: BTreeSet<Attempt>,
    backups: Vec<String>,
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
                    assert_eq!(self.player.resume(chosen).view.moves, chosen.last.moves);
                }
            }
            12 => {
                self.player.run("new_deal", json!({ "game": game }));
                self.player.open(game, win_of(game).number);
                self.play(&win_of(game).moves);
            }
            13 => self.reload(),
            14 => self.backups.push(self.player.backup()),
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

    /// An older backup adds nothing, and takes nothing away.
    fn import(&mut self) {
        let backup = &self.backups[self.dice.below(self.backups.len())];
        self.player.import(backup.as_bytes());
    }

    fn check(&mut self) {
        let mut found = Vec::new();
        for game in Game::KLONDIKE_FAMILY {
            for record in self.player.app.log().listed(game).iter().map(|it| it.record) {
                let number = record.deal().number().unwrap();
                found.extend(record.played().map(|it| (game, number, it.elapsed_ms)));
            }
            check_figures(&self.player.overview(game).statistics, &self.player.recent(game));
        }
        found.sort();
        assert_eq!(found, Vec::from_iter(self.attempts.iter().copied()));
    }
}

fn check_figures(figures: &Figures, games: &[RecentGame]) {
    let ended = |outcome| games.iter().filter(move |it| it.outcome == outcome).map(|it| it.last);
    assert_eq!(figures.won as usize, ended(Outcome::Won).count());
    assert_eq!(figures.lost as usize, ended(Outcome::Lost).count());
    assert_eq!(figures.played() as usize, games.len());
    assert_eq!(figures.winning_time_ms, ended(Outcome::Won).map(|win| win.elapsed_ms).sum::<u64>());
    assert_eq!(figures.best_time_ms, ended(Outcome::Won).map(|win| win.elapsed_ms).min());
    assert_eq!(figures.fewest_moves, ended(Outcome::Won).map(|win| win.moves).min());

    let wins = |run: &[RecentGame]| run.iter().filter(|it| it.outcome == Outcome::Won).count();
    let runs: Vec<usize> = games.split(|it| it.outcome == Outcome::Lost).map(wins).collect();
    assert_eq!(figures.streak as usize, runs[0]);
    assert_eq!(Some(figures.best_streak as usize), runs.into_iter().max());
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
