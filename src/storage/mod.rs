//! Saves and backups as text: the present format, the old ones, and what to do with damage.

mod fields;
mod file;
mod old;
mod read;
mod recover;
mod write;

pub use file::{Document, FORMAT_VERSION, FileError, Part};
pub use recover::{Damage, Found, Recovered, recover};
