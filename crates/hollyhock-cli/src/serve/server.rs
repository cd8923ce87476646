//! Listening for connections, and choosing what answers each request.

use std::convert::Infallible;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::header::{ALLOW, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;

use super::guard;
use super::reply::{PLAIN_TEXT, Reply, whole};
use super::workers::Workers;
use crate::arguments::Serve;
use crate::flags::GlobalFlags;
use crate::runner::Runner;
use crate::status::{Halt, Status};

const USUAL_PORT: u16 = 8576;
/// How long to wait after a connection cannot be accepted, as when too many files are open.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

fn only_for(methods: &'static str) -> Reply {
    let mut reply = whole(StatusCode::METHOD_NOT_ALLOWED, PLAIN_TEXT, "");
    reply.headers_mut().insert(ALLOW, HeaderValue::from_static(methods));
    reply
}

async fn route(request: Request<Incoming>, workers: Arc<Workers>, address: SocketAddr) -> Reply {
    if let Some(objection) = guard::objection(request.headers(), address) {
        return whole(StatusCode::FORBIDDEN, PLAIN_TEXT, objection);
    }
    match (request.method(), request.uri().path()) {
        (&Method::POST, "/engine") => workers.answer(request.into_body()).await,
        (_, "/engine") => only_for("POST"),
        (method, path) => match hollyhock_web::file(path) {
            None => whole(StatusCode::NOT_FOUND, PLAIN_TEXT, ""),
            Some(_) if method != Method::GET && method != Method::HEAD => only_for("GET,HEAD"),
            Some((media_type, contents)) => whole(StatusCode::OK, media_type, contents),
        },
    }
}

async fn listen(listener: TcpListener, workers: Arc<Workers>) -> io::Result<()> {
    let (address, listener) =
        (listener.local_addr()?, tokio::net::TcpListener::from_std(listener)?);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_PAUSE).await;
            continue;
        };
        let workers = workers.clone();
        let service = service_fn(move |request| {
            let reply = route(request, workers.clone(), address);
            async move {
                let mut reply = reply.await;
                guard::protect(reply.headers_mut());
                Ok::<_, Infallible>(reply)
            }
        });
        // An error concerns only its own connection, whose client is gone, so nobody waits for it.
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

pub fn run(
    runner: &mut Runner,
    settings: &Serve,
    flags: &GlobalFlags,
    launcher: Vec<std::ffi::OsString>,
) -> Result<(), Halt> {
    let failed = |error: io::Error| {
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
    runtime.block_on(listen(listener, workers.into())).map_err(failed)
}
