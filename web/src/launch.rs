//! What a tab reads at launch: as little as the first table needs.

use baize_engine::storage::Recovered;

use crate::release::Carried;
use crate::store::{self, EDITION, RECENT, Refused, Storage, WHOLE};

/// What the database held when a tab last read or wrote it.
#[derive(Clone, Default)]
pub struct Known {
    pub recent: Option<String>,
    /// `None` until the whole has been read.
    pub edition: Option<Option<String>>,
    pub whole_is_damaged: bool,
    pub recent_is_damaged: bool,
}

/// What a launch found.
#[derive(Default)]
pub struct Launch {
    pub recent: Recovered,
    pub whole: Option<Recovered>,
    pub known: Known,
    /// With its data, unless that has become the whole.
    pub carried: Option<(Carried, Recovered)>,
}

impl Launch {
    pub fn without_database(local: &dyn Storage) -> Launch {
        let whole = Carried::find(local, None).ok().flatten().map(|(_, save)| save);
        Launch { whole: Some(whole.unwrap_or_default()), ..Launch::default() }
    }
}

pub fn read_at_launch(
    local: &dyn Storage,
    database: &dyn Storage,
    needs_history: bool,
) -> Result<Launch, Refused> {
    let recent = store::recover(database, RECENT)?;
    let recent_is_damaged = recent.damage.is_some();
    let mut known =
        Known { recent: database.get(RECENT[0])?, recent_is_damaged, ..Known::default() };
    let mut carried = Carried::find(local, Some(database))?;
    if recent.data.is_some() && !(recent_is_damaged || needs_history || carried.is_some()) {
        return Ok(Launch { recent, known, ..Launch::default() });
    }
    let mut whole = store::recover(database, WHOLE)?;
    (known.edition, known.whole_is_damaged) =
        (Some(database.get(EDITION)?), whole.damage.is_some());
    if whole.data.is_none() && !whole.newer {
        carried = Carried::find(local, None)?;
        if let Some((_, save)) =
            carried.as_mut().filter(|(_, save)| save.data.is_some() || whole.damage.is_none())
        {
            let damage = whole.damage.map(|_| Default::default());
            whole = Recovered {
                damage: save.damage.take().or(damage),
                is_old: true,
                ..std::mem::take(save)
            };
        }
    }
    Ok(Launch { recent, whole: Some(whole), known, carried })
}
