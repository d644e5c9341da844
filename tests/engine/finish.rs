//! When Finish is offered, and what it leaves behind.

use baize_engine::app::{Cause, ClockState, Error, Event};
use baize_engine::assist::finishing_line;
use baize_engine::{Game, Pile, Table};
use serde_json::{Value, json};

use crate::player::Player;
use crate::support::{positions, way_to_finish, words};

fn with_finish_showing(game: Game) -> Player {
    let (number, moves) = way_to_finish(game);
    let mut player = Player::at(game, number);
    player.play_all(&moves);
    assert!(player.view().can_finish);
    player
}

#[test]
fn klondike_offers_it_once_stock_and_waste_are_empty_and_every_card_shows() {
    for table in positions(60).filter(|table| table.rules() != Game::AgnesBernauer.rules()) {
        let is_open = [Pile::Stock, Pile::Waste].iter().all(|&pile| table.cards(pile).is_empty())
            && table.columns().all(|pile| table.face_down(pile) == 0);
        assert_eq!(finishing_line(&table).is_some(), is_open && !table.is_won());
    }
}

#[test]
fn agnes_offers_it_once_the_stock_is_empty_and_foundation_moves_alone_win() {
    let line = |piles: &[(&str, &str)]| {
        let piles: Vec<_> =
            piles.iter().map(|(at, cards)| (at.parse().unwrap(), words(cards))).collect();
        let base = "2".parse().unwrap();
        finishing_line(&Table::arrange(Game::AgnesBernauer, base, &piles, &[]).unwrap())
    };
    assert_eq!(line(&[("t1", "AH KH"), ("r1", "AS QH")]), Some(words("QH-f KH-f AS-f AH-f")));
    assert_eq!(line(&[("t1", "KH AH")]), None);
    assert_eq!(line(&[("r1", "KH AH")]), None);
    assert_eq!(line(&[("stock", "AH")]), None);
}

#[test]
fn it_is_refused_until_it_is_offered() {
    let error = Player::at(Game::Klondike1, 1).refused("finish", Value::Null);
    assert!(matches!(error, Error::Unavailable { .. }));
}

#[test]
fn each_card_that_it_plays_is_a_move() {
    for game in Game::KLONDIKE_FAMILY {
        let mut player = with_finish_showing(game);
        let before = player.view();
        let out = before.table.piles.iter().filter(|pile| !matches!(pile.id, Pile::Foundation(_)));
        let left: usize = out.map(|pile| pile.cards.len()).sum();

        let reply = player.press("finish");
        let (last, moves) = reply.events.split_last().unwrap();
        assert!(matches!(last, Event::Won));
        assert!(
            moves.iter().all(|event| matches!(event, Event::Moved { cause: Cause::Finish, .. }))
        );
        assert_eq!((moves.len(), reply.view.moves), (left, before.moves + left as u32));
        assert_eq!(reply.view.clock, ClockState::Idle);
    }
}

#[test]
fn nothing_sent_while_it_plays_can_reopen_the_game_or_count_it_twice() {
    let mut player = with_finish_showing(Game::Klondike1);
    let won = player.press("finish").view;
    assert!(!won.can_undo && !won.can_redo && !won.can_finish);
    assert!(won.table.piles.iter().flat_map(|pile| &pile.cards).all(|card| card.lift.is_none()));
    for button in ["finish", "undo", "redo", "hint", "take_back"] {
        player.refused(button, Value::Null);
    }
    player.refused("play", json!({ "move": "KH-t1" }));
    player.refused("rewind", json!({ "to": 0 }));
    assert_eq!(player.press("new_deal").view.take_back, None);
    assert_eq!(player.tally(Game::Klondike1), (1, 1, 0));
}

#[test]
fn closing_with_it_showing_is_no_loss() {
    let mut player = with_finish_showing(Game::Klondike3).relaunched();
    assert_eq!(player.tally(Game::Klondike3), (1, 0, 0));
    player.press("finish");
    assert_eq!(player.tally(Game::Klondike3), (1, 1, 0));
}
