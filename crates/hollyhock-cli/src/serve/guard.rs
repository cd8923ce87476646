//! Keeping other sites away from the server, and everything but the page's own files out of the page.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Another site can make a name of its own lead here, but it cannot be `localhost` or an address.
/// The port is free, so that a tunnel works.
fn is_own(host: &str, server: SocketAddr) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let address = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
    authority.host().eq_ignore_ascii_case("localhost")
        || address
            .is_ok_and(|it| it.is_loopback() || it == server.ip() || server.ip().is_unspecified())
}

pub async fn check(State(server): State<SocketAddr>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .filter(|host| is_own(host, server));
    let is_own_origin = |host: &str| {
        headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
    };
    let mut response = match host.map(is_own_origin) {
        Some(true) => next.run(request).await,
        Some(false) => (
            StatusCode::FORBIDDEN,
            "This server answers only its own page, and the Origin is another.\n",
        )
            .into_response(),
        None => (
            StatusCode::FORBIDDEN,
            "This server answers only to its own address, and the Host is another.\n",
        )
            .into_response(),
    };
    let added = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    response
        .headers_mut()
        .extend(added.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
