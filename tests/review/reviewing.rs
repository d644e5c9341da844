//! A review as the page asks for it.

use baize_engine::Game::{AgnesBernauer, Klondike3};
use baize_engine::Reason;
use baize_engine::adviser::{ADVICE_STATES, advise};
use baize_engine::app::Answer;
use baize_engine::review::{Analysis, Ending, Hindsight};
use serde_json::{Value, json};

use crate::games::{BOTCHED, DEAD_DEAL, DEAD_MOVES, deals, hinted};
use crate::player::{Player, on_table};
use crate::sitting::Sitting;

#[test]
fn it_is_drawn_as_it_is_worked_out_and_ends_as_the_librarys() {
    let mut player = BOTCHED.unreviewed();
    let (mut report, mut lengths) = (player.request("review", Value::Null).answer, Vec::new());
    while let Some(Answer::Review { review, job: Some(job), .. }) = &report {
        assert_eq!(review.story.is_some(), review.chances.len() > review.moves);
        lengths.push(review.chances.len());
        report = player.request("conclude", json!({ "finding": job.run(&|| false) })).answer;
    }
    assert!(lengths[0] == 0 && lengths[1] <= 2 && lengths.len() > 3, "{lengths:?}");
    assert!(lengths.is_sorted_by(|earlier, later| earlier < later), "{lengths:?}");

    let Some(Answer::Review { review, .. }) = report else { panic!("{report:?}") };
    let analysis = Analysis::of(&BOTCHED.deal.table(), &BOTCHED.moves, &|| false).unwrap();
    assert_eq!(review.accuracy, Some(analysis.accuracy()));
    assert_eq!(
        (review.marks.len(), review.chances.len()),
        (analysis.marks.len(), review.moves + 1)
    );
    assert!(review.chances.iter().zip(&analysis.chances).all(|(a, b)| (a - b).abs() < 0.02));
    for (shown, mark) in review.marks.iter().zip(&analysis.marks) {
        assert_eq!((shown.at, shown.weighed.cost), (mark.at, mark.cost));
        assert_eq!(shown.weighed.played.r#move, BOTCHED.moves[mark.at]);
        assert!(mark.better.contains(&shown.weighed.better.as_ref().unwrap().pointer.r#move));
    }
}

#[test]
fn it_is_kept_with_its_game_on_the_table_and_among_the_recent_ones() {
    let mut player = BOTCHED.reviewed();
    let kept = json!({ "kind": "review", "review": BOTCHED.review, "job": null });
    assert_eq!(player.report("review", Value::Null), kept);

    player.press("new_deal");
    player.draw(11);
    let mut player = player.relaunched();
    let game = player.recent(Klondike3).remove(1);
    assert_eq!((game.can_review, game.accuracy), (true, BOTCHED.review.accuracy));
    assert_eq!(player.report("review", json!({ "id": game.id })), kept);

    player.resume(&game);
    player.draw(1);
    assert_eq!(player.report("review", Value::Null)["review"]["accuracy"], Value::Null);
}

#[test]
fn it_tells_whether_the_deal_could_be_won_and_names_no_unseen_card_and_leaves_no_mark() {
    let number = deals(false).next().unwrap();
    let (mut player, mut sitting) =
        (Player::at(Klondike3, number), Sitting::numbered(Klondike3, number));
    player.draw(3);
    sitting.play_all(&[baize_engine::Move::Draw; 3]);
    let review = player.review();
    assert_eq!(review.hindsight, Some(Hindsight::NeverWinnable));
    assert_eq!(review.story.unwrap().ending, Ending::NeverWinnable);
    let text = json!(review).to_string();
    for card in baize_engine::Card::all().filter(|&card| !sitting.shown.contains(card)) {
        assert!(!text.contains(&format!("\"{card}")), "{card} in {text}");
    }
    assert!(!player.relaunched().view().peeked);
}

#[test]
fn a_win_is_told_all_and_leaves_no_mark() {
    let (mut player, mut sitting) =
        (Player::at(AgnesBernauer, 255), Sitting::numbered(AgnesBernauer, 255));
    while let Some(best) = advise(&sitting.seen(), ADVICE_STATES, &|| false).unwrap().best {
        sitting.play_all(&best.moves);
    }
    player.play_all(&sitting.moves);
    let review = player.review();
    assert_eq!((review.story.unwrap().ending, review.accuracy), (Ending::Won, Some(100)));
    assert_eq!(review.hindsight, Some(Hindsight::AdviserWins));
    assert!(!player.view().peeked && !player.press("restart").view.peeked);
}

#[test]
fn a_review_changes_nothing_but_the_review_and_its_proof() {
    let [mut reviewed, mut unreviewed] = [BOTCHED.reviewed(), BOTCHED.unreviewed()];
    reviewed.review();
    let place = json!(reviewed.request("review_position", json!({ "at": 3 })).answer);
    assert_eq!(place["position"]["next"]["move"], json!(BOTCHED.moves[3]));
    let keys = ["review", "hopeless"];
    assert_eq!(reviewed.stored_but(&keys), unreviewed.stored_but(&keys));
}

#[test]
fn a_finding_for_another_game_is_dropped_and_no_game_has_no_review() {
    let mut player = Player::at(Klondike3, 1);
    player.refused("review", Value::Null);
    player.refused("review_again", Value::Null);
    player.refused("review", json!({ "id": "7" }));
    player.draw(1);
    let Some(Answer::Review { job: Some(job), .. }) = player.request("review", Value::Null).answer
    else {
        panic!("there is no job");
    };
    player.draw(1);
    player.request("review", Value::Null);
    let finding = json!({ "finding": job.run(&|| false) });
    assert_eq!(player.report("conclude", finding)["kind"], "outrun");
}

#[test]
fn a_kept_review_that_does_not_fit_its_game_is_worked_out_again() {
    for (pointer, value) in
        [("/chances", json!("AB")), ("/marks/0/0", json!(9_999)), ("/marks/0/3", json!("z0z0"))]
    {
        let mut file = BOTCHED.reviewed().stored_but(&[]);
        *on_table(&mut file)["review"].pointer_mut(pointer).unwrap() = value;
        let report = Player::launch_on(&file).report("review", Value::Null);
        assert_eq!(report["job"]["kind"], "analyse", "{pointer}");
    }
}

#[test]
fn a_game_left_with_a_chance_is_shown_the_coachs_way_on_and_a_dead_one_is_not() {
    for played in [3, 12, 20] {
        let (mut player, mut sitting) = (Player::at(Klondike3, 1), Sitting::numbered(Klondike3, 1));
        let moves = &hinted(Klondike3, 1).moves[..played];
        player.play_all(moves);
        sitting.play_all(moves);
        let advice = advise(&sitting.seen(), ADVICE_STATES, &|| false).unwrap();
        let (best, onward) = (advice.best.unwrap().moves, player.review().onward.unwrap());
        assert!(onward.moves == best.len() && best.contains(&onward.pointer.r#move), "{played}");
        let kept = player.relaunched().report("review", Value::Null);
        assert_eq!((&kept["review"]["onward"], &kept["job"]), (&json!(onward), &Value::Null));
    }
    let mut player = Player::at(Klondike3, DEAD_DEAL);
    player.play_all(&DEAD_MOVES.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<_>>());
    assert_eq!(player.review().onward, None);
}

#[test]
fn a_better_line_that_begins_with_a_safe_card_names_its_point_too() {
    let with_a_later_point = |number| {
        let mut player = Player::at(Klondike3, number);
        player.play_all(&hinted(Klondike3, number).moves);
        let mut lines = player.review().marks.into_iter().filter_map(|it| it.weighed.better);
        lines.find(|it| it.later.is_some())
    };
    let better = (0..30).find_map(with_a_later_point).unwrap();
    let (point, why) = better.later.unwrap();
    assert_eq!(better.reason, Reason::SafeToFoundation);
    assert!(point.card != better.pointer.card && why != Reason::SafeToFoundation, "{why:?}");
}
