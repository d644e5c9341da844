//! File operations that hold through a crash or a power cut.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a handle that may write.
    File::options().write(true).open(path)?.sync_all()
}

/// Makes renames last. Windows and some file systems cannot, and then there is nothing else to try.
pub fn sync_folder(path: &Path) {
    _ = File::open(path).and_then(|folder| folder.sync_all());
}

/// Gives a file a second name, or copies it where there are no hard links, as on Android and FAT.
pub fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    if_present(fs::remove_file(to))?;
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).and_then(|_| sync_file(to)))
}

/// Writes a file whole, or leaves what was there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension(format!("{:08x}.new", rand::random::<u32>()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))?;
    path.parent().inspect(|folder| sync_folder(folder));
    Ok(())
}

/// Lets an operation on a file that is not there count as done.
fn if_present(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
