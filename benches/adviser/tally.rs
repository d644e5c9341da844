//! The figures of many games, and their targets.

use baize_engine::{Move, Rules};

use crate::spread::{Z, mean, percentile, spread};
use crate::wilson::wilson;

/// A tenth of the scale is judged once this many games have had a chance in it.
const ENOUGH_GAMES: usize = 200;
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Played {
    pub moves: Vec<Move>,
    pub won: bool,
    pub cards_home: usize,
    pub chances: Vec<f64>,
    pub answer_ms: Vec<f64>,
    pub dead_check_ms: Vec<f64>,
    /// The game ended dead, but the quick check did not prove it.
    pub is_dead_unnoticed: bool,
}

pub struct Tally {
    game: Rules,
    /// How many times the native target an answer may take.
    allowance: f64,
    games: Vec<Played>,
}

/// What was said and what happened, in one tenth of the scale. Shares are in percent.
struct Tenth {
    answers: usize,
    games: usize,
    said: f64,
    won: f64,
    /// Half of the 95% interval of `won`, allowing for the answers that share a game.
    margin: f64,
}

impl Tally {
    pub fn of(game: Rules, allowance: f64) -> Tally {
        Tally { game, allowance, games: Vec::new() }
    }

    pub fn add(&mut self, played: Played) {
        self.games.push(played);
    }

    pub fn print(&self, peak_bytes: usize) {
        let (wins, games) = (self.wins().len(), self.games.len());
        let ((low, high), (moves, margin)) = (wilson(wins, games), mean(&self.wins()));
        let share = 100.0 * wins as f64 / games as f64;
        println!("  won {wins} of {games}: {share:.1}% (95% interval {low:.1} to {high:.1})");
        println!("  moves in a win {moves:.1} ± {margin:.1}");
        if self.game.for_points {
            let (back, margin) =
                mean(&Vec::from_iter(self.games.iter().map(|it| 5.0 * it.cards_home as f64)));
            println!("  gets back {back:.1} ± {margin:.1} of 52");
        }
        let answers = self.all(|played| &played.answer_ms);
        let timed = self.games.iter().filter(|played| !played.answer_ms.is_empty()).count();
        let each_game = answers.iter().sum::<f64>() / timed as f64;
        println!("  answers: {}; {each_game:.0} ms a game", spread(&answers));
        let unnoticed = self.games.iter().filter(|played| played.is_dead_unnoticed).count();
        let checks = self.all(|played| &played.dead_check_ms);
        println!("  dead checks: {}; {unnoticed} dead games missed", spread(&checks));
        println!("  peak heap {:.1} MB", peak_bytes as f64 / f64::from(1 << 20));
        for Tenth { answers, games, said, won, margin } in self.tenths() {
            println!(
                "  said {said:4.1}, won {won:4.1} ± {margin:4.1}: {answers} answers in {games} games"
            );
        }
    }

    pub fn meets_targets(&self, peak_bytes: usize) -> bool {
        let (share, moves) = match self.game.to_string().as_str() {
            "klondike-1" => (80, 176.1),
            "klondike-3" => (58, 139.7),
            "agnes-bernauer" => (86, 83.7),
            "klondike-1/1/vegas" => (6, f64::INFINITY),
            "klondike-3/3/vegas" | "spider-4" => (15, f64::INFINITY),
            "spider-1" => (98, f64::INFINITY),
            "spider-2" => (75, f64::INFINITY),
            _ => (0, f64::INFINITY),
        };
        let (ms, points) = if self.game.repeats_faces() { (400.0, 7.0) } else { (150.0, 5.0) };
        let (answers, ms) = (self.all(|played| &played.answer_ms), ms * self.allowance);
        let is_close = |it: Tenth| it.games < ENOUGH_GAMES || (it.said - it.won).abs() <= points;
        let targets = [
            (format!("wins {share}%"), 100 * self.wins().len() >= share * self.games.len()),
            (format!("in {moves} moves"), mean(&self.wins()).0 <= moves),
            (format!("95% of answers within {ms} ms"), percentile(&answers, 95) <= ms),
            ("every answer within 1 s".into(), percentile(&answers, 100) <= 1000.0),
            ("within 64 MB".into(), peak_bytes <= MOST_BYTES),
            (format!("chances within {points} points"), self.tenths().all(is_close)),
        ];
        for (target, is_met) in &targets {
            println!("  {}: {target}", if *is_met { "met" } else { "MISSED" });
        }
        targets.iter().all(|(_, is_met)| *is_met)
    }

    /// The moves of each win.
    fn wins(&self) -> Vec<f64> {
        self.games
            .iter()
            .filter(|played| played.won)
            .map(|played| played.moves.len() as f64)
            .collect()
    }

    fn all(&self, times: impl Fn(&Played) -> &Vec<f64>) -> Vec<f64> {
        self.games.iter().flat_map(times).copied().collect()
    }

    fn tenths(&self) -> impl Iterator<Item = Tenth> {
        (0..10).filter_map(|tenth| {
            // For each game: its answers in this tenth, their sum, and whether it was won.
            let of_game = |played: &Played| {
                let within =
                    played.chances.iter().filter(|&&it| ((it * 10.0) as u8).min(9) == tenth);
                let won = if self.game.for_points {
                    played.cards_home as f64 / 52.0
                } else {
                    played.won.into()
                };
                (within.clone().count() as f64, within.sum::<f64>(), won)
            };
            let games: Vec<_> = self.games.iter().map(of_game).filter(|it| it.0 > 0.0).collect();
            let answers: f64 = games.iter().map(|it| it.0).sum();
            let won = games.iter().map(|it| it.0 * it.2).sum::<f64>() / answers;
            let squares: f64 = games.iter().map(|it| (it.0 * (it.2 - won)).powi(2)).sum();
            (!games.is_empty()).then(|| Tenth {
                answers: answers as usize,
                games: games.len(),
                said: 100.0 * games.iter().map(|it| it.1).sum::<f64>() / answers,
                won: 100.0 * won,
                margin: 100.0 * Z * squares.sqrt() / answers,
            })
        })
    }
}
