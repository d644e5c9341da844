//! A deal number that reads is the one that its digits spell: nothing is dropped or wrapped.

#![no_main]

use baize_engine::deal_number;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = deal_number::parse(text);
    if let Ok(number) = read {
        let digits: String = text.chars().filter(|c| c.is_numeric()).collect();
        assert!(!digits.is_ascii() || digits.parse() == Ok(number));
        assert!(!text.contains(|c: char| c.is_alphabetic() || c == '-'));
        assert_eq!(deal_number::parse(&format!("#{number}")), Ok(number));
    }
    if text.len() <= deal_number::LONGEST_TEXT && text.bytes().all(|byte| byte.is_ascii_digit()) {
        assert_eq!(read.ok(), text.parse().ok());
    }
});
