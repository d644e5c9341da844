//! One file in or out through tauri-plugin-store.
//!
//! Left to itself the plugin rewrites files in place and opens a damaged one as empty. So each
//! store here lives for one read or one write, and never saves by itself.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use baize_engine::storage::{Document, FileError, Found};
use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error, Store, StoreBuilder};

type Entries = HashMap<String, Value>;
type AnyError = Box<dyn std::error::Error + Send + Sync>;

/// A file is one entry of text, since a tree of values can take far more memory.
const WHOLE_TEXT: &str = "text";

pub fn read<R: Runtime>(app: &AppHandle<R>, path: &Path) -> Found {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => Some(Err(unreadable(error))),
        Ok(found) if !found.is_file() => Some(Err(unreadable("it is not a file"))),
        Ok(found) => Some(FileError::check_size(found.len()).and_then(|()| load(app, path))),
    }
}

/// Writes in place, so `path` must be a temporary name.
pub fn write<R: Runtime>(app: &AppHandle<R>, path: &Path, text: String) -> io::Result<()> {
    let filled = StoreBuilder::new(app, path).defaults([(WHOLE_TEXT.into(), text.into())].into());
    with_store(filled.serialize(serialize), Store::save).map_err(|error| match error {
        Error::Io(error) => error,
        error => io::Error::other(error),
    })
}

fn load<R: Runtime>(app: &AppHandle<R>, path: &Path) -> Result<Document, FileError> {
    let text = with_store(StoreBuilder::new(app, path).deserialize(deserialize), |store| {
        store.reload().map(|()| store.get(WHOLE_TEXT))
    });
    match text {
        Ok(text) => Document::from_text(text.as_ref().and_then(Value::as_str).unwrap_or_default()),
        Err(Error::Deserialize(cause)) => Err(cause.downcast().map_or_else(unreadable, |it| *it)),
        Err(error) => Err(unreadable(error)),
    }
}

fn with_store<R: Runtime, T>(
    builder: StoreBuilder<R>,
    act: impl FnOnce(&Store<R>) -> Result<T, Error>,
) -> Result<T, Error> {
    let store = builder.create_new().disable_auto_save().build()?;
    let result = act(&store);
    store.close_resource();
    result
}

fn serialize(entries: &Entries) -> Result<Vec<u8>, AnyError> {
    Ok(entries.get(WHOLE_TEXT).and_then(Value::as_str).ok_or("the store is empty")?.into())
}

fn deserialize(bytes: &[u8]) -> Result<Entries, AnyError> {
    let text = Document::from_bytes(bytes)?.into_text();
    Ok([(WHOLE_TEXT.into(), text.into())].into())
}

fn unreadable(cause: impl ToString) -> FileError {
    FileError::Unreadable { detail: cause.to_string() }
}
