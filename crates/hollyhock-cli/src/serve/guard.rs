//! Keeping other sites away from the server, and everything but the page's own files out of the page.

use std::net::{IpAddr, SocketAddr};

use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::uri::Authority;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Whether a `Host` header names this server. Another site can point a name of its own at this
/// machine, but that name cannot be `localhost` or an address. Any port will do, so that a tunnel works.
fn is_own(host: &str, server: SocketAddr) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let address = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
    authority.host().eq_ignore_ascii_case("localhost")
        || address
            .is_ok_and(|it| it.is_loopback() || it == server.ip() || server.ip().is_unspecified())
}

/// Why a request with these headers is refused, if it is.
pub fn objection(headers: &HeaderMap, server: SocketAddr) -> Option<&'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let Some(host) = host.filter(|host| is_own(host, server)) else {
        return Some("This server answers only to its own address, and the Host is another.\n");
    };
    let is_foreign = |origin: &HeaderValue| *origin != format!("http://{host}");
    let has_foreign_origin = headers.get_all(header::ORIGIN).iter().any(is_foreign);
    has_foreign_origin
        .then_some("This server answers only its own page, and the Origin is another.\n")
}

/// Adds the headers that every response has.
pub fn protect(headers: &mut HeaderMap) {
    let added = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    headers.extend(added.map(|(name, value)| (name, HeaderValue::from_static(value))));
}
