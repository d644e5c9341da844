//! Which cards are safe, and when auto-play keeps its hands off them.

use baize_engine::app::{Cause, Event};
use baize_engine::assist::safe_move;
use baize_engine::{Card, CardSet, Game, Move, Pile, Table, Target};
use serde_json::json;

use crate::player::Player;
use crate::support::{agnes, klondike, set_out, win_of, words};

fn safe(table: &Table) -> String {
    safe_move(table, CardSet::default()).map_or("none".into(), |safe| safe.to_string())
}

fn auto_played(events: Vec<Event>) -> Vec<Card> {
    let card_of = |event| match event {
        Event::Moved { cause: Cause::AutoPlay, card, .. } => Some(card),
        _ => None,
    };
    events.into_iter().filter_map(card_of).collect()
}

/// Deal 1 shows the Ace of Spades.
fn facing_an_ace() -> (Player, Card) {
    let mut player = Player::at(Game::Klondike1, 1);
    player.set(json!({ "autoPlay": true }));
    (player, "AS".parse().unwrap())
}

#[test]
fn in_klondike_aces_and_twos_are_safe() {
    assert_eq!(safe(&klondike("waste: AH")), "AH-f");
    assert_eq!(safe(&klondike("fH: AH, t1: 2H")), "2H-f");
    assert_eq!(safe(&klondike("stock: AH")), "none");
}

#[test]
fn a_higher_card_waits_until_nothing_can_need_it() {
    let three = "t1: 3H, fH: AH 2H, fS: AS 2S";
    assert_eq!(safe(&klondike(&format!("{three}, fC: AC, fD: AD"))), "none");
    assert_eq!(safe(&klondike(&format!("{three}, fC: AC 2C"))), "none");
    assert_eq!(safe(&klondike(&format!("{three}, fC: AC 2C, fD: AD"))), "3H-f");
}

#[test]
fn turn_3_leaves_the_waste_to_the_player() {
    assert_eq!(safe(&set_out(Game::Klondike3, "A", "waste: 5C AH")), "none");
    assert_eq!(safe(&set_out(Game::Klondike3, "A", "t1: AH")), "AH-f");
}

#[test]
fn in_agnes_a_base_card_is_never_safe() {
    assert_eq!(safe(&agnes("5", "t1: 5H, r1: 5D, fS: 5S, fC: 5C")), "none");
    let piles = [(Pile::Column(0), words("KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"))];
    let table = Table::arrange(Game::AgnesBernauer, "A".parse().unwrap(), &piles, &[]).unwrap();
    assert!(table.legal_moves().contains(&"AH-f".parse().unwrap()));
    assert_eq!(safe(&table), "none");
}

#[test]
fn in_agnes_a_card_waits_for_both_that_could_lie_on_it() {
    assert_eq!(safe(&agnes("K", "r1: AH, fH: KH, fS: KS")), "none");
    assert_eq!(safe(&agnes("K", "r1: AH, fH: KH, fS: KS, fC: KC")), "AH-f");
}

#[test]
fn it_is_off_until_asked_for() {
    assert_eq!(auto_played(Player::at(Game::Klondike1, 1).play("draw")), []);
}

#[test]
fn it_follows_the_players_move_and_counts_as_moves() {
    let (mut player, ace) = facing_an_ace();
    assert_eq!(player.view().moves, 0);
    let played = auto_played(player.play("draw"));
    assert!(played.contains(&ace));
    assert_eq!(player.view().moves as usize, 1 + played.len());
}

#[test]
fn it_does_not_fire_again_after_its_own_undo() {
    let (mut player, _) = facing_an_ace();
    let played = auto_played(player.play("draw"));
    for to in (1..=played.len()).rev() {
        assert_eq!(auto_played(player.run("rewind", json!({ "to": to })).events), []);
        assert_eq!(player.report("played_moves", json!({}))["moves"].as_array().unwrap().len(), to);
    }
    let mut player = player.relaunched();
    let later = auto_played(player.play("draw draw"));
    assert!(played.iter().all(|card| !later.contains(card)), "{later:?}");
}

#[test]
fn redo_replays_one_move_and_no_more() {
    let (mut player, _) = facing_an_ace();
    player.set(json!({ "autoPlay": false }));
    player.draw(1);
    player.press("undo");
    player.set(json!({ "autoPlay": true }));
    assert_eq!(player.press("redo").events.len(), 1);
}

#[test]
fn it_does_not_snatch_back_a_card_taken_off_a_foundation() {
    let win = win_of(Game::Klondike1);
    let mut player = Player::at(win.game, win.number);
    let mut table = Table::deal(win.game, &win.deck);
    // Along the win, the first card that can come back and would at once be safe again.
    let (card, back) = (win.moves.iter())
        .find_map(|&next| {
            table.play(next).unwrap();
            player.play_all(&[next]);
            table.legal_moves().into_iter().find_map(|back| {
                let Move::Card { card, .. } = back else { return None };
                let mut after = table.clone();
                after.play(back).unwrap();
                let is_safe = safe(&after) == Move::of(card, Target::Foundation).to_string();
                (after.cards_home() < table.cards_home() && is_safe).then_some((card, back))
            })
        })
        .unwrap();

    player.set(json!({ "autoPlay": true }));
    assert!(!auto_played(player.play_all(&[back])).contains(&card));
    let mut player = player.relaunched();
    assert!(!auto_played(player.play("draw")).contains(&card));
}

#[test]
fn restart_lets_it_play_every_card_again() {
    let (mut player, ace) = facing_an_ace();
    player.play("AS-f");
    player.run("rewind", json!({ "to": 0 }));
    assert!(!auto_played(player.play("draw")).contains(&ace));
    player.press("restart");
    assert!(auto_played(player.play("draw")).contains(&ace));
}

#[test]
fn a_win_that_it_completes_counts_once() {
    let mut win = win_of(Game::Klondike1);
    let mut player = Player::at(win.game, win.number);
    let last_two = win.moves.split_off(win.moves.len() - 2);
    player.play_all(&win.moves);
    player.set(json!({ "autoPlay": true }));
    assert!(matches!(player.play_all(&last_two[..1]).last(), Some(Event::Won)));
    assert_eq!(player.tally(win.game), (1, 1, 0));
}
