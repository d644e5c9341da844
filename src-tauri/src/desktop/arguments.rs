//! The command line.

use std::env;
use std::ffi::{OsStr, OsString};

use baize_engine::app::Address;
use clap::Parser;
use clap::builder::{OsStringValueParser, TypedValueParser};

use crate::links;

/// Klondike, FreeCell and Spider solitaire. With no options, it opens the game last played.
#[derive(Parser)]
#[command(name = "baize", version, args_override_self = true)]
struct Arguments {
    /// The game to open: klondike-1, klondike-3, agnes-bernauer, freecell, spider-1, -2 or -4
    #[arg(long)]
    game: Option<OsString>,
    /// The deal to open, from 0 to 4294967295. A deal in progress resumes
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    deal: Option<OsString>,
    /// The daily deal to open
    #[arg(long, value_name = "YYYY-MM-DD")]
    day: Option<OsString>,
    /// A link to open, such as baize://open?game=klondike-1&deal=7
    #[arg(value_parser = OsStringValueParser::new().try_map(own_link))]
    #[arg(conflicts_with_all = ["game", "deal", "day"])]
    link: Option<String>,
}

fn own_link(argument: OsString) -> Result<String, &'static str> {
    let link = argument.to_string_lossy().into_owned();
    let is_own = link.to_ascii_lowercase().starts_with("baize:");
    is_own.then_some(link).ok_or("a link begins with baize://")
}

/// macOS may add a process serial number, such as `-psn_0_42`, to the first launch of a download.
fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Arguments, clap::Error> {
    let is_given = |argument: &OsString| !argument.as_encoded_bytes().starts_with(b"-psn_");
    Arguments::try_parse_from(arguments.into_iter().filter(is_given))
}

/// Values pass unchecked: a launcher has no terminal, so the window is where a slip is explained.
pub fn read() -> Address {
    let Arguments { game, deal, day, link } = parse(env::args_os()).unwrap_or_else(|reply| {
        #[cfg(windows)]
        super::windows::borrow_console();
        reply.exit()
    });
    if let Some(link) = link {
        return links::address(&link);
    }
    let values = [("game", game), ("deal", deal), ("day", day)];
    values.into_iter().fold(Address::default(), |address, (key, value)| {
        address.with(key, value.as_deref().map(OsStr::to_string_lossy).as_deref())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_serial_number_is_ignored_and_no_other_stray_option_is() {
        let with = |stray| parse(["baize", stray, "--deal", "7"].map(OsString::from));
        assert_eq!(with("-psn_0_5539144").unwrap().deal, Some("7".into()));
        assert!(with("-p").is_err());
    }
}
