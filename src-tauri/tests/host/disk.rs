//! Disks that are full or read-only, whether or not the tests run as root.

use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::thread;

use baize_engine::Move;
use baize_engine::app::{Request, Saving};
use baize_engine::player::{Changes, Data};
use baize_lib::storage::{RECENT, SaveError, WHOLE};

use crate::support::{
    Folder, Host, child, child_folder, draft, mock_app, open_storage, recorded_win,
};

const NOBODY: libc::uid_t = 65534;

/// Root ignores permissions, but not on a thread that uses files as another user, nor on the
/// threads that it starts. For anyone else the call changes nothing.
fn without_privilege(test: impl FnOnce() + Send + 'static) {
    let unprivileged = thread::spawn(|| {
        // SAFETY: it takes a number and touches no memory.
        unsafe { libc::setfsuid(NOBODY) };
        test();
    });
    unprivileged.join().unwrap();
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Writes stop part of the way, as on a disk that fills. It binds the whole process.
fn limit_file_size(bytes: Option<libc::rlim_t>) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` outlives the calls, and ignoring a signal runs no code.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        assert_eq!(libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit), 0);
        limit.rlim_cur = bytes.unwrap_or(limit.rlim_max);
        assert_eq!(libc::setrlimit(libc::RLIMIT_FSIZE, &limit), 0);
    }
}

/// Play goes on, the player is told, the old saves stay whole, and saving resumes by itself.
fn ride_out(folder: &Folder, host: &Host, mend: impl FnOnce()) {
    let (before, latest, moves) = (folder.contents(), folder.read(RECENT[0]), recorded_win().moves);
    host.play(moves[3]);
    host.await_saving(Saving::Failing);
    assert_eq!(host.play(moves[4]).moves, 5);
    host.session().flush();
    assert_eq!(folder.contents(), before);

    mend();
    host.await_saving(Saving::Working);
    assert_eq!(folder.saved_moves(), 5);
    assert_eq!(folder.read(RECENT[1]), latest);
}

#[test]
fn a_disk_that_fills_in_mid_write() {
    if child_folder().is_none() {
        let test = "disk::a_disk_that_fills_in_mid_write";
        let output = child(test, Folder::new().path()).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(" 1 passed"), "{}", String::from_utf8_lossy(&output.stderr));
        return;
    }
    let folder = Folder::new();
    let host = folder.launch_and_play(3);
    limit_file_size(Some(100));
    ride_out(&folder, &host, || limit_file_size(None));
}

#[test]
fn a_disk_with_no_space_at_all() {
    let (folder, app) = (Folder::new(), mock_app());
    drop(folder.launch_and_play(3));
    let (mut storage, _) = open_storage(&app, folder.path());
    let changes = Changes { recent: Data::default(), whole: Some(Data::default()), version: 1 };
    for [latest, previous] in [RECENT, WHOLE] {
        let saves = || (folder.names(), folder.read(latest), folder.read(previous));
        let before = saves();
        symlink("/dev/full", folder.file(&draft(latest))).unwrap();
        let refusal = storage.save(&changes);
        assert!(matches!(refusal, Err(SaveError::Io(it)) if it.kind() == ErrorKind::StorageFull));
        assert_eq!(saves(), before);
    }
}

#[test]
fn a_disk_that_turns_read_only_in_play() {
    without_privilege(|| {
        let folder = Folder::new();
        let host = folder.launch_and_play(3);
        set_mode(folder.path(), 0o555);
        ride_out(&folder, &host, || set_mode(folder.path(), 0o755));
    });
}

#[test]
fn a_disk_that_is_read_only_at_launch() {
    without_privilege(|| {
        let folder = Folder::new();
        drop(folder.launch_and_play(3));
        folder.names().iter().for_each(|name| set_mode(&folder.file(name), 0o444));
        set_mode(folder.path(), 0o555);
        let host = folder.launch();
        ride_out(&folder, &host, || set_mode(folder.path(), 0o755));
    });
}

#[test]
fn a_first_launch_that_cannot_make_its_folder() {
    without_privilege(|| {
        let parent = Folder::new();
        set_mode(parent.path(), 0o555);
        let host = Host::launch(&parent.file("data"));
        host.await_saving(Saving::Failing);
        host.play(Move::Draw);
        set_mode(parent.path(), 0o755);
        host.await_saving(Saving::Working);
        drop(host);
        assert_eq!(Host::launch(&parent.file("data")).view().moves, 1);
    });
}

#[test]
fn data_that_cannot_be_read_is_left_alone() {
    without_privilege(|| {
        for names in [WHOLE.into(), RECENT.into(), [WHOLE, RECENT].concat()] {
            let folder = Folder::new();
            drop(folder.launch_and_play(3));
            let allow = |mode| names.iter().for_each(|name| set_mode(&folder.file(name), mode));
            allow(0o000);
            let host = folder.launch();
            host.await_saving(Saving::Failing);
            allow(0o644);
            host.run(Request::NewDeal { game: None });
            drop(host);
            assert_eq!(folder.launch().view().moves, 3);
        }
    });
}
