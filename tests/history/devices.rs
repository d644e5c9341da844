//! What holds of two devices, whatever is played on them and however their games meet.

use std::collections::BTreeMap;

use baize_engine::app::{Answer, RecentGame};
use baize_engine::player::{Figures, Id, Outcome};
use baize_engine::{App, Game};
use serde_json::json;

use crate::player::{Player, game_in, recovered};
use crate::support::{Dice, win_of};

const SEEDS: u32 = 24;

fn games(player: &mut Player) -> Vec<RecentGame> {
    Game::ALL.into_iter().flat_map(|game| player.recent(game)).collect()
}

fn figures(player: &mut Player) -> [Figures; Game::ALL.len()] {
    Game::ALL.map(|game| player.overview(game).statistics)
}

fn do_anything(player: &mut Player, dice: &mut Dice) {
    let game = dice.pick(&Game::ALL).unwrap();
    player.wait(dice.below(5) as u64);
    let (name, arguments) = match dice.below(32) {
        0 | 1 => ("new_deal", json!({ "game": game })),
        2 => ("open", json!({ "game": game })),
        3 => ("open", json!({ "deal": (13 + dice.below(3)).to_string() })),
        4 => ("open", json!({ "game": "agnes", "day": format!("2026-1-{}", 1 + dice.below(2)) })),
        5 | 6 => {
            let ids: Vec<Id> = player.recent(game).iter().map(|it| it.id).collect();
            ("resume_game", json!({ "id": dice.pick(&ids), "earlier": dice.below(3) / 2 }))
        }
        7..14 => {
            let buttons = ["undo", "redo", "restart", "take_back", "pause", "hint"];
            (dice.pick(&buttons).unwrap(), json!({}))
        }
        14 if Game::KLONDIKE_FAMILY.contains(&game) => {
            player.open(game, win_of(game).number);
            player.press("restart");
            _ = player.win(game, 60 + dice.below(60) as u64);
            return;
        }
        _ => {
            let table = player.view().table;
            let lifts = table.piles.iter().flat_map(|pile| &pile.cards).flat_map(|card| &card.lift);
            let drops = lifts.flat_map(|lift| &lift.drops).map(|drop| drop.r#move);
            ("play", json!({ "move": dice.pick(&drops.chain(table.draw).collect::<Vec<_>>()) }))
        }
    };
    _ = player.try_with(name, arguments);
}

/// Two devices that have played, and now and then passed a game or a backup between them.
fn two_devices(seed: u32) -> [Player; 2] {
    let (mut devices, mut dice) = ([0, 1].map(Player::device), Dice::new(seed));
    let mut seen = [BTreeMap::new(), BTreeMap::new()];
    for _ in 0..250 {
        let (own, deed) = (dice.below(2), dice.below(40));
        let [device, other] = devices.get_disjoint_mut([own, 1 - own]).unwrap();
        match deed {
            0 => _ = device.import(other.backup().as_bytes()),
            1 => {
                if let Some(Answer::Link { query }) = other.press("continue_link").answer {
                    device.run("open", json!({ "text": format!("baize://open?{query}") }));
                }
            }
            _ => do_anything(device, &mut dice),
        }
        let now: BTreeMap<_, _> = games(device).iter().map(|it| (it.id, it.outcome)).collect();
        for (id, &outcome) in &seen[own] {
            assert!(now.contains_key(id), "seed {seed}: a game vanished");
            assert!(outcome != Outcome::Won || now[id] == outcome, "seed {seed}: a win was lost");
        }
        seen[own] = now;
    }
    for (number, device) in (1_000..).zip(&mut devices) {
        // Each ends with a game that the other lacks.
        device.open(Game::Klondike1, number);
        device.draw(1);
        device.app.suspend(device.now);
    }
    devices
}

#[test]
fn imports_in_any_order_give_the_same_games_and_figures() {
    for seed in 0..SEEDS {
        let [mut desk, mut phone] = two_devices(seed);
        let each = [games(&mut desk), games(&mut phone)];
        let backups = [desk.backup(), phone.backup()];
        desk.import(backups[1].as_bytes());
        phone.import(backups[0].as_bytes());
        let mut third = Player::device(2);
        for backup in [&backups[1], &backups[0], &backups[1]] {
            third.import(backup.as_bytes());
        }
        let both = games(&mut desk);
        for other in [&mut phone, &mut third] {
            assert_eq!(games(other), both, "seed {seed}");
            assert_eq!(figures(other), figures(&mut desk), "seed {seed}");
        }
        assert!(each.iter().flatten().all(|own| both.iter().any(|it| it.id == own.id)));
        assert!(both.len() > each[0].len().min(each[1].len()), "seed {seed}");
    }
}

#[test]
fn played_is_the_sum_of_what_is_shown() {
    for seed in 0..SEEDS {
        let [mut desk, mut phone] = two_devices(seed);
        desk.import(phone.backup().as_bytes());
        desk.press("prove");
        for game in Game::ALL {
            let (rows, overview) = (desk.recent(game), desk.overview(game));
            let count = |outcome| rows.iter().filter(|it| it.outcome == outcome).count() as u64;
            let Figures { won, lost, never_winnable, unfinished, .. } = overview.statistics;
            assert_eq!(overview.played, rows.len() as u64);
            assert_eq!(
                [Outcome::Won, Outcome::Lost, Outcome::NeverWinnable, Outcome::Unfinished]
                    .map(count),
                [won, lost, never_winnable, unfinished]
            );
        }
    }
}

#[test]
fn importing_again_or_an_older_backup_of_ones_own_changes_nothing() {
    for seed in 0..SEEDS {
        let ([mut desk, mut phone], mut dice) = (two_devices(seed), Dice::new(seed));
        let (older, others) = (desk.backup(), phone.backup());
        desk.import(others.as_bytes());
        (0..30).for_each(|_| do_anything(&mut desk, &mut dice));
        desk.press("pause");
        let before = (games(&mut desk), figures(&mut desk), game_in(desk.view()));
        for backup in [older, others] {
            assert_eq!(desk.import(backup.as_bytes()).events, [], "seed {seed}");
        }
        assert_eq!((games(&mut desk), figures(&mut desk), game_in(desk.view())), before);
    }
}

#[test]
fn an_import_taken_back_leaves_the_games_as_they_were() {
    for seed in 0..SEEDS {
        let [mut desk, mut phone] = two_devices(seed);
        phone.lose(Game::Klondike3);
        let before = games(&mut desk);
        desk.import(phone.backup().as_bytes());
        let after = games(&mut desk);
        desk.press("take_back_import");
        assert_eq!(games(&mut desk), before, "seed {seed}");
        desk.press("redo_import");
        assert_eq!(games(&mut desk), after, "seed {seed}");
    }
}

#[test]
fn the_two_stored_files_hold_everything_at_every_moment() {
    for seed in 0..SEEDS / 4 {
        let (mut player, mut dice) = (Player::device(0), Dice::new(seed));
        let (mut recent, mut whole) = (String::new(), String::new());
        for _ in 0..200 {
            do_anything(&mut player, &mut dice);
            player.app.suspend(player.now);
            if let Some(changes) = player.app.take_changes(4) {
                recent = changes.recent.to_text();
                if let Some(data) = changes.whole {
                    whole = data.to_text();
                    player.app.note_whole_stored(changes.version);
                }
            }
            let app = App::open(recovered(&recent), None, player.now);
            let mut again = Player { app, now: player.now };
            assert_eq!(again.view().table, player.view().table, "seed {seed}");
            again.app.absorb_whole(recovered(&whole), player.now);
            assert_eq!(game_in(again.view()), game_in(player.view()), "seed {seed}");
            assert_eq!(games(&mut again), games(&mut player), "seed {seed}");
        }
    }
}

#[test]
fn the_recent_part_stays_small_over_many_short_sittings() {
    let (mut recent, mut whole, mut wholes) = (String::new(), String::new(), 0);
    let mut now = Player::device(0).now;
    for _ in 0..40 {
        let stored =
            |text: &str| if text.is_empty() { Default::default() } else { recovered(text) };
        let mut player = Player { app: App::open(stored(&recent), Some(stored(&whole)), now), now };
        player.lose(Game::Klondike1);
        let changes = player.app.take_changes(4).unwrap();
        // A whole is due every five games. Two of those spans stay recent, and the game on the table.
        assert!(changes.recent.log().listed(Game::Klondike1).len() <= 2 * 5 + 1);
        recent = changes.recent.to_text();
        if let Some(data) = changes.whole {
            (whole, wholes) = (data.to_text(), wholes + 1);
        }
        now = player.now;
    }
    assert_eq!(wholes, 1 + 39 / 5);
    let app = App::open(recovered(&recent), Some(recovered(&whole)), now);
    assert_eq!(Player { app, now }.tally(Game::Klondike1), (40, 0, 40));
}
