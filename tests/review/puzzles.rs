//! Puzzles, from the player's mistakes and from Hint's.

use baize_engine::Game::{self, Klondike3};
use baize_engine::app::{PuzzleView, Standing};
use baize_engine::review::{Analysis, Mark};
use baize_engine::{Card, Move, Target};
use serde_json::{Value, json};

use crate::games::BOTCHED;
use crate::player::Player;
use crate::sitting::Sitting;

const DAY: u64 = 24 * 3_600;

impl Player {
    fn puzzle(&mut self) -> PuzzleView {
        self.request("view", Value::Null).view.practice.unwrap().puzzle.unwrap()
    }

    /// Plays until the puzzle takes no more moves, and has it weighed if it must be.
    fn answer(&mut self, moves: &[Move]) -> Standing {
        for &next in moves {
            if self.puzzle().standing == Standing::Open {
                self.play_all(&[next]);
            }
        }
        if self.puzzle().standing == Standing::Answered {
            self.think("judge_puzzle", Value::Null);
        }
        self.puzzle().standing
    }
}

/// The player with the puzzle on the table, and how many moves came before it.
fn puzzled() -> (Player, usize) {
    let mut player = BOTCHED.reviewed();
    let at = player.request("next_puzzle", Value::Null).view.practice.unwrap().from;
    (player, at)
}

fn mark_at(at: usize) -> Mark {
    let analysis = Analysis::of(&BOTCHED.deal.table(), &BOTCHED.moves, &|| false).unwrap();
    analysis.marks.into_iter().find(|mark| mark.at == at).unwrap()
}

fn packed(moves: &[Move]) -> String {
    let letter = |card| ('A'..='Z').chain('a'..='z').zip(Card::all()).find(|it| it.1 == card);
    let text = |next: &Move| match *next {
        Move::Draw => ".".to_owned(),
        Move::Card { card, to: Target::Foundation, .. } => format!("{}0", letter(card).unwrap().0),
        Move::Card { card, to: Target::Column(at), .. } => {
            format!("{}{}", letter(card).unwrap().0, at + 1)
        }
        Move::Card { to: Target::FreeCell(_), .. } => unreachable!("Klondike has none"),
    };
    moves.iter().map(text).collect()
}

#[test]
fn the_better_move_solves_it_for_good_and_nothing_else_changes() {
    let (mut player, at) = puzzled();
    let PuzzleView { own, standing, played, better, .. } = player.puzzle();
    assert_eq!((own, standing, played, better), (true, Standing::Open, None, None));
    assert_eq!(player.answer(&mark_at(at).better), Standing::Solved);
    player.refused("give_up_puzzle", Value::Null);
    assert_eq!(player.stored_but(&["puzzle"]), BOTCHED.reviewed().stored_but(&["puzzle"]));
    player.wait(30 * DAY);
    assert_eq!(player.progress()["puzzles"], 0);
}

#[test]
fn the_same_mistake_misses_it_and_it_comes_back_in_three_days() {
    let (mut player, at) = puzzled();
    assert_eq!(player.answer(&BOTCHED.moves[at..]), Standing::Missed);
    let place = json!(player.run("look", json!({ "along": "game" })).answer);
    assert_eq!(place["position"]["at"], at, "the answer is shown where the puzzle began");
    let PuzzleView { played, better, .. } = player.puzzle();
    assert_eq!(played.unwrap().r#move, BOTCHED.moves[at]);

    // Solved with the answer in sight, it still comes back.
    player.press("restart");
    let better = better.unwrap();
    let shown = [vec![Move::Draw; better.draws], vec![better.pointer.r#move]].concat();
    assert_eq!(player.answer(&shown), Standing::Solved);

    // Nor does a review of the same game, played on, bring it back sooner.
    player.request("leave_practice", Value::Null);
    player.draw(1);
    player.review();
    let mut player = player.relaunched();
    player.wait(3 * DAY - 1);
    assert_eq!(player.progress()["puzzles"], 0);
    player.wait(1);
    assert_eq!(player.progress()["puzzles"], 1);
}

#[test]
fn another_way_is_weighed_and_counts_if_it_is_about_as_good() {
    let (_, at) = puzzled();
    let better = mark_at(at).better;
    let mut sitting = Sitting::at(BOTCHED.deal.table());
    sitting.play_all(&BOTCHED.moves[..at]);
    let last = BOTCHED.moves[at..].iter().position(|&next| sitting.play(next)).unwrap();
    let worse = BOTCHED.moves[at..=at + last].to_vec();

    // With other moves stored as the answer and the mistake, neither way is known by sight.
    for (moves, stored, standing) in
        [(&better, &worse, Standing::Solved), (&worse, &better, Standing::Missed)]
    {
        let mut file = BOTCHED.reviewed().stored_but(&[]);
        let puzzle = &mut file["marks"].as_object_mut().unwrap().values_mut().next().unwrap()["puzzle"]
            ["puzzle"];
        (puzzle["better"], puzzle["played"]) = (packed(stored).into(), "KS-f".into());
        let mut player = Player::launch_on(&file);
        player.request("next_puzzle", Value::Null);
        player.play_all(moves);
        assert_eq!(player.puzzle().standing, Standing::Answered);
        assert_eq!(player.view().moves as usize, at + moves.len() - 1, "it showed a card");
        assert_eq!(player.answer(&[]), standing);
    }
}

#[test]
fn it_gives_no_help() {
    let (mut player, _) = puzzled();
    for request in ["hint", "advise", "finish", "redo", "undo", "judge_puzzle"] {
        player.refused(request, Value::Null);
    }
    player.refused("ask", json!({ "question": "canWin", "effort": 0 }));
    player.request("give_up_puzzle", Value::Null);
    assert_eq!(player.puzzle().standing, Standing::Missed);
    player.refused("play", json!({ "move": "draw" }));
    assert!(!player.view().coached);
}

#[test]
fn a_new_player_gets_one_from_hints_play_in_each_game() {
    for game in Game::ALL {
        let mut player = Player::at(Klondike3, 1);
        player.draw(1);
        let stored = player.backup();
        assert!(player.think("next_puzzle", json!({ "game": game })).is_none(), "{game}");
        assert_eq!((player.view().deal.game, player.puzzle().own), (game, false));
        assert_eq!(player.backup(), stored);

        player.request("give_up_puzzle", Value::Null);
        let better = player.puzzle().better.unwrap();
        player.press("restart");
        let shown = [vec![Move::Draw; better.draws], vec![better.pointer.r#move]].concat();
        assert_eq!(player.answer(&shown), Standing::Solved, "{game}");
    }
}
