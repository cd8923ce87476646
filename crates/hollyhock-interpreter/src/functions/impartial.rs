//! Heap games, their periods, and tic-tac-toe.

use std::collections::HashSet;

use hollyhock::internal::nim_product;
use hollyhock::rules::TicTacToe;
use hollyhock::{Convention, Error, ErrorKind, HeapRule, Number, Period, Result};

use super::function::Body::{Fixed, Heaps, Varying};
use super::function::Function;
use crate::evaluate::{Arguments, HeapRow, Value, unproved_period, with_heaps};

/// A defined function has no proved period. The error says what pattern this many heaps show.
const DEFINED_HEAPS: u64 = 200;

fn subtraction(arguments: &mut Arguments) -> Result<Option<Value>> {
    let Some((Value::List(_), _)) = arguments.values.first() else { return Ok(None) };
    let amounts = arguments.plain(0)?;
    let sizes = amounts
        .list()
        .unwrap_or_default()
        .iter()
        .map(|it| it.size())
        .collect::<Result<Vec<_>>>()?;
    with_heaps(HeapRule::subtraction(sizes).map_err(|error| error.at(amounts.span))?, 1, arguments)
        .map(Some)
}

fn octal(arguments: &mut Arguments) -> Result<Option<Value>> {
    let Some((Value::Text(_), _)) = arguments.values.first() else { return Ok(None) };
    with_heaps(arguments.plain(0)?.read(HeapRule::octal)?, 1, arguments).map(Some)
}

fn period(arguments: &mut Arguments, part: fn(Period) -> u64) -> Result<Value> {
    let period = arguments.with(0, |evaluator, value| match value {
        Value::Function(definition) => {
            let rows =
                HeapRow::of_function(evaluator, definition, DEFINED_HEAPS, Convention::Normal)?;
            Err(Error::new(ErrorKind::Size, unproved_period(&rows)))
        }
        _ => evaluator.solver.period(value.rule()?),
    })?;
    Ok(Number::from(part(period)).into())
}

fn mex(arguments: &mut Arguments) -> Result<Option<Value>> {
    let present: HashSet<Number> = arguments.wholes(0)?.into_iter().collect();
    Ok((0..=present.len()).map(Number::from).find(|it| !present.contains(it)).map(Value::from))
}

fn nim_sum(arguments: &mut Arguments) -> Result<Option<Value>> {
    let heaps = HeapRule::nim().position(arguments.wholes(0)?)?;
    let sum = arguments.evaluator.solver.value(&heaps)?.nim_value();
    sum.map(|sum| Some(sum.into()))
        .ok_or_else(|| Error::invalid("Nim heaps always add up to a nimber"))
}

pub(super) const FUNCTIONS: &[Function] = &[
    Function {
        name: "nim",
        usage: &["nim(heap, ...)"],
        about: "Nim: take any number from one heap. With no heaps, each heap game is a RULE.",
        example: ("nim(3, 4, 5)", "*2"),
        body: Heaps(HeapRule::nim),
    },
    Function {
        name: "subtraction",
        usage: &["subtraction([1,3,4], heap, ...)"],
        about: "A subtraction game: take one of the listed amounts from one heap.",
        example: ("subtraction([1,3,4], 1000)", "*2"),
        body: Varying(subtraction),
    },
    Function {
        name: "octal",
        usage: &[r#"octal("0.77", heap, ...)"#],
        about: "The octal game with this code.",
        example: (r#"octal("0.77", 5)"#, "*4"),
        body: Varying(octal),
    },
    Function {
        name: "kayles",
        usage: &["kayles(heap, ...)"],
        about: "Kayles, 0.77: knock down one pin of a row, or two neighbours.",
        example: ("kayles(10^30)", "*"),
        body: Heaps(HeapRule::kayles),
    },
    Function {
        name: "dawsons_kayles",
        usage: &["dawsons_kayles(heap, ...)"],
        about: "Dawson's Kayles, 0.07: knock down two neighbouring pins.",
        example: ("dawsons_kayles(4)", "*2"),
        body: Heaps(HeapRule::dawsons_kayles),
    },
    Function {
        name: "officers",
        usage: &["officers(heap, ...)"],
        about: "Officers, 0.6: take one counter, and leave one or two heaps.",
        example: ("officers(20627)", "*277"),
        body: Heaps(HeapRule::officers),
    },
    Function {
        name: "grundys_game",
        usage: &["grundys_game(heap, ...)"],
        about: "Grundy's game: split a heap into two of different sizes.",
        example: ("grundys_game(5)", "*2"),
        body: Heaps(HeapRule::grundys_game),
    },
    Function {
        name: "period",
        usage: &["period(RULE)"],
        about: "The shortest period of a rule's nim values, proved.",
        example: ("period(kayles)", "12"),
        body: Fixed(1, |it| period(it, Period::length)),
    },
    Function {
        name: "preperiod",
        usage: &["preperiod(RULE)"],
        about: "The first heap of the periodic part, proved.",
        example: ("preperiod(kayles)", "71"),
        body: Fixed(1, |it| period(it, Period::start)),
    },
    Function {
        name: "mex",
        usage: &["mex(list)"],
        about: "The least whole number that is not in the list.",
        example: ("mex([0, 1, 3])", "2"),
        body: Varying(mex),
    },
    Function {
        name: "nim_sum",
        usage: &["nim_sum(a, b, ...)"],
        about: "The sum in binary without carrying.",
        example: ("nim_sum(3, 5)", "6"),
        body: Varying(nim_sum),
    },
    Function {
        name: "nim_product",
        usage: &["nim_product(a, b, ...)"],
        about: "The product under which, with the nim-sum, the nimbers are a field.",
        example: ("nim_product(4, 4)", "6"),
        body: Varying(|it| {
            Ok(Some(
                it.wholes(0)?
                    .iter()
                    .try_fold(1.into(), |product, factor| nim_product(&product, factor))?
                    .into(),
            ))
        }),
    },
    Function {
        name: "tic_tac_toe",
        usage: &["tic_tac_toe()", r#"tic_tac_toe("X..|.O.|...")"#],
        about: "Tic-tac-toe. It has draws, so it has an outcome and best moves but no value.",
        example: ("outcome(tic_tac_toe())", "D"),
        body: Varying(|it| match it.values.len() {
            0 => Ok(Some(Value::TicTacToe(TicTacToe::new()))),
            1 => it.plain(0)?.read(str::parse).map(|board| Some(Value::TicTacToe(board))),
            _ => Ok(None),
        }),
    },
];
