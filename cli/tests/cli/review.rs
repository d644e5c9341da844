//! `review`, as another program would read it.

use serde_json::{Value, json};

use crate::support::{ask, run};

/// Any moves at all lose a game of Agnes soon enough.
fn careless_game() -> Value {
    let mut request = json!({"id": 1, "game": "agnes-bernauer", "number": 255, "moves": []});
    for _ in 0..12 {
        let legal = ask(&["replay"], &[request.clone()]).remove(0)["legal"].take();
        request["moves"].as_array_mut().unwrap().extend(legal.as_array().unwrap().last().cloned());
    }
    request
}

fn keys(object: &Value) -> Vec<&String> {
    object.as_object().unwrap().keys().collect()
}

#[test]
fn careless_moves_are_marked_with_better_ones_that_can_be_played() {
    let mut request = careless_game();
    let moves = request["moves"].as_array().unwrap().clone();
    let answer = ask(&["review"], &[request.clone()]).remove(0);
    assert_eq!(keys(&answer), ["accuracy", "chances", "id", "marks", "ms", "wasted"]);
    assert_eq!(answer["chances"].as_array().unwrap().len(), moves.len() + 1);

    let mut accuracy = 100_u64;
    for mark in answer["marks"].as_array().unwrap() {
        assert_eq!(keys(mark), ["at", "better", "cost", "grade"]);
        let [at, cost] = ["at", "cost"].map(|key| mark[key].as_u64().unwrap());
        let grades = [(30, "blunder"), (15, "mistake"), (5, "slip")];
        assert_eq!(mark["grade"], grades.iter().find(|grade| cost >= grade.0).unwrap().1);
        request["moves"] =
            [&moves[..at as usize], mark["better"].as_array().unwrap()].concat().into();
        assert!(ask(&["replay"], &[request.clone()])[0]["legal"].is_array());
        accuracy = accuracy.saturating_sub(cost);
    }
    assert!(accuracy < 100);
    assert_eq!(answer["accuracy"], accuracy);
}

#[test]
fn neither_threads_nor_the_order_of_unseen_cards_changes_an_answer() {
    let deck = run(&["deal", "agnes-bernauer", "255"], "").stdout;
    let mut cards: Vec<&str> = deck.split_whitespace().collect();
    cards[43..].reverse();
    let requests = [
        json!({"game": "agnes-bernauer", "number": 255, "moves": "draw"}),
        json!({"game": "agnes-bernauer", "deck": cards, "moves": "draw"}),
    ];
    let mut answers = ask(&["review", "--threads", "2"], &requests);
    answers.iter_mut().for_each(|answer| answer["ms"] = Value::Null);
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn a_bad_line_is_refused_and_a_game_with_no_move_has_one_chance() {
    let input = r#"{"id": 1, "game": "klondike-1", "number": 1, "moves": ["KS-f"]}
        {"id": 2, "game": "klondike-1", "number": 1}"#;
    let run = run(&["review"], input);
    let [bad, good] = &run.answers()[..] else { panic!("{}", run.stdout) };
    assert_eq!(run.status, 1);
    assert!(bad["error"].as_str().unwrap().starts_with("move 1: "));
    assert_eq!((&good["accuracy"], good["chances"].as_array().unwrap().len()), (&json!(100), 1));
}
