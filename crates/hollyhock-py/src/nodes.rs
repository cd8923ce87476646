//! A position as a flat list of nodes, for pickles. Each node is a tuple of its kind, some data,
//! and the places of its parts, which come before it. The last node is the whole.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use hollyhock::{Error, Game, Number, Position};
use hollyhock_api::{Data, Session};
use hollyhock_search::{Inspect, View};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::foreign::Foreign;
use crate::job::exception;

pub type Node = (String, Py<PyAny>, Vec<usize>);

fn describe(py: Python, position: &Position) -> PyResult<(&'static str, Py<PyAny>)> {
    Ok(match (position.view(), position.board_of::<Foreign>()) {
        (_, Some(foreign)) => ("ruleset", foreign.objects(py).into_py_any(py)?),
        (View::Value(value), _) => ("value", value.to_string().into_py_any(py)?),
        (View::Board, _) => ("board", position.to_string().into_py_any(py)?),
        (View::Braces([left, _]), _) => ("braces", left.len().into_py_any(py)?),
        (View::Sum(_), _) => ("sum", py.None()),
        (View::Copies(count, _), _) => ("copies", count.to_string().into_py_any(py)?),
        (View::Negative(_), _) => ("negative", py.None()),
        (View::Ordinal(..), _) => ("ordinal", py.None()),
        (View::Named(name, _), _) => ("named", name.into_py_any(py)?),
    })
}

/// Each node once, after its parts.
fn in_order(whole: &Position) -> Vec<&Position> {
    let (mut nodes, mut seen, mut stack) = (Vec::new(), HashSet::new(), vec![(whole, false)]);
    while let Some((position, has_parts)) = stack.pop() {
        if has_parts {
            nodes.push(position);
        } else if seen.insert(position.address()) {
            stack.push((position, true));
            let first = stack.len();
            stack.extend(position.parts().map(|part| (part, false)));
            stack[first..].reverse();
        }
    }
    nodes
}

pub fn take_apart(py: Python, whole: &Position) -> PyResult<Vec<Node>> {
    let nodes = in_order(whole);
    let places: HashMap<_, _> = nodes.iter().map(|it| it.address()).zip(0..).collect();
    let node = |position: &Position| {
        let (kind, data) = describe(py, position)?;
        Ok((kind.to_owned(), data, position.parts().map(|part| places[&part.address()]).collect()))
    };
    nodes.into_iter().map(node).collect()
}

/// A position in which `image` replaces some nodes. Every node above those is new.
fn rebuilt(whole: &Position, image: impl Fn(&Position) -> Option<Position>) -> Position {
    let mut new: HashMap<usize, Position> = HashMap::new();
    for old in in_order(whole) {
        let has_new_part = old.parts().any(|part| new.contains_key(&part.address()));
        let above = has_new_part
            .then(|| old.with_parts(|part| new.get(&part.address()).unwrap_or(part).clone()));
        new.extend(image(above.as_ref().unwrap_or(old)).or(above).map(|it| (old.address(), it)));
    }
    new.remove(&whole.address()).unwrap_or_else(|| whole.clone())
}

/// The same position, with new nodes wherever a ruleset in Python is within.
pub fn renewed(whole: &Position) -> Position {
    rebuilt(whole, |it| it.board_of::<Foreign>().cloned().map(Position::new))
}

/// The same position, which prints its options in place of the calls that gave them.
pub fn unnamed(whole: &Position) -> Position {
    rebuilt(
        whole,
        |it| if let View::Named(_, inner) = it.view() { Some(inner.clone()) } else { None },
    )
}

fn damaged() -> PyErr {
    PyValueError::new_err("this pickle of a position is damaged")
}

fn build(kind: &str, data: &Bound<PyAny>, parts: &[Position]) -> PyResult<Position> {
    let (text, failed) = (|| data.extract::<String>(), |error: Error| exception(&error));
    Ok(match (kind, parts) {
        ("ruleset", []) => {
            let (rules, object): (Bound<PyAny>, _) = data.extract()?;
            Position::new(Foreign::new(&rules, object)?)
        }
        ("value", []) => text()?.parse::<Game>().map_err(failed)?.into(),
        ("board", []) => match Data::fetch(&mut Session::new(), &text()?, false).map_err(failed)? {
            Data::Position(position) => position,
            _ => return Err(damaged()),
        },
        ("braces", _) => {
            let (left, right) = parts.split_at_checked(data.extract()?).ok_or_else(damaged)?;
            Position::from_options(left.to_vec(), right.to_vec())
        }
        ("sum", _) => parts.iter().cloned().sum(),
        ("copies", [only]) => {
            text()?.parse::<Number>().and_then(|it| only.times(it)).map_err(failed)?
        }
        ("negative", [only]) => -only.clone(),
        ("ordinal", [lower, upper]) => lower.ordinal_sum(upper),
        ("named", [only]) => only.named(text()?.into(), Arc::new(true.into())),
        _ => return Err(damaged()),
    })
}

/// The position that [`take_apart`] gave these nodes for.
pub fn put_together(py: Python, nodes: &[Node]) -> PyResult<Position> {
    let mut built: Vec<Position> = Vec::new();
    for (kind, data, places) in nodes {
        let parts: Option<Vec<_>> = places.iter().map(|&place| built.get(place).cloned()).collect();
        built.push(build(kind, data.bind(py), &parts.ok_or_else(damaged)?)?);
    }
    built.pop().ok_or_else(damaged)
}
