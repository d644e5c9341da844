//! Which rules these searches are exact for. Their pruning was argued and tested for no others.

use baize_rules::rules::{Foundations, Gaps, Lifting, Match, Stock};
use baize_rules::{Rules, Suit};

use super::COLUMNS;

pub fn covers(rules: &Rules) -> bool {
    // Every field is named, so that a new rule stops this from compiling until someone decides
    // whether the arguments hold. A search starts from a position, however that was dealt.
    let Rules {
        id: _,
        numbering: _,
        column_room: _,
        deals_base: _,
        for_points: _,
        suits,
        columns,
        foundations,
        building,
        columns_wrap,
        lifting,
        gaps,
        free_cells,
        stock,
    } = *rules;
    let has_klondikes_columns = suits == Suit::ALL
        && columns.len() == usize::from(COLUMNS)
        && (building, lifting) == (Match::OtherColour, Lifting::Run(Match::OtherColour))
        && (gaps, free_cells) == (Gaps::LastRank, 0);
    has_klondikes_columns
        && matches!(
            (stock, foundations, columns_wrap),
            (
                Stock::Turns { count: 1 | 3, passes: None | Some(1..=3) },
                Foundations::BySuit { returns: true },
                false
            ) | (Stock::OntoCells(COLUMNS), Foundations::BySuit { returns: false }, true)
        )
}

#[cfg(test)]
mod tests {
    use baize_rules::Game;

    use super::*;

    #[test]
    fn every_game_is_covered_and_no_mixture_of_their_rules() {
        let turns = |count, passes| Stock::Turns { count, passes };
        for rules in Game::KLONDIKE_FAMILY.map(Game::rules) {
            assert!(covers(rules));
            let other_stock =
                if rules.turn().is_some() { Stock::OntoCells(7) } else { turns(3, None) };
            let other_foundations = Foundations::BySuit { returns: !rules.foundations_return() };
            for changed in [
                Rules { columns_wrap: !rules.columns_wrap, ..*rules },
                Rules { foundations: other_foundations, ..*rules },
                Rules { stock: other_stock, ..*rules },
                Rules { stock: turns(2, None), ..*rules },
                Rules { stock: turns(3, Some(4)), ..*rules },
                Rules { building: Match::SameColour, ..*rules },
                Rules { lifting: Lifting::AnyFaceUp, ..*rules },
                Rules { gaps: Gaps::AnyCard, ..*rules },
            ] {
                assert!(!covers(&changed), "{changed:?}");
            }
        }
    }
}
