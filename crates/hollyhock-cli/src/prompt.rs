//! The prompt: a line editor with history, completion, and statements of several lines.

use std::path::PathBuf;

use hollyhock_interpreter::Interpreter;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Context, Editor};

use crate::diagnostics::Source;
use crate::eval;
use crate::line::{self, IN_LINE};
use crate::runner::Runner;
use crate::status::Halt;

/// The words of the language that Tab completes, besides the names of functions.
const KEYWORDS: [&str; 8] = ["if", "then", "else", "for", "and", "not", "true", "false"];

/// Completes words, and decides when a statement is finished. It borrows the session's names while a line is typed.
struct Assistant(Interpreter);

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        place: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let before = line[..place].trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
        let (word, bracket) =
            (&line[before.len()..place], if before.trim() == "help" { "" } else { "(" });
        let functions = hollyhock_interpreter::functions::functions()
            .map(|function| format!("{}{bracket}", function.name()));
        let commands = IN_LINE
            .iter()
            .chain(&["quit"])
            .chain((before.trim() == "help").then_some(&"functions"))
            .filter(|_| matches!(before.trim(), "" | "help"))
            .map(|name| format!("{name} "));
        let all = functions
            .chain(commands)
            .chain(self.0.names().map(String::from))
            .chain(KEYWORDS.map(String::from));
        let mut found: Vec<String> = all.filter(|name| name.starts_with(word)).collect();
        found.sort();
        Ok((before.len(), found))
    }
}

impl Validator for Assistant {
    /// An empty line gives up on an unfinished statement, which then gets its error.
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let goes_on =
            !context.input().ends_with('\n') && line::is_unfinished(context.input(), &self.0);
        Ok(if goes_on { ValidationResult::Incomplete } else { ValidationResult::Valid(None) })
    }
}

impl rustyline::hint::Hinter for Assistant {
    type Hint = Reminder;

    fn hint(&self, line: &str, _: usize, _: &Context<'_>) -> Option<Reminder> {
        line.ends_with('\n').then_some(Reminder)
    }
}

/// The hint at the start of each further line of a statement, which goes when something is typed.
struct Reminder;

impl rustyline::hint::Hint for Reminder {
    fn display(&self) -> &str {
        "   ... go on, or press Enter to give up"
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl rustyline::highlight::Highlighter for Assistant {}

impl rustyline::Helper for Assistant {}

fn history_file() -> Option<PathBuf> {
    let folder = |name| std::env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    let state = folder("XDG_STATE_HOME")
        .or_else(|| folder("LOCALAPPDATA"))
        .or_else(|| Some(std::env::home_dir()?.join(".local/state")))?;
    Some(state.join("hollyhock/history"))
}

/// Reads and runs statements until the user quits.
pub fn run(runner: &mut Runner) -> Result<(), Halt> {
    runner.is_prompt = true;
    runner.watch.keep_session_on_interrupt();
    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(10_000)?;
    let mut editor = Editor::<Assistant, FileHistory>::with_config(
        config.behavior(rustyline::Behavior::PreferTerm).build(),
    )?;
    editor.set_helper(Some(Assistant(Interpreter::default())));
    // The prompt works without its history, as on a read-only disk.
    let history = history_file()
        .filter(|file| file.parent().is_some_and(|folder| std::fs::create_dir_all(folder).is_ok()));
    history.iter().for_each(|file| drop(editor.load_history(file)));
    eprintln!(
        "Hollyhock {}. Type an expression, such as {{0|1}} + *, or help. Ctrl-D ends.",
        env!("CARGO_PKG_VERSION")
    );
    loop {
        let mut swap_names = |editor: &mut Editor<Assistant, FileHistory>| {
            editor.helper_mut().map(|it| std::mem::swap(&mut it.0, runner.interpreter()))
        };
        swap_names(&mut editor);
        let typed = editor.readline("> ");
        swap_names(&mut editor);
        let text = match typed {
            Ok(text) => text,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(error.into()),
        };
        if matches!(text.trim(), "quit" | "exit") && !runner.is_defined(text.trim()) {
            return Ok(());
        }
        if !text.trim().is_empty() && editor.add_history_entry(text.trim_end()).is_ok() {
            history.iter().for_each(|file| drop(editor.append_history(file)));
        }
        // A paste arrives whole, and may have several statements.
        match line::split(&text, runner.interpreter()).is_none()
            && hollyhock_interpreter::Script::parse(&text).is_ok()
            || !text.trim().contains('\n')
        {
            true => eval::statement(runner, Source::whole(&text))?,
            false => eval::lines(runner, crate::input::Lines::from_text(text), true)?,
        }
        runner.start_afresh();
    }
}
