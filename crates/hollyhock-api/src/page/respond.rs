//! The engine of the web page: one request in, one answer out, both as JSON. Nothing is kept
//! between requests, so that it can run in a process of its own, or later in the browser.

use hollyhock::{Convention, Error, ErrorKind, Player, Result};
use hollyhock_formats::Format;
use hollyhock_present::draw::DrawAs;
use hollyhock_present::options::Options;
use hollyhock_present::report::{Place, heaps_for_page, solve, solve_json, who_wins};
use hollyhock_present::state::State;
use serde_json::{Value as Json, json};

use super::{catalogue, view};
use crate::session::Session;

const MOST_HEAPS: u64 = 2000;

struct Request<'a>(&'a Json);

impl Request<'_> {
    fn text(&self, name: &str) -> &str {
        self.0[name].as_str().unwrap_or_default()
    }

    fn mover(&self) -> Player {
        if self.text("mover") == "right" { Player::Right } else { Player::Left }
    }

    fn options(&self) -> Options {
        let options = Options::new().convention(if self.0["misere"] == true {
            Convention::Misere
        } else {
            Convention::Normal
        });
        self.0["depth"]
            .as_u64()
            .map_or(options, |depth| options.depth(usize::try_from(depth).unwrap_or(usize::MAX)))
    }
}

/// A report's own JSON.
fn parsed(report: &[u8]) -> Json {
    serde_json::from_slice(report).unwrap_or_default()
}

fn answer(session: &mut Session, request: &Request) -> Result<Json> {
    let text = request.text("text");
    session.set_options(request.options());
    Ok(match request.text("ask") {
        "catalogue" => catalogue::boards(session),
        "view" => view::of(session, text, request.mover())?,
        "evaluate" => json!({ "value": session.eval(text)?.to_string() }),
        "solve" => {
            let report = session.solve(text)?;
            let mut answer = solve_json(&report);
            answer["sentence"] = who_wins(&report).into();
            answer
        }
        "judge" => session.interpreter.with_last(text, |it, value| {
            let report = solve(&State::of(value)?, it.solver, request.options().moves(0))?;
            Ok(json!({ "value": report.value().map(ToString::to_string), "sentence": who_wins(&report) }))
        })?,
        "explain" => parsed(session.explain(text)?.render(Format::Json).as_bytes()),
        "latex" => json!({ "latex": session.explain(text)?.render(Format::Latex) }),
        "draw" => {
            let views = [("tree", DrawAs::Tree), ("thermograph", DrawAs::Thermograph)];
            let view = views.into_iter().find(|view| view.0 == request.text("as")).map_or(DrawAs::Position, |view| view.1);
            let drawing = session.draw(text, view)?;
            json!({ "svg": drawing.svg(), "tikz": drawing.tikz() })
        }
        "heaps" => {
            let last = request.0["to"].as_u64().filter(|&last| last <= MOST_HEAPS);
            let report = session.heaps(text, last.ok_or_else(|| Error::new(ErrorKind::Size, "the page lists heaps up to 2,000"))?)?;
            heaps_for_page(&report)
        }
        "best" => {
            let mut game = session.play(text, request.mover())?;
            let (standing, words) = game.advance(session)?;
            json!({ "standing": standing, "move": words, "position": game.position() })
        }
        other => return Err(Error::invalid(format!("there is no request '{other}'"))),
    })
}

/// Answers a request of the web page, with `{"answer": …}` or `{"error": …}`.
pub fn respond(session: &mut Session, request: &str) -> String {
    let request = serde_json::from_str(request)
        .map_err(|error| Error::invalid(format!("the request is not JSON: {error}")));
    let text = request
        .as_ref()
        .map_or("", |request| Request(request).0["text"].as_str().unwrap_or_default());
    let reply = match request
        .as_ref()
        .map_err(Error::clone)
        .and_then(|request| answer(session, &Request(request)))
    {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => {
            let span = error.span().filter(|span| text.get(span.clone()).is_some());
            let place = span.as_ref().map(|span| Place::of(text, span.start));
            json!({ "error": {
                "message": error.to_string(),
                "limit": !matches!(error.kind(), ErrorKind::Invalid | ErrorKind::Ruleset),
                "line": place.map(Place::line),
                "column": place.map(Place::column),
                "excerpt": span.map(|span| hollyhock_formats::elided(&text[span], 60)),
            } })
        }
    };
    reply.to_string()
}
