//! One question about a text, in which Python has defined some names.

use std::io;

use hollyhock::{Convention, Error, Player, Result};
use hollyhock_api::Data;
use hollyhock_lang::{DrawAs, DrawIs, Format, GraphReport, NamedGraph, Options, Session};
use hollyhock_present::report::Place;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::Value as Json;

use crate::convert::{from_python, to_python};
use crate::job::{self, Bounds};
use crate::memory::{Memory, with_session};

fn texts(texts: impl IntoIterator<Item = String>) -> Data {
    Data::List(texts.into_iter().map(Data::Text).collect())
}

fn json(write: impl FnOnce(Format, &mut dyn io::Write) -> io::Result<()>) -> Result<Data> {
    let mut bytes = Vec::new();
    write(Format::Json, &mut bytes).map_err(|error| Error::invalid(error.to_string()))?;
    Ok(Data::Text(String::from_utf8_lossy(&bytes).into_owned()))
}

fn count(settings: &Json, name: &str) -> Option<usize> {
    settings[name].as_u64().map(|count| usize::try_from(count).unwrap_or(usize::MAX))
}

fn options(settings: &Json) -> Result<Options> {
    let convention =
        if settings["misere"] == true { Convention::Misere } else { Convention::Normal };
    let draw_is = match settings["draw_is"].as_str() {
        None => DrawIs::Draw,
        Some("win") => DrawIs::Win,
        Some("loss") => DrawIs::Loss,
        Some(_) => return Err(Error::invalid("draw_is is 'win' or 'loss'")),
    };
    let mut options = Options::new().convention(convention).draw_is(draw_is);
    options = count(settings, "depth").into_iter().fold(options, Options::depth);
    options = count(settings, "moves").into_iter().fold(options, Options::moves);
    Ok(if settings["outcome_only"] == true { options.outcome_only() } else { options })
}

fn answer(session: &mut Session, kind: &str, text: &str, settings: &Json) -> Result<Data> {
    let options = options(settings)?;
    session.set_options(options);
    let report = |render: &dyn Fn(Format) -> String, winning| {
        Data::List(vec![texts([Format::Json, Format::Text, Format::Latex].map(render)), winning])
    };
    Ok(match kind {
        "position" | "value" => Data::fetch(session, text, kind == "value")?,
        "moves" => Data::moves(
            session,
            text,
            if settings["left"] == true { Player::Left } else { Player::Right },
            count(settings, "moves").unwrap_or(usize::MAX),
        )?,
        "latex" => Data::Text(session.eval(text)?.render(Format::Latex)),
        "solve" => {
            session.solve(text).map(|it| report(&|format| it.render(format), Data::winning(&it)))?
        }
        "explain" => session
            .explain(text)
            .map(|it| report(&|format| it.render(format), Data::winning_in(&it)))?,
        "draw" => {
            let view = match settings["view"].as_str() {
                Some("position") => DrawAs::Position,
                Some("tree") => DrawAs::Tree,
                Some("thermograph") => DrawAs::Thermograph,
                _ => return Err(Error::invalid("a view is position, tree or thermograph")),
            };
            session.draw(text, view).map(|drawing| texts([drawing.svg(), drawing.tikz()]))?
        }
        "heaps" => {
            let report = session.heaps(
                text,
                settings["to"]
                    .as_u64()
                    .ok_or_else(|| Error::invalid("the last heap is a whole number"))?,
            )?;
            json(|format, out| report.write(format, out))?
        }
        "graph" => {
            let report = GraphReport::new(NamedGraph::read(text)?, options);
            json(|format, out| report.write(format, out))?
        }
        _ => return Err(Error::invalid(format!("there is no question '{kind}'"))),
    })
}

/// An error in a text that the user typed says where it is.
fn placed(error: Error, text: &str) -> Error {
    match error.span().filter(|span| span.len() < text.trim().len()) {
        Some(span) => {
            let place = Place::of(text, span.start);
            let (line, column) = (place.line(), place.column());
            Error::new(error.kind(), format!("{error} (line {line}, column {column})"))
        }
        None => error,
    }
}

#[pyfunction]
pub fn ask(
    py: Python,
    kind: &str,
    text: &str,
    names: &Bound<PyDict>,
    settings: &str,
    bounds: Bounds,
    memory: Option<&Memory>,
) -> PyResult<Py<PyAny>> {
    let mut is_foreign = false;
    let names = names
        .iter()
        .map(|(name, object)| Ok((name.extract()?, from_python(&object, &mut is_foreign)?)));
    let names: Vec<(String, Data)> = names.collect::<PyResult<_>>()?;
    let settings: Json = serde_json::from_str(settings).unwrap_or_default();
    let is_typed = settings["is_typed"] == true;
    let data = job::answer(py, is_foreign, || {
        with_session(memory, bounds, is_foreign, |session| {
            for (name, data) in &names {
                is_typed.then(|| Data::check_name(name)).transpose()?;
                data.bind(session, name)?;
            }
            let place = |error| if is_typed { placed(error, text) } else { error };
            answer(session, kind, text, &settings).map_err(place)
        })
    })?;
    to_python(py, data, is_foreign)
}
