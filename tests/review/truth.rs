//! One truth: over hundreds of careless games, the review, the advice and their words agree.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use baize_engine::adviser::{Judge, percent, reveals};
use baize_engine::assist::{Hint, hint};
use baize_engine::explain::Drawback;
use baize_engine::review::{Analysis, Grade, Puzzle, Story};
use baize_engine::{Card, Deal, Game, Move, Pile, Table};

use crate::positions::Dice;
use crate::sitting::{QUICK, Sitting};

const GAMES_OF_EACH: u32 = 70;

struct Reviewed {
    deal: Deal,
    game: Sitting,
    analysis: Analysis,
}

impl Reviewed {
    fn before(&self, at: usize) -> Sitting {
        let mut sitting = Sitting::at(self.deal.table());
        sitting.play_all(&self.game.moves[..at]);
        sitting
    }
}

/// Hint's play, with one move in eight made at random. The judge's budget is small.
static GAMES: LazyLock<Vec<Reviewed>> = LazyLock::new(|| {
    let review = |(game, number)| {
        let (mut sitting, mut dice) = (Sitting::numbered(game, number), Dice::new(number));
        while let Hint::Play(next) = hint(&sitting.table, sitting.is_stock_unseen()) {
            let other = dice.any_move(&sitting.table).filter(|_| dice.below(8) == 0);
            sitting.play(other.unwrap_or(next));
        }
        let analysis = Analysis::by(&mut judge(), &sitting.deal, &sitting.moves).unwrap();
        Reviewed { deal: Deal::numbered(game, number), game: sitting, analysis }
    };
    let deals = Game::KLONDIKE_FAMILY
        .into_iter()
        .flat_map(|game| (0..GAMES_OF_EACH).map(move |it| (game, it)));
    deals.map(review).collect()
});

fn judge() -> Judge<'static> {
    Judge::within(QUICK, &|| false)
}

#[test]
fn the_graph_has_the_chance_that_advice_gives_when_asked_afresh() {
    for (seed, it) in (0..).zip(GAMES.iter()) {
        let (mut dice, moves) = (Dice::new(seed), it.game.moves.len());
        for at in [0; 5].map(|_| dice.below(moves)) {
            let advised = it.before(at).advice().best.map_or(0.0, |best| best.chance);
            assert_eq!(it.analysis.chances[at], advised, "{:?} after {at}", it.deal);
        }
    }
}

#[test]
fn a_mark_is_a_fall_on_the_graph_and_the_headline_names_the_largest() {
    let mut grades = BTreeSet::new();
    let mut second_thoughts = 0;
    for it @ Reviewed { deal, game, analysis } in GAMES.iter() {
        let (reveals, chances) = (reveals(&game.deal, &game.moves).unwrap(), &analysis.chances);
        let fall = |at: usize| percent(chances[at]).saturating_sub(percent(chances[at + 1]));
        // So rough a judge may think less of a position once its own move has been made there.
        let is_its_own = |at: usize| judge().best_moves(&it.before(at).seen())[0] == game.moves[at];
        let mut quiet = (0..game.moves.len()).filter(|at| !reveals.contains(at));
        if quiet.clone().any(|at| fall(at) >= 10 && is_its_own(at)) {
            second_thoughts += 1;
            continue;
        }
        for at in &mut quiet {
            match analysis.mark_at(at) {
                Some(mark) => assert_eq!(mark.cost, fall(at), "{deal:?} {at}"),
                None => assert!(fall(at) < 10 || chances[at + 1] == 0.5, "{deal:?} {at}"),
            }
        }
        let story = Story::of(analysis, &reveals, game.table.is_won(), None);
        let largest = (0..game.moves.len()).map(fall).max().unwrap();
        let Some(named) = story.fall else {
            assert!(largest < 22, "{deal:?}: a fall of {largest} is not named");
            continue;
        };
        assert!(fall(named.at) + 1 >= largest, "{deal:?}");
        match named.grade {
            Some(grade) => assert_eq!(grade, analysis.mark_at(named.at).unwrap().grade()),
            None => assert!(reveals.contains(&named.at), "{deal:?}"),
        }
        let others = story.slips.map_or(0, |slips| slips.count);
        assert_eq!(others + usize::from(named.grade.is_some()), analysis.marks.len());
        grades.insert(named.grade);
    }
    assert!(second_thoughts <= GAMES.len() / 10, "{second_thoughts}");
    assert!(grades.contains(&None) && grades.contains(&Some(Grade::Blunder)), "{grades:?}");
}

#[test]
fn the_advice_runs_out_only_in_a_dead_game() {
    for it in GAMES.iter() {
        let chances = &it.analysis.chances;
        for at in (1..chances.len()).filter(|&at| chances[at] < 0.01 && chances[at - 1] > 0.1) {
            let sitting = it.before(at);
            assert!(sitting.advice().best.is_some() || chances[at] == 0.0, "{:?} {at}", it.deal);
        }
    }
}

fn draws_reach(table: &Table, card: Card) -> bool {
    let mut ahead = table.clone();
    (0..50).any(|_| ahead.play(Move::Draw).is_ok() && ahead.top(Pile::Waste) == Some(card))
        || table.top(Pile::Waste) == Some(card)
}

/// Whether the thing that a drawback says is shut off can still be done on this table.
fn is_open(drawback: Drawback, sitting: &Sitting, table: &Table) -> bool {
    match drawback {
        Drawback::FillsLastCell { .. }
        | Drawback::SpendsGap
        | Drawback::MixesSuits
        | Drawback::SplitsRun
        | Drawback::DealsTooSoon => unreachable!("it is of another family"),
        Drawback::TakesPlace { card, .. }
        | Drawback::FillsGap { card, .. }
        | Drawback::GoesHomeEarly { card, .. } => (0..7).any(|column| {
            let is_known =
                table.top(Pile::Column(column)).is_none_or(|it| sitting.shown.contains(it));
            is_known && table.column_takes(column, card)
        }),
        Drawback::Covers { card } | Drawback::Buries { card } => {
            table.top(table.locate(card).0) == Some(card)
        }
        Drawback::PutsOutOfReach { card } | Drawback::LeavesOutOfReach { card } => {
            draws_reach(table, card)
        }
        Drawback::DigsShallower { pile, hidden } => table.face_down(pile) < hidden,
    }
}

#[test]
fn a_drawback_is_true_of_the_move_played_and_false_of_the_better_line() {
    let (mut marks, mut told, mut kinds) = (0, 0, BTreeSet::new());
    for it in GAMES.iter() {
        for mark in it.analysis.marks.iter().filter(|mark| mark.grade() >= Grade::Mistake) {
            let (sitting, played) = (it.before(mark.at), it.game.moves[mark.at]);
            marks += 1;
            let Some(drawback) = sitting.seen().drawback(played, &mark.better) else { continue };
            let is_open_after =
                |moves: &[Move]| is_open(drawback, &sitting, &sitting.table.after(moves).unwrap());
            let case =
                format!("{:?}: {played} at {} {drawback:?} {:?}", it.deal, mark.at, mark.better);
            assert!(!is_open_after(&[played]), "{case}");
            let written = serde_json::json!(drawback);
            let card: Option<Card> = written["card"].as_str().map(|it| it.parse().unwrap());
            // The better line plays the card while it can, or ends with that still open.
            let uses_it = (0..mark.better.len()).any(|at| {
                card.is_some()
                    && mark.better[at].card() == card
                    && is_open_after(&mark.better[..at])
            });
            let whole = mark.better.strip_suffix(&[Move::Draw]).unwrap_or(&mark.better);
            let keeps_it = is_open_after(whole)
                || matches!(drawback, Drawback::GoesHomeEarly { .. })
                    && !sitting
                        .table
                        .after(whole)
                        .unwrap()
                        .locate(played.card().unwrap())
                        .0
                        .is_home();
            assert!(uses_it || keeps_it, "{case}");
            let is_seen = card.is_none_or(|card| sitting.shown.contains(card));
            assert_eq!(written["isSeen"].as_bool().unwrap_or(true), is_seen, "{case}");
            kinds.insert(written["kind"].to_string());
            told += 1;
        }
    }
    assert!(kinds.len() >= 7 && 10 * told >= 7 * marks, "{told} of {marks}: {kinds:?}");
}

#[test]
fn every_mistake_is_a_puzzle_which_weighs_it_as_the_review_does() {
    let mut count = 0;
    for Reviewed { deal, game, analysis } in GAMES.iter() {
        for mark in &analysis.marks {
            let puzzle = Puzzle::of(*deal, &game.moves, mark);
            assert_eq!(puzzle.is_some(), mark.grade() >= Grade::Mistake);
            let Some(puzzle) = puzzle else { continue };
            let (seen, answer, mut judge) =
                (puzzle.seen().unwrap(), puzzle.answer().unwrap(), judge());
            assert!(puzzle.better.starts_with(answer) && answer != [puzzle.played], "{puzzle:?}");
            assert_eq!(
                judge.weigh(&seen, &[puzzle.played]).unwrap().cost(),
                mark.cost,
                "{puzzle:?}"
            );
            count += 1;
        }
    }
    assert!(count >= 150, "only {count} puzzles");
}

#[test]
fn a_find_kept_the_chance_where_hints_move_would_not_have() {
    let mut count = 0;
    for number in 0..70 {
        let mut game = Sitting::numbered(Game::Klondike3, number);
        while let Some(best) = game.advice().best {
            game.play_all(&best.moves);
        }
        let analysis = Analysis::by(&mut judge(), &game.deal, &game.moves).unwrap();
        let it = Reviewed { deal: Deal::numbered(Game::Klondike3, number), game, analysis };
        for find in &it.analysis.finds {
            let (sitting, mut judge) = (it.before(find.at), judge());
            let mut cost = |next| judge.weigh(&sitting.seen(), &[next]).unwrap().cost();
            assert_eq!(hint(&sitting.table, sitting.is_stock_unseen()), Hint::Play(find.obvious));
            assert!(cost(it.game.moves[find.at]) <= 2 && cost(find.obvious) == find.saved);
            count += 1;
        }
    }
    assert!(count >= 3, "only {count} finds");
}
