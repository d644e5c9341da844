//! What a long history costs, and the memory that reading a bloated file takes.
//!
//! `cargo bench -p baize-engine --bench data`. It needs Linux, and fails if a target is missed.

mod bloated;
mod growth;
mod history;

use std::io::{Read, Write};
use std::process::{Command, ExitCode, Stdio};
use std::{env, io};

use baize_engine::App;
use baize_engine::app::Now;
use baize_engine::storage::{Document, Recovered, recover};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MOST_TIMES_ITS_SIZE: usize = 10;

fn main() -> io::Result<ExitCode> {
    if let Ok(size) = env::var("BAIZE_READ_BYTES") {
        return read_input(size.parse().expect("a number of bytes"));
    }
    let mut is_met = growth::is_met();

    println!("Peak heap, in times the file's size, under a cap of {MOST_TIMES_ITS_SIZE} times");
    for (name, bytes) in bloated::files() {
        print!("  {name}, {} MiB: ", bytes.len() >> 20);
        io::stdout().flush()?;
        is_met &= read_under_cap(&bytes)?;
    }
    println!("{}", if is_met { "met" } else { "MISSED" });
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Runs this program again, in a process that the system lets have no more memory.
fn read_under_cap(bytes: &[u8]) -> io::Result<bool> {
    let script = format!("ulimit -d {} && exec \"$0\"", MOST_TIMES_ITS_SIZE * bytes.len() / 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(env::current_exe()?).stdin(Stdio::piped());
    let mut child = shell.env("BAIZE_READ_BYTES", bytes.len().to_string()).spawn()?;
    child.stdin.take().expect("it is piped").write_all(bytes)?;
    Ok(child.wait()?.success())
}

/// As a backup and as the save, with the file's own bytes counted.
fn read_input(size: usize) -> io::Result<ExitCode> {
    let (mut bytes, now) = (vec![0; size], Now::default());
    io::stdin().read_exact(&mut bytes)?;
    let launch = |whole| App::open(Recovered::default(), Some(whole), now);
    drop(launch(Recovered::default()).check_backup(Document::from_bytes(&bytes), now));
    drop(launch(recover(Some(Document::from_bytes(&bytes)), || None)));
    println!("{:.1}", HEAP.peak_usage() as f64 / size as f64);
    Ok(ExitCode::SUCCESS)
}
