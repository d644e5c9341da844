//! Games with known faults, found once and shared, and shorthand for reviewing them.

use std::sync::LazyLock;

use baize_engine::Deal;
use baize_engine::Game::{self, Klondike3};
use baize_engine::Move;
use baize_engine::app::{Answer, ReviewView};
use baize_engine::assist::{Hint, hint};
use baize_engine::review::{Ending, Grade};
use baize_engine::solver::{Budget, Verdict, solve};
use serde_json::{Value, json};

use crate::player::Player;
use crate::sitting::Sitting;

pub const DEAD_DEAL: u32 = 56;
pub const DEAD_MOVES: &str = "AD-f AH-f draw draw draw draw draw draw draw KH-t1 draw";

pub fn hinted(game: Game, number: u32) -> Sitting {
    let mut sitting = Sitting::numbered(game, number);
    while let Hint::Play(next) = hint(&sitting.table, sitting.is_stock_unseen()) {
        sitting.play(next);
    }
    sitting
}

pub fn is_lost(sitting: &Sitting) -> bool {
    solve(&sitting.table, Budget::states(1_000_000), &|| false).verdict == Verdict::Unwinnable
}

/// Turn 3 deals, by whether they can be won.
pub fn deals(winnable: bool) -> impl Iterator<Item = u32> {
    (0..).filter(move |&number| is_lost(&Sitting::numbered(Klondike3, number)) != winnable)
}

/// A winnable Turn 3 deal that Hint loses by a mistake which makes one puzzle.
pub struct Botched {
    pub deal: Deal,
    pub moves: Vec<Move>,
    pub review: ReviewView,
    /// The stored data with that game on the table, reviewed.
    file: Value,
}

pub static BOTCHED: LazyLock<Botched> = LazyLock::new(|| {
    let botch = |number| {
        let (moves, mut player) = (hinted(Klondike3, number).moves, Player::at(Klondike3, number));
        player.play_all(&moves);
        let review = (!moves.is_empty()).then(|| player.review())?;
        let is_lost_by_it = review.story.is_some_and(|story| {
            story.ending == Ending::Lost
                && story.fall.is_some_and(|fall| fall.grade >= Some(Grade::Mistake))
        });
        (is_lost_by_it && player.progress()["puzzles"] == 1).then(|| Botched {
            deal: review.deal,
            moves,
            review,
            file: player.save(),
        })
    };
    deals(true).take(40).find_map(botch).expect("Hint makes such mistakes")
});

impl Botched {
    pub fn reviewed(&self) -> Player {
        Player::launch_on(&self.file)
    }

    pub fn unreviewed(&self) -> Player {
        let mut player = Player::at(Klondike3, self.deal.number().unwrap());
        player.play_all(&self.moves);
        player
    }
}

impl Player {
    /// The whole review of the game on the table.
    #[track_caller]
    pub fn review(&mut self) -> ReviewView {
        self.review_by("review", Value::Null)
    }

    #[track_caller]
    pub fn review_by(&mut self, request: &str, arguments: Value) -> ReviewView {
        match self.think(request, arguments) {
            Some(Answer::Review { review, .. }) => *review,
            other => panic!("{other:?}"),
        }
    }

    /// Of Turn 3, once its deals have been tried.
    pub fn progress(&mut self) -> Value {
        self.press("prove");
        self.report("progress", json!({ "game": Klondike3 }))["progress"].take()
    }

    /// All that is stored, but for the marks of these kinds and these keys of each record.
    pub fn stored_but(&mut self, keys: &[&str]) -> Value {
        let mut file: Value = self.backup().parse().unwrap();
        for &key in keys {
            let mut marks = file["marks"].take().as_object().cloned().unwrap_or_default();
            marks.retain(|_, mark| mark.get(key).is_none());
            file["marks"] = marks.into();
            for record in file["games"]["klondike-3"].as_object_mut().unwrap().values_mut() {
                record.as_object_mut().unwrap().remove(key);
            }
        }
        file
    }

    pub fn give_up(&mut self, number: u32) {
        self.open(Klondike3, number);
        self.draw(1);
        self.press("new_deal");
    }
}
