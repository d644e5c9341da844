//! A position as the searches see it: what each card lies on, whichever column or cell that is in.

use baize_rules::{Card, Move, Pile, Rank, Table, Target};

use super::effort::Weights;

/// A card: four times its rank, and then its lane. Lanes 0 and 1 are black.
pub type Id = u8;
/// A bit for each [`Id`].
pub type Cards = u64;

pub const COLUMNS: usize = 8;
const LANES: [Id; 4] = [0, 2, 3, 1];
const ALL: Cards = (1 << 52) - 1;
/// Every card of lane 0.
pub const LANE: Cards = 0x1_1111_1111_1111;

// What a card can lie on, besides another card.
pub const GAP: Id = 52;
pub const CELL: Id = 53;
const HOME: Id = 54;

/// A card, with the run on it, and what it is put on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action {
    card: Id,
    onto: Id,
    /// Columns, where they matter.
    from: u8,
    to: u8,
}

#[derive(Clone)]
pub struct Board {
    /// Tells apart all the positions that one start can lead to. Each card but the Aces, which never
    /// move but home, is a digit in base 5, and above those each foundation is one in base 14.
    pub key: u128,
    pub columns: [Cards; COLUMNS],
    pub cells: Cards,
    pub home: Cards,
    /// The last card of each column; and the cards that lie on one that they do not fit.
    pub end_cards: Cards,
    pub misfits: Cards,
    /// What the cards cost where they lie.
    pub disorder: i32,
    /// How many cards lie on those that the foundations want next.
    pub cover: i32,
    /// Each column's last card, or [`GAP`].
    pub ends: [Id; COLUMNS],
    under: [Id; 52],
    free_cells: u8,
    gaps: u8,
    /// Every card goes home as soon as it can, safe or not. That seldom costs the win, and leaves
    /// far fewer positions.
    is_eager: bool,
}

const DIGITS: [u128; 56] = {
    let (mut digits, mut at) = ([0; 56], 5);
    digits[4] = 1;
    while at < 56 {
        digits[at] = digits[at - 1] * if at > 52 { 14 } else { 5 };
        at += 1;
    }
    digits
};

const fn builds(card: Id, under: Id) -> bool {
    ((card + 4) ^ 2) >> 1 == under >> 1 && under < GAP
}

/// The two cards that one can go on.
pub const fn parents(card: Id) -> Cards {
    3 << ((card + 4) & !1 ^ 2)
}

const fn other_colour(cards: Cards) -> Cards {
    const BLACK: Cards = LANE * 3;
    (cards & BLACK) << 2 | (cards >> 2) & BLACK
}

/// Counts a set of no more than one card of each lane, quicker than a processor with no such instruction.
const fn few(cards: Cards) -> i32 {
    let halves = cards | cards >> 32;
    let lanes = (halves as u32).wrapping_mul(0x1111_1111) >> 28;
    (0x4332_3221_3221_2110_u64 >> (4 * lanes) & 15) as i32
}

fn digit(card: Id, under: Id) -> u128 {
    let place = match under {
        GAP => 1,
        CELL => 2,
        _ if builds(card, under) => 3 + (under & 1),
        _ => 0,
    };
    DIGITS[usize::from(card)] * u128::from(place)
}

fn id(card: Card) -> Id {
    4 * card.rank().above(Rank::ACE) + LANES[card.suit() as usize]
}

fn each(mut cards: Cards) -> impl Iterator<Item = Id> {
    std::iter::from_fn(move || {
        let lowest = (cards != 0).then(|| cards.trailing_zeros() as Id);
        cards &= cards.wrapping_sub(1);
        lowest
    })
}

impl Board {
    /// With no card sent home yet: see [`Board::settle`].
    pub fn of(table: &Table, weights: &Weights, is_eager: bool) -> Board {
        let mut board = Board {
            key: 0,
            columns: [0; COLUMNS],
            cells: 0,
            home: ALL,
            end_cards: 0,
            misfits: 0,
            disorder: 0,
            cover: 0,
            ends: [GAP; COLUMNS],
            under: [HOME; 52],
            free_cells: table.rules().free_cells,
            gaps: COLUMNS as u8,
            is_eager,
        };
        for pile in table.rules().piles().filter(|pile| !pile.is_home()) {
            for card in table.cards(pile).iter().map(|&card| id(card)) {
                let under = match pile {
                    Pile::Column(column) => {
                        let column = usize::from(column);
                        let under = std::mem::replace(&mut board.ends[column], card);
                        board.disorder +=
                            weights.of_card(card, builds(card, under), board.columns[column]);
                        board.columns[column] |= 1 << card;
                        board.end_cards = board.end_cards & !(1 << under) | 1 << card;
                        board.misfits |= Cards::from(under != GAP && !builds(card, under)) << card;
                        board.gaps -= u8::from(under == GAP);
                        under
                    }
                    _ => {
                        board.cells |= 1 << card;
                        board.free_cells -= 1;
                        board.disorder += weights.of_cell(card);
                        CELL
                    }
                };
                board.home ^= 1 << card;
                board.under[usize::from(card)] = under;
                board.key += digit(card, under);
            }
        }
        board.count_cover();
        board
    }

    pub const fn is_won(&self) -> bool {
        self.home == ALL
    }

    pub const fn gaps(&self) -> u32 {
        self.gaps as u32
    }

    pub const fn free_cells(&self) -> u32 {
        self.free_cells as u32
    }

    /// The cards that the last card of some column would take.
    pub const fn placeable(&self) -> Cards {
        other_colour(((self.end_cards | self.end_cards >> 1) & (LANE * 5)) * 3) >> 4
    }

    const fn wanted(&self) -> Cards {
        (self.home << 4 | 15) & !self.home & ALL
    }

    /// The wanted cards that no win needs in a column: whatever could lie on one can go home instead.
    fn safe(&self) -> Cards {
        let others = other_colour((self.home & self.home >> 1 & (LANE * 5)) * 3);
        let twins = (self.home & (LANE * 5)) << 1 | (self.home >> 1) & (LANE * 5);
        self.wanted() & (0xff | others << 4 | others << 8 & (twins << 12 | 0xfff))
    }

    fn count_cover(&mut self) {
        let wanted = self.wanted();
        self.cover = 0;
        for (&cards, &end) in self.columns.iter().zip(&self.ends) {
            let (mut card, mut buried) = (end, cards & wanted);
            while buried != 0 {
                buried &= !(1 << card);
                self.cover += few(buried);
                card = self.under[usize::from(card)];
            }
        }
    }

    /// Every move, but for those that differ only in which gap or cell they take, and runs to a gap
    /// that could be longer.
    pub fn each_action(&self, mut found: impl FnMut(Action)) {
        let (wanted, free_cells, gaps) = (self.wanted(), self.free_cells(), self.gaps());
        let gap = self.ends.iter().position(|&end| end == GAP).unwrap_or(0) as u8;
        let longest = (1 + free_cells) << gaps;
        let onto_cards = |card: Id, from: u8| {
            each(self.end_cards & parents(card)).map(move |onto| {
                let to = self.ends.iter().position(|&end| end == onto).unwrap_or(0) as u8;
                Action { card, onto, from, to }
            })
        };
        for card in each(self.cells) {
            onto_cards(card, 0).for_each(&mut found);
            if gaps > 0 {
                found(Action { card, onto: GAP, from: 0, to: gap });
            }
            if wanted >> card & 1 == 1 {
                found(Action { card, onto: HOME, from: 0, to: 0 });
            }
        }
        for (from, &end) in (0..).zip(&self.ends).filter(|&(_, &end)| end != GAP) {
            if wanted >> end & 1 == 1 {
                found(Action { card: end, onto: HOME, from, to: 0 });
            }
            if free_cells > 0 {
                found(Action { card: end, onto: CELL, from, to: 0 });
            }
            let mut card = end;
            for length in 1..=longest {
                let under = self.under[usize::from(card)];
                let is_whole = !builds(card, under);
                onto_cards(card, from).for_each(&mut found);
                let suits_a_gap = length == 1 || length == longest / 2 || is_whole;
                if gaps > 0 && under != GAP && length <= longest / 2 && suits_a_gap {
                    found(Action { card, onto: GAP, from, to: gap });
                }
                if is_whole {
                    break;
                }
                card = under;
            }
        }
    }

    /// Makes a move, and then sends home every card that goes by itself.
    #[inline(always)]
    pub fn after(&self, action: Action, weights: &Weights) -> Board {
        let mut next = self.clone();
        next.play(action, weights);
        next.settle(weights, action.onto == HOME, drop);
        next
    }

    #[inline]
    pub fn settle(&mut self, weights: &Weights, mut is_stale: bool, mut made: impl FnMut(Action)) {
        loop {
            let ready = (self.end_cards | self.cells) & self.wanted();
            let going = if self.is_eager || ready == 0 { ready } else { ready & self.safe() };
            let Some(card) = each(going).next() else { break };
            let from = self.ends.iter().position(|&end| end == card).unwrap_or(0) as u8;
            let action = Action { card, onto: HOME, from, to: 0 };
            self.play(action, weights);
            made(action);
            is_stale = true;
        }
        if is_stale {
            self.count_cover();
        }
    }

    #[inline(always)]
    fn play(&mut self, Action { card, onto, from, to }: Action, weights: &Weights) {
        let (from, to, wanted) = (usize::from(from), usize::from(to), self.wanted());
        let left = std::mem::replace(&mut self.under[usize::from(card)], onto);
        self.key = self.key - digit(card, left) + digit(card, onto);
        let (mut run, mut end, mut length): (Cards, _, _) = (1 << card, card, 1);
        if left == CELL {
            self.cells ^= run;
            self.free_cells += 1;
            self.disorder -= weights.of_cell(card);
        } else {
            end = std::mem::replace(&mut self.ends[from], left);
            let mut above = end;
            while above != card {
                (run, length) = (run | 1 << above, length + 1);
                above = self.under[usize::from(above)];
            }
            self.columns[from] ^= run;
            self.end_cards ^= 1 << end | 1 << left & ALL;
            self.misfits &= !(1 << card);
            self.gaps += u8::from(left == GAP);
            self.disorder -= weights.of_run(run, card, builds(card, left), self.columns[from]);
            self.cover -= length * few(self.columns[from] & wanted);
        }
        match onto {
            CELL => {
                self.cells |= run;
                self.free_cells -= 1;
                self.disorder += weights.of_cell(card);
            }
            HOME => {
                self.home |= run;
                self.key += DIGITS[usize::from(52 + card % 4)];
            }
            _ => {
                self.disorder += weights.of_run(run, card, onto != GAP, self.columns[to]);
                self.cover += length * few(self.columns[to] & wanted);
                self.columns[to] |= run;
                self.ends[to] = end;
                self.end_cards ^= 1 << end | 1 << onto & ALL;
                self.gaps -= u8::from(onto == GAP);
            }
        }
    }
}

impl Weights {
    fn of_run(&self, run: Cards, first: Id, is_built: bool, beneath: Cards) -> i32 {
        let on_it =
            each(run ^ 1 << first).map(|card| self.of_card(card, true, beneath | 1 << first));
        self.of_card(first, is_built, beneath) + on_it.sum::<i32>()
    }
}

/// The moves of some actions from the start, with the cards that go home between them. `None` unless
/// the real rules accept them, and they win.
pub fn winning_moves(start: &Table, is_eager: bool, actions: &[Action]) -> Option<Vec<Move>> {
    let weights = &Weights::SHORTENING;
    let (mut board, mut all) = (Board::of(start, weights, is_eager), Vec::new());
    board.settle(weights, false, |home| all.push(home));
    for &action in actions {
        board.play(action, weights);
        all.push(action);
        board.settle(weights, false, |home| all.push(home));
    }
    let mut faces = [Card::all().next()?; 52];
    Card::all().for_each(|card| faces[usize::from(id(card))] = card);
    let mut table = start.clone();
    let mut play = |Action { card, onto, to, .. }| {
        let is_free = |&cell: &u8| table.top(Pile::FreeCell(cell)).is_none();
        let target = match onto {
            HOME => Target::Foundation,
            CELL => Target::FreeCell((0..start.rules().free_cells).find(is_free)?),
            _ => Target::Column(to),
        };
        let next = Move::of(faces[usize::from(card)], target);
        table.play(next).ok().map(|_| next)
    };
    let moves = all.into_iter().map(&mut play).collect::<Option<_>>()?;
    table.is_won().then_some(moves)
}

/// Whether no win needs a card, which its foundation wants, in a column again.
pub fn is_safe(table: &Table, card: Card) -> bool {
    Board::of(table, &Weights::SHORTENING, false).safe() >> id(card) & 1 == 1
}
