//! The program as one end of a pipe.

use std::io::{BufRead, BufReader, Write};

use baize_engine::limits::LONGEST_LINE;

use crate::support::{finish, start};

const REQUEST: &[u8] = b"{\"game\":\"klondike-1\",\"number\":1}\n";

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for args in [&["replay"][..], &["solve"], &["solve", "--threads", "4"]] {
        let mut child = start(args);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            child.stdin.as_ref().unwrap().write_all(REQUEST).unwrap();
            assert!(answers.next().unwrap().unwrap().contains("\"draw\""));
        }
        assert_eq!(finish(child).status, 0);
    }
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut child = start(&["replay"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let send = |bytes: &[u8]| child.stdin.as_ref().unwrap().write_all(bytes).unwrap();
    send(&vec![b'x'; LONGEST_LINE + 100]);
    assert!(answers.next().unwrap().unwrap().contains("longer than the limit"));
    send(&[b"the rest of it\n", REQUEST].concat());
    assert!(answers.next().unwrap().unwrap().contains("legal"));
    assert_eq!(finish(child).status, 1);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&["solve", "--threads", "2"][..], &["pick", "klondike-1", "--count", "1000000"]] {
        let mut child = start(args);
        // The input stays open, so only the closed output can end the program.
        let mut stdin = child.stdin.take().unwrap();
        drop(child.stdout.take());
        while stdin.write_all(REQUEST).is_ok() {}
        let run = finish(child);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_unreadable_input_are_reported() {
    use std::fs::File;

    use crate::support::command;

    let full = File::options().write(true).open("/dev/full").unwrap();
    let run = finish(command(&["deal", "klondike-1", "1"]).stdout(full).spawn().unwrap());
    assert!(run.status == 1 && run.stderr.contains("cannot write"), "{}", run.stderr);

    let folder = File::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    let run = finish(command(&["replay"]).stdin(folder).spawn().unwrap());
    assert!(run.status == 1 && run.stderr.contains("cannot read"), "{}", run.stderr);
}
