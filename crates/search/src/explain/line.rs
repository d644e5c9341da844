//! Why a move of a winning line is made: the first use that the rest of the line makes of it.

use baize_rules::{Card, Move, Pile, Reason, Step, Table};

/// The reason for `line[0]`, where `line` is played from `table`. It may name a card that the
/// player has not seen.
pub fn reason(table: &Table, line: &[Move]) -> Reason {
    if table.rules().repeats_faces() {
        return super::suits::reason(table, line);
    }
    let mut after = table.clone();
    let Some(Ok(first)) = line.first().map(|&first| after.play(first)) else {
        return Reason::KeepsWinning;
    };
    let mut ahead = after.clone();
    let later: Vec<Step> = line[1..].iter().map_while(|&next| ahead.play(next).ok()).collect();
    let found = match first {
        Step::Turned(_) | Step::Recycled => for_draw(&later),
        Step::Dealt { .. } => for_deal(table, &after, &later),
        Step::Moved { flipped: true, .. } => Some(Reason::TurnsUpCard),
        Step::Moved { .. } if after.is_won() => Some(Reason::WinsGame),
        Step::Moved { card, from, to, .. } => {
            CardMove { before: table, after: &after, card, from, to }.reason(&later)
        }
    };
    found.unwrap_or(Reason::KeepsWinning)
}

fn for_draw(later: &[Step]) -> Option<Reason> {
    let mut draws = 1;
    for step in later {
        match *step {
            Step::Moved { card, from: Pile::Waste, .. } => {
                return Some(Reason::DrawsTowards { card, draws });
            }
            Step::Moved { .. } => {}
            _ => draws += 1,
        }
    }
    None
}

fn for_deal(before: &Table, after: &Table, later: &[Step]) -> Option<Reason> {
    let dealt = &before.cards(Pile::Stock)[after.cards(Pile::Stock).len()..];
    later.iter().find_map(|step| match *step {
        Step::Moved { card, .. } if dealt.contains(&card) => Some(Reason::DealsCard { card }),
        _ => None,
    })
}

struct CardMove<'a> {
    before: &'a Table,
    after: &'a Table,
    card: Card,
    from: Pile,
    to: Pile,
}

impl CardMove<'_> {
    fn reason(&self, later: &[Step]) -> Option<Reason> {
        if self.goes_home_for_good(later) {
            // Going home needs no excuse, so only a gain on the very next move is worth naming.
            let next = later.first().filter(|step| touches(step, self.from));
            let gain = next.and_then(|&step| self.use_of_source(step));
            return gain.or(Some(Reason::BuildsFoundation));
        }
        let first_at = |pile| later.iter().copied().enumerate().find(|(_, s)| touches(s, pile));
        let uses = [
            first_at(self.from).and_then(|(wait, step)| Some((wait, self.use_of_source(step)?))),
            first_at(self.to).and_then(|(wait, step)| Some((wait, self.use_of_target(step)?))),
        ];
        let soonest = uses.into_iter().flatten().min_by_key(|&(wait, _)| wait);
        soonest.map(|(_, reason)| reason).or_else(|| self.regrouping(later)).or_else(|| self.room())
    }

    /// With free cells, room to move is a gain in itself.
    fn room(&self) -> Option<Reason> {
        self.before.longest_run()?;
        match (self.from, self.after.top(self.from)) {
            (Pile::FreeCell(_), _) => Some(Reason::LeavesCell),
            (_, None) => Some(Reason::LeavesGap),
            (_, Some(card)) => Some(Reason::Uncovers { card }),
        }
    }

    fn goes_home_for_good(&self, later: &[Step]) -> bool {
        let moves_it = |step: &Step| matches!(*step, Step::Moved { card, .. } if card == self.card);
        matches!(self.to, Pile::Foundation(_)) && !later.iter().any(moves_it)
    }

    /// What the next step at the pile that the card left owes to its leaving.
    fn use_of_source(&self, step: Step) -> Option<Reason> {
        match step {
            Step::Dealt { .. } => Some(Reason::ClearsCellBeforeDeal),
            Step::Turned(_) | Step::Recycled => None,
            Step::Moved { card, .. } if card == self.card => None,
            Step::Moved { .. } if matches!(self.from, Pile::Foundation(_)) => None,
            Step::Moved { card, to: Pile::FreeCell(_), .. }
                if matches!(self.from, Pile::FreeCell(_)) =>
            {
                Some(Reason::FreesCell { card })
            }
            Step::Moved { card, to, .. } if to == self.from => Some(match self.after.top(to) {
                Some(on) => Reason::UncoversPlace { card, on },
                None => Reason::EmptiesColumn { card },
            }),
            Step::Moved { card, to: Pile::Foundation(_), .. } => {
                Some(Reason::FreesForFoundation { card })
            }
            Step::Moved { card, .. } => {
                self.before.lift(card).is_none().then_some(Reason::FreesToMove { card })
            }
        }
    }

    /// What the next step at the column that the card joined owes to its coming.
    fn use_of_target(&self, step: Step) -> Option<Reason> {
        match step {
            Step::Moved { card, to, .. } if to == self.to => match self.from {
                // The run's last card already ended a column, so the place is not new.
                Pile::Column(_) => None,
                _ if matches!(to, Pile::Foundation(_)) => None,
                Pile::Foundation(_) => Some(Reason::BringsBackToHold { card }),
                _ => Some(Reason::MakesPlace { card }),
            },
            _ => None,
        }
    }

    fn regrouping(&self, later: &[Step]) -> Option<Reason> {
        let regroups = self.before.rules().waste_regroups();
        let has_later_cards = !self.after.cards(Pile::Stock).is_empty();
        let has_next_pass = later.contains(&Step::Recycled);
        (self.from == Pile::Waste && regroups && has_later_cards && has_next_pass)
            .then_some(Reason::RegroupsStock)
    }
}

/// Whether a step takes a card from a column, a cell or the waste, or puts one there.
fn touches(step: &Step, pile: Pile) -> bool {
    match *step {
        Step::Turned(_) | Step::Recycled => pile == Pile::Waste,
        Step::Dealt { count: cells, .. } => matches!(pile, Pile::Cell(cell) if cell < cells),
        Step::Moved { from, to, .. } => from == pile || to == pile,
    }
}
