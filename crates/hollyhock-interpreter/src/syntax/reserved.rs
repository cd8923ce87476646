//! The names that a script cannot define.
//!
//! These lists are frozen as they were in version 0.1.0. Never add to them: a script may already
//! use any other word as a name, and its definition hides a built-in of that name. The parser knows
//! no other built-in name, so a new one cannot change how a script is parsed.

use hollyhock_values::notation::is_keyword;

/// The reserved functions, in alphabetical order. They are reserved in any letter case.
pub const RESERVED_FUNCTIONS: &[&str] = &[
    "abs",
    "all",
    "amazons",
    "any",
    "atomic_weight",
    "birthday",
    "canonical",
    "chomp",
    "clobber",
    "col",
    "compare",
    "complete",
    "cool",
    "cram",
    "cutcake",
    "cycle",
    "dawsons_kayles",
    "domineering",
    "floor",
    "freeze",
    "graph6",
    "grid",
    "grundys_game",
    "hackenbush",
    "heat",
    "impartial",
    "incentives",
    "is_all_small",
    "is_infinitesimal",
    "is_nimber",
    "is_number",
    "kayles",
    "left_options",
    "left_stop",
    "len",
    "maundy_cake",
    "max",
    "mean",
    "mex",
    "min",
    "miny",
    "misere_outcome",
    "nim",
    "nim_product",
    "nim_sum",
    "nim_value",
    "nogo",
    "norton",
    "octal",
    "officers",
    "outcome",
    "overheat",
    "path",
    "period",
    "preperiod",
    "reduced",
    "regions",
    "repeat",
    "right_options",
    "right_stop",
    "seating_couples",
    "ski_jumps",
    "snort",
    "stalk",
    "star_graph",
    "subtraction",
    "sum",
    "temperature",
    "tic_tac_toe",
    "tiny",
    "toads_and_frogs",
    "toppling_dominoes",
    "wythoff",
];

/// The reserved constants. They are reserved only in this letter case.
pub const RESERVED_CONSTANTS: &[&str] = &["true", "false", "L", "R", "N", "P", "D"];

/// Whether this is the name of a reserved function, in any letter case.
pub fn is_reserved_function(name: &str) -> bool {
    let lower = || name.bytes().map(|byte| byte.to_ascii_lowercase());
    RESERVED_FUNCTIONS.binary_search_by(|reserved| reserved.bytes().cmp(lower())).is_ok()
}

/// Whether a name cannot be defined, so that `=` after it compares.
pub fn is_reserved(name: &str) -> bool {
    is_keyword(name) || RESERVED_CONSTANTS.contains(&name) || is_reserved_function(name)
}

/// Whether `name = ...` among this function's arguments is always a keyword, and never a comparison.
pub fn always_takes_keywords(name: &str) -> bool {
    ["col", "snort"].iter().any(|function| function.eq_ignore_ascii_case(name))
}

/// Says that a word is reserved, and for what. The word is a reserved name, or spells a value as `up` does.
pub fn reservation(word: &str) -> String {
    match word {
        "L" | "R" | "N" | "P" | "D" => {
            format!("{word} is reserved: L, R, N, P and D are outcomes, and cannot be names")
        }
        _ if is_keyword(word) => format!("{word} is reserved: it is a keyword, not a name"),
        _ if is_reserved_function(word) => format!("{word} is reserved: it is a built-in function"),
        _ => format!("{word} is reserved: it is a value, not a name"),
    }
}
