use super::lowest_homeward;
use crate::{CardSet, Lift, Move, Pile, Suit, Table};

/// A move to a foundation that cannot cost the game, for a card that is not in `held_back`.
pub fn safe_move(table: &Table, held_back: CardSet) -> Option<Move> {
    lowest_homeward(table, |lift| !held_back.contains(lift.card) && is_safe(table, lift))
}

/// A card is safe when nothing will ever need to lie on it.
///
/// A search may prove more cards safe, by counting on others that could go home. This rule moves
/// the player's own cards, so it goes only by what is home already, which anyone can check.
fn is_safe(table: &Table, lift: Lift) -> bool {
    let rules = table.rules();
    // Taking one card from the waste regroups every later draw of three.
    if lift.from == Pile::Waste && rules.waste_regroups() {
        return false;
    }
    let height = usize::from(lift.card.rank().above(table.base()));
    let fewest_home = |red: bool| {
        let suits = Suit::ALL.into_iter().filter(|suit| suit.is_red() == red);
        suits.map(|suit| table.cards(Pile::Foundation(suit)).len()).min().unwrap_or(0)
    };
    let red = lift.card.is_red();
    match height {
        // The last rank may need to land on a base card.
        0 => !rules.columns_wrap,
        // Only an Ace could lie on a Two, and an Ace can always go home instead.
        1 if !rules.columns_wrap => true,
        // A card that is home may come back to hold a lower card of this one's colour.
        _ if rules.foundations_return() => {
            fewest_home(!red) >= height && fewest_home(red) + 1 >= height
        }
        _ => fewest_home(!red) >= height,
    }
}
