//! Where a task is worked out: on this thread, or as WebAssembly in Node.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use baize_engine::app::Job;
use cpu_time::ThreadTime;
use serde_json::{Value, json};

pub enum Host {
    Native,
    Node { tasks: ChildStdin, answers: BufReader<ChildStdout> },
}

impl Host {
    /// Node, if `benches/wasm` has named a folder with the module and its JavaScript.
    #[expect(clippy::zombie_processes, reason = "it ends when its input does, with this program")]
    pub fn chosen() -> Host {
        let Ok(bindings) = env::var("BAIZE_WASM_BINDINGS") else { return Host::Native };
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/coach/think.js");
        let mut command = Command::new("node");
        command.args([script, &bindings]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let node = command.spawn().expect("Node starts");
        let pipes = node.stdin.zip(node.stdout.map(BufReader::new));
        pipes.map(|(tasks, answers)| Host::Node { tasks, answers }).expect("both are piped")
    }

    /// How many times the native target this host may take.
    pub fn allowance(&self) -> f64 {
        match self {
            Host::Native => 1.0,
            Host::Node { .. } => 2.0,
        }
    }

    /// What the task finds, after its milliseconds. WebAssembly must find the same as native code.
    pub fn run(&mut self, task: Value) -> (f64, Value) {
        let native: Job = serde_json::from_value(task.clone()).expect("it is a task");
        let started = ThreadTime::now();
        let found = json!(native.run(&|| false));
        let Host::Node { tasks, answers } = self else {
            return (started.elapsed().as_secs_f64() * 1000.0, found);
        };
        let mut answer = String::new();
        tasks.write_all(format!("{task}\n").as_bytes()).expect("Node takes the task");
        answers.read_line(&mut answer).expect("Node answers");
        let (ms, theirs): (f64, Value) =
            serde_json::from_str(&answer).expect("a time and a discovery");
        assert_eq!(theirs, found, "the two builds differ on {task}");
        (ms, found)
    }
}
