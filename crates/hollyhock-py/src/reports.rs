//! One question about a text, in which Python has defined some names.

use std::io;

use hollyhock::{Convention, Error, Player, Result};
use hollyhock_lang::internal::Data;
use hollyhock_lang::{DrawAs, Format, GraphReport, NamedGraph, Options, Session};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::Value as Json;

use crate::convert::{from_python, to_python};
use crate::job::{self, Bounds};

fn texts(texts: impl IntoIterator<Item = String>) -> Data {
    Data::List(texts.into_iter().map(Data::Text).collect())
}

fn json(write: impl FnOnce(Format, &mut dyn io::Write) -> io::Result<()>) -> Result<Data> {
    let mut bytes = Vec::new();
    write(Format::Json, &mut bytes).map_err(|error| Error::invalid(error.to_string()))?;
    Ok(Data::Text(String::from_utf8_lossy(&bytes).into_owned()))
}

fn answer(session: &mut Session, kind: &str, text: &str, settings: &Json) -> Result<Data> {
    let count = |name: &str| {
        settings[name].as_u64().map(|count| usize::try_from(count).unwrap_or(usize::MAX))
    };
    let mut options = Options::new().convention(if settings["misere"] == true {
        Convention::Misere
    } else {
        Convention::Normal
    });
    options = count("depth").into_iter().fold(options, Options::depth);
    options = count("moves").into_iter().fold(options, Options::moves);
    session.set_options(options);
    let formats = [Format::Json, Format::Text, Format::Latex];
    Ok(match kind {
        "position" | "value" => Data::fetch(session, text, kind == "value")?,
        "moves" => Data::moves(
            session,
            text,
            if settings["left"] == true { Player::Left } else { Player::Right },
            count("moves").unwrap_or(0),
        )?,
        "latex" => Data::Text(session.eval(text)?.render(Format::Latex)),
        "solve" => {
            session.solve(text).map(|report| texts(formats.map(|format| report.render(format))))?
        }
        "explain" => session
            .explain(text)
            .map(|report| texts(formats.map(|format| report.render(format))))?,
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

#[pyfunction]
pub fn ask(
    py: Python,
    kind: &str,
    text: &str,
    names: &Bound<PyDict>,
    settings: &str,
    bounds: Bounds,
) -> PyResult<Py<PyAny>> {
    let mut is_foreign = false;
    let names = names
        .iter()
        .map(|(name, object)| Ok((name.extract()?, from_python(&object, &mut is_foreign)?)));
    let names: Vec<(String, Data)> = names.collect::<PyResult<_>>()?;
    let data = job::run(py, bounds, is_foreign, |session, _| {
        names.into_iter().try_for_each(|(name, data)| data.bind(session, &name))?;
        answer(session, kind, text, &serde_json::from_str(settings).unwrap_or_default())
    })?;
    to_python(py, data, is_foreign)
}
