//! The best ways to the next unseen card: best-first through the moves that need none.

use baize_rules::{Move, Table};
use rustc_hash::FxHashSet;

use super::board::{Boards, Outcome};
use super::features::Stage;
use super::habits::Habit;
use super::skill::{Skill, share};
use super::tree::{Queue, Tree, Waiting};
use crate::budget::Meter;

/// The appeal of a win.
const WON: f32 = 1_000.0;
/// Charged for every move, so that of two ways to one place the shorter is taken.
const EACH_MOVE: f32 = 0.003;
/// A smaller rise in worth is no gain.
const GAIN: f32 = 0.02;
/// Before it gives up on turning a card up and deals, a search goes on for this many times its states.
const PATIENCE: u64 = 3;
/// So many of the best ends are looked at more closely.
const SHORTLIST: usize = 10;

pub struct Way {
    pub moves: Vec<Move>,
    /// By the habits.
    pub appeal: f32,
    pub stage: Stage,
    /// Of where it ends, before the card shows. A win has none.
    pub features: Vec<usize>,
}

impl Way {
    /// From 0 to 1, by the learned value.
    pub fn worth(&self, skill: &Skill) -> f32 {
        if self.features.is_empty() {
            1.0
        } else {
            share(skill.log_odds(self.stage, &self.features))
        }
    }
}

/// The `count` most appealing, from about so many states. They turn up a card if any can, and otherwise
/// end in a deal. With nothing else to try, it spends all that the meter has.
pub fn ways(
    table: &Table,
    skill: &Skill,
    states: u64,
    count: usize,
    meter: &mut Meter,
) -> Vec<Way> {
    let deals_left = table.deals_left().unwrap_or(0);
    let has_hidden = table.columns().any(|column| table.face_down(column) > 0);
    let aims = [(false, has_hidden || deals_left == 0), (true, deals_left > 0)];
    let mut found = aims.into_iter().filter(|&(_, applies)| applies).map(|(is_dealing, _)| {
        let mut search = Search::new(table, skill, Stage { deals_left, is_dealing });
        search.run(states, meter);
        search.best(count)
    });
    found.find(|ways| !ways.is_empty()).unwrap_or_default()
}

/// The moves since the last gain: their columns, the worth to beat, and how far they have strayed.
#[derive(Clone, Copy)]
struct Detour {
    columns: u16,
    from: f32,
    toll: f32,
}

struct Search<'a> {
    skill: &'a Skill,
    stage: Stage,
    tree: Tree<'a>,
    ends: Queue,
}

impl<'a> Search<'a> {
    fn new(table: &Table, skill: &'a Skill, stage: Stage) -> Search<'a> {
        let tree = Tree::new(Boards::of(table, skill.weights(stage), false));
        Search { skill, stage, tree, ends: Queue::new() }
    }

    fn toll(&self, is_lasting: bool) -> f32 {
        let is_early = is_lasting && !self.stage.is_dealing;
        EACH_MOVE + self.skill.habits.get(Habit::Lasting, self.stage) * f32::from(is_early)
    }

    fn run(&mut self, states: u64, meter: &mut Meter) {
        let (start, Stage { deals_left, is_dealing }) = (self.tree.board(0), self.stage);
        let [each, stray, hoarding] = [Habit::Detour, Habit::Stray, Habit::Hoarding]
            .map(|habit| self.skill.habits.get(habit, self.stage));
        let further = |Detour { columns, from, toll }, worth: f32, moved: u16| {
            let strays = f32::from(columns != 0 && columns & moved == 0);
            match worth > from + GAIN {
                true => Detour { columns: 0, from: worth, toll: 0.0 },
                false => {
                    Detour { columns: columns | moved, from, toll: toll + each + stray * strays }
                }
            }
        };
        let (tolls, worth) =
            ([false, true].map(|it| self.toll(it)), self.tree.boards.worth(&start));
        if is_dealing && self.tree.boards.can_deal(&start, self.tree.boards.gaps(&start)) {
            self.ends.push(Waiting::new(worth, 0, None, false));
        }
        let mut seen = FxHashSet::with_capacity_and_hasher(256, <_>::default());
        seen.insert(self.tree.boards.hash(&start));
        let (mut waiting, mut node, mut is_won) = (Queue::with_capacity(256), 0, false);
        let mut detours = vec![Detour { columns: 0, from: worth, toll: 0.0 }];
        let patience = if deals_left == 0 || is_dealing { u64::MAX } else { states * PATIENCE };
        while u64::from(node) < if self.ends.is_empty() { patience } else { states }
            && meter.spend()
        {
            let (board, paid) = (self.tree.board(node), self.tree.nodes[node as usize].toll);
            self.tree.boards.each_outcome(&board, is_dealing, |it: Outcome| {
                if !seen.insert(it.hash) {
                    return;
                }
                let appeal = it.worth - paid - tolls[usize::from(it.is_lasting)];
                let next = |appeal| Waiting::new(appeal, node, Some(it.action), it.is_lasting);
                let stops = it.shows_a_card || it.is_won;
                if stops != is_dealing && (stops || self.tree.boards.can_deal(&board, it.gaps)) {
                    is_won |= it.is_won;
                    self.ends.push(next(if it.is_won { WON } else { appeal }));
                }
                if !stops {
                    let detour = further(detours[node as usize], it.worth, it.action.columns());
                    waiting.push(next(appeal - detour.toll - hoarding * f32::from(it.gaps)));
                }
            });
            let Some(Waiting { parent, action: Some(action), is_lasting, .. }) =
                waiting.pop().filter(|_| !is_won)
            else {
                break;
            };
            node = self.tree.play(parent, action, tolls[usize::from(is_lasting)]);
            let worth = self.tree.boards.worth(&self.tree.board(node));
            detours.push(further(detours[parent as usize], worth, action.columns()));
        }
    }

    fn best(mut self, count: usize) -> Vec<Way> {
        let looked_at = if self.stage.is_dealing { count } else { count.max(SHORTLIST) };
        let (mut ways, mut lasts) = (Vec::new(), Vec::new());
        while ways.len() < looked_at
            && let Some(end) = self.ends.pop()
        {
            // Most ends are one idea over again, with some other shuffle before it.
            let last = end.action.map(|action| action.columns());
            if lasts.iter().filter(|&&it| it == last).count()
                < 2 + usize::from(self.stage.is_dealing)
            {
                lasts.push(last);
                ways.push(self.way(end));
            }
        }
        ways.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
        ways.truncate(count);
        ways
    }

    fn way(&mut self, end: Waiting) -> Way {
        let (stage, toll) = (self.stage, self.toll(end.is_lasting));
        let node = end.action.map_or(end.parent, |it| self.tree.play(end.parent, it, toll));
        let (board, mut moves) = (self.tree.board(node), self.tree.moves_to(node));
        if board.finished == 8 {
            return Way { moves, appeal: WON, stage, features: Vec::new() };
        }
        let mut appeal = self.tree.boards.worth(&board) - self.tree.nodes[node as usize].toll;
        if stage.is_dealing {
            moves.push(Move::Draw);
        } else {
            let habits = [Habit::Movable, Habit::Uncovering, Habit::Taken, Habit::Wanted];
            let prospects = habits.into_iter().zip(self.tree.boards.prospects(&board));
            appeal +=
                prospects.map(|(it, count)| self.skill.habits.get(it, stage) * count).sum::<f32>();
        }
        Way { moves, appeal, stage, features: self.tree.boards.features(&board) }
    }
}
