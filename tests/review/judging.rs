//! The marks and chances of whole games.

use baize_engine::Game::{self, AgnesBernauer, Klondike3};
use baize_engine::Move;
use baize_engine::adviser::{ADVICE_STATES, Judge, advise, chance_after, reveals};
use baize_engine::review::{Analysis, Grade, Story};

use crate::faults::fault;
use crate::games::{BOTCHED, DEAD_DEAL, DEAD_MOVES, hinted, is_lost};
use crate::positions::Dice;
use crate::sitting::{Sitting, moves, with_unseen_shuffled};
use crate::support::wins;

fn analysis(sitting: &Sitting) -> Analysis {
    let analysis = Analysis::of(&sitting.deal, &sitting.moves, &|| false).unwrap();
    assert_eq!(analysis.chances.len(), sitting.moves.len() + 1);
    assert!(analysis.chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
    analysis
}

fn before(game: &Sitting, at: usize) -> Sitting {
    let mut sitting = Sitting::at(game.deal.clone());
    sitting.play_all(&game.moves[..at]);
    sitting
}

#[test]
fn the_advisers_own_games_have_no_mark() {
    for game in Game::KLONDIKE_FAMILY {
        let mut sitting = Sitting::numbered(game, 2);
        while let Some(best) = advise(&sitting.seen(), ADVICE_STATES, &|| false).unwrap().best {
            sitting.play_all(&best.moves);
        }
        let analysis = analysis(&sitting);
        assert_eq!((analysis.accuracy(), &analysis.marks[..]), (100, &[][..]), "{game}");
        assert_eq!(analysis.chances.last(), Some(&sitting.table.is_won().into()), "{game}");
    }
}

#[test]
fn a_mark_shows_another_way_and_stays_when_the_cards_then_unseen_are_shuffled() {
    for game in Game::KLONDIKE_FAMILY {
        let marked = (0..30).find_map(|number| {
            let played = hinted(game, number);
            let whole = analysis(&played);
            let seen = before(&played, whole.marks.first()?.at).shown;
            (seen.iter().count() < 48).then_some((number, whole, played))
        });
        let (number, whole, played) = marked.unwrap();
        let costs: u32 = whole.marks.iter().map(|mark| u32::from(mark.cost)).sum();
        assert_eq!(u32::from(whole.accuracy()), 100_u32.saturating_sub(costs));

        let mark = &whole.marks[0];
        assert!(mark.cost >= 5 && mark.better[0] != played.moves[mark.at], "{mark:?}");
        assert!((100.0 * whole.chances[mark.at] - f64::from(mark.chance)).abs() <= 0.5);
        let sitting = before(&played, mark.at);
        sitting.clone().play_all(&mark.better);

        let mut twin = with_unseen_shuffled(&sitting, number, &mut Dice::new(number));
        assert_ne!(twin.deal, played.deal);
        twin.play(played.moves[mark.at]);
        let twins = analysis(&twin);
        assert_eq!(twins.marks, whole.marks[..1], "{game} {number}");
        assert_eq!(twins.chances[..=mark.at], whole.chances[..=mark.at]);
    }
}

#[test]
fn with_every_card_seen_the_move_that_loses_is_a_blunder_of_all_100_points() {
    let botched = wins().into_iter().filter(|win| win.game == AgnesBernauer).find_map(|win| {
        let mut sitting = Sitting::numbered(win.game, win.number);
        win.moves.iter().find_map(|&next| {
            sitting.play(next);
            let is_all_seen = baize_engine::Card::all().all(|card| sitting.shown.contains(card));
            let others = sitting.table.legal_moves().into_iter().filter(|_| is_all_seen);
            let after = |other| {
                let mut botched = sitting.clone();
                botched.play(other);
                botched
            };
            others.map(after).find(is_lost)
        })
    });
    let mut botched = botched.unwrap();
    let at = botched.moves.len() - 1;
    botched.wander(&mut Dice::new(1), 5);

    let analysis = analysis(&botched);
    let mark = analysis.marks.last().unwrap();
    assert_eq!(
        (mark.at, mark.grade(), mark.cost, analysis.accuracy()),
        (at, Grade::Blunder, 100, 0)
    );
    let mut mended = before(&botched, at);
    mended.play_all(&mark.better);
    assert!(mended.table.is_won());
    assert_eq!(analysis.chances[at..at + 2], [1.0, 0.0]);
}

#[test]
fn a_much_larger_sample_agrees_that_a_mistake_was_one() {
    let played = hinted(Klondike3, BOTCHED.deal.number().unwrap());
    let mark = analysis(&played).marks.into_iter().max_by_key(|mark| mark.cost).unwrap();
    let seen = before(&played, mark.at).seen();
    let own = match seen.then(&[played.moves[mark.at]]) {
        Some(then) => {
            [&[played.moves[mark.at]], &Judge::new(&|| false).best_moves(&then)[..]].concat()
        }
        None => vec![played.moves[mark.at]],
    };
    let [best, own] = [&mark.better[..], &own].map(|choice| chance_after(&seen, choice, 3_000));
    let cost = 100.0 * (best.unwrap() - own.unwrap_or(0.0));
    assert!((cost - f64::from(mark.cost)).abs() < 10.0, "{cost} against {mark:?}");
}

#[test]
fn the_headline_names_the_largest_fall_and_no_mark_raises_the_chance() {
    for id in ["headline", "klondike-1-6", "one-unseen"] {
        let game = fault(id);
        let (analysis, reveals) = (analysis(&game), reveals(&game.deal, &game.moves).unwrap());
        let fall = |at: usize| analysis.chances[at] - analysis.chances[at + 1];
        let named = Story::of(&analysis, &reveals, false, None).fall;
        let largest = (0..game.moves.len()).map(fall).fold(0.0, f64::max);
        assert_eq!(named.map(|it| fall(it.at)), Some(largest), "{id}");
        assert!(
            analysis.marks.iter().all(|it| reveals.contains(&it.at) || fall(it.at) > 0.0),
            "{id}"
        );
        assert_eq!(id == "one-unseen", analysis.chances.ends_with(&[1.0]), "{id}");
    }
}

#[test]
fn a_dead_game_ends_with_no_chance() {
    let mut sitting = Sitting::numbered(Klondike3, DEAD_DEAL);
    sitting.play_all(&moves(DEAD_MOVES));
    assert_eq!(analysis(&sitting).chances.last(), Some(&0.0));
}

#[test]
fn an_illegal_move_or_a_cancel_gives_no_review() {
    let deal = Sitting::numbered(Klondike3, 1).deal;
    assert_eq!(Analysis::of(&deal, &moves("draw KS-f"), &|| false), None);
    assert_eq!(Analysis::of(&deal, &[Move::Draw], &|| true), None);
}
