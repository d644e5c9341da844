//! Hint, rule by rule.

use baize_engine::app::{Answer, Pointer, TableView, View};
use baize_engine::assist::{self, Hint, finishing_line, in_reach, safe_move, tap_target};
use baize_engine::player::Aid;
use baize_engine::{Card, CardSet, Game, Move, Pile, Table, Target};
use serde_json::Value;

use crate::player::Player;
use crate::support::{Dice, agnes, klondike, positions, set_out};

const STUCK: Hint = Hint::Stuck { other_moves: false };
const STUCK_WITH_MOVES: Hint = Hint::Stuck { other_moves: true };

/// For a player who has been through the stock.
fn hint(table: &Table) -> Hint {
    assist::hint(table, false)
}

fn play(text: &str) -> Hint {
    Hint::Play(text.parse().unwrap())
}

#[test]
fn a_foundation_comes_before_a_column_and_a_column_before_the_stock() {
    let columns = "t1: 2C | 5H, t2: 6S, stock: 5D";
    assert_eq!(hint(&klondike(&format!("{columns}, t3: AD"))), play("AD-f"));
    assert_eq!(hint(&klondike(columns)), play("5H-t2"));
    assert_eq!(hint(&klondike("t2: 6S, stock: 5D")), play("draw"));
}

#[test]
fn it_digs_where_most_is_buried() {
    let table = klondike("t1: 2C 3C | 5H, t2: 6S, t3: 4C | 5D, t4: QS, waste: JH");
    assert_eq!(hint(&table), play("5H-t2"));
}

#[test]
fn it_never_takes_a_card_off_a_foundation() {
    assert_eq!(hint(&klondike("fH: AH 2H 3H, t1: 4S, t2: 7D | 2C")), STUCK_WITH_MOVES);
}

#[test]
fn it_splits_a_run_only_to_send_the_card_under_it_home() {
    let columns = "t1: 3H 2S, t2: 3D";
    assert_eq!(hint(&klondike(columns)), STUCK_WITH_MOVES);
    assert_eq!(hint(&klondike(&format!("{columns}, fH: AH 2H"))), play("2S-t2"));
}

#[test]
fn a_king_moves_to_a_gap_only_off_other_cards() {
    assert_eq!(hint(&klondike("t1: KH QS")), STUCK_WITH_MOVES);
    assert_eq!(hint(&klondike("t1: 2C | KH QS")), play("KH-t2"));
}

#[test]
fn the_stock_is_named_only_while_a_pass_offers_a_play() {
    assert_eq!(hint(&klondike("t1: 6S, stock: 2C 3C, waste: 4C")), STUCK);
    assert_eq!(hint(&klondike("t1: 6S, stock: 2C, waste: 5H 4C")), play("draw"));
    assert_eq!(hint(&klondike("t1: 6S")), STUCK);
}

#[test]
fn turn_3_counts_only_the_cards_that_a_draw_leaves_on_top() {
    let turn_3 = |text| hint(&set_out(Game::Klondike3, "A", text));
    assert_eq!(turn_3("t1: 6S, stock: 2C 5H 3C"), STUCK);
    assert_eq!(turn_3("t1: 6S, stock: 5H 2C 3C"), play("draw"));
    // The rest of this pass shows 2C alone, and the next one 5H.
    assert_eq!(turn_3("t1: 6S, waste: 4C, stock: 2C 5H 3C"), play("draw"));
}

#[test]
fn agnes_names_the_stock_until_it_is_empty() {
    assert_eq!(hint(&agnes("5", "t1: QS, stock: 2C 3C")), play("draw"));
    assert_eq!(hint(&agnes("5", "t1: QS")), STUCK);
    assert_eq!(hint(&agnes("5", "t1: AS, r1: KH, stock: 2C")), play("KH-t1"));
}

#[test]
fn every_hint_keeps_to_the_rules_and_is_the_move_that_a_tap_makes() {
    for table in positions(60) {
        let legal = table.legal_moves();
        let can_go_home =
            legal.iter().any(|m| matches!(m, Move::Card { to: Target::Foundation, .. }));
        let hinted = hint(&table);
        assert_eq!(
            matches!(hinted, Hint::Play(Move::Card { to: Target::Foundation, .. })),
            can_go_home
        );
        match hinted {
            Hint::Play(Move::Draw) => assert!(legal.contains(&Move::Draw)),
            Hint::Play(Move::Card { card, to: target, .. }) => {
                let lift = table.lift(card).unwrap();
                assert_eq!(tap_target(&table, lift), Some(target));
                assert!(!matches!(lift.from, Pile::Foundation(_)));
                if lift.index > table.first_liftable(lift.from) && target != Target::Foundation {
                    assert!(table.foundation_takes(table.cards(lift.from)[lift.index - 1]));
                }
            }
            Hint::Stuck { other_moves } => {
                assert_eq!(other_moves, legal.iter().any(|m| matches!(m, Move::Card { .. })));
            }
        }
    }
}

#[test]
fn in_klondike_hinted_draws_lead_to_a_play_and_stuck_means_that_none_would() {
    for table in positions(60).filter(|table| table.rules() != Game::AgnesBernauer.rules()) {
        let hinted = hint(&table);
        if !matches!(hinted, Hint::Play(Move::Card { .. })) {
            let mut ahead = table.clone();
            let finds_a_play = (0..100).any(|_| {
                ahead.play(Move::Draw).is_ok()
                    && matches!(hint(&ahead), Hint::Play(Move::Card { .. }))
            });
            assert_eq!(hinted == play("draw"), finds_a_play, "{table:?}");
        }
    }
}

/// Shuffles the face-down cards of these piles among themselves.
fn with_hidden_cards_shuffled(table: &Table, shuffled: &[Pile], dice: &mut Dice) -> Table {
    let hidden = |&pile| &table.cards(pile)[..table.face_down(pile)];
    let mut loose: Vec<Card> = shuffled.iter().flat_map(hidden).copied().collect();
    let mut face_down = [0; 7];
    let mut piles = Vec::new();
    for pile in table.rules().piles().filter(|pile| !matches!(pile, Pile::Foundation(_))) {
        let mut cards = table.cards(pile).to_vec();
        if let Pile::Column(column) = pile {
            face_down[usize::from(column)] = table.face_down(pile) as u8;
        }
        if shuffled.contains(&pile) {
            cards[..table.face_down(pile)].fill_with(|| loose.swap_remove(dice.below(loose.len())));
        }
        piles.push((pile, cards));
    }
    Table::arrange(*table.rules(), table.base(), &piles, &face_down).unwrap()
}

fn help(table: &Table) -> (Hint, impl PartialEq + std::fmt::Debug + use<>) {
    let view = TableView::of(table, &[], true);
    let lifts = view.piles.into_iter().flat_map(|pile| pile.cards).map(|card| card.lift);
    let safe = safe_move(table, CardSet::default());
    (hint(table), (safe, finishing_line(table), lifts.collect::<Vec<_>>()))
}

#[test]
fn nothing_that_helps_the_player_looks_under_the_columns() {
    let (mut dice, mut changed) = (Dice::new(0), 0);
    for table in positions(40) {
        let other = with_hidden_cards_shuffled(&table, &Vec::from_iter(table.columns()), &mut dice);
        assert_eq!(help(&other), help(&table), "{table:?}");
        changed += usize::from(other != table);
    }
    assert!(changed > 10_000, "{changed}");
}

#[test]
fn a_stock_that_has_been_seen_decides_only_whether_hint_names_it() {
    let (mut dice, mut changed, mut swayed) = (Dice::new(0), 0, 0);
    for table in positions(40) {
        let other =
            with_hidden_cards_shuffled(&table, &Vec::from_iter(table.rules().piles()), &mut dice);
        let ((hinted, rest), (other_hinted, other_rest)) = (help(&table), help(&other));
        assert_eq!(other_rest, rest, "{table:?}");
        changed += usize::from(other.cards(Pile::Stock) != table.cards(Pile::Stock));
        if other_hinted != hinted {
            let names_a_card = |hint| matches!(hint, Hint::Play(Move::Card { .. }));
            assert!(!names_a_card(hinted) && !names_a_card(other_hinted), "{table:?}");
            assert_ne!(table.rules(), Game::AgnesBernauer.rules());
            swayed += 1;
        }
    }
    assert!(changed > 10_000 && swayed > 0, "{changed}, {swayed}");
}

#[test]
fn the_button_points_and_moves_nothing() {
    let mut player = Player::at(Game::Klondike1, 1);
    let before = player.view();
    player.save();
    let reply = player.press("hint");
    let Some(Answer::Hint { pointer: Pointer { r#move, from, to, .. }, .. }) = reply.answer else {
        panic!("{:?}", reply.answer);
    };
    assert_eq!(format!("{move} {from} {to}"), "AS-f t1 fS");
    assert_eq!(reply.view, View { aid: Aid::Hints, ..before });
    // Only a game's first hint is noted.
    player.save();
    assert_eq!(player.press("hint").view, reply.view);
    assert!(!player.app.has_changes());
}

#[test]
fn it_names_the_stock_while_any_of_that_is_unseen() {
    let mut player = Player::at(Game::Klondike3, 1183);
    for _ in 0..8 {
        let answer = player.report("hint", Value::Null);
        assert_eq!(answer["pointer"]["move"], "draw");
        assert_eq!(answer["reason"]["kind"], "looksThroughStock");
        player.draw(1);
    }
    assert_eq!(player.report("hint", Value::Null)["kind"], "stuck");
}

#[test]
fn the_cards_in_reach_are_those_that_draws_bring_to_the_top() {
    for table in positions(30).filter(|table| table.rules().turn().is_some()) {
        let (mut ahead, mut tops) = (table.clone(), CardSet::default());
        for _ in 0..50 {
            _ = ahead.top(Pile::Waste).map(|card| tops.insert(card));
            _ = ahead.play(Move::Draw);
        }
        assert_eq!(in_reach(&table), tops, "{table:?}");
    }
}
