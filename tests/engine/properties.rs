//! What holds in every position of seeded random play.

use baize_engine::app::{Event, View};
use baize_engine::assist::{Hint, finishing_line, hint};
use baize_engine::player::{Data, Id, Record};
use baize_engine::storage::Recovered;
use baize_engine::{App, Card, CardSet, Game, Move, Target};
use serde_json::json;

use crate::player::{Player, game_in, recovered};
use crate::support::{Dice, positions};
use crate::take_back::as_before;

fn every_move() -> impl Iterator<Item = Move> {
    let targets = || (0..7).map(Target::Column).chain([Target::Foundation]);
    Card::all()
        .flat_map(move |card| targets().map(move |to| Move::of(card, to)))
        .chain([Move::Draw])
}

fn moves_offered(view: &View) -> Vec<Move> {
    let lifts = view.table.piles.iter().flat_map(|pile| &pile.cards).flat_map(|card| &card.lift);
    lifts.flat_map(|lift| &lift.drops).map(|drop| drop.r#move).chain(view.table.draw).collect()
}

#[test]
fn there_are_always_52_distinct_cards() {
    for table in positions(100) {
        let cards: Vec<Card> =
            table.rules().piles().flat_map(|p| table.cards(p).to_vec()).collect();
        assert_eq!(cards.len(), 52);
        assert_eq!(cards.into_iter().collect::<CardSet>().iter().count(), 52);
        let shows_a_card = |pile| table.face_down(pile) < table.cards(pile).len().max(1);
        assert!(table.columns().all(shows_a_card));
    }
}

#[test]
fn every_listed_move_is_accepted_and_every_other_changes_nothing() {
    for table in positions(10) {
        let legal = table.legal_moves();
        let mut tried = table.clone();
        for chosen in every_move() {
            let step = tried.play(chosen);
            assert_eq!(step.is_ok(), legal.contains(&chosen), "{chosen} in {table:?}");
            if let Ok(step) = step {
                assert_ne!(tried, table);
                tried.undo(step);
            }
            assert_eq!(tried, table, "{chosen}");
        }
    }
}

#[test]
fn following_hint_always_ends() {
    for mut table in positions(100).step_by(7) {
        let mut seen = std::collections::HashSet::new();
        while let Hint::Play(hinted) = hint(&table, false) {
            table.play(hinted).unwrap();
            assert!(seen.insert(table.clone()), "{hinted} leads back to {table:?}");
        }
    }
}

#[test]
fn finish_always_wins_when_it_is_offered() {
    let mut games_finished = Vec::new();
    for mut table in positions(100) {
        let Some(line) = finishing_line(&table) else { continue };
        assert_eq!(line.len(), 52 - table.cards_home());
        for next in line {
            table.play(next).unwrap();
        }
        assert!(table.is_won());
        games_finished.push(*table.rules());
    }
    assert!(Game::KLONDIKE_FAMILY.iter().all(|game| games_finished.contains(game.rules())));
}

#[test]
fn undoing_and_redoing_everything_retraces_every_view() {
    for (game, number) in
        Game::KLONDIKE_FAMILY.into_iter().flat_map(|game| (0..20).map(move |n| (game, n)))
    {
        let (mut player, mut dice) = (Player::at(game, number), Dice::new(number));
        let mut table = player.view().deal.table();
        let mut seen = vec![player.view().table];
        while let Some(next) = dice.next_move(&table).filter(|_| seen.len() <= 200) {
            assert_eq!(moves_offered(&player.view()), table.legal_moves());
            table.play(next).unwrap();
            if !table.is_won() {
                seen.push(player.run("play", json!({ "move": next })).view.table);
            }
        }
        for expected in seen.iter().rev().skip(1) {
            assert_eq!(&player.press("undo").view.table, expected);
        }
        assert!(!player.view().can_undo);
        for expected in &seen[1..] {
            assert_eq!(&player.press("redo").view.table, expected);
        }
        assert!(!player.view().can_redo);
    }
}

#[test]
fn no_reply_names_a_card_that_has_not_been_seen() {
    for game in Game::KLONDIKE_FAMILY {
        let (mut player, mut dice) = (Player::at(game, 3), Dice::new(3));
        let mut table = player.view().deal.table();
        let mut unseen: Vec<_> = baize_engine::Card::all().collect();
        for _ in 0..150 {
            let Some(next) = dice.next_move(&table) else { break };
            table.play(next).unwrap();
            let mut replies = vec![player.run("play", json!({ "move": next }))];
            replies.extend(player.try_with("hint", json!({})));
            let text = serde_json::to_string(&replies).unwrap();
            let is_face_down = |(pile, place)| place < table.face_down(pile);
            unseen.retain(|&card| is_face_down(table.locate(card)));
            for card in &unseen {
                assert!(!text.contains(&format!("\"{card}")), "{card} in {text}");
            }
        }
    }
}

/// One thing that a player might do. Returns how many games it won.
fn do_anything(player: &mut Player, dice: &mut Dice) -> u64 {
    let game = dice.pick(&Game::KLONDIKE_FAMILY).unwrap();
    let (name, arguments) = match dice.below(40) {
        0 => ("new_deal", json!({ "game": game })),
        1 => ("open", json!({ "game": game })),
        2 => ("open", json!({ "deal": dice.below(3).to_string() })),
        3 => ("open", json!({ "game": game, "day": format!("2026-1-{}", 1 + dice.below(2)) })),
        4 => ("rewind", json!({ "to": dice.below(9) })),
        5 => ("change_settings", json!({ "changes": { "autoPlay": dice.below(2) == 0 } })),
        6..16 => {
            let buttons = ["undo", "redo", "restart", "take_back", "pause", "resume", "finish"];
            (dice.pick(&buttons).unwrap(), json!({}))
        }
        16 if dice.below(4) == 0 => {
            player.set(json!({ "autoPlay": false }));
            player.run("new_deal", json!({ "game": game }));
            return player.win(game, 60).win.is_some().into();
        }
        _ => ("play", json!({ "move": dice.pick(&moves_offered(&player.view())) })),
    };
    player.wait(dice.below(5) as u64);
    let events = player.try_with(name, arguments).map(|reply| reply.events).unwrap_or_default();
    events.iter().filter(|event| matches!(event, Event::Won)).count() as u64
}

fn read_back(data: &Data) -> Data {
    let read = recovered(&data.to_text());
    assert_eq!((read.data.as_ref(), read.damage), (Some(data), None));
    data.clone()
}

fn games(player: &Player) -> [Vec<(Id, &Record)>; 3] {
    let of = |game| player.app.log().listed(game).into_iter().map(|it| (it.id, it.record));
    Game::KLONDIKE_FAMILY.map(|game| of(game).collect())
}

#[test]
fn saving_and_loading_is_the_identity_whatever_the_player_does() {
    for seed in 0..6 {
        let (mut player, mut dice) = (Player::new(), Dice::new(seed));
        let (mut recent, mut whole, mut wins) = (Data::default(), Data::default(), 0);
        for _ in 0..500 {
            wins += do_anything(&mut player, &mut dice);
            player.app.suspend(player.now);
            // Only what the app itself says has changed gets stored.
            if let Some(changes) = player.app.take_changes(2) {
                recent = read_back(&changes.recent);
                if let Some(data) = changes.whole {
                    whole = read_back(&data);
                    player.app.note_whole_stored(changes.version);
                }
            }
            let found = |data: &Data| Recovered { data: Some(data.clone()), ..Default::default() };
            let app = App::open(found(&recent), Some(found(&whole)), player.now);
            let mut relaunched = Player { app, now: player.now };
            assert_eq!(game_in(relaunched.view()), game_in(player.view()));
            assert_eq!(relaunched.view().settings, player.view().settings);
            assert_eq!(games(&relaunched), games(&player));
        }
        assert_eq!(
            Game::KLONDIKE_FAMILY.map(|game| player.tally(game).1).iter().sum::<u64>(),
            wins
        );
    }
}

#[test]
fn a_slip_at_any_moment_can_be_taken_back_with_its_statistics() {
    let mut slips = 0;
    for seed in 0..10 {
        let (mut player, mut dice) = (Player::new(), Dice::new(seed));
        for _ in 0..300 {
            do_anything(&mut player, &mut dice);
            let view = player.view();
            if view.moves == 0 || view.win.is_some() || dice.below(5) > 0 {
                continue;
            }
            let game = view.deal.game;
            let before = (game_in(view.clone()), as_before(player.overview(game)));
            match (dice.below(3), view.deal.day) {
                (0, _) | (_, Some(_)) => player.press("restart"),
                (1, None) => player.press("new_deal"),
                (_, None) => player.open(game, 77),
            };
            assert_eq!(game_in(player.press("take_back").view), before.0);
            assert_eq!(as_before(player.overview(game)), before.1);
            slips += 1;
        }
    }
    assert!(slips > 200, "{slips}");
}
