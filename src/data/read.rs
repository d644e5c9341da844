//! Reads a file part by part, so that damage to one part costs no other.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::fields::Fields;
use super::file::version_of;
use super::imports::IMPORTS_KEPT;
use super::upgrade::{predates, upgrade};
use super::{Data, Document, FileError, Ledger, Seat, Settings, Slot};
use crate::Game;

const FILE_KEYS: &[&str] =
    &["format", "version", "settings", "preferences", "seat", "games", "beforeImport", "takenBack"];
const LEDGER_KEYS: &[&str] = &[
    "regular",
    "daily",
    "dailies",
    "statistics",
    "shelf",
    "coached",
    "beforeReset",
    "daysWon",
    "dayResults",
    "proofs",
    "excused",
    "reviews",
    "puzzles",
];

/// A piece of the data that stands or falls by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Part {
    Settings,
    Seat,
    SavedGame { game: Game, daily: bool },
    Statistics { game: Game },
    DaysWon { game: Game },
}

/// The parts that could not be read, each with the reason.
pub(super) type Flaws = Vec<(Part, String)>;

impl Data {
    /// Reads a file that must be whole.
    pub fn from_document(file: &Document) -> Result<Data, FileError> {
        let (data, flaws) = Data::salvage(file)?;
        match flaws.into_iter().next() {
            Some((part, detail)) => Err(FileError::Damaged { part, detail }),
            None => Ok(data),
        }
    }

    /// Reads a backup, and replays the games off the table too, which a launch leaves until later.
    pub(crate) fn from_backup(file: &Document) -> Result<Data, FileError> {
        let data = Data::from_document(file)?;
        for (&game, ledger) in &data.games {
            let shelved = ledger.shelf.iter().map(|kept| (&kept.game, Part::Statistics { game }));
            let dailies =
                ledger.dailies.iter().map(|day| (day, Part::SavedGame { game, daily: true }));
            for (packed, part) in shelved.chain(dailies) {
                packed
                    .unpack()
                    .map_err(|why| FileError::Damaged { part, detail: why.to_string() })?;
            }
        }
        Ok(data)
    }

    /// Reads what it can, in any format up to the present one.
    pub(super) fn salvage(file: &Document) -> Result<(Data, Flaws), FileError> {
        let file = file.fields(FILE_KEYS)?;
        let version = version_of(&file)?;
        let (mut data, flaws) = read_data(&file, version);
        data.before_import = read_way_back(&file, "beforeImport", version, IMPORTS_KEPT);
        data.taken_back = read_way_back(&file, "takenBack", version, IMPORTS_KEPT);
        Ok((data, flaws))
    }
}

/// It is only a way back, so a damaged one is simply not offered.
fn read_way_back(file: &Fields, key: &str, version: u64, levels: usize) -> Option<Box<Data>> {
    let deeper = levels.checked_sub(1)?;
    let file = file.inner(key, FILE_KEYS)?;
    let (mut data, flaws) = read_data(&file, version);
    let link = if key == "takenBack" { &mut data.taken_back } else { &mut data.before_import };
    *link = read_way_back(&file, key, version, deeper);
    flaws.is_empty().then(|| Box::new(data))
}

fn read_data(file: &Fields, version: u64) -> (Data, Flaws) {
    let (mut data, mut flaws) = (Data::default(), Flaws::new());
    let mut reader = Reader { fields: file, version, flaws: &mut flaws };
    reader.read(Part::Settings, "settings", &mut data.settings, |_| true);
    let mut later = Settings::default();
    reader.read(Part::Settings, "preferences", &mut later, |_| true);
    data.settings = data.settings.joined(&later);
    reader.read(Part::Seat, "seat", &mut data.seat, |_| true);

    let games = file.inner("games", &Game::ALL.map(|game| game.rules().id)).unwrap_or_default();
    for game in Game::ALL.into_iter().filter(|game| !predates(version, game.rules().id)) {
        let fields = &games.inner(game.rules().id, LEDGER_KEYS).unwrap_or_default();
        Reader { fields, version, flaws: &mut flaws }.read_ledger(game, data.ledger_mut(game));
    }
    upgrade(&mut data, version);
    (data, flaws)
}

struct Reader<'a> {
    fields: &'a Fields<'a>,
    version: u64,
    flaws: &'a mut Flaws,
}

impl Reader<'_> {
    fn read_ledger(&mut self, game: Game, ledger: &mut Ledger) {
        for (daily, key) in [(false, "regular"), (true, "daily")] {
            let fits =
                |slot: &Option<Slot>| slot.iter().all(|it| belongs(it, Seat { game, daily }));
            self.read(Part::SavedGame { game, daily }, key, ledger.slot_mut(daily), fits);
        }
        let part = Part::SavedGame { game, daily: true };
        self.read(part, "dailies", &mut ledger.dailies, |dailies| dailies.is_sound(game));

        let part = Part::Statistics { game };
        self.read(part, "statistics", &mut ledger.statistics, |figures| figures.is_consistent());
        self.read(part, "shelf", &mut ledger.shelf, |shelf| shelf.is_sound(game));
        self.read(part, "coached", &mut ledger.coached, |deals| deals.is_sound());
        self.read(part, "beforeReset", &mut ledger.before_reset, |cleared| {
            cleared.iter().all(|cleared| cleared.is_sound(game))
        });

        self.read(part, "proofs", &mut ledger.proofs, |_| true);
        self.read(part, "excused", &mut ledger.excused, |_| true);
        self.read(part, "reviews", &mut ledger.reviews, |_| true);
        self.read(part, "puzzles", &mut ledger.puzzles, |puzzles| puzzles.is_sound(game));

        let part = Part::DaysWon { game };
        self.read(part, "daysWon", &mut ledger.days_won, |_| true);
        self.read(part, "dayResults", &mut ledger.day_results, |results| {
            results.values().all(|result| result.is_sound())
        });
    }

    /// Leaves `value` as it is if the key is unsound, and notes the first flaw of each part.
    fn read<T: DeserializeOwned>(
        &mut self,
        part: Part,
        key: &str,
        value: &mut T,
        is_sound: impl Fn(&T) -> bool,
    ) {
        let flaw = match self.fields.read(key) {
            _ if predates(self.version, key) => return,
            Some(Ok(read)) if is_sound(&read) => return *value = read,
            Some(Ok(_)) => "it contradicts itself".into(),
            Some(Err(flaw)) => flaw,
            None => "it is missing".into(),
        };
        if self.flaws.iter().all(|(flawed, _)| *flawed != part) {
            self.flaws.push((part, flaw));
        }
    }
}

fn belongs(slot: &Slot, seat: Seat) -> bool {
    let mut deals = slot.plays().map(|play| play.deal());
    deals.all(|deal| deal.game == seat.game && deal.day.is_some() == seat.daily)
        && slot.replaced.iter().all(|replaced| !replaced.play.is_won())
}
