//! Plays rival candidates out on the same samples, and spends most on those that stay close.
//!
//! A few samples say less than a glance does, and many say more. So each runner starts with some
//! imagined samples that agree with its appeal, and the real ones gradually outweigh them.

use baize_rules::Table;

use super::samples::Samples;
use crate::budget::Meter;

/// Samples between one look at the standings and the next.
const BATCH: usize = 4;

/// Dealing a sample takes about as long as this many states.
const STATES_TO_DEAL: u32 = 10;

/// How a family weighs its runners, and how long it keeps them.
#[derive(Clone, Copy)]
pub struct Racing {
    pub most_samples: usize,
    /// What a point of appeal foretells of worth, for each unit that is at stake.
    pub per_appeal: f32,
    /// How many samples appeal counts for, times what is at stake.
    pub trust: f32,
    /// A rival runs on while it is within this many standard errors of the leader, squared.
    pub doubt: f32,
    /// A gain so small that it is not worth more samples.
    pub trifle: f32,
}

pub struct Runner<C> {
    pub candidate: C,
    /// How good it looks at a glance.
    appeal: i32,
    /// The share of its worth that is given up to avoid it, for its length or its oddness.
    toll: f32,
    /// Its worth in each sample that it has played.
    worths: Vec<f32>,
    total: f32,
    /// Higher is better. Only differences between runners have meaning.
    standing: f32,
}

impl<C> Runner<C> {
    pub fn new(candidate: C, appeal: i32, toll: f32) -> Self {
        Runner { candidate, appeal, toll, worths: Vec::new(), total: 0.0, standing: 0.0 }
    }

    fn mean(&self) -> f32 {
        self.total / self.worths.len().max(1) as f32
    }

    fn gaps(&self, leader: &Self) -> impl Iterator<Item = f32> {
        leader.worths.iter().zip(&self.worths).map(|(theirs, ours)| theirs - ours)
    }
}

/// The candidates in their finishing order. The meter is the race's own. `play_out` gives the worth
/// of each runner in one sample.
pub fn run<C>(
    field: Vec<Runner<C>>,
    mut samples: Samples,
    tuning: &Racing,
    meter: &mut Meter,
    mut play_out: impl FnMut(&Table, &[Runner<C>], &mut Meter) -> Vec<f32>,
) -> Vec<C> {
    let (budget, starters) = (meter.left(), field.len());
    let mut race = Race { tuning, running: starters, field, drawn: 0 };
    while race.drawn < tuning.most_samples {
        let (sample, running) = (samples.draw(), &mut race.field[..race.running]);
        (0..STATES_TO_DEAL).all(|_| meter.spend());
        let worths = play_out(sample, running, meter);
        if meter.is_empty() && race.drawn > 0 {
            break;
        }
        for (runner, worth) in running.iter_mut().zip(worths) {
            runner.worths.push(worth);
            runner.total += worth;
        }
        race.drawn += 1;
        if race.drawn.is_multiple_of(BATCH) {
            // The field halves with each equal share of the budget, down to two.
            let rounds = u64::from(starters.next_power_of_two().ilog2());
            race.thin_out(
                starters.div_ceil(1 << ((budget - meter.left()) * rounds / (budget + 1))),
            );
            if race.running == 1 {
                break;
            }
        }
    }
    race.rank();
    race.field.into_iter().map(|runner| runner.candidate).collect()
}

struct Race<'a, C> {
    tuning: &'a Racing,
    /// Those still running, and then the others from the last to drop out.
    field: Vec<Runner<C>>,
    running: usize,
    drawn: usize,
}

impl<C> Race<'_, C> {
    /// Sorts those still running, and returns how many samples, real or imagined, that rests on.
    fn rank(&mut self) -> f32 {
        let (tuning, running) = (self.tuning, &mut self.field[..self.running]);
        let mean = running.iter().map(Runner::mean).sum::<f32>() / running.len() as f32;
        // Choices matter most when the game hangs in the balance.
        let at_stake = mean * (1.0 - mean) + 0.02;
        let samples = self.drawn as f32 + tuning.trust / at_stake;
        for runner in running.iter_mut() {
            let imagined = tuning.trust * tuning.per_appeal * runner.appeal as f32;
            runner.standing = (runner.total + imagined) / samples - (mean + 0.02) * runner.toll;
        }
        running.sort_by(|a, b| b.standing.total_cmp(&a.standing));
        samples
    }

    /// Keeps up to `room` of those that more samples might show to be the best.
    fn thin_out(&mut self, room: usize) {
        let samples = self.rank();
        for place in 1..std::mem::replace(&mut self.running, 1) {
            let (leader, rival) = (&self.field[0], &self.field[place]);
            // The first few samples may show no gap at all, so some is assumed.
            let squares: f32 = rival.gaps(leader).map(|gap| gap * gap).sum();
            let variance = (squares + 0.5) / (self.drawn + BATCH) as f32 / samples;
            let needed = leader.standing - rival.standing + self.tuning.trifle;
            if self.running < room && needed * needed < self.tuning.doubt * variance {
                self.field[self.running..=place].rotate_right(1);
                self.running += 1;
            }
        }
    }
}
