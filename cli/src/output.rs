//! Lines on standard output, under a progress bar when a person is watching.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

pub struct Output {
    progress: ProgressBar,
    /// The bar has to step aside for lines that go to its terminal.
    is_on_screen: bool,
}

impl Output {
    pub fn plain() -> Output {
        Output { progress: ProgressBar::hidden(), is_on_screen: false }
    }

    /// `total` is the number of lines to come, and is asked only if the bar will be seen.
    pub fn with_progress(total: impl FnOnce() -> Option<u64>) -> Output {
        if !io::stderr().is_terminal() {
            return Output::plain();
        }
        let (progress, template) = match total() {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {pos}/{len}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {pos} done in {elapsed}"),
        };
        progress.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        progress.enable_steady_tick(Duration::from_millis(100));
        let progress = progress.with_finish(ProgressFinish::AndClear);
        Output { progress, is_on_screen: io::stdout().is_terminal() }
    }

    /// Prints a line at once. Ends the program if it cannot, quietly if the reader has left.
    pub fn line(&self, line: impl Display) {
        let write = || {
            let mut stdout = io::stdout().lock();
            writeln!(stdout, "{line}").and_then(|()| stdout.flush())
        };
        match if self.is_on_screen { self.progress.suspend(write) } else { write() } {
            Ok(()) => self.progress.inc(1),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.progress.finish_and_clear();
                process::exit(0)
            }
            Err(error) => {
                self.complain(format_args!("cannot write the answer: {error}"));
                process::exit(1)
            }
        }
    }

    pub fn complain(&self, problem: impl Display) {
        // With standard error closed too, there is nobody left to tell.
        self.progress.suspend(|| writeln!(io::stderr(), "error: {problem}")).ok();
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers are plain data")
}
