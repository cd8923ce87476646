//! Sheets of guesses.

#![no_main]

use hollyhock_formats::Format;
use hollyhock_fuzz::{check_warnings, checked};
use hollyhock_strategy::GuessingGame;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let game = GuessingGame::new(10, "3/4", "100").unwrap();
    for column in [None, Some("pick")] {
        if let Some(report) = checked(game.judge(text, column), text) {
            check_warnings(report.warnings(), text);
            report.write(Format::Text, &mut std::io::sink()).unwrap();
        }
    }
});
