use baize_engine::adviser::{Judge, Seen, advise, is_dead};
use baize_engine::app::Error;
use baize_engine::assist::{Hint, early_finishing_line, hint, is_stock_unseen};
use baize_engine::dealing::pick;
use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::{Card, Deck, Game, Level, Move, Pile, Rank, Rules, Table};
use serde_json::json;

use crate::exhaustive::{Truth, exhaust};
use crate::player::{Player, TODAY};
use crate::support::{Dice, words};

const QUICK: u64 = 20_000;
const LIMITED: [&str; 4] = ["klondike-1/1", "klondike-1/2", "klondike-3/2", "klondike-3/3"];

fn deal(rules: &str, number: u32) -> Table {
    Table::deal(rules.parse::<Rules>().unwrap(), &Deck::numbered(number))
}

fn verdict(table: &Table) -> Verdict {
    solve(table, Budget::states(1_000_000), &|| false).verdict
}

/// The top ranks alone, with the Kings buried so that little can come back from the foundations.
fn small(rules: Rules, seed: u32) -> Table {
    let mut dice = Dice::new(seed);
    let heights = [0; 4].map(|_| 5 + dice.below(4) as u8);
    let is_out = |card: &Card| card.rank().above(Rank::ACE) >= heights[card.suit() as usize];
    let mut cards: Vec<Card> =
        Deck::numbered(seed).cards().iter().copied().filter(is_out).collect();
    let mut piles = vec![(Pile::Stock, cards.split_off(cards.len() - 12))];
    let mut face_down = [0; 7];
    cards.sort_by_key(|card| card.rank() != Rank::KING);
    for (at, card) in cards.into_iter().enumerate() {
        face_down[at % 7] = (at / 7) as u8;
        piles.push((Pile::Column(at as u8 % 7), vec![card]));
    }
    Table::arrange(rules, Rank::ACE, &piles, &face_down).unwrap()
}

#[test]
fn the_solver_agrees_with_a_search_of_every_move() {
    let (mut lost, mut by_the_limit, mut won) = (0, 0, 0);
    for (rules, seed) in ["klondike-1/1", "klondike-3/1", "klondike-3/2", "klondike-3/3"]
        .iter()
        .cycle()
        .zip(0..1_600)
    {
        let rules: Rules = rules.parse().unwrap();
        let game: Game = rules.id.parse().unwrap();
        let start = |rules: Rules| {
            if seed % 8 < 4 {
                small(rules, seed)
            } else {
                Table::deal(rules, &Deck::numbered(seed))
            }
        };
        let (mut table, mut dice, mut moves) = (start(rules), Dice::new(seed), Vec::new());
        for _ in 0..dice.below(if seed % 8 < 4 { 6 } else { 40 }) {
            moves.extend(dice.pick(&table.legal_moves()).inspect(|&it| _ = table.play(it)));
        }
        match verdict(&table) {
            Verdict::Winnable(line) => won += u32::from(table.is_won_by(&line)),
            Verdict::Unknown => {}
            Verdict::Unwinnable => {
                let truth = exhaust(&table, 4_000);
                assert_ne!(truth, Truth::Won, "{rules} {seed}");
                lost += u32::from(truth == Truth::Lost);
                let unlimited = || start(game.into()).after(&moves).unwrap();
                by_the_limit += u32::from(
                    truth == Truth::Lost && matches!(verdict(&unlimited()), Verdict::Winnable(_)),
                );
            }
        }
    }
    assert!(won >= 200 && lost >= 200 && by_the_limit >= 50, "{won}, {lost}, {by_the_limit}");
}

/// A win with no limit is also a win within the passes that it happens to use.
#[test]
fn no_position_on_the_way_to_a_win_is_called_lost() {
    let mut checked = 0;
    for (game, number) in ["klondike-1", "klondike-3"].iter().cycle().zip(0..120) {
        let Verdict::Winnable(win) = verdict(&deal(game, number)) else { continue };
        for passes in 1..=3 {
            let rules: Rules = format!("{game}/{passes}").parse().unwrap();
            let mut table = deal(game, number);
            for at in 0..win.len() {
                let piles = rules
                    .piles()
                    .filter(|it| !it.is_home())
                    .map(|it| (it, table.cards(it).to_vec()));
                let face_down = Vec::from_iter(table.columns().map(|it| table.face_down(it) as u8));
                let limited =
                    Table::arrange(rules, Rank::ACE, &Vec::from_iter(piles), &face_down).unwrap();
                if at % 5 == 0 && limited.is_won_by(&win[at..]) {
                    assert_ne!(verdict(&limited), Verdict::Unwinnable, "{rules} {number} at {at}");
                    checked += 1;
                }
                table.play(win[at]).unwrap();
            }
        }
    }
    assert!(checked >= 1_000, "{checked}");
}

#[test]
fn hints_and_advice_end_and_a_game_is_dead_only_when_it_is_lost() {
    let (mut wins, mut dead) = (0, 0);
    for (rules, number) in LIMITED.iter().cycle().zip(0..60) {
        let (start, mut moves) = (deal(rules, number), Vec::new());
        let mut table = start.clone();
        while let Hint::Play(next) = hint(&table, is_stock_unseen(&table, &moves)) {
            table.play(next).unwrap();
            moves.push(next);
            assert!(moves.len() < 400, "{rules} {number}");
        }
        let (mut moves, mut judge) = (Vec::new(), Judge::within(QUICK, &|| false));
        while let Some(&next) = judge.best_moves(&Seen::new(&start, &moves).unwrap()).first() {
            moves.push(next);
            assert!(moves.len() < 400, "{rules} {number}");
        }
        let end = start.after(&moves).unwrap();
        if is_dead(&Seen::new(&start, &moves).unwrap()) {
            assert_eq!(verdict(&end), Verdict::Unwinnable, "{rules} {number}");
            dead += 1;
        }
        wins += u32::from(end.is_won());
    }
    assert!(wins >= 3 && wins + dead == 60, "{wins} won, {dead} dead");
}

#[test]
fn advice_does_not_depend_on_the_unseen_cards() {
    for (rules, number) in ["klondike-1/1/vegas", "klondike-3/3"].iter().cycle().zip(0..10) {
        let (start, moves) = (deal(rules, number), [Move::Draw; 3]);
        let mut other = start.clone();
        let places = [(Pile::Stock, 0), (Pile::Column(6), 5)];
        other.put(
            places.into_iter().zip(places.into_iter().rev().map(|(it, at)| start.cards(it)[at])),
        );
        let [own, its] = [&start, &other].map(|it| Seen::new(it, &moves).unwrap());
        assert_eq!(serde_json::from_value::<Seen>(json!(own)).unwrap(), own);
        assert_eq!(advise(&own, QUICK, &|| false), advise(&its, QUICK, &|| false));
    }
}

#[test]
fn a_vegas_game_goes_on_while_a_card_can_still_get_home() {
    let gains = (0..200).filter(|&number| {
        let seen = |rules| Seen::new(&deal(rules, number), &[Move::Draw; 24]).unwrap();
        let (to_win, for_points) = (seen("klondike-1/1"), seen("klondike-1/1/vegas"));
        if !is_dead(&to_win) {
            return false;
        }
        let best = advise(&for_points, QUICK, &|| false).unwrap().best;
        assert_eq!(best.is_none(), is_dead(&for_points), "{number}");
        best.inspect(|it| assert!(for_points.then(&it.moves).unwrap().table().cards_home() > 0))
            .is_some()
    });
    assert!(gains.count() >= 2);
}

#[test]
fn early_finish_and_winnable_deals_ask_the_limit() {
    let blocked = |rules: &str| {
        let piles = [(Pile::Waste, words("JS QS KS"))];
        early_finishing_line(
            &Table::arrange(rules.parse::<Rules>().unwrap(), Rank::ACE, &piles, &[]).unwrap(),
        )
    };
    assert!(blocked("klondike-1/1").is_none() && blocked("klondike-1/2").is_some());
    for (rules, level) in LIMITED.into_iter().zip(Level::ALL) {
        let number = pick(rules.parse::<Rules>().unwrap(), level, 1, &|| false).unwrap();
        assert!(matches!(verdict(&deal(rules, number)), Verdict::Winnable(_)), "{rules}");
    }
}

#[test]
fn the_limit_belongs_to_its_game_and_its_figures_are_kept_apart() {
    let mut player = Player::new();
    player.set(json!({ "passes": 1 }));
    player.draw(24);
    assert_eq!((player.view().table.passes_left, player.view().table.draw), (Some(1), None));
    player.set(json!({ "passes": null }));
    let mut player = player.relaunched();
    assert_eq!(player.press("restart").view.table.passes_left, Some(1));
    assert_eq!(player.press("new_deal").view.table.passes_left, None);
    let overview = player.overview(Game::Klondike1);
    assert_eq!((overview.played, overview.others[0].played, overview.clearable), (0, 1, 1));

    player.set(json!({ "passes": 2 }));
    assert_eq!(player.open_daily(Game::Klondike1, TODAY).view.table.passes_left, None);
    let mut open = |text: &str| {
        player.try_with("open", json!({ "text": text })).map(|it| it.view.table.passes_left)
    };
    assert_eq!(open("7"), Ok(Some(2)));
    assert_eq!(open("baize://open?game=klondike-3&deal=7"), Ok(None));
    assert_eq!(open("baize://open?game=klondike-3&deal=4000000000&passes=3"), Ok(Some(3)));
    assert_eq!(open("klondike-3 #8 passes=1"), Ok(Some(1)));
    for bad in [
        "game=klondike-1&deal=1&passes=4",
        "game=freecell&deal=1&passes=1",
        "day=2026-12-25&passes=1",
    ] {
        assert_eq!(open(&format!("baize://open?{bad}")), Err(Error::BadPasses), "{bad}");
    }
}
