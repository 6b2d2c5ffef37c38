//! Accepts connections, and closes them in good order when asked to stop.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use damier_clubs::Clubs;
use damier_rooms::Rooms;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{interval, timeout};
use tower::ServiceExt;

use crate::budget::{BUDGET_BYTES, Budget, Transfer};
use crate::client::Peer;
use crate::error::ApiError;
use crate::executor::Executor;
use crate::limits::Limits;
use crate::monitoring::METRICS;
use crate::paced_stream::PacedStream;
use crate::turns::Turns;
use crate::{App, Settings, allocator, guard, router};

/// For a request's head, and so for an idle connection. Longer than a proxy's usual minute.
const HEAD_TIME: Duration = Duration::from_secs(65);
const MAX_HEAD_BYTES: usize = 32 * 1024;
const TIDY_EVERY: Duration = Duration::from_secs(1);
/// Past this many rooms in memory, one that nobody watches stays only until the next tidying.
const MANY_ROOMS: usize = 500;
const STOP_TIME: Duration = Duration::from_secs(5);
const REFUSAL_TIME: Duration = Duration::from_secs(1);

/// Serves until `stop` completes, then finishes the requests under way and closes the rooms.
pub async fn serve(
    mut listener: TcpListener,
    rooms: Rooms,
    settings: Settings,
    stop: impl Future<Output = ()>,
) {
    allocator::return_large_blocks();
    let runtime_turns = Turns::new(1);
    let limits = Limits::new(settings.rate_limit);
    let budget = Budget::new(BUDGET_BYTES);
    let (stopping, open) = Default::default();
    let executor = Arc::new(Executor::new(settings.tables.clone()));
    let rooms = Arc::new(rooms);
    let clubs = Clubs::new(rooms.clone());
    let app =
        App { settings, rooms, clubs, executor, limits, budget, runtime_turns, stopping, open };
    let app = Arc::new(app);
    let tending = tokio::spawn(app.clubs.clone().tend_tournaments());
    let router = router(&app);
    let feeding = tokio::spawn(app.clubs.clone().tend_feeds());
    let (mut stop, mut tidying) = (pin!(stop), interval(TIDY_EVERY));
    loop {
        tokio::select! {
            // Axum's accept waits out errors, such as having no file descriptor left.
            (stream, address) = axum::serve::Listener::accept(&mut listener) => {
                app.open.spawn(converse(app.clone(), router.clone(), stream, Peer(address.ip())));
            }
            _ = tidying.tick() => tidy(&app),
            () = &mut stop => break,
        }
    }
    tracing::info!("stopping");
    drop(listener);
    feeding.abort();
    app.stopping.cancel();
    app.open.close();
    let _ = timeout(STOP_TIME, app.open.wait()).await;
    tending.abort();
    let _ = timeout(STOP_TIME, app.rooms.close()).await;
}

fn tidy(app: &App) {
    app.limits.tidy();
    // A client could otherwise fill the memory by reading thousands of long games.
    if app.settings.rate_limit && app.rooms.evict(Duration::MAX) > MANY_ROOMS {
        app.rooms.evict(TIDY_EVERY);
    }
    metrics::gauge!("damier_transfer_bytes").set(app.budget.held_bytes() as f64);
    METRICS.run_upkeep();
}

async fn converse(app: Arc<App>, router: Router, stream: TcpStream, peer: Peer) {
    // A proxy's connections carry everyone's requests.
    let counted = !peer.is_among(&app.settings.trusted_proxies);
    let _place = match counted.then(|| app.limits.connections.take(peer.into())).transpose() {
        Ok(place) => place,
        Err(refusal) => {
            if let Ok(_place) = app.limits.turned_away.take(peer.into()) {
                turn_away(stream, refusal).await;
            }
            return;
        }
    };
    let _ = stream.set_nodelay(true);
    // Otherwise the kernel holds up to 4 MB of each unread answer, outside the budget.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(32 * 1024);
    let sending = Transfer::new();
    let stream = PacedStream::new(stream, sending.pace.clone());
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(sending.clone());
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    let talk = sending.ended.run_until_cancelled(connection.as_mut());
    if app.stopping.run_until_cancelled(talk).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

async fn turn_away(stream: TcpStream, refusal: ApiError) {
    let service = service_fn(|_| async {
        Ok::<_, std::convert::Infallible>(guard::protect(refusal.clone().into_response()).await)
    });
    let once = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let _ = timeout(REFUSAL_TIME, once).await;
}
