//! `hollyhock serve`: the web page's files, and its one route to the engine.

mod guard;
pub mod worker;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{get, post};
use worker::Workers;

use crate::arguments::Serve;
use crate::flags::GlobalFlags;
use crate::runner::Runner;
use crate::status::{Halt, Status};

const USUAL_PORT: u16 = 8576;

macro_rules! files {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &files! {
    "index.html" "style.css" "icon.svg" "answers.js" "boards.js" "bush.js" "dom.js" "editors.js" "edits.js" "engine.js" "gallery.js"
    "graph.js" "heaps.js" "link.js" "main.js" "moves.js" "panels.js" "play.js" "sketch.js" "state.js"
};

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}

fn router(workers: Workers, address: SocketAddr) -> Router {
    let router = FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = if name == "index.html" { "/".to_owned() } else { format!("/{name}") };
        router.route(&path, get(move || async move { ([(CONTENT_TYPE, media_type(name))], text) }))
    });
    router
        .route("/engine", post(worker::ask))
        .with_state(Arc::new(workers))
        .layer(axum::middleware::from_fn_with_state(address, guard::check))
}

pub fn run(
    runner: &mut Runner,
    settings: &Serve,
    flags: &GlobalFlags,
    launcher: Vec<std::ffi::OsString>,
) -> Result<(), Halt> {
    let failed = |error: std::io::Error| {
        Halt::Failed(
            Status::BadInput,
            format!(
                "the server cannot run on {}: {error}",
                SocketAddr::new(settings.host, settings.port.unwrap_or(0))
            ),
        )
    };
    let listener = match settings.port {
        Some(port) => TcpListener::bind((settings.host, port)),
        None => TcpListener::bind((settings.host, USUAL_PORT))
            .or_else(|_| TcpListener::bind((settings.host, 0))),
    };
    let listener = listener
        .and_then(|listener| listener.set_nonblocking(true).map(|()| listener))
        .map_err(failed)?;
    let (address, workers) =
        (listener.local_addr().map_err(failed)?, Workers::new(flags, launcher).map_err(failed)?);
    let url = if address.ip().is_unspecified() {
        format!("http://localhost:{}/", address.port())
    } else {
        format!("http://{address}/")
    };
    runner.print(&url)?;
    eprintln!("Hollyhock is at that address until you press Ctrl-C.");
    if !settings.no_browser && open::that_detached(&url).is_err() {
        eprintln!("No browser could be started, so open the address in one yourself.");
    }
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    runtime
        .block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(listener)?, router(workers, address))
                .await
        })
        .map_err(failed)
}
