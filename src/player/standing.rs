//! Whether a game that is not won has been set aside, given up or taken up again.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::Stamp;

/// How the game was last left or taken up: when, when it was given up if it was, and whether it is
/// back on a table. A later move ends all that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing(pub Stamp, pub Option<Stamp>, pub bool);

/// A plain loss is stored as its stamp alone, so that 200,000 of them fit in a file.
impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Standing(at, lost_at, false) if lost_at == Some(at) => at.serialize(serializer),
            Standing(at, lost_at, is_resumed) => (at, lost_at, is_resumed).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Standing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Standing, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let loss = text.parse().map(|at| (at, Some(at), false));
        let row = loss.or_else(|_| serde_json::from_str(text)).map_err(de::Error::custom)?;
        Ok(Standing(row.0, row.1, row.2))
    }
}
