//! Positions for a search. They share their columns, each of which is a run on a shorter column.

use baize_rules::{Card, Move, Rank, Suit, Table, Target};

use super::features::{self as feature, Weights};

pub const COLUMNS: usize = 10;
/// The rank of a card that is yet to be seen. Nothing fits it.
const UNSEEN: u8 = 13;
const EMPTY: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Column {
    hash: u64,
    /// The worth of what lies under the last run, and of how that lies on it; and then of it all.
    settled: f32,
    worth: f32,
    /// The column that is left when the last run goes.
    rest: u32,
    /// The last run: the rank of its first card, its suit and its length.
    rank: u8,
    suit: u8,
    length: u8,
    hidden: u8,
    misfits: u8,
    runs: u8,
}

impl Column {
    const fn last_rank(&self) -> u8 {
        self.rank + 1 - self.length
    }

    /// Of how the last run lies on the `rest`.
    fn seam(&self, rest: &Column, mut found: impl FnMut(usize)) {
        let rank = usize::from(self.rank);
        match rest.length {
            _ if self.rank == UNSEEN => {}
            0 => found(feature::FLOOR + rank),
            _ if rest.hidden < self.hidden => found(feature::LID + rank),
            _ if rest.misfits == self.misfits => found(feature::OTHER_SUIT + rank),
            _ => {
                found(feature::MISFIT + rank);
                found(feature::UNDER_MISFIT + usize::from(rest.last_rank().min(12)));
                if self.rank >= rest.last_rank() {
                    found(feature::RISE);
                }
            }
        }
    }

    fn shape(&self) -> [usize; 4] {
        let row = 8 * usize::from(self.hidden.min(5));
        [
            feature::RUN + usize::from(self.length),
            feature::MISFITS + row + usize::from(self.misfits.min(7)),
            feature::RUNS + row + usize::from(self.runs.min(7)),
            feature::END + usize::from(self.last_rank()),
        ]
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    columns: [u32; COLUMNS],
    pub finished: u8,
    pub deals_left: u8,
}

/// The last `count` cards of a column go to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action {
    from: u8,
    to: u8,
    count: u8,
}

impl Action {
    /// A bit for each of the two columns.
    pub const fn columns(self) -> u16 {
        1 << self.from | 1 << self.to
    }
}

/// Where an action leads, worked out without making it.
pub struct Outcome {
    pub action: Action,
    pub hash: u64,
    pub worth: f32,
    pub gaps: u8,
    pub shows_a_card: bool,
    pub is_won: bool,
    /// Other moves cannot reverse it.
    pub is_lasting: bool,
}

pub struct Boards<'a> {
    all: Vec<Column>,
    weights: &'a Weights,
    /// Whether every card is known. Otherwise it is all one which column is where.
    peeks: bool,
}

fn mix(hash: u64) -> u64 {
    let product = u128::from(hash) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

impl<'a> Boards<'a> {
    /// Unless it `peeks`, the face-down cards are unseen.
    pub fn of(table: &Table, weights: &'a Weights, peeks: bool) -> (Boards<'a>, Board) {
        let mut boards = Boards { all: Vec::with_capacity(512), weights, peeks };
        boards.all.push(Column::default());
        let (finished, deals_left) =
            (table.cards_home() as u8 / 13, table.deals_left().unwrap_or(0));
        let mut board = Board { columns: [EMPTY; COLUMNS], finished, deals_left };
        for (place, pile) in board.columns.iter_mut().zip(table.columns()) {
            let hidden = table.face_down(pile);
            for (at, card) in table.cards(pile).iter().enumerate() {
                let (rank, suit) = if at < hidden && !peeks { (UNSEEN, 0) } else { face(*card) };
                let column = match at <= hidden {
                    true => boards.on(
                        *place,
                        Column { rank, suit, length: 1, hidden: at as u8, ..<_>::default() },
                    ),
                    false => boards.joined(*place, rank, suit, 1),
                };
                // A sample may have a whole suit that has yet to leave.
                board.finished += u8::from(column.length == 13);
                *place = if column.length == 13 { column.rest } else { boards.keep(column) };
            }
        }
        (boards, board)
    }

    pub const fn mark(&self) -> usize {
        self.all.len()
    }

    /// No board that was made since the mark may be used again.
    pub fn forget_since(&mut self, mark: usize) {
        self.all.truncate(mark);
    }

    fn keep(&mut self, column: Column) -> u32 {
        self.all.push(column);
        self.all.len() as u32 - 1
    }

    fn get(&self, column: u32) -> &Column {
        &self.all[column as usize]
    }

    /// Completes a column whose last run starts afresh on `rest`.
    fn on(&self, rest: u32, mut column: Column) -> Column {
        let under = self.get(rest);
        if under.length > 0 && under.hidden == column.hidden {
            column.settled = under.settled + self.weights[feature::RUN + usize::from(under.length)];
        }
        let mut settled = column.settled;
        column.seam(under, |at| settled += self.weights[at]);
        self.resized(Column { settled, rest, ..column }, column.length)
    }

    fn resized(&self, column: Column, length: u8) -> Column {
        let mut column = Column { length, ..column };
        let run = u64::from_le_bytes([column.rank, column.suit, length, column.hidden, 0, 0, 0, 1]);
        column.hash = mix(self.get(column.rest).hash ^ run);
        column.worth =
            column.shape().iter().fold(column.settled, |sum, &at| sum + self.weights[at]);
        column
    }

    fn joined(&self, onto: u32, rank: u8, suit: u8, length: u8) -> Column {
        let under = *self.get(onto);
        let fits = under.length > 0 && under.last_rank() == rank + 1 && under.rank != UNSEEN;
        if fits && under.suit == suit {
            return self.resized(under, under.length + length);
        }
        let is_on_a_card = under.length > 0;
        let (misfits, runs) =
            (under.misfits + u8::from(is_on_a_card && !fits), under.runs + u8::from(is_on_a_card));
        self.on(
            onto,
            Column { rank, suit, length, hidden: under.hidden, misfits, runs, ..<_>::default() },
        )
    }

    fn lifted(&self, from: &Column, count: u8) -> Column {
        if count == from.length {
            *self.get(from.rest)
        } else {
            self.resized(*from, from.length - count)
        }
    }

    fn share(&self, column: &Column, place: u8) -> u64 {
        if self.peeks { column.hash.wrapping_mul(2 * u64::from(place) + 1) } else { column.hash }
    }

    fn of_table(&self, gaps: u8, finished: u8) -> f32 {
        table_features(gaps, finished).iter().map(|&at| self.weights[at]).sum()
    }

    pub fn gaps(&self, board: &Board) -> u8 {
        board.columns.iter().filter(|&&column| column == EMPTY).count() as u8
    }

    pub fn worth(&self, board: &Board) -> f32 {
        let columns: f32 = board.columns.iter().map(|&column| self.get(column).worth).sum();
        columns + self.of_table(self.gaps(board), board.finished)
    }

    pub fn hash(&self, board: &Board) -> u64 {
        let shares = (0..).zip(board.columns).map(|(place, it)| self.share(self.get(it), place));
        shares.fold(board.deals_left.into(), u64::wrapping_add)
    }

    /// What can come next: how many runs could leave a card that they do not fit, how many of those
    /// would turn one up or empty their column, and how many ranks a new card could go on or take.
    pub fn prospects(&self, board: &Board) -> [f32; 4] {
        let columns = board.columns.map(|it| self.get(it));
        let shown = || columns.iter().filter(|it| it.length > 0 && it.rank != UNSEEN);
        let taken = shown().fold(0u16, |ranks, it| ranks | 1 << it.last_rank() >> 1);
        let loose = || shown().filter(|it| it.runs == 0 || self.get(it.rest).misfits < it.misfits);
        let moving = || loose().filter(|it| taken >> it.rank & 1 == 1);
        let wanted =
            loose().filter(|it| it.misfits == 0).fold(0u16, |ranks, it| ranks | 2 << it.rank);
        let ranks = [taken.count_ones(), (wanted & 0x1fff).count_ones()];
        [
            moving().count() as f32,
            moving().filter(|it| it.runs == 0).count() as f32,
            ranks[0] as f32,
            ranks[1] as f32,
        ]
    }

    /// Whether the stock may be dealt, with this many columns empty.
    pub fn can_deal(&self, board: &Board, gaps: u8) -> bool {
        board.deals_left > 0
            && (gaps == 0 || 104 < 13 * board.finished + 10 * (board.deals_left + 1))
    }

    /// The features whose weights add up to [`Boards::worth`].
    pub fn features(&self, board: &Board) -> Vec<usize> {
        let mut all = Vec::with_capacity(128);
        all.extend(table_features(self.gaps(board), board.finished));
        for mut column in board.columns.iter().map(|&it| self.get(it)).filter(|it| it.length > 0) {
            all.extend(column.shape());
            loop {
                let rest = self.get(column.rest);
                column.seam(rest, |at| all.push(at));
                if rest.length == 0 || rest.hidden < column.hidden {
                    break;
                }
                all.push(feature::RUN + usize::from(rest.length));
                column = rest;
            }
        }
        all
    }

    /// Every move that can be of use: one gap stands for all, and a run is split to go there only
    /// when gaps must be filled.
    pub fn each_outcome(&self, board: &Board, fills_gaps: bool, mut found: impl FnMut(Outcome)) {
        let columns = board.columns.map(|it| *self.get(it));
        let (gaps, hash) = (self.gaps(board), self.hash(board));
        let worth: f32 = columns.iter().map(|column| column.worth).sum();
        // By rank: the columns that take it.
        let (mut takers, mut gap) = ([0u16; 16], 0);
        for (place, column) in columns.iter().enumerate() {
            match column.length {
                0 => gap = 1 << place,
                _ => takers[usize::from(column.last_rank().wrapping_sub(1) % 16)] |= 1 << place,
            }
        }
        for (from, source) in (0..).zip(&columns) {
            for count in 1..=source.length {
                let (rank, is_whole) = (source.last_rank() + count - 1, count == source.length);
                let suits_a_gap = if is_whole { source.rest != EMPTY } else { fills_gaps };
                let mut places =
                    takers[usize::from(rank)] & !(1 << from) | if suits_a_gap { gap } else { 0 };
                if places == 0 {
                    continue;
                }
                let left = self.lifted(source, count);
                while places != 0 {
                    let to = places.trailing_zeros() as u8;
                    places &= places - 1;
                    let target = &columns[usize::from(to)];
                    let mut made =
                        self.joined(board.columns[usize::from(to)], rank, source.suit, count);
                    let finished = board.finished + u8::from(made.length == 13);
                    if made.length == 13 {
                        made = *self.get(made.rest);
                    }
                    let gaps = gaps + u8::from(left.length == 0) + u8::from(made.length == 0)
                        - u8::from(target.length == 0);
                    let gained = self.share(&left, from).wrapping_add(self.share(&made, to));
                    let lost = self.share(source, from).wrapping_add(self.share(target, to));
                    let change = left.worth + made.worth - source.worth - target.worth;
                    found(Outcome {
                        action: Action { from, to, count },
                        hash: hash.wrapping_add(gained).wrapping_sub(lost),
                        worth: worth + change + self.of_table(gaps, finished),
                        gaps,
                        shows_a_card: left.hidden < source.hidden || made.hidden < target.hidden,
                        is_won: finished == 8,
                        is_lasting: left.misfits < source.misfits,
                    });
                }
            }
        }
    }

    pub fn after(&mut self, board: &Board, Action { from, to, count }: Action) -> Board {
        let (mut next, source) = (*board, *self.get(board.columns[usize::from(from)]));
        next.columns[usize::from(from)] = match count == source.length {
            true => source.rest,
            false => self.keep(self.lifted(&source, count)),
        };
        self.put(&mut next, to.into(), source.last_rank() + count - 1, source.suit, count);
        next
    }

    /// `stock` is the table's at the start of the search.
    pub fn after_deal(&mut self, board: &Board, stock: &[Card]) -> Board {
        let mut next = Board { deals_left: board.deals_left - 1, ..*board };
        let dealt = stock.iter().take(COLUMNS * usize::from(board.deals_left)).rev().take(COLUMNS);
        for (place, (rank, suit)) in dealt.copied().map(face).enumerate() {
            self.put(&mut next, place, rank, suit, 1);
        }
        next
    }

    fn put(&mut self, board: &mut Board, place: usize, rank: u8, suit: u8, count: u8) {
        let made = self.joined(board.columns[place], rank, suit, count);
        board.finished += u8::from(made.length == 13);
        board.columns[place] = if made.length == 13 { made.rest } else { self.keep(made) };
    }

    pub fn written(&self, board: &Board, Action { from, to, count }: Action) -> Move {
        let source = self.get(board.columns[usize::from(from)]);
        let rank = Rank::ACE.plus(source.last_rank() + count - 1);
        let card = Card::new(rank, Suit::ALL[usize::from(source.suit)]);
        Move::Card { card, from: Some(from), to: Target::Column(to) }
    }
}

fn table_features(gaps: u8, finished: u8) -> [usize; 2] {
    [feature::GAPS + usize::from(gaps.min(4)), feature::FINISHED + usize::from(finished)]
}

fn face(card: Card) -> (u8, u8) {
    (card.rank().above(Rank::ACE), card.suit() as u8)
}
