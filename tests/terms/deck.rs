use baize_engine::app::{Answer, Error};
use baize_engine::{Deal, Game, Pile, Source};
use serde_json::json;

use crate::player::Player;
use crate::support::words;

#[test]
fn every_game_opens_from_its_deck_however_that_is_written() {
    for game in Game::ALL {
        let deck = Deal::numbered(game, 5).deck();
        let text = deck.to_string();
        let symbols =
            text.replace('S', "♠\u{fe0f}").replace('H', "♥").replace('D', "♢").replace('C', "♣");
        let loose =
            format!("\u{feff}{}\r\n", text.to_lowercase().replace('t', "10").replace(' ', ",\n"));
        let pasted = format!("See baize://open?game={game}&deck={}.", symbols.replace(' ', ","));
        let opened = Player::new().run("open", json!({ "text": pasted })).view;
        assert_eq!(opened.deal.source, Source::Deck(deck), "{pasted}");
        for written in [symbols, loose, text.replace(' ', "，")] {
            let view =
                Player::new().run("open_deck", json!({ "game": game, "text": written })).view;
            assert_eq!(view.deal.source, Source::Deck(deck), "{written}");
        }
        let link = format!("baize://open?game={game}&deck={}", text.replace(' ', ","));
        let mut player = Player::new();
        player.run("open", json!({ "text": link }));
        player.play_all(&Deal::numbered(game, 5).table().legal_moves()[..1]);
        assert_eq!(player.relaunched().view().deal.source, Source::Deck(deck));
    }
}

#[test]
fn a_freecell_board_is_read_as_fc_solve_reads_it() {
    let deal = Deal::numbered(Game::FreeCell, 1);
    let table = deal.table();
    let line = |pile| {
        format!(":{}\n", String::from_iter(table.cards(pile).iter().map(|it| format!(" {it}"))))
    };
    let text = format!(
        "Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n{}",
        String::from_iter(table.columns().map(line))
    );
    let view = Player::new().run("open_deck", json!({ "game": "freecell", "text": text })).view;
    assert_eq!(view.deal.source, Source::Deck(deal.deck()));

    let in_a_cell = text.replace(" 6S", "").replace("Freecells: -", "Freecells: 6S");
    let in_another_column = format!("{} 6S", text.replace(" 6S", "").trim_end());
    for text in [in_a_cell, in_another_column] {
        let refused =
            Player::new().refused("open_deck", json!({ "game": "freecell", "text": text }));
        assert_eq!(refused, Error::BoardInPlay, "{text}");
    }
}

#[test]
fn a_freecell_deal_in_rows_of_eight_is_read_as_it_lies() {
    let rows = "JD 2D 9H JC 5D 7H 7C 5H\nKD KC 9S 5S AD QC KH 3H\n2S KS 9D QD JS AS AH 3C\n\
        4C 5C TS QH 4H AC 4D 7S\n3S TD 4S TH 8H 2C JH 7D\n6D 8S 8D QS 6C 3D 8C TC\n6S 9C 2H 6H\n";
    let (deck, mut player) = (Deal::numbered(Game::FreeCell, 1).deck(), Player::new());
    let pasted = json!({ "game": "freecell", "text": rows });
    let Some(Answer::Draft { cards, .. }) = player.think("check_deck", pasted.clone()) else {
        panic!()
    };
    assert_eq!(cards, deck.cards());
    assert_eq!(player.run("open_deck", pasted).view.deal.source, Source::Deck(deck));

    let klondike = player.run("open_deck", json!({ "game": "klondike-1", "text": rows })).view;
    assert_eq!(klondike.deal.deck().cards(), words(&rows.replace('\n', " ")));
}

#[test]
fn a_wrong_deck_is_refused_with_its_cards_named() {
    let text = Deal::numbered(Game::Klondike1, 1).deck().to_string();
    let refused = |text: String| {
        Player::new().refused("open_deck", json!({ "game": "klondike-1", "text": text }))
    };
    let wrong = |missing, extra| Error::WrongCards {
        count: 52,
        missing: words(missing),
        extra: words(extra),
    };
    assert_eq!(refused(text.replace("AS", "")), wrong("AS", ""));
    assert_eq!(refused(text.replace("AS", "KH")), wrong("AS", "KH"));
    assert_eq!(refused(text.replace("AS", "<b>")), Error::NotACard { text: "<b>".into() });
    assert_eq!(refused(text.repeat(200)), Error::DeckTooLong);
}

#[test]
fn a_draft_lies_as_the_deal_will() {
    for game in Game::ALL {
        let deal = Deal::numbered(game, 9);
        let draft = Player::new().think("check_deck", json!({ "game": game, "text": deal.deck() }));
        let Some(Answer::Draft { piles, missing, .. }) = draft else { panic!() };
        for pile in piles.iter().filter(|pile| pile.id != Pile::Stock && !pile.id.is_home()) {
            assert_eq!(
                Vec::from_iter(pile.cards.iter().flatten().copied()),
                deal.table().cards(pile.id)
            );
        }
        assert!(missing.is_empty());
    }
}

#[test]
fn its_win_is_counted_apart_and_sets_no_record() {
    let mut player = Player::new();
    player.run(
        "open_deck",
        json!({ "game": "freecell", "text": Deal::numbered(Game::FreeCell, 1).deck() }),
    );
    let line = player.winning_line();
    player.play_all(&line);
    assert!(!player.view().win.unwrap().records.moves);
    let overview = player.overview(Game::FreeCell);
    let own = &overview.others[0].statistics;
    assert_eq!((overview.played, own.won, own.fewest_moves), (0, 1, None));
    assert!(matches!(player.think("review", json!({})), Some(Answer::Review { .. })));
}
