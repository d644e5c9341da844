//! The figures that show whether a player is improving.

use baize_engine::Game::Klondike3;
use baize_engine::player::Outcome::{NeverWinnable, Won};
use baize_engine::review::Hindsight;
use serde_json::{Value, json};

use crate::games::{BOTCHED, deals};
use crate::player::Player;

fn figures(player: &mut Player) -> Value {
    player.press("prove");
    let it = player.overview(Klondike3).statistics;
    json!([it.won, it.lost, it.never_winnable, it.streak, it.best_streak])
}

#[test]
fn a_deal_that_could_never_be_won_is_shown_apart_and_ends_no_streak() {
    let (hopeless, fair) = (deals(false).next().unwrap(), deals(true).next().unwrap());
    let mut player = Player::new();
    assert_eq!(player.overview(Klondike3).win_rate, None);
    player.win(Klondike3, 100);
    player.give_up(hopeless);
    assert_eq!(figures(&mut player), json!([1, 0, 1, 1, 1]), "while it can be taken back");
    player.win(Klondike3, 100);
    assert_eq!(figures(&mut player), json!([2, 0, 1, 2, 2]));
    let marks: Vec<_> = player.recent(Klondike3).iter().map(|it| it.outcome).collect();
    assert_eq!(marks, [Won, NeverWinnable, Won]);

    player.give_up(fair);
    player.draw(1);
    let mut player = player.relaunched();
    assert_eq!(figures(&mut player), json!([2, 1, 1, 0, 2]));
    let progress = player.progress();
    assert_eq!(
        player.overview(Klondike3).win_rate,
        Some(2.0 / 3.0),
        "the game in progress is no part of it"
    );
    assert_eq!(progress["results"], json!([true, true, false]));
    assert_eq!(progress["levels"], json!([{ "level": null, "won": 2, "lost": 1 }]));
    assert_eq!(player.tally(Klondike3), (5, 2, 1));

    player.run("reset_statistics", json!({ "game": Klondike3 }));
    assert_eq!(figures(&mut player), json!([0, 0, 0, 0, 0]));
    player.request("take_back_reset", json!({ "game": Klondike3 }));
    assert_eq!(figures(&mut player), json!([2, 1, 1, 0, 2]));
}

#[test]
fn it_stays_apart_however_many_games_follow() {
    let (hopeless, fair) = (deals(false).next().unwrap(), deals(true).next().unwrap());
    let mut player = Player::new();
    player.win(Klondike3, 100);
    player.give_up(hopeless);
    player.win(Klondike3, 100);
    player.progress();
    for _ in 0..203 {
        player.wait(1);
        player.give_up(fair);
    }
    assert_eq!(figures(&mut player), json!([2, 203, 1, 0, 2]));
}

#[test]
fn a_resumed_deal_is_no_longer_counted_at_all() {
    let mut player = Player::new();
    player.give_up(deals(false).next().unwrap());
    player.open(Klondike3, deals(true).next().unwrap());
    player.draw(11);
    assert_eq!(figures(&mut player), json!([0, 0, 1, 0, 0]));
    let game = player.recent(Klondike3).remove(1);
    player.resume(&game);
    assert_eq!(figures(&mut player), json!([0, 1, 0, 0, 0]), "the other game made way for it");
}

#[test]
fn reviewed_games_give_their_accuracy_and_their_kinds_of_mistake() {
    let mut player = BOTCHED.reviewed();
    player.press("new_deal");
    let progress = player.progress();
    assert_eq!(progress["accuracies"], json!([BOTCHED.review.accuracy]));
    let mistakes = BOTCHED.review.marks.iter().filter(|it| json!(it.weighed.grade) != "slip");
    let tallies = progress["mistakes"].as_array().unwrap();
    assert!(!tallies.is_empty());
    for tally in tallies {
        let alike = mistakes.clone().filter(|mark| json!(mark.mistake) == tally["mistake"]);
        assert_eq!(tally["count"], alike.count());
    }
}

#[test]
fn games_are_reviewed_unasked_once_they_end_and_set_beside_the_advisers() {
    let mut player = BOTCHED.unreviewed();
    assert_eq!(player.report("review_unasked", Value::Null), Value::Null, "it has not ended");
    player.press("new_deal");
    player.win(Klondike3, 100);
    assert_eq!(player.view().win.unwrap().accuracy, None);
    while player.think("review_unasked", Value::Null).is_some() {}
    let (progress, accuracy) = (player.progress(), player.view().win.unwrap().accuracy);
    assert_eq!(progress["accuracies"], json!([BOTCHED.review.accuracy, accuracy]));
    let coach = BOTCHED.review.hindsight == Some(Hindsight::AdviserWins);
    assert_eq!(progress["contests"][0], json!({ "player": false, "coach": coach }));
    assert_eq!(progress["contests"][1]["player"], true);
    assert_eq!(player.relaunched().report("review_unasked", Value::Null), Value::Null);
}
