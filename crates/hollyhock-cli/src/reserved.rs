//! The subcommands of version 0.1.0.
//!
//! These lists are frozen. Never add to them: a script may already use any other word as a name, so
//! a later subcommand gives way wherever its word could be that name.

/// The subcommands that are recognised among the arguments wherever they stand.
pub const RESERVED_SUBCOMMANDS: [&str; 15] = [
    "eval",
    "run",
    "solve",
    "explain",
    "play",
    "table",
    "draw",
    "heaps",
    "graph",
    "guess",
    "census",
    "serve",
    "respond",
    "help",
    "completions",
];

/// The subcommands that start a line even if the line reads as the definition of a function.
pub const RESERVED_IN_LINE: [&str; 7] =
    ["solve", "explain", "play", "table", "draw", "heaps", "help"];
