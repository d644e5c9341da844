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

/// This many gists stay in the race for the least number of samples, so that each has a chance
/// worth showing.
pub const PLACES: usize = 3;

/// What a candidate comes to. Those with the same gist differ only in how they get there.
pub type Gist = (u64, u64);

/// How a family weighs its runners, and how long it keeps them.
#[derive(Clone, Copy)]
pub struct Racing {
    pub least_samples: usize,
    pub most_samples: usize,
    /// What a point of appeal foretells of worth, for each unit that is at stake.
    pub per_appeal: f32,
    /// How many samples appeal counts for, times what is at stake.
    pub trust: f32,
    /// The worth that is given up to save one move.
    pub move_cost: f32,
    /// A rival runs on while it is within this many standard errors of the leader, squared.
    pub doubt: f32,
    /// A gain so small that it is not worth more samples.
    pub trifle: f32,
}

pub struct Runner<C> {
    pub candidate: C,
    pub gist: Gist,
    /// How good it looks at a glance.
    appeal: i32,
    /// About how many moves it adds to a whole game.
    delay: i32,
    /// Its worth in each sample that it has played.
    worths: Vec<f32>,
    total: f32,
    /// Higher is better. Only differences between runners have meaning.
    standing: f32,
}

impl<C> Runner<C> {
    pub fn new(candidate: C, gist: Gist, appeal: i32, delay: i32) -> Self {
        Runner { candidate, gist, appeal, delay, worths: Vec::new(), total: 0.0, standing: 0.0 }
    }

    pub fn mean(&self) -> f32 {
        self.total / self.worths.len().max(1) as f32
    }

    /// How far its mean is below that of `leader`, on the samples that both have played.
    pub fn behind(&self, leader: &Self) -> f32 {
        self.gaps(leader).sum::<f32>() / self.worths.len().max(1) as f32
    }

    fn gaps(&self, leader: &Self) -> impl Iterator<Item = f32> {
        leader.worths.iter().zip(&self.worths).map(|(theirs, ours)| theirs - ours)
    }
}

/// The runners in their finishing order. The meter is the race's own. `play_out` gives the worth
/// of each runner in one sample.
pub fn run<C>(
    field: Vec<Runner<C>>,
    mut samples: Samples,
    tuning: &Racing,
    meter: &mut Meter,
    mut play_out: impl FnMut(&Table, &[Runner<C>], &mut Meter) -> Vec<f32>,
) -> Vec<Runner<C>> {
    let (budget, starters) = (meter.left(), field.len());
    let is_exact = samples.all_there_are().is_some();
    let mut race = Race { tuning, is_exact, running: starters, field, drawn: 0 };
    while race.drawn < samples.all_there_are().unwrap_or(tuning.most_samples) {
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
            if race.running == 1 && race.drawn >= tuning.least_samples {
                break;
            }
        }
    }
    race.rank();
    race.field
}

struct Race<'a, C> {
    tuning: &'a Racing,
    /// The samples are all that there are.
    is_exact: bool,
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
        let trust = if self.is_exact { 0.001 } else { tuning.trust };
        let samples = self.drawn as f32 + trust / at_stake;
        for runner in running.iter_mut() {
            let imagined = trust * tuning.per_appeal * runner.appeal as f32;
            // Moves count only in a game that is won.
            let toll = tuning.move_cost * (mean + 0.02) * runner.delay as f32;
            runner.standing = (runner.total + imagined) / samples - toll;
        }
        running.sort_by(|a, b| b.standing.total_cmp(&a.standing));
        samples
    }

    /// Keeps up to `room` of those that more samples might show to be the best.
    fn thin_out(&mut self, room: usize) {
        let samples = self.rank();
        let mut placed = vec![self.field[0].gist];
        for place in 1..std::mem::replace(&mut self.running, 1) {
            let (leader, rival) = (&self.field[0], &self.field[place]);
            let is_placed = self.drawn < self.tuning.least_samples
                && placed.len() < PLACES
                && !placed.contains(&rival.gist);
            if is_placed {
                placed.push(rival.gist);
            }
            // The first few samples may show no gap at all, so some is assumed.
            let squares: f32 = rival.gaps(leader).map(|gap| gap * gap).sum();
            let variance = (squares + 0.5) / (self.drawn + BATCH) as f32 / samples;
            let needed = leader.standing - rival.standing + self.tuning.trifle;
            if is_placed || self.running < room && needed * needed < self.tuning.doubt * variance {
                self.field[self.running..=place].rotate_right(1);
                self.running += 1;
            }
        }
    }
}
