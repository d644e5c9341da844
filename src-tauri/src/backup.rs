//! Backups, through the platform's file dialogs. These block, so they run off the main thread.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use baize_engine::App;
use baize_engine::app::{Error, Response};
use baize_engine::limits::LARGEST_FILE;
use baize_engine::storage::{Document, FileError};
use tauri::{Manager, Runtime, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::session::Session;
use crate::storage::durable;

/// `false` if the player cancelled.
pub fn export<R: Runtime>(window: &WebviewWindow<R>, file_name: &str) -> Result<bool, Error> {
    let dialog = dialog(window).set_file_name(file_name).add_filter("JSON", &["json"]);
    let text = window.state::<Session>().with_app(App::export)?;
    let exported = if cfg!(target_os = "ios") {
        let ask = || dialog.blocking_save_file().is_some();
        let documents = window.path().document_dir().map_err(io::Error::other);
        documents.and_then(|folder| offer_copy(&folder, file_name, text.as_bytes(), ask))
    } else {
        let Some(target) = dialog.blocking_save_file() else { return Ok(false) };
        write(window, target, text.as_bytes()).map(|()| true)
    };
    exported.map_err(|cause| Error::Host { detail: cause.to_string() })
}

/// The dialog of iOS copies the file of that name in the app's documents, or else an empty one.
fn offer_copy(
    folder: &Path,
    name: &str,
    bytes: &[u8],
    ask: impl FnOnce() -> bool,
) -> io::Result<bool> {
    let original = folder.join(Path::new(name).file_name().ok_or(io::ErrorKind::InvalidFilename)?);
    fs::create_dir_all(folder)?;
    durable::replace(&original, bytes)?;
    let is_copied = ask();
    _ = fs::remove_file(original);
    Ok(is_copied)
}

/// `None` if the player cancelled.
pub fn choose<R: Runtime>(window: &WebviewWindow<R>) -> Result<Option<Response>, Error> {
    // No filter: mail programs and phones often change a file's extension or type.
    let Some(source) = dialog(window).blocking_pick_file() else { return Ok(None) };
    let file = read(window, source).and_then(|bytes| Document::from_bytes(&bytes));
    window.state::<Session>().with_app(|app, now| app.check_backup(file, now)).map(Some)
}

fn dialog<R: Runtime>(window: &WebviewWindow<R>) -> FileDialogBuilder<R> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn write<R: Runtime>(app: &impl Manager<R>, target: FilePath, bytes: &[u8]) -> io::Result<()> {
    if let Some(path) = target.as_path() {
        return durable::replace(path, bytes);
    }
    // A phone grants the one document, not its folder, so there is nowhere for a draft.
    let options = OpenOptions::new().write(true).truncate(true).clone();
    let mut file = app.fs().open(target, options)?;
    file.write_all(bytes)?;
    // A cloud provider hands over a pipe, which cannot be synced.
    if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
}

fn read<R: Runtime>(app: &impl Manager<R>, source: FilePath) -> Result<Vec<u8>, FileError> {
    let unreadable = |cause: io::Error| FileError::Unreadable { detail: cause.to_string() };
    let file = app.fs().open(source, OpenOptions::new().read(true).clone()).map_err(unreadable)?;
    FileError::check_size(file.metadata().map_err(unreadable)?.len())?;
    // A pipe has no length. One byte past the limit is enough for the engine to refuse it.
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_copies_finds_the_whole_backup_and_nothing_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let original = folder.path().join("backup.json");
        for is_accepted in [true, false] {
            fs::write(&original, "").unwrap();
            let ask = || {
                assert_eq!(fs::read(&original).unwrap(), b"games");
                is_accepted
            };
            assert_eq!(
                offer_copy(folder.path(), "backup.json", b"games", ask).unwrap(),
                is_accepted
            );
            assert!(!original.exists());
        }
    }
}
