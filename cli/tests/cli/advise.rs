//! `advise`, followed as another program would follow it.

use serde_json::{Value, json};

use crate::support::{GAMES, ask, run};

const QUICKLY: [&str; 3] = ["advise", "--max-states", "20000"];

fn advice(args: &[&str], requests: &[Value]) -> Vec<(Value, Value)> {
    let answers = ask(args, requests).into_iter();
    answers.map(|answer| (answer["moves"].clone(), answer["chance"].clone())).collect()
}

#[test]
fn following_it_wins_a_deal_of_each_game() {
    for game in GAMES {
        let mut request = json!({"id": game, "game": game, "number": 256, "moves": []});
        loop {
            let answer = ask(&QUICKLY, &[request.clone()]).remove(0);
            let keys: Vec<_> = answer.as_object().unwrap().keys().collect();
            assert_eq!(keys, ["chance", "id", "moves", "ms"]);
            let (moves, chance) = (answer["moves"].as_array().unwrap(), &answer["chance"]);
            if moves.is_empty() {
                assert_eq!(*chance, 1.0, "{request}");
                break;
            }
            assert!((0.0..=1.0).contains(&chance.as_f64().unwrap()));
            request["moves"].as_array_mut().unwrap().extend_from_slice(moves);
        }
        assert_eq!(ask(&["replay"], &[request])[0]["won"], true);
    }
}

#[test]
fn a_dead_game_has_no_moves_and_no_chance() {
    let moves = "AD-f AH-f draw draw draw draw draw draw draw KH-t1 draw";
    let request = json!({"game": "klondike-3", "number": 56, "moves": moves});
    assert_eq!(advice(&["advise"], &[request]), [(json!([]), json!(0.0))]);
}

#[test]
fn neither_threads_nor_the_order_of_unseen_cards_changes_an_answer() {
    let deck = run(&["deal", "agnes-bernauer", "7"], "").stdout;
    let mut cards: Vec<&str> = deck.split_whitespace().collect();
    cards[36..].reverse();
    let requests = [
        json!({"game": "agnes-bernauer", "number": 7}),
        json!({"game": "klondike-1", "number": 7}),
        json!({"game": "agnes-bernauer", "deck": cards}),
    ];
    let answers = advice(&QUICKLY, &requests);
    assert_eq!(answers[0], answers[2]);
    assert_eq!(advice(&[&QUICKLY[..], &["--threads", "3"]].concat(), &requests), answers);
}

#[test]
fn a_bad_line_is_refused_and_the_rest_go_on() {
    let input = r#"{"id": 1, "game": "klondike-1", "number": 1, "moves": ["KS-f"]}
        {"id": 2, "game": "klondike-1", "number": 1}"#;
    let run = run(&QUICKLY, input);
    assert_eq!(run.status, 1);
    assert!(run.answers()[0]["error"].as_str().unwrap().starts_with("move 1: "));
    assert_eq!(run.answers()[1]["moves"][0], "AS-f");
}
