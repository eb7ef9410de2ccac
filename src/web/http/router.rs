//! Answers HTTP: the page's files and its WebSocket, to the page's own site alone.

use std::{net::IpAddr, str::FromStr};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::sync::mpsc;

use super::{assets, listen::ConnectionSlot, socket};
use crate::base::limits::PAGE_MESSAGE_BYTES;
use crate::base::words::Language;
use crate::web::server::TabEvent;

/// Nothing runs, loads or is sent but the node's own, and no text can become markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; connect-src 'self'";

const HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-cache"),
];

/// Where a reverse proxy serves the page: `https://HOST[:PORT][/PATH]`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicUrl {
    host: String,
    /// As a browser writes it in `Origin`.
    origin: String,
    /// It ends in a slash, because the page names its files relative to it.
    path: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write the proxy's address as https://HOST, with a port and a path if it has them")]
pub struct NotAPublicUrl;

impl FromStr for PublicUrl {
    type Err = NotAPublicUrl;

    fn from_str(typed: &str) -> Result<Self, NotAPublicUrl> {
        let uri: Uri = typed.parse().map_err(|_| NotAPublicUrl)?;
        let host = uri.host().ok_or(NotAPublicUrl)?.to_ascii_lowercase();
        if uri.scheme_str() != Some("https") || typed.contains(['?', '#', '@']) {
            return Err(NotAPublicUrl);
        }
        let origin = match uri.port_u16() {
            None | Some(443) => format!("https://{host}"),
            Some(port) => format!("https://{host}:{port}"),
        };
        Ok(Self { host, origin, path: format!("{}/", uri.path().trim_end_matches('/')) })
    }
}

impl PublicUrl {
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn page(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

/// What every listener serves.
#[derive(Clone)]
pub struct RouterConfig {
    pub to_server: mpsc::Sender<TabEvent>,
    pub public: Option<PublicUrl>,
    /// What phones on the network call this machine.
    pub own_name: String,
}

/// This machine's name in mDNS, such as `anns-laptop.local`.
pub fn own_name() -> String {
    let name = gethostname::gethostname().to_string_lossy().to_ascii_lowercase();
    format!("{}.local", name.split('.').next().unwrap_or_default())
}

/// A listener's site, and the address that it is bound to.
#[derive(Clone)]
struct RouterState {
    site: RouterConfig,
    address: IpAddr,
}

impl RouterState {
    /// Any other name could be a stranger's, pointed at this machine to get round the browser's
    /// same-origin rule. The port is free, so that a tunnel can forward another.
    fn is_own_host(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().to_ascii_lowercase();
        name.trim_matches(['[', ']']).parse() == Ok(self.address)
            || (name == "localhost" && self.address.is_loopback())
            || name == self.site.own_name
            || self.site.public.as_ref().is_some_and(|public| public.host == name)
    }

    /// The policy names the page's socket, because Safari 15 does not count it as `'self'`.
    fn policy(&self, headers: &HeaderMap) -> HeaderValue {
        let mut policy = POLICY.to_owned();
        let host = header_text(headers, header::HOST).unwrap_or_default();
        // A policy has no way to name an IPv6 address.
        if self.is_own_host(host) && !host.contains(['[', '@']) {
            policy += &format!(" ws://{host}");
        }
        if let Some(public) = &self.site.public
            && !public.host.starts_with('[')
        {
            policy += &public.origin.replacen("https", " wss", 1);
        }
        HeaderValue::try_from(policy).unwrap_or(HeaderValue::from_static(POLICY))
    }

    fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        match &self.site.public {
            Some(public) if origin == public.origin => true,
            // Over plain HTTP, anyone on the way could be serving the proxy's name.
            Some(public) if host.starts_with(&public.host) => false,
            _ => origin.strip_prefix("http://") == Some(host),
        }
    }

    fn admits(&self, headers: &HeaderMap) -> bool {
        let host = header_text(headers, header::HOST).unwrap_or_default();
        let is_from_own_page = match header_text(headers, header::ORIGIN) {
            Some(origin) => self.is_own_origin(origin, host),
            // A browser names the origin of every WebSocket, but not of a plain request.
            None => !headers.contains_key(header::UPGRADE),
        };
        self.is_own_host(host) && is_from_own_page
    }
}

pub fn new(site: RouterConfig, address: IpAddr) -> Router {
    let local = RouterState { site, address };
    Router::new()
        .route("/socket", get(upgrade))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(local.clone(), guard))
        .with_state(local)
}

async fn guard(State(local): State<RouterState>, request: Request, next: Next) -> Response {
    let policy = local.policy(request.headers());
    let mut response = if local.admits(request.headers()) {
        next.run(request).await
    } else {
        let why = "Fairroll answers only at the addresses that it prints. \
            Behind a reverse proxy, start it with --public-url.\n";
        (StatusCode::FORBIDDEN, why).into_response()
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    // An idle connection would hold a slot under the limit. An upgrade has set its own value.
    headers.entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    response
}

/// The query names the language that the reader has chosen. Failing that, it is the browser's.
async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let listed = |name| header_text(&headers, name).unwrap_or_default().split(',');
    let tags = uri.query().into_iter().chain(listed(header::ACCEPT_LANGUAGE));
    let Some(asset) = assets::find(uri.path(), Language::best(tags)) else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    let content_type = [(header::CONTENT_TYPE, asset.media_type)];
    if listed(header::ACCEPT_ENCODING).any(|encoding| encoding.trim() == "deflate") {
        let encoding = [(header::CONTENT_ENCODING, "deflate")];
        (content_type, encoding, assets::deflate(&asset.text)).into_response()
    } else {
        (content_type, asset.text).into_response()
    }
}

/// A header that is there and is not text reads as empty, so that it can't pass for an absent one.
fn header_text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

async fn upgrade(
    State(local): State<RouterState>,
    Extension(slot): Extension<ConnectionSlot>,
    request: WebSocketUpgrade,
) -> Response {
    request
        .read_buffer_size(PAGE_MESSAGE_BYTES)
        .max_frame_size(PAGE_MESSAGE_BYTES)
        .max_message_size(PAGE_MESSAGE_BYTES)
        .on_upgrade(|stream| socket::run(stream, local.site.to_server, slot))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_is_written_as_a_browser_would() {
        let page = |typed: &str| typed.parse::<PublicUrl>().map(|url| url.page());
        assert_eq!(page("https://Games.Example:443").unwrap(), "https://games.example/");
        assert_eq!(page("https://a.example:8443/ludo").unwrap(), "https://a.example:8443/ludo/");
        for bad in ["a.example", "http://a.example", "https://a.example/#x", "https://u@a.example"]
        {
            assert_eq!(page(bad), Err(NotAPublicUrl), "{bad}");
        }
    }
}
