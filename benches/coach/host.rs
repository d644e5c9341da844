//! Where a job runs: on this thread, or as WebAssembly in Node.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use baize_engine::app::Job;
use cpu_time::ThreadTime;
use serde_json::{Value, json};

pub enum Host {
    Native,
    Node { jobs: ChildStdin, answers: BufReader<ChildStdout> },
}

pub struct Run {
    pub ms: f64,
    /// The coach could tell.
    pub is_answered: bool,
}

impl Host {
    /// `bindings` is the folder with the module of `baize-web-search` and its JavaScript.
    #[expect(clippy::zombie_processes, reason = "it ends when its input does, with this program")]
    pub fn node(bindings: &str) -> Host {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/coach/think.js");
        let mut command = Command::new("node");
        command.args([script, bindings]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let node = command.spawn().expect("Node starts");
        let pipes = node.stdin.zip(node.stdout.map(BufReader::new));
        pipes.map(|(jobs, answers)| Host::Node { jobs, answers }).expect("both are piped")
    }

    /// How many times the native targets this host may take.
    pub fn allowance(&self) -> f64 {
        match self {
            Host::Native => 1.0,
            Host::Node { .. } => 2.0,
        }
    }

    pub fn run(&mut self, job: &Job) -> Run {
        let (ms, finding): (f64, Value) = match self {
            Host::Native => {
                let started = ThreadTime::now();
                let finding = job.run(&|| false);
                (started.elapsed().as_secs_f64() * 1000.0, json!(finding))
            }
            Host::Node { jobs, answers } => {
                let mut answer = String::new();
                jobs.write_all(format!("{}\n", json!(job)).as_bytes()).expect("Node takes the job");
                answers.read_line(&mut answer).expect("Node answers");
                serde_json::from_str(&answer).expect("Node answers with a time and a finding")
            }
        };
        Run { ms, is_answered: finding["thought"]["kind"] != "unknown" }
    }
}
