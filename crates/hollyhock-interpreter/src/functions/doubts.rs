//! Calls that have an answer, but probably not to the question that was meant.

use crate::evaluate::{Arguments, Value};

/// Warns if a function of one list is given several lists, or one game in place of a list.
pub(super) fn check(name: &str, arguments: &mut Arguments) {
    let values = &arguments.values;
    let mut lists = values.iter().filter(|(value, _)| matches!(value, Value::List(_)));
    let (expr, message) = match (name, &values[..], lists.nth(1)) {
        ("impartial", [(Value::Arithmetic(_) | Value::Position(_), expr)], _) => (
            expr,
            "impartial takes a list of options, so this is the game whose only move is to G, and not \
             the impartial version of G. For that, define both(G) = impartial([both(H) for H in \
             left_options(G) ++ right_options(G)]); for one option, write impartial([G])"
                .to_owned(),
        ),
        ("impartial", _, Some((_, expr))) => (
            expr,
            "these lists are joined, and both players may move to all of their games. For Left's \
             options and Right's, write {xs | ys}; to join the lists, write xs ++ ys"
                .to_owned(),
        ),
        ("mex", [(Value::Arithmetic(_) | Value::Position(_), expr)], _) => (
            expr,
            "mex takes a list of numbers, so this is the mex of one number. The mex of a game's \
             options is nim_value(G); for one number, write mex([n])"
                .to_owned(),
        ),
        ("min" | "max" | "sum", [(Value::Position(_), expr)], _) => (
            expr,
            format!(
                "{name} takes a list, so this is the game itself. For its options, write \
                 {name}(left_options(G)) or {name}(right_options(G)); for one game, write {name}([G])"
            ),
        ),
        ("min" | "max" | "sum" | "nim_sum" | "nim_product", _, Some((_, expr))) => (
            expr,
            format!(
                "these lists are joined, so {name} gives one answer for all their items, and not \
                 one for each pair; to join the lists, write xs ++ ys"
            ),
        ),
        _ => return,
    };
    arguments.evaluator.warn(&expr.span, || message);
}
