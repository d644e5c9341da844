//! Reasons: true of their moves, and silent about unseen cards.

use std::collections::BTreeMap;

use baize_engine::adviser::Choice;
use baize_engine::{Card, Game, Move, Pile, Reason, Target};
use serde_json::json;

use crate::support::Sitting;

/// Checks the reasons of a choice as it plays them, and counts their kinds.
fn play_checked(sitting: &mut Sitting, choice: &Choice, kinds: &mut BTreeMap<String, u32>) {
    for (done, (&next, &reason)) in choice.moves.iter().zip(&choice.reasons).enumerate() {
        let written = json!(reason);
        assert_eq!(serde_json::from_value::<Reason>(written.clone()).unwrap(), reason);
        for named in ["card", "on"].into_iter().filter_map(|key| written[key].as_str()) {
            let card: Card = named.parse().unwrap();
            assert!(sitting.shown.contains(card), "{reason:?} names an unseen card");
            assert!(
                !matches!(next, Move::Card { card: own, .. } if own == card),
                "{next}: {reason:?}"
            );
        }
        let later = &choice.moves[done + 1..];
        let plays = |card| {
            later.iter().any(|it| matches!(*it, Move::Card { card: own, .. } if own == card))
        };
        let lies_in = |card| sitting.table.locate(card).0;
        let is_true = match reason {
            Reason::LooksThroughStock | Reason::DealsNewCards => sitting.clone().play(next),
            Reason::SafeToFoundation => matches!(next, Move::Card { to: Target::Foundation, .. }),
            Reason::BuildsTowards { card } => later.contains(&Move::of(card, Target::Foundation)),
            Reason::BringsIntoReach { card } => {
                plays(card) && matches!(lies_in(card), Pile::Stock | Pile::Waste)
            }
            Reason::PreparesToTurnUp { card } => {
                plays(card) && sitting.table.face_down(lies_in(card)) > 0
            }
            Reason::PreparesToClearCell { card } => {
                plays(card) && matches!(lies_in(card), Pile::Cell(_))
            }
            _ => true,
        };
        assert!(is_true, "{next}: {reason:?} in {choice:?}");
        *kinds.entry(written["kind"].as_str().unwrap().into()).or_default() += 1;
        sitting.play(next);
    }
}

#[test]
fn every_reason_is_true_and_nearly_all_say_something() {
    let mut kinds = BTreeMap::new();
    for game in Game::KLONDIKE_FAMILY {
        for number in 0..20 {
            let mut sitting = Sitting::numbered(game, number);
            while let Some(best) = sitting.advice().best {
                play_checked(&mut sitting, &best, &mut kinds);
            }
        }
    }
    for kind in [
        "looksThroughStock",
        "dealsNewCards",
        "safeToFoundation",
        "buildsTowards",
        "bringsIntoReach",
        "preparesToTurnUp",
        "preparesToClearCell",
        "turnsUpCard",
        "drawsTowards",
        "makesPlace",
        "winsGame",
    ] {
        assert!(kinds.contains_key(kind), "no {kind} in {kinds:?}");
    }
    let empty = kinds.get("keepsWinning").copied().unwrap_or(0);
    assert!(empty * 100 < kinds.values().sum(), "{kinds:?}");
}
