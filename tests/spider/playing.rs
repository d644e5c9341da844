use baize_engine::app::{Answer, Event};
use baize_engine::assist::{Hint, Obstacle, finishing_line, hint_after, hint_reason, tap_target};
use baize_engine::{Card, Game, Move, Pile, Rank, Reason, Suit, Table, Target};
use serde_json::json;

use crate::player::Player;
use crate::support::words;
use crate::{GAMES, deal};

/// Two suits, with these columns face up. The stock has `stock` cards, and the rest lie hidden in
/// column 10 under a King.
pub fn written(columns: &[&str], stock: usize) -> Table {
    let mut piles: Vec<(Pile, Vec<Card>)> =
        (0..).zip(columns).map(|(at, cards)| (Pile::Column(at), words(cards))).collect();
    let placed: Vec<Card> = piles.iter().flat_map(|it| it.1.clone()).collect();
    let (mut rest, _) = Game::Spider2.rules().set_against(&placed);
    piles.push((Pile::Stock, rest.drain(..stock).collect()));
    let mut face_down = [0; 10];
    face_down[9] = rest.len() as u8 - 1;
    piles.push((Pile::Column(9), rest));
    Table::arrange(Game::Spider2, Rank::ACE, &piles, &face_down).unwrap()
}

#[test]
fn a_tap_prefers_the_longest_run_of_its_suit_then_any_suit_then_a_gap() {
    let tap = |columns: &[&str]| {
        let table = written(columns, 0);
        tap_target(&table, table.lift_at(Pile::Column(0), 1).unwrap())
    };
    assert_eq!(tap(&["2H 7S", "", "8H", "8S", "9S 8S"]), Some(Target::Column(4)));
    assert_eq!(tap(&["2H 7S", "", "8H", "8S"]), Some(Target::Column(3)));
    assert_eq!(tap(&["2H 7S", "", "8H"]), Some(Target::Column(2)));
    assert_eq!(tap(&["2H 7S", ""]), Some(Target::Column(1)));
}

#[test]
fn a_refusal_names_the_rule_of_this_game() {
    let table = written(&["8H 7S", "5H", "2S 9H"], 0);
    let refusal = |from, index, to| Obstacle::of(&table, Pile::Column(from), index, to);
    assert_eq!(refusal(0, 0, None), Some(Obstacle::NotOneSuit));
    assert_eq!(refusal(2, 0, None), Some(Obstacle::NotARun));
    let (on, rank) = ("5H".parse().unwrap(), "4".parse().unwrap());
    assert_eq!(refusal(0, 1, Some(Pile::Column(1))), Some(Obstacle::RankOnly { on, rank }));
    assert_eq!(refusal(0, 1, Some(Pile::Finished(0))), Some(Obstacle::OnlyColumns));
}

#[test]
fn following_hints_ends_and_never_returns_to_a_position() {
    let (mut wins, mut fillings) = (0, 0);
    for (game, number) in GAMES.into_iter().flat_map(|game| (0..150).map(move |it| (game, it))) {
        let (mut table, mut last) = (deal(game, number), None);
        let mut been = std::collections::HashSet::new();
        while let Hint::Play(next) = hint_after(&table, true, last) {
            assert!(been.insert(table.clone()) && been.len() < 1_000, "{game} {number}");
            fillings += u32::from(hint_reason(&table, true, next) == Reason::FillsGapToDeal);
            last = Some(table.play(next).unwrap());
        }
        assert!(table.top(Pile::Stock).is_none(), "{game} {number} stops with cards to deal");
        wins += u32::from(table.is_won());
    }
    assert!(wins >= 50 && fillings >= 20, "{wins} wins, {fillings} gaps filled");
}

#[test]
fn finish_is_offered_when_hints_alone_win() {
    let suit = |count| (0..count).map(|down| Card::new(Rank::KING.plus(13 - down), Suit::Spades));
    let mut piles: Vec<_> = (0..7).map(|at| (Pile::Finished(at), suit(13).collect())).collect();
    piles.extend([(Pile::Column(0), suit(11).collect()), (Pile::Column(1), words("AS 2S"))]);
    let table = Table::arrange(Game::Spider1, Rank::ACE, &piles, &[]).unwrap();
    assert_eq!(finishing_line(&table), Some(words::<Move>("t2:2S-t1 t2:AS-t1")));
    assert_eq!(finishing_line(&deal(Game::Spider1, 1)), None);
}

#[test]
fn a_game_is_kept_with_its_undo_and_its_win_tells_of_eight_suits() {
    let mut player = Player::at(Game::Spider2, 1);
    let line = player.winning_line();
    let mut events = player.play_all(&line[..line.len() - 1]);
    let mut player = player.relaunched();
    player.press("undo");
    player.press("redo");
    events.extend(player.play_all(&line[line.len() - 1..]));
    let suits =
        events.iter().map(|it| if let Event::Gathered { suits, .. } = it { *suits } else { 0 });
    assert_eq!((suits.sum::<u32>(), player.tally(Game::Spider2)), (8, (1, 1, 0)));
}

#[test]
fn a_shared_name_opens_its_game_and_a_card_is_explained_by_its_identity() {
    let mut player = Player::new();
    let view = player.run("open", json!({ "text": "Baize: Spider 4 suits, Deal #7." })).view;
    assert_eq!((view.deal.game, view.deal.number()), (Game::Spider4, Some(7)));
    let cards = view.table.piles.iter().filter_map(|pile| pile.cards.last());
    for card in cards.filter(|card| card.lift.as_ref().is_some_and(|it| it.drops.is_empty())) {
        let answer = player.think("explain", json!({ "card": card.face, "id": card.id }));
        assert!(matches!(answer, Some(Answer::Refused { .. })), "{card:?}");
    }
}
