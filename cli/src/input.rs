//! Lines of input, in bounded memory, from UTF-8 or (as PowerShell saves them) UTF-16.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use baize_engine::limits::LONGEST_LINE;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::request::BadLine;

/// A line that is not blank, or why it could not be read as text.
pub type Line = Result<String, BadLine>;

pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// A line that is too long is refused before its end arrives, and skipped afterwards.
    is_inside_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Lines { reader: BufReader::new(decoder), is_inside_long_line: false }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.is_inside_long_line) {
            self.reader.skip_until(b'\n')?;
        }
        loop {
            let mut bytes = Vec::new();
            if (&mut self.reader).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0
            {
                return Ok(None);
            }
            if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
                self.is_inside_long_line = true;
                return Ok(Some(Err(BadLine::TooLong)));
            }
            let Ok(text) = str::from_utf8(&bytes) else {
                return Ok(Some(Err(BadLine::NotText)));
            };
            // Files that were joined together have a byte-order mark at each seam.
            let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if !text.is_empty() {
                return Ok(Some(Ok(text.to_owned())));
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// How many lines standard input has left, if it is a file and so can be read twice.
pub fn count_ahead() -> Option<u64> {
    let mut file = stdin_as_file().filter(|file| file.metadata().is_ok_and(|m| m.is_file()))?;
    let start = file.stream_position().ok()?;
    let count = Lines::new(&file).map_while(Result::ok).count();
    file.seek(SeekFrom::Start(start)).ok()?;
    Some(count as u64)
}

fn stdin_as_file() -> Option<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.ok().map(File::from)
}
