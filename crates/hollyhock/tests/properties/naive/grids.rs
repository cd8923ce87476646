//! The rulesets whose boards are rows of letters. Side 0 is Left, and side 1 is Right.

use std::collections::BTreeMap;

use super::forms::{Id, Model};
use super::term::Call;

/// A row and a column.
type Square = (i32, i32);
/// The letter on each square.
type Grid = BTreeMap<Square, char>;

const SIDEWAYS: [Square; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONALS: [Square; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

pub fn drawn(text: &str) -> Grid {
    let rows = (0..).zip(text.split(['|', '\n']));
    rows.flat_map(|(row, line)| (0..).zip(line.chars()).map(move |it| ((row, it.0), it.1)))
        .collect()
}

/// The board of a call, in lower case. Two sizes give an empty one.
fn board(call: &Call) -> Grid {
    match call.arguments.as_slice() {
        [rows, columns] => drawn(&vec![".".repeat(columns.size()); rows.size()].join("|")),
        arguments => drawn(&arguments[0].text().to_lowercase()),
    }
}

fn squares_with<'a>(grid: &'a Grid, letters: &'a str) -> impl Iterator<Item = Square> + 'a {
    grid.iter().filter(|it| letters.contains(*it.1)).map(|it| *it.0)
}

fn has(grid: &Grid, square: Square, letters: &str) -> bool {
    grid.get(&square).is_some_and(|&it| letters.contains(it))
}

fn beside(square: Square, step: Square) -> Square {
    (square.0 + step.0, square.1 + step.1)
}

/// The squares in one direction, for as long as they have these letters.
fn ray(grid: &Grid, from: Square, step: Square, letters: &str) -> Vec<Square> {
    std::iter::successors(Some(beside(from, step)), |&it| Some(beside(it, step)))
        .take_while(|&it| has(grid, it, letters))
        .collect()
}

fn with(grid: &Grid, changes: impl IntoIterator<Item = (Square, char)>) -> Grid {
    let mut grid = grid.clone();
    grid.extend(changes);
    grid
}

fn moved(grid: &Grid, from: Square, to: Square) -> Grid {
    with(grid, [(from, '.'), (to, grid[&from])])
}

pub fn dominoes(model: &mut Model, call: &Call) -> Option<Id> {
    Some(model.explore(board(call), |grid, side| {
        let mut options = Vec::new();
        for (owner, step) in [(0, (1, 0)), (1, (0, 1))] {
            for square in squares_with(grid, ".") {
                if (owner == side || call.name == "cram") && has(grid, beside(square, step), ".") {
                    options.push(with(grid, [(square, '#'), (beside(square, step), '#')]));
                }
            }
        }
        options
    }))
}

pub fn clobber(model: &mut Model, call: &Call) -> Option<Id> {
    Some(model.explore(board(call), |grid, side| {
        squares_with(grid, ["x", "o"][side])
            .flat_map(|from| SIDEWAYS.map(|step| (from, beside(from, step))))
            .filter(|&(_, to)| has(grid, to, ["o", "x"][side]))
            .map(|(from, to)| moved(grid, from, to))
            .collect()
    }))
}

pub fn amazons(model: &mut Model, call: &Call) -> Option<Id> {
    let in_reach = |grid: &Grid, from| -> Vec<Square> {
        SIDEWAYS.into_iter().chain(DIAGONALS).flat_map(|step| ray(grid, from, step, ".")).collect()
    };
    Some(model.explore(board(call), |grid, side| {
        let mut options = Vec::new();
        for from in squares_with(grid, ["x", "o"][side]) {
            for to in in_reach(grid, from) {
                let grid = moved(grid, from, to);
                options.extend(in_reach(&grid, to).into_iter().map(|it| with(&grid, [(it, '#')])));
            }
        }
        options
    }))
}

pub fn nogo(model: &mut Model, call: &Call) -> Option<Id> {
    fn breathes(grid: &Grid, stone: Square, seen: &mut Vec<Square>) -> bool {
        seen.push(stone);
        SIDEWAYS.into_iter().map(|step| beside(stone, step)).any(|next| {
            let is_new_friend = grid.get(&next) == grid.get(&stone) && !seen.contains(&next);
            has(grid, next, ".") || is_new_friend && breathes(grid, next, seen)
        })
    }
    let is_legal = |grid: &Grid| squares_with(grid, "xo").all(|it| breathes(grid, it, &mut vec![]));
    Some(model.explore(Some(board(call)).filter(is_legal)?, |grid, side| {
        let placed = squares_with(grid, ".").map(|it| with(grid, [(it, ['x', 'o'][side])]));
        placed.filter(is_legal).collect()
    }))
}

pub fn toads_and_frogs(model: &mut Model, call: &Call) -> Option<Id> {
    Some(model.explore(board(call), |grid, side| {
        let step = [(0, 1), (0, -1)][side];
        let target = |from| match beside(from, step) {
            next if has(grid, next, ["f", "t"][side]) => beside(next, step),
            next => next,
        };
        let movers = squares_with(grid, ["t", "f"][side]).filter(|&it| has(grid, target(it), "."));
        movers.map(|from| moved(grid, from, target(from))).collect()
    }))
}

pub fn toppling_dominoes(model: &mut Model, call: &Call) -> Option<Id> {
    Some(model.explore(board(call), |grid, side| {
        let toppled = |first, step| {
            let fallen = ray(grid, first, step, "brg").into_iter().chain([first]);
            with(grid, fallen.map(|it| (it, '.')))
        };
        let own = squares_with(grid, ["bg", "rg"][side]);
        own.flat_map(|first| [toppled(first, (0, 1)), toppled(first, (0, -1))]).collect()
    }))
}

pub fn ski_jumps(model: &mut Model, call: &Call) -> Option<Id> {
    Some(model.explore(drawn(call.arguments[0].text()), |grid, side| {
        let (step, mut options) = ([(0, 1), (0, -1)][side], Vec::new());
        for from in squares_with(grid, ["Ll", "Rr"][side]) {
            let run = ray(grid, from, step, ".");
            options.extend(run.iter().map(|&to| moved(grid, from, to)));
            if !grid.contains_key(&beside(*run.last().unwrap_or(&from), step)) {
                options.push(with(grid, [(from, '.')]));
            }
            let (over, to) = (beside(from, (1, 0)), beside(from, (2, 0)));
            if has(grid, from, "LR") && has(grid, over, ["Rr", "Ll"][side]) && has(grid, to, ".") {
                options.push(with(&moved(grid, from, to), [(over, ['r', 'l'][side])]));
            }
        }
        options
    }))
}
