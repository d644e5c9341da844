use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::Value;

pub const GAMES: [&str; 3] = ["klondike-1", "klondike-3", "agnes-bernauer"];

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn answers(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).expect("a line of JSON"))
            .collect()
    }
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baize-cli"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(args: &[&str]) -> Child {
    command(args).spawn().expect("the program starts")
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().expect("the program ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    let status = output.status.code().expect("no signal");
    Run { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().expect("a pipe"), input.into());
    // On a thread of its own, so that neither pipe can fill up and block the other.
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

/// The answers to some requests, all of which must be good.
pub fn ask(args: &[&str], requests: &[Value]) -> Vec<Value> {
    let run = run(args, requests.iter().map(|request| format!("{request}\n")).collect::<String>());
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{}", run.stdout);
    assert_eq!(run.answers().len(), requests.len());
    run.answers()
}
