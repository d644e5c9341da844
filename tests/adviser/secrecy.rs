//! What the adviser is told, and what it is not.

use baize_engine::adviser::Seen;
use baize_engine::{Card, Game};
use serde_json::{Value, json};

use crate::positions::Dice;
use crate::support::{Sitting, moves, sittings, with_unseen_shuffled};

#[test]
fn shuffling_the_unseen_cards_changes_nothing() {
    for game in Game::KLONDIKE_FAMILY {
        let mut changed = 0;
        // Most games of Agnes soon have no unseen card.
        let count = if game == Game::AgnesBernauer { 60 } else { 40 };
        for (number, sitting) in sittings(game, count) {
            let twin = with_unseen_shuffled(&sitting, number, &mut Dice::new(!number));
            changed += usize::from(twin.table != sitting.table);
            assert_eq!(twin.seen(), sitting.seen(), "{game} {number}");
            assert_eq!(twin.advice(), sitting.advice(), "{game} {number}");
        }
        assert!(changed >= 12, "{game}: only {changed} tables were changed");
    }
}

#[test]
fn it_holds_every_seen_card_and_no_other() {
    for game in Game::KLONDIKE_FAMILY {
        for (number, sitting) in sittings(game, 20) {
            let text = serde_json::to_string(&sitting.seen()).unwrap();
            for card in Card::all() {
                let is_named = text.contains(&format!("\"{card}\""));
                assert_eq!(is_named, sitting.shown.contains(card), "{game} {number}: {card}");
            }
            assert_eq!(serde_json::from_str::<Seen>(&text).unwrap(), sitting.seen());
        }
    }
}

#[test]
fn an_illegal_move_is_refused() {
    let deal = Sitting::numbered(Game::Klondike1, 1).deal;
    assert!(Seen::new(&deal, &moves("AS-f")).is_ok());
    assert!(Seen::new(&deal, &moves("AS-f AS-f")).is_err());
}

#[test]
fn what_no_game_could_show_is_refused_when_read() {
    let sound = json!(Sitting::numbered(Game::Klondike3, 1).seen());
    let read = |value: Value| serde_json::from_value::<Seen>(value).map_err(|e| e.to_string());
    assert!(read(sound.clone()).is_ok());
    let no_table = "no table looks like these piles";
    for (pointer, value, complaint) in [
        ("/start/piles", json!([]), no_table),
        ("/start/game", json!("agnes-bernauer"), no_table),
        ("/start/piles/0/unseen", json!(255), no_table),
        ("/start/piles/0/unseen", json!(23), no_table),
        ("/start/piles/1/unseen", json!(1), no_table),
        ("/start/piles/1/seen", json!(["AS"]), no_table),
        ("/start/piles/2/seen", json!(["5C"]), no_table),
        ("/start/piles/7/seen", json!([]), no_table),
        ("/start/piles/7/pile", json!("t1"), no_table),
        ("/moves", json!(["AS-t1"]), "a move is not legal"),
        ("/moves", json!(["draw"]), "a move shows a card that has not been seen"),
    ] {
        let mut damaged = sound.clone();
        *damaged.pointer_mut(pointer).expect("the key is there") = value;
        assert_eq!(read(damaged), Err(complaint.into()), "{pointer}");
    }
}
