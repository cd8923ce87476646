//! The prompt and `play`, through a pseudo-terminal.

use std::path::Path;
use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::PtySession;

struct Terminal(PtySession);

impl Terminal {
    fn start(arguments: &[&str], state: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hollyhock"));
        command
            .args(arguments)
            .env("TERM", "xterm")
            .env("NO_COLOR", "1")
            .env("XDG_STATE_HOME", state);
        Self(rexpect::session::spawn_command(command, Some(60_000)).unwrap())
    }

    fn expect(&mut self, text: &str) -> &mut Self {
        self.0.exp_string(text).unwrap_or_else(|error| panic!("{error}"));
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).and_then(|_| self.0.flush()).unwrap();
        self
    }

    /// Waits until the editor asks for a line, which it marks by turning on bracketed paste.
    fn at(&mut self, question: &str, keys: &str) -> &mut Self {
        self.expect("\x1b[?2004h").expect(question).keys(keys)
    }

    fn status(&mut self) -> i32 {
        self.0.exp_eof().unwrap();
        match self.0.process().wait().unwrap() {
            WaitStatus::Exited(_, status) => status,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_prompt_completes_names_continues_lines_and_gives_help() {
    let state = tempfile::tempdir().unwrap();
    let mut prompt = Terminal::start(&[], state.path());
    prompt.at("> ", "switch = {7|\r-2}\r").at("> ", "tempe\tswi\t)\r").expect("9/2");
    prompt.at("> ", "f(n) = if n == 0 then 1\relse 3 * f(n-1)\r").at("> ", "f(5)\r").expect("243");
    prompt.at("> ", "switch = 1\r").expect("switch is replaced.");
    prompt.at("> ", "{0|\r\r").expect("brace is not closed");
    prompt.at("> ", "help mean\r").expect("> mean({3|-2})");
    prompt.at("> ", "explain {0|switch}\r").expect("The simplest of them is 1/2.");
    assert_eq!(prompt.at("> ", "\x04").status(), 0);
}

#[test]
fn history_outlives_the_run() {
    let state = tempfile::tempdir().unwrap();
    assert_eq!(
        Terminal::start(&[], state.path())
            .at("> ", "2^20\r")
            .expect("1048576")
            .at("> ", "quit\r")
            .status(),
        0
    );
    Terminal::start(&[], state.path()).at("> ", "\x1b[A\r").expect("1048576");
}

#[test]
fn ctrl_c_stops_a_computation_or_a_line_and_keeps_the_session() {
    let state = tempfile::tempdir().unwrap();
    let mut prompt = Terminal::start(&["--threads", "1"], state.path());
    prompt.at("> ", "x = 1000\r");
    for slow in ["domineering(12,12)\r", "[k for k in 1..10^15 if k < 0]\r"] {
        prompt.at("> ", slow).expect("Ctrl-C stops").keys("\x03").expect("interrupted");
    }
    prompt.at("> ", "half a line\x03").at("> ", "x + 234\r").expect("1234");
    assert_eq!(prompt.at("> ", "\x04").status(), 0);
}

#[test]
fn a_game_has_hints_undo_and_second_chances() {
    let state = tempfile::tempdir().unwrap();
    let mut game = Terminal::start(&["play", "nim(1,2)"], state.path());
    game.expect("2 o o").expect("3. take 2 from the heap of 2");
    game.at("Left> ", "9\r")
        .expect("there is no move 9")
        .at("Left> ", "take\r")
        .expect("moves 1, 2 and 3 have the words");
    game.at("Left> ", "undo\r").expect("no move to take back");
    game.at("Left> ", "hint\r").expect("Left can win: take 1 from the heap of 2 (move 2).");
    game.at("Left> ", "2\r")
        .expect("Right plays")
        .at("Left> ", "undo\r")
        .expect("3. take 2 from the heap of 2");
    assert_eq!(
        game.at("Left> ", "take 2\r")
            .expect("Left has no move, so Right wins.")
            .at("to end: ", "\r")
            .status(),
        0
    );
}

#[test]
fn either_side_may_go_second_and_friends_take_turns() {
    let state = tempfile::tempdir().unwrap();
    let mut game = Terminal::start(
        &["play", "--as", "right", "--second", r#"hackenbush("BR") + domineering(1,2)"#],
        state.path(),
    );
    assert_eq!(
        game.expect("Left plays: in part 1")
            .at("Right> ", "1\r")
            .expect("so Right wins")
            .at("to end: ", "\r")
            .status(),
        0
    );
    let mut game = Terminal::start(&["play", "--friend", "--misere", "nim(2)"], state.path());
    assert_eq!(
        game.at("Left> ", "1\r")
            .at("Right> ", "1\r")
            .expect("Left has no move, and so wins")
            .at("to end: ", "\r")
            .status(),
        0
    );
    assert_eq!(
        Terminal::start(&["play", "tic_tac_toe()", "--second"], state.path())
            .expect("X plays")
            .at("O> ", "\x03")
            .status(),
        130
    );
}

#[test]
fn a_game_at_the_prompt_sees_its_definitions_and_returns_to_it() {
    let state = tempfile::tempdir().unwrap();
    let mut prompt = Terminal::start(&[], state.path());
    prompt
        .at("> ", "pile(n) = impartial([pile(k) for k in 0..n-1])\r")
        .at("> ", "play pile(2)\r")
        .expect("1. move to pile(0)");
    prompt
        .at("Left> ", "1\r")
        .expect("so Left wins")
        .at("to end: ", "undo\r")
        .at("Left> ", "quit\r")
        .at("> ", "pile(77)\r")
        .expect("*77");
}
