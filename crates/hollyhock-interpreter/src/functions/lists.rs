//! Functions of numbers, lists and strings, for writing down a game's rules.

use hollyhock::{Error, Number, Player, Position, Result};

use super::function::Body::{Fixed, Varying};
use super::function::Function;
use crate::evaluate::{Arguments, Value, check_length};

/// The greatest item if `player` is Left, and the least if it is Right. It fails if there is none.
fn best(arguments: &mut Arguments, player: Player) -> Result<Option<Value>> {
    let games = arguments.items(|evaluator, item| evaluator.game(item))?;
    let solver = &mut *arguments.evaluator.solver;
    let mut is_as_good = |a, b| {
        let order =
            if player == Player::Left { solver.compare(a, b) } else { solver.compare(b, a) };
        Ok::<_, Error>(order?.is_some_and(|order| order.is_ge()))
    };
    let mut best = games
        .first()
        .ok_or_else(|| Error::invalid("an empty list has no greatest or least item"))?;
    for game in &games {
        best = if is_as_good(game, best)? { game } else { best };
    }
    for game in &games {
        if !is_as_good(best, game)? {
            return Err(Error::invalid(
                "some of these games are confused, and none of them is beyond all the others",
            ));
        }
    }
    Ok(Some(best.clone().into()))
}

fn positions(arguments: &mut Arguments) -> Result<Vec<Position>> {
    arguments.items(|_, item| item.position().cloned())
}

fn truths(arguments: &mut Arguments) -> Result<Vec<bool>> {
    arguments.items(|_, item| item.truth())
}

pub(super) const FUNCTIONS: &[Function] = &[
    Function {
        name: "sum",
        usage: &["sum(list)"],
        about: "The sum of the games in a list.",
        example: ("sum([+-k for k in 1..2])", "+-{3|1}"),
        body: Varying(|it| {
            let items = it.items(|_, item| Ok(item.clone()))?;
            Ok(Some(Value::derived(positions(it)?.into_iter().sum(), &items)))
        }),
    },
    Function {
        name: "impartial",
        usage: &["impartial(list)"],
        about: "The game in which either player may move to any game in the list.",
        example: ("impartial([0, *, *3])", "*2"),
        body: Varying(|it| {
            let options = positions(it)?;
            Ok(Some(it.evaluator.braces(options.clone(), options)))
        }),
    },
    Function {
        name: "floor",
        usage: &["floor(x)"],
        about: "The greatest integer that is not above x.",
        example: ("floor(-1/2)", "-1"),
        body: Fixed(1, |it| Ok(it.number(0)?.floor().into())),
    },
    Function {
        name: "abs",
        usage: &["abs(x)"],
        about: "The number x without its sign.",
        example: ("abs(-3/4)", "3/4"),
        body: Fixed(1, |it| Ok(it.number(0)?.abs().into())),
    },
    Function {
        name: "min",
        usage: &["min(list)", "min(a, b, ...)"],
        about: "The least of some numbers or games.",
        example: ("min(1/2, 2, ^)", "^"),
        body: Varying(|it| best(it, Player::Right)),
    },
    Function {
        name: "max",
        usage: &["max(list)", "max(a, b, ...)"],
        about: "The greatest of some numbers or games.",
        example: ("max([k % 5 for k in 1..9])", "4"),
        body: Varying(|it| best(it, Player::Left)),
    },
    Function {
        name: "len",
        usage: &["len(list)", "len(text)"],
        about: "The number of items in a list, or of characters in a string.",
        example: ("len(left_options(domineering(3, 3)))", "6"),
        body: Fixed(1, |it| it.with(0, |_, value| Ok(Number::from(value.length()?).into()))),
    },
    Function {
        name: "all",
        usage: &["all(list)"],
        about: "Whether every item of a list is true.",
        example: ("all([* < 1/2^k for k in 0..20])", "true"),
        body: Varying(|it| Ok(Some(Value::Truth(!truths(it)?.contains(&false))))),
    },
    Function {
        name: "any",
        usage: &["any(list)"],
        about: "Whether some item of a list is true.",
        example: ("any([kayles(n) == 0 for n in 1..50])", "false"),
        body: Varying(|it| Ok(Some(Value::Truth(truths(it)?.contains(&true))))),
    },
    Function {
        name: "repeat",
        usage: &["repeat(text, n)"],
        about: "A string n times over.",
        example: (r#"repeat("xo", 3)"#, r#""xoxoxo""#),
        body: Fixed(2, |it| {
            let (text, count) =
                (it.plain(0)?.read(|text| Ok(text.to_owned()))?, it.plain(1)?.size::<usize>()?);
            check_length(text.len().saturating_mul(count))?;
            // The string is copied once on its way into a value.
            it.evaluator.expect_room(2 * text.len() * count)?;
            Ok(Value::Text(text.repeat(count).into()))
        }),
    },
];
