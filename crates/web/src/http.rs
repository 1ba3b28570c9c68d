//! One HTTP connection: a file of the page, or the upgrade to a WebSocket.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use http_body_util::Full;
use hyper::{
    Method, Request, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderValue},
    http::uri::Authority,
    server::conn::http1,
    service::service_fn,
};
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;
use hyper_util::rt::TokioIo;
use tokio::{net::TcpStream, time::timeout};
use wuzi_server::internals::Relay;

use crate::{files::FILES, permits::Permit, protocol::MAX_INPUT_BYTES, session};

type Response = hyper::Response<Full<Bytes>>;

/// For a request to arrive and its answer to be read.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 16 << 10;
const SOCKET_PATH: &str = "/socket";

pub async fn serve(stream: TcpStream, peer: SocketAddr, permit: Permit, relay: Relay) {
    stream.set_nodelay(true).ok();
    let permit = Arc::new(permit);
    let service = service_fn(|request| {
        let response = respond(request, peer, &permit, &relay);
        async { Ok::<_, Infallible>(response) }
    });
    let mut builder = http1::Builder::new();
    let connection = builder.max_buf_size(MAX_HEADER_BYTES).serve_connection(TokioIo::new(stream), service);
    timeout(REQUEST_TIMEOUT, connection.with_upgrades()).await.ok();
}

/// Whether no site on the internet can have this name. Any other could be pointed at this machine by its owner, whose
/// page would then count as this one.
fn is_local_name(host: &Authority) -> bool {
    let name = host.host().to_ascii_lowercase();
    let label = name.strip_suffix(".local").unwrap_or(&name);
    let is_label = !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let is_plain = host.as_str().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:[]".contains(&byte));
    is_plain && (is_label || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok())
}

fn respond(request: Request<Incoming>, peer: SocketAddr, permit: &Arc<Permit>, relay: &Relay) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let Some(host) = host.filter(is_local_name) else {
        return refusal(
            StatusCode::FORBIDDEN,
            "Open the lobby by the address that its host shows.\n请用房主显示的地址打开大厅。",
        );
    };
    match (request.method(), request.uri().path()) {
        (&Method::GET, SOCKET_PATH) => upgrade(request, &host, peer, permit.clone(), relay.clone()),
        (&Method::GET | &Method::HEAD, path) => match FILES.get(path) {
            Some(file) => file_response(file.media_type, file.bytes.clone(), Some(&host)),
            None => refusal(StatusCode::NOT_FOUND, "There is no such page."),
        },
        _ => refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served."),
    }
}

fn upgrade(
    request: Request<Incoming>,
    host: &Authority,
    peer: SocketAddr,
    permit: Arc<Permit>,
    relay: Relay,
) -> Response {
    let is_own_page = request.headers().get(header::ORIGIN).is_some_and(|origin| *origin == format!("http://{host}"));
    if !is_own_page {
        return refusal(StatusCode::FORBIDDEN, "Only the lobby's own page may connect.");
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(MAX_INPUT_BYTES)
        .max_frame_size(Some(MAX_INPUT_BYTES))
        .max_message_size(Some(MAX_INPUT_BYTES));
    let upgraded =
        hyper_tungstenite::is_upgrade_request(&request).then(|| hyper_tungstenite::upgrade(request, Some(config)));
    let Some(Ok((response, socket))) = upgraded else {
        return refusal(StatusCode::BAD_REQUEST, "This is a WebSocket.");
    };
    tokio::spawn(async move {
        if let Ok(socket) = socket.await {
            session::run(socket, peer, relay).await;
        }
        drop(permit);
    });
    response
}

fn refusal(status: StatusCode, reason: &'static str) -> Response {
    let mut response = file_response("text/plain; charset=utf-8", reason.into(), None);
    *response.status_mut() = status;
    response
}

fn file_response(media_type: &'static str, bytes: Bytes, host: Option<&Authority>) -> Response {
    // Older Safari does not count a WebSocket as 'self'.
    let socket = host.map_or("'none'".into(), |host| format!("'self' ws://{host}"));
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; connect-src {socket}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    );
    let mut response = Response::new(Full::new(bytes));
    let fixed = [
        (header::CONTENT_TYPE, media_type),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        // An idle connection would use up a place that a guest needs.
        (header::CONNECTION, "close"),
    ];
    response.headers_mut().extend(fixed.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
        .headers_mut()
        .insert(header::CONTENT_SECURITY_POLICY, policy.try_into().expect("a local name is plain ASCII"));
    response
}
