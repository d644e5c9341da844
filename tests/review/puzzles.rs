//! Puzzles, from the player's mistakes and made up.

use baize_engine::Game::{self, Klondike3};
use baize_engine::Move;
use baize_engine::app::{PracticeView, PuzzleView, Standing};
use serde_json::{Value, json};

use crate::faults::fault;
use crate::games::BOTCHED;
use crate::player::Player;
use crate::positions::Dice;

const DAY: u64 = 24 * 3_600;

impl Player {
    pub fn practice(&mut self) -> PracticeView {
        self.think("weigh_attempt", Value::Null);
        self.view().practice.unwrap()
    }

    fn puzzle(&mut self) -> PuzzleView {
        self.practice().puzzle.unwrap()
    }

    /// Plays until the puzzle takes no more moves.
    fn answer(&mut self, moves: &[Move]) -> Standing {
        for &next in moves {
            if self.puzzle().standing == Standing::Open {
                self.play_all(&[next]);
            }
        }
        self.puzzle().standing
    }

    /// Gives the puzzle up, and sets it out again.
    fn shown_answer(&mut self) -> Vec<Move> {
        self.request("give_up_puzzle", Value::Null);
        let steps = self.puzzle().solution.unwrap().steps;
        self.press("restart");
        steps.iter().map(|step| step.r#move).collect()
    }
}

/// The player with the puzzle on the table, and how many moves came before it.
fn puzzled() -> (Player, usize) {
    let mut player = BOTCHED.reviewed();
    let at = player.request("next_puzzle", Value::Null).view.practice.unwrap().from;
    (player, at)
}

#[test]
fn its_answer_solves_it_for_good_and_is_counted_and_nothing_else_changes() {
    let (answer, (mut player, at)) = (puzzled().0.shown_answer(), puzzled());
    let PuzzleView { own, standing, played, solution, .. } = player.puzzle();
    assert_eq!((own, standing, solution), (true, Standing::Open, None));
    assert_eq!(played.r#move, BOTCHED.moves[at]);
    assert_eq!(player.answer(&answer), Standing::Solved);
    player.refused("give_up_puzzle", Value::Null);
    assert_eq!(player.stored_but(&["puzzle"]), BOTCHED.reviewed().stored_but(&["puzzle"]));
    player.wait(30 * DAY);
    let mistake = BOTCHED.review.marks.iter().find(|mark| mark.at == at).unwrap().mistake;
    assert_eq!(
        player.progress()["tried"],
        json!([{ "mistake": mistake, "tried": 1, "solved": 1 }])
    );
    assert_eq!(player.progress()["puzzles"], 0);
}

#[test]
fn the_same_mistake_misses_it_as_the_review_weighs_it_and_it_comes_back_in_three_days() {
    let (mut player, at) = puzzled();
    assert_eq!(player.answer(&BOTCHED.moves[at..]), Standing::Missed);
    let marked = &BOTCHED.review.marks.iter().find(|mark| mark.at == at).unwrap().weighed;
    let weighed = player.practice().weighed.unwrap();
    assert_eq!((weighed.cost, weighed.drawback), (marked.cost, marked.drawback));
    let place = json!(player.run("look", json!({ "along": "game" })).answer);
    assert_eq!(place["position"]["at"], at, "the answer is shown where the puzzle began");

    // Solved with the answer in sight, it still comes back.
    player.press("restart");
    let answer = player.shown_answer();
    assert_eq!(player.answer(&answer), Standing::Solved);

    // Nor does a review of the same game, played on, bring it back sooner.
    player.request("leave_practice", Value::Null);
    player.draw(1);
    player.review();
    let mut player = player.relaunched();
    player.wait(3 * DAY - 1);
    assert_eq!(player.progress()["puzzles"], 0);
    assert_eq!(player.progress()["tried"][0]["solved"], 0);
    player.wait(1);
    assert_eq!(player.progress()["puzzles"], 1);
}

#[test]
fn any_play_ends_in_a_verdict_by_what_it_costs_and_shows_no_card() {
    let mut verdicts = Vec::new();
    for seed in 0..12 {
        let (mut player, at) = puzzled();
        let (mut dice, mut table) =
            (Dice::new(seed), BOTCHED.deal.after(&BOTCHED.moves[..at]).unwrap());
        let face_down = |player: &mut Player| {
            let piles = player.view().table.piles.into_iter().filter(|it| it.number.is_some());
            piles.flat_map(|pile| pile.cards).filter(|card| card.face.is_none()).count()
        };
        let before = face_down(&mut player);
        let mut made = 0;
        loop {
            made += 1;
            assert!(made < 200, "no verdict");
            let next = if seed == 0 { Move::Draw } else { dice.any_move(&table).unwrap() };
            table.play(next).unwrap();
            if player.answer(&[next]) != Standing::Open {
                break;
            }
        }
        let PracticeView { weighed, puzzle, .. } = player.practice();
        let standing = puzzle.unwrap().standing;
        if let Some(weighed) = weighed.filter(|_| made <= 60) {
            assert_eq!(weighed.grade.is_some(), standing == Standing::Missed, "{weighed:?}");
        }
        assert_eq!(face_down(&mut player), before);
        verdicts.push(standing);
    }
    assert!(verdicts.contains(&Standing::Missed) && !verdicts.contains(&Standing::Answered));
}

#[test]
fn each_puzzle_of_a_game_is_solved_by_its_answer_and_missed_by_its_mistake() {
    let game = fault("puzzle-left-open");
    let mut player = Player::at(Game::AgnesBernauer, 5);
    player.play_all(&game.moves);
    player.review();
    let mut count = 0;
    while player.request("next_puzzle", Value::Null).answer.is_none() {
        let (played, answer) = (player.puzzle().played.r#move, player.shown_answer());
        assert_eq!(player.answer(&answer), Standing::Solved);
        player.press("restart");
        assert_eq!(player.answer(&[played]), Standing::Missed);
        count += 1;
    }
    assert!(count > 0);
}

#[test]
fn it_gives_no_help_and_plays_its_answer_only_once_it_is_over() {
    let (mut player, at) = puzzled();
    for request in ["hint", "advise", "finish", "redo", "undo"] {
        player.refused(request, Value::Null);
    }
    player.refused("ask", json!({ "question": "canWin", "effort": 0 }));
    player.refused("why_not", json!({ "move": "draw" }));
    player.refused("play_answer", json!({ "moves": 1 }));
    player.request("give_up_puzzle", Value::Null);
    player.refused("play", json!({ "move": "draw" }));
    let solution = player.puzzle().solution.unwrap();
    for moves in [99, 0, solution.playable] {
        player.request("play_answer", json!({ "moves": moves }));
        let shown = solution.steps[..moves.min(solution.playable)].iter().map(|it| it.r#move);
        let played: Vec<Move> = BOTCHED.moves[..at].iter().copied().chain(shown).collect();
        assert_eq!(player.report("played_moves", Value::Null)["moves"], json!(played));
    }
    assert_eq!((player.puzzle().standing, player.view().peeked), (Standing::Missed, false));
}

#[test]
fn a_new_player_gets_one_that_is_made_up_and_short_in_each_game() {
    for game in Game::KLONDIKE_FAMILY {
        let mut player = Player::at(Klondike3, 1);
        player.draw(1);
        let stored = player.backup();
        assert!(player.think("next_puzzle", json!({ "game": game })).is_none(), "{game}");
        assert_eq!((player.view().deal.game, player.puzzle().own), (game, false));
        assert_eq!(player.backup(), stored);

        let answer = player.shown_answer();
        assert!(answer.len() <= 7, "{answer:?}");
        assert_eq!(player.answer(&answer), Standing::Solved, "{game}");
    }
}
