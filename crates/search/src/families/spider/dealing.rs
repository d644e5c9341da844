//! Spider's winnable deals. Proving one can take seconds, so they come from a list.
//!
//! A list has a sign for each number from [`FIRST`]: `.` if it is not proved, and else the first letter
//! of its level. Which numbers are proved is frozen, since the daily deals go through them in turn.

use baize_rules::{Date, Deck, Level, Rules, Table, below};
use rand_pcg::Pcg32;

use super::skill::{Skill, kind};
use super::solver::solve;
use super::training::{progress, quick_game};
use crate::solver::{Budget, Verdict};

const FIRST: u32 = 3_000_000;
/// How many are proved: three years of daily deals.
const PROVED: usize = 1_096;
const PROOF_STATES: u64 = 200_000;

const LISTS: [&str; 3] = [
    include_str!("data/spider-1.txt"),
    include_str!("data/spider-2.txt"),
    include_str!("data/spider-4.txt"),
];

fn proved(rules: &Rules) -> impl Iterator<Item = (u32, char)> {
    let signs = LISTS[kind(rules)].lines().flat_map(str::chars);
    (FIRST..).zip(signs).filter(|&(_, sign)| sign != '.')
}

pub fn pick(level: Level, rules: &Rules, rng: &mut Pcg32) -> Option<u32> {
    let name = level.to_string();
    let suited =
        proved(rules).filter(|&(_, sign)| level == Level::Winnable || name.starts_with(sign));
    let numbers: Vec<u32> = suited.map(|(number, _)| number).collect();
    numbers.get(below(rng, numbers.len().max(1) as u32) as usize).copied()
}

pub fn daily(rules: &Rules, date: Date) -> Option<u32> {
    proved(rules)
        .nth(date.day_number().rem_euclid(PROVED as i32) as usize)
        .map(|(number, _)| number)
}

/// Proves and grades a game's list. One that is shipped keeps its numbers, and is only graded again.
///
/// A deal is as easy as the progress that quick players make in it, and their moves break ties. Of each
/// five deals in that order, the first is hard, the third medium and the last easy.
pub fn spider_list(rules: &Rules) -> String {
    let deal = |number| Table::deal(*rules, &Deck::of_number(rules, number));
    let is_won = |&number: &u32| {
        matches!(
            solve(&deal(number), Budget::states(PROOF_STATES), &|| false).verdict,
            Verdict::Winnable(_)
        )
    };
    let mut numbers: Vec<u32> = proved(rules).map(|(number, _)| number).collect();
    let next = numbers.last().map_or(FIRST, |last| last + 1);
    numbers.extend((next..).filter(is_won).take(PROVED - numbers.len()));
    let ease = |number| {
        let games =
            [1, 3, 8, 20, 50].map(|states| quick_game(deal(number), Skill::of(rules), states));
        let moves =
            |ways: &[super::ways::Way]| ways.iter().map(|way| way.moves.len() as f32).sum::<f32>();
        games.iter().map(|(ways, end)| progress(end) - moves(ways) / 5_000.0).sum::<f32>()
    };
    let mut signs = vec!['.'; numbers.last().map_or(0, |last| last + 1 - FIRST) as usize];
    numbers.sort_by_cached_key(|&number| (ease(number) * 1e5) as i32);
    for (place, number) in numbers.into_iter().enumerate() {
        signs[(number - FIRST) as usize] = ['h', 'w', 'm', 'w', 'e'][5 * place / PROVED];
    }
    signs.chunks(100).flat_map(|line| line.iter().chain(&['\n'])).collect()
}
