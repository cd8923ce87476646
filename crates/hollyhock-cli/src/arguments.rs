//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use hollyhock::Convention;

const EXAMPLES: &str = r#"Examples:
  hollyhock '{0|1}'                         the value: 1/2
  hollyhock '-1/2 + *' '^ || *'             one answer a line
  hollyhock 'G = domineering(2,3); G + G'   a variable
  hollyhock solve 'hackenbush("BRR GB")'    who wins, and how
  hollyhock heaps 'subtraction([1,3,4])'    the P- and N-positions of a heap game
  hollyhock --format json < positions.txt   one expression a line

Exit status: 0 done, 1 bad input, 2 bad usage, 3 a time, memory or size limit, 130 interrupted."#;

const SOLVE_EXAMPLES: &str = r#"Examples:
  hollyhock solve 'hackenbush("BRR GB") + domineering(4,5) + {1|-2}'
  hollyhock solve --moves 3 'cutcake(3, 10^12)'
  hollyhock solve --misere 'nim(3,4,5)'
  hollyhock solve 'tic_tac_toe("X..|.O.|...")'
  hollyhock solve --format json < picture.txt"#;

const HEAPS_EXAMPLES: &str = r#"Examples:
  hollyhock heaps 'subtraction([1,3,4])'
  hollyhock heaps kayles --to 100 --format csv
  hollyhock heaps 'octal("0.56")' --to 700000 --summary"#;

const GRAPH_EXAMPLES: &str = r"Examples:
  printf 'a -> b, c\nb -> c\n' | hollyhock graph - --steps
  hollyhock graph moves.csv --format json";

const GUESS_EXAMPLES: &str = "Examples:
  hollyhock guess --integers
  hollyhock guess --ratio 2/3 --guesses class.csv";

/// Exact values, winners and winning moves of combinatorial games.
#[derive(Parser)]
#[command(name = "hollyhock", version, after_help = EXAMPLES, after_long_help = long_help())]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Expressions to evaluate; with none, they come from standard input
    #[arg(value_name = "EXPR", value_parser = unmarked)]
    pub expressions: Vec<String>,

    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Evaluate expressions, one answer a line (the default)
    #[command(after_help = EXAMPLES)]
    Eval {
        /// Expressions to evaluate; with none, they come from standard input
        #[arg(value_name = "EXPR", value_parser = unmarked)]
        expressions: Vec<String>,
    },
    /// Show a position's value, who wins, and each player's winning moves
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve {
        /// The position, after any definitions; with none, or -, it comes from standard input
        #[arg(value_name = "EXPR", value_parser = unmarked)]
        expression: Vec<String>,

        /// List at most this many winning moves for each player [default: 100, or fewer for a
        /// long position]
        #[arg(long, value_name = "N")]
        moves: Option<usize>,

        #[command(flatten)]
        play: Play,
    },
    /// Tabulate a heap game: P or N, nim values, winning moves, and the proved period
    #[command(after_help = HEAPS_EXAMPLES)]
    Heaps {
        /// A heap game with no heaps, such as kayles or 'subtraction([1,3,4])', or an octal code
        #[arg(value_name = "RULE", required = true, value_parser = unmarked)]
        rule: Vec<String>,

        /// The last heap of the table, such as 100 or 2^20
        #[arg(long, value_name = "N", default_value = "25", value_parser = count)]
        to: u64,

        /// Leave out the table
        #[arg(long)]
        summary: bool,

        #[command(flatten)]
        play: Play,
    },
    /// Label every position of a game that is given as a graph
    #[command(after_help = GRAPH_EXAMPLES)]
    Graph {
        /// Lines like `a -> b, c`, CSV with from and to columns, DOT or JSON; - is standard input
        #[arg(value_parser = path)]
        file: PathBuf,

        /// Show the labelling round by round
        #[arg(long)]
        steps: bool,

        #[command(flatten)]
        play: Play,
    },
    /// Analyse the 3/4 guessing game, or judge a class's guesses
    #[command(after_help = GUESS_EXAMPLES)]
    Guess(Guess),
    /// Print a script that makes a shell complete this command
    #[command(after_help = "Example:\n  source <(hollyhock completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Play {
    /// Use misère play, in which a player who cannot move wins
    #[arg(long, alias = "misère")]
    misere: bool,
}

#[derive(Args)]
pub struct Guess {
    /// How many play; with --guesses, the file decides
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub players: u64,

    /// The target, as a ratio of the average
    #[arg(long, default_value = "3/4")]
    pub ratio: String,

    /// The largest guess
    #[arg(long, default_value = "100")]
    pub max: String,

    /// Allow only integers as guesses
    #[arg(long)]
    pub integers: bool,

    /// A CSV file of names and guesses; - is standard input
    #[arg(long, value_name = "FILE")]
    pub guesses: Option<PathBuf>,

    /// The heading of the column of guesses, if that is not plain
    #[arg(long, value_name = "HEADING", requires = "guesses")]
    pub column: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DrawIs {
    Win,
    Loss,
}

#[derive(Args)]
pub struct Options {
    /// How to write answers; csv and markdown are for tables
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// Count a draw as this, for the player who moves first
    #[arg(long, global = true, value_enum, value_name = "RESULT")]
    pub draw_is: Option<DrawIs>,

    /// How many threads to use [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    pub threads: Option<usize>,

    /// The most memory to use, such as 500M or 4G [default: three quarters of the machine's]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<u64>,

    /// The most time for each statement, such as 500ms, 30s or 2h [default: no limit]
    #[arg(long, global = true, value_name = "TIME", value_parser = duration)]
    pub timeout: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Latex,
    Csv,
    Markdown,
}

impl From<Format> for hollyhock_lang::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
            Format::Latex => Self::Latex,
            Format::Csv => Self::Csv,
            Format::Markdown => Self::Markdown,
        }
    }
}

fn long_help() -> String {
    let entry = |it: hollyhock_lang::Function| {
        format!("  {}\n      {}\n", it.usage().join("\n  "), it.about())
    };
    format!(
        "Functions:\n{}\n{EXAMPLES}",
        hollyhock_lang::functions().map(entry).collect::<String>()
    )
}

fn threads(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number, 1 or more")
}

fn count(text: &str) -> Result<u64, &'static str> {
    let number = text.replace('_', "").parse::<hollyhock::Number>().ok().and_then(|it| it.to_i64());
    number
        .and_then(|it| it.try_into().ok())
        .ok_or("expected a whole number below 2^31, such as 100 or 2^20")
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = parse_size::Config::new().with_binary().parse_size(text);
    size.ok().filter(|&size| size > 0).ok_or("expected a size such as 500M or 4G")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let duration = seconds.or_else(|| humantime::parse_duration(text).ok());
    duration.filter(|it| !it.is_zero()).ok_or("expected a time such as 500ms, 30s or 2h")
}

/// Put before an expression that starts with a minus sign, so that it is not taken for an option.
/// No real argument can hold it.
const MARK: char = '\0';

fn unmarked(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.trim_start_matches(MARK).to_owned())
}

fn path(text: &str) -> Result<PathBuf, std::convert::Infallible> {
    unmarked(text).map(PathBuf::from)
}

/// Ends the run with status 2.
pub fn usage_error(kind: ErrorKind, message: &str) -> ! {
    Arguments::command().error(kind, message).exit()
}

impl Arguments {
    /// The choices that change what an answer is.
    pub fn play_options(&self) -> hollyhock_lang::Options {
        let options = hollyhock_lang::Options::new().draw_is(match self.options.draw_is {
            None => hollyhock_lang::DrawIs::Draw,
            Some(DrawIs::Win) => hollyhock_lang::DrawIs::Win,
            Some(DrawIs::Loss) => hollyhock_lang::DrawIs::Loss,
        });
        let (play, moves) = match &self.command {
            Some(Command::Solve { play, moves, .. }) => (play, *moves),
            Some(Command::Heaps { play, .. } | Command::Graph { play, .. }) => (play, None),
            _ => return options,
        };
        let options = moves.map_or(options, |moves| options.moves(moves));
        options.convention(if play.misere { Convention::Misere } else { Convention::Normal })
    }

    pub fn from_command_line() -> Self {
        let command = Self::command();
        let all = command
            .get_arguments()
            .chain(command.get_subcommands().flat_map(|it| it.get_arguments()));
        let with_values: Vec<String> = all
            .filter(|it| it.get_action().takes_values())
            .filter_map(|it| Some(format!("--{}", it.get_long()?)))
            .collect();
        let mut is_value = true;
        let mark = |argument: OsString| {
            let text = argument.to_str().unwrap_or_default();
            let is_long = text
                .strip_prefix("--")
                .is_some_and(|name| name.chars().next().is_none_or(char::is_alphabetic));
            let is_expression =
                !is_value && text.starts_with('-') && !is_long && !["-h", "-V"].contains(&text);
            is_value = with_values.iter().any(|option| option == text);
            if is_expression { format!("{MARK}{text}").into() } else { argument }
        };
        let arguments = Self::parse_from(std::env::args_os().map(mark));
        if let Some(message) = arguments.mistaken_subcommand(&command) {
            usage_error(ErrorKind::InvalidSubcommand, &message);
        }
        let has_table = matches!(
            arguments.command,
            Some(Command::Heaps { .. } | Command::Graph { .. } | Command::Guess(_))
        );
        if matches!(arguments.options.format, Format::Csv | Format::Markdown) && !has_table {
            usage_error(
                ErrorKind::InvalidValue,
                "csv and markdown are for tables: those of heaps, graph and guess",
            );
        }
        arguments
    }

    fn mistaken_subcommand(&self, command: &clap::Command) -> Option<String> {
        let word = self.expressions.first()?;
        if self.command.is_some() {
            return Some(format!("'{word}' comes before the subcommand, which must be first"));
        }
        let is_known = || {
            hollyhock_lang::Session::new().eval(word).is_ok()
                || hollyhock_lang::functions().any(|it| it.name() == word)
        };
        if !word.chars().all(char::is_alphabetic) || word.len() > 30 || is_known() {
            return None;
        }
        let names = command.get_subcommands().map(|it| it.get_name()).chain(["help"]);
        let scored =
            names.map(|name| (strsim::damerau_levenshtein(&word.to_lowercase(), name), name));
        let is_near = |&(distance, name): &(usize, &str)| {
            distance <= name.len().div_ceil(3) || word.len() > 2 && name.starts_with(word.as_str())
        };
        let (_, meant) = scored.filter(is_near).min()?;
        Some(format!("there is no subcommand '{word}'; did you mean '{meant}'?"))
    }
}
