//! Accepts connections, and closes them in good order when asked to stop.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use damier_rooms::Hub;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{interval, timeout};
use tower::ServiceExt;

use crate::client::Peer;
use crate::error::ApiError;
use crate::limits::Limits;
use crate::monitoring::METRICS;
use crate::{App, Settings, guard, router};

/// For a request's head, and so for an idle connection. Longer than a proxy's usual minute.
const HEAD_TIME: Duration = Duration::from_secs(65);
const MAX_HEAD_BYTES: usize = 32 * 1024;
const STOP_TIME: Duration = Duration::from_secs(5);
const REFUSAL_TIME: Duration = Duration::from_secs(1);

/// Serves until `stop` completes, then finishes the requests under way and closes the hub.
pub async fn serve(
    mut listener: TcpListener,
    hub: Hub,
    settings: Settings,
    stop: impl Future<Output = ()>,
) {
    let limits = Limits::new(settings.rate_limit);
    let (stopping, open) = Default::default();
    let app = Arc::new(App { settings, hub, limits, stopping, open });
    let router = router(&app);
    let (mut stop, mut tidying) = (pin!(stop), interval(Duration::from_secs(5)));
    loop {
        tokio::select! {
            // Axum's accept waits out errors, such as having no file descriptor left.
            (stream, address) = axum::serve::Listener::accept(&mut listener) => {
                app.open.spawn(converse(app.clone(), router.clone(), stream, Peer(address.ip())));
            }
            _ = tidying.tick() => {
                app.limits.tidy();
                METRICS.run_upkeep();
            }
            () = &mut stop => break,
        }
    }
    tracing::info!("stopping");
    drop(listener);
    app.stopping.cancel();
    app.open.close();
    let _ = timeout(STOP_TIME, app.open.wait()).await;
    let _ = timeout(STOP_TIME, app.hub.close()).await;
}

async fn converse(app: Arc<App>, router: Router, stream: TcpStream, peer: Peer) {
    // A proxy's connections carry everyone's requests.
    let counted = !peer.is_among(&app.settings.trusted_proxies);
    let _place = match counted.then(|| app.limits.connections.take(peer.into())).transpose() {
        Ok(place) => place,
        Err(refusal) => return turn_away(stream, refusal).await,
    };
    let _ = stream.set_nodelay(true);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

async fn turn_away(stream: TcpStream, refusal: ApiError) {
    let service = service_fn(|_| async {
        Ok::<_, std::convert::Infallible>(guard::protect(refusal.clone().into_response()).await)
    });
    let once =
        http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
    let _ = timeout(REFUSAL_TIME, once).await;
}
