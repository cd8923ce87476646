//! The language and `Game::from_str` agree where both take a text, and what they print reads back.

#![no_main]

use hollyhock::{Game, Result};
use hollyhock_fuzz::{check_warnings, checked, hasty_solver, is_limit};
use hollyhock_interpreter::{Interpreter, Script, is_unfinished};

fn evaluate(text: &str) -> Result<Game> {
    Interpreter::new(hasty_solver()).with_last(text, |evaluator, value| evaluator.game(value))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    is_unfinished(text);
    if let Some(script) = checked(Script::parse(text), text) {
        check_warnings(script.warnings(), text);
    }
    let evaluated = evaluate(text);
    // `from_str` has no limits, so it is spared what has just passed one.
    if evaluated.as_ref().is_err_and(is_limit) {
        return;
    }
    let (evaluated, parsed) = (checked(evaluated, text), checked(text.parse::<Game>(), text));
    if let (Some(evaluated), Some(parsed)) = (&evaluated, &parsed) {
        assert_eq!(evaluated, parsed);
    }
    let Some(game) = evaluated.or(parsed) else { return };
    for printed in [game.to_string(), game.to_latex()].iter().filter(|it| it.len() < 1000) {
        for read in [printed.parse(), evaluate(printed)] {
            if !read.as_ref().is_err_and(is_limit) {
                assert_eq!(read.as_ref().ok(), Some(&game), "{printed}");
            }
        }
    }
});
