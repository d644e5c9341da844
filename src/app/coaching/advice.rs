//! The adviser at the table. It sees only what the player has seen, and so leaves no coached mark.

use serde::Serialize;
use ts_rs::TS;

use crate::adviser::{Advice, Choice, Seen};
use crate::app::{Answer, App, Cause, Error, Job, Pointer};
use crate::play::Play;
use crate::{Move, Reason};

/// One way on from the present position.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Way {
    /// Its next move.
    pub next: Pointer,
    pub reason: Reason,
    /// What tells it from the way before it: its first move that differs. For the first, `next`.
    pub key: Pointer,
    /// How many moves it has to go, up to one that shows a new card or wins.
    pub moves: usize,
    /// From 0 to 1. It is 1 only if these moves win.
    pub chance: f64,
    /// False for an alternative, also once the player has chosen to follow it.
    pub is_best: bool,
}

/// The adviser's last answer. It is kept while the player stays on one of its choices.
#[derive(Debug, Default)]
pub(crate) struct KeptAdvice {
    /// The moves that had been played when it was asked for. `None` until then.
    after: Option<Vec<Move>>,
    /// The one that the player follows comes first.
    choices: Vec<(Choice, bool)>,
}

impl KeptAdvice {
    /// The choices that are still open, each with how many of its moves are played.
    fn open(&self, played: &[Move]) -> Option<Vec<(usize, usize)>> {
        let since = played.strip_prefix(self.after.as_deref()?)?;
        let is_on =
            |choice: &Choice| choice.moves.len() > since.len() && choice.moves.starts_with(since);
        let open = self.choices.iter().enumerate().filter(|(_, (choice, _))| is_on(choice));
        let open: Vec<_> = open.map(|(index, _)| (index, since.len())).collect();
        (since.is_empty() || !open.is_empty()).then_some(open)
    }
}

pub(crate) fn seen_in(play: &Play) -> Seen {
    Seen::new(&play.deal().table(), play.history().played()).expect("the moves have been played")
}

impl App {
    pub(crate) fn advise(&self) -> Result<Answer, Error> {
        self.play().refuse_if_won()?;
        let ask = || Job::Advise { position: self.position, seen: seen_in(self.play()) };
        Ok(self.recall_advice().unwrap_or_else(|| Answer::Job { job: ask() }))
    }

    pub(crate) fn take_advice(&mut self, advice: Advice, is_dead: bool) -> Result<Answer, Error> {
        // A late answer must not replace the plan that the player is being shown.
        if let Some(answer) = self.recall_advice() {
            return Ok(answer);
        }
        let best = advice.best.into_iter().map(|choice| (choice, true));
        let choices: Vec<_> =
            best.chain(advice.alternatives.into_iter().map(|choice| (choice, false))).collect();
        let is_sound = |(choice, _): &(Choice, bool)| {
            let mut table = self.play().table().clone();
            choice.reasons.len() == choice.moves.len()
                && choice.moves.iter().all(|&next| table.play(next).is_ok())
        };
        if !choices.iter().all(is_sound) {
            return Err(Error::malformed("the advice is not for this position"));
        }
        self.advice.after = Some(self.play().history().played().to_vec());
        self.advice.choices = choices;
        self.take_outlook(is_dead);
        self.advise()
    }

    fn recall_advice(&self) -> Option<Answer> {
        let (table, played) = (self.play().table(), self.play().history().played());
        let (mut ways, mut before) = (Vec::new(), &[][..]);
        for (index, done) in self.advice.open(played)? {
            let (choice, is_best) = &self.advice.choices[index];
            let rest = &choice.moves[done..];
            let shared = rest.iter().zip(before).take_while(|(own, other)| own == other).count();
            let (way_there, key) = rest.split_at(shared.min(rest.len() - 1));
            let mut there = table.clone();
            way_there.iter().try_for_each(|&next| there.play(next).map(drop)).ok()?;
            ways.push(Way {
                next: Pointer::of(table, rest[0]),
                reason: choice.reasons[done],
                key: Pointer::of(&there, key[0]),
                moves: rest.len(),
                chance: choice.chance,
                is_best: *is_best,
            });
            before = rest;
        }
        Some(Answer::Advice { ways })
    }

    /// Auto-play sits this move out: it would lead off the plan.
    pub(crate) fn follow_advice(&mut self, way: usize) -> Result<(), Error> {
        let open = self.advice.open(self.play().history().played()).unwrap_or_default();
        let Some(&(index, done)) = open.get(way) else {
            return Err(Error::unavailable("the adviser has no such move for this position"));
        };
        let next = self.advice.choices[index].0.moves[done];
        self.step(Cause::Player, |play| play.play(next))?;
        self.advice.choices[..=index].rotate_right(1);
        Ok(())
    }

    /// Only after a win, since whether the adviser wins tells something of the unseen cards.
    pub(crate) fn challenge_adviser(&self) -> Result<Answer, Error> {
        let job = Job::PlayOut { position: self.position, deal: self.play().deal() };
        let answer = self.play().is_won().then_some(Answer::Job { job });
        answer.ok_or_else(|| Error::unavailable("the game is not won"))
    }
}
