//! One game, reviewed a task at a time as the app does it.

use baize_engine::Deal;
use baize_engine::Move;
use baize_engine::review::{Analysis, Mark, Puzzle};
use serde::Deserialize;
use serde_json::json;

use crate::host::Host;
use crate::positions::Dice;
use crate::support::{Sitting, with_unseen_shuffled};

#[derive(Default)]
pub struct Reviewed {
    pub analysis: Analysis,
    pub puzzles: usize,
    pub first_ms: Option<f64>,
    pub whole_ms: f64,
}

impl Reviewed {
    pub fn of(deal: Deal, moves: &[Move], host: &mut Host) -> Reviewed {
        let mut game = Reviewed::default();
        while !game.analysis.is_complete(moves) {
            let so_far = &game.analysis;
            let (ms, found) = host.run(
                json!({"kind": "analyse", "game": 0, "deal": deal, "moves": moves, "soFar": so_far}),
            );
            game.first_ms.get_or_insert(ms);
            game.whole_ms += ms;
            game.analysis = Analysis::deserialize(&found["analysis"]).expect("it is an analysis");
        }
        game.puzzles =
            game.analysis.marks.iter().filter_map(|it| Puzzle::of(deal, moves, it)).count();
        game
    }

    /// Whether the marks up to the first one stay as they are when the cards unseen at that move
    /// are shuffled. `None` if there is no mark, or nothing to shuffle.
    pub fn is_same_shuffled(&self, deal: Deal, moves: &[Move], dice: &mut Dice) -> Option<bool> {
        let first: &Mark = self.analysis.marks.first()?;
        let mut sitting = Sitting::at(deal.table());
        sitting.play_all(&moves[..first.at]);
        let twin = with_unseen_shuffled(&sitting, deal.number().expect("it is numbered"), dice);
        let analysis = Analysis::of(&twin.deal, &moves[..=first.at], &|| false)?;
        (twin.deal != sitting.deal).then(|| analysis.marks == [first.clone()])
    }
}

pub fn hindsight_ms(deal: Deal, host: &mut Host) -> f64 {
    host.run(json!({"kind": "lookBack", "game": 0, "deal": deal})).0
}

/// How long it takes to make a puzzle up, and whether one is found.
pub fn new_puzzle(deal: Deal, host: &mut Host) -> (f64, bool) {
    let (ms, found) =
        host.run(json!({"kind": "makePuzzle", "game": deal.game, "seed": deal.number()}));
    (ms, !found["puzzle"].is_null())
}
