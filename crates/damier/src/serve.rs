use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::pin::pin;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use axum::http::Uri;
use clap::ValueEnum;
use clap::builder::BoolishValueParser;
use damier_rooms::Rooms;
use damier_rules::Rules;
use damier_server::{Founders, Settings};
use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::database_flag::DatabaseFlag;
use crate::tables_flag::TablesFlag;

/// After a restart every client reconnects at once.
const BACKLOG: u32 = 4096;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, env = variable("DAMIER_LISTEN"), value_name = "ADDRESS", default_value = "127.0.0.1:8010")]
    #[arg(value_parser = read_address, help = say!("serve-listen"))]
    listen: SocketAddr,
    #[arg(long, env = variable("DAMIER_LAN"), value_parser = BoolishValueParser::new())]
    #[arg(help = say!("serve-lan"))]
    lan: bool,
    #[arg(long, help = say!("serve-open"))]
    open: bool,
    #[arg(long, env = variable("DAMIER_PUBLIC_URL"), value_name = "URL", value_parser = read_origin)]
    #[arg(help = say!("serve-public-url"))]
    public_url: Option<String>,
    #[command(flatten)]
    database: DatabaseFlag,
    #[arg(long, env = variable("DAMIER_RULES"), value_name = "house|fmjd", default_value_t)]
    #[arg(value_parser = damier_coach::read_rules, help = say!("serve-rules"))]
    rules: Rules,
    #[command(flatten)]
    tables: TablesFlag,
    #[arg(long, env = variable("DAMIER_CHAT"), value_name = "on|off", default_value = "on", help = say!("serve-chat"))]
    chat: Switch,
    #[arg(long, env = variable("DAMIER_NEW_CLUBS"), value_name = "anyone|host", help = say!("serve-new-clubs"))]
    new_clubs: Option<NewClubs>,
    #[arg(long, env = variable("DAMIER_RATE_LIMIT"), value_name = "on|off", default_value = "on", help = say!("serve-rate-limit"))]
    rate_limit: Switch,
    #[arg(long, env = variable("DAMIER_TRUSTED_PROXY"), value_name = "ADDRESS", value_delimiter = ',')]
    #[arg(value_parser = read_network, help = say!("serve-trusted-proxy"))]
    trusted_proxy: Vec<IpNet>,
    #[arg(long, env = variable("DAMIER_METRICS"), value_name = "ADDRESS")]
    #[arg(value_parser = read_address, help = say!("serve-metrics"))]
    metrics: Option<SocketAddr>,
    #[arg(long, env = variable("DAMIER_LOG_FORMAT"), value_name = "text|json", default_value = "text", help = say!("serve-log-format"))]
    log_format: LogFormat,
    #[arg(long, env = variable("DAMIER_LOG_LEVEL"), value_name = "LEVEL", default_value = "info")]
    #[arg(help = say!("serve-log-level"))]
    log_level: Level,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
enum NewClubs {
    Anyone,
    Host,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<ExitCode> {
    start_logs(args.log_format, args.log_level);
    // Each socket is a file, and the usual allowance is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let mut stop = pin!(stop_signal()?);

    let founders = founders(&args);
    let mut address = args.listen;
    if args.lan && address.ip().is_loopback() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let listener = listen(address, "--listen")?;
    let metrics = args.metrics.map(|address| listen(address, "--metrics")).transpose()?;
    let database = args.database.read()?;
    let rooms = tokio::select! {
        rooms = Rooms::open(&database) => rooms.with_context(|| database.to_string())?,
        // An upgrade can take long, and the next start goes on with it.
        () = &mut stop => return Ok(ExitCode::SUCCESS),
    };

    let (own_url, network_url) = urls(listener.local_addr()?);
    let share_url = args.public_url.or(network_url);
    let ready = say!("serve-ready", url = &own_url);
    let sharing = match &share_url {
        Some(url) => say!("serve-share", url = url.as_str()),
        None if address.ip().is_loopback() => say!("serve-private"),
        None => say!("serve-no-network"),
    };
    let mut greeting = format!("{ready}\n{sharing}\n");
    if let Some(metrics) = metrics {
        let url = format!("{}/metrics", urls(metrics.local_addr()?).0);
        greeting += &format!("{}\n", say!("serve-metrics-ready", url = url));
        tokio::spawn(damier_server::serve_metrics(metrics));
    }
    if !damier_web::has_module() {
        greeting += &format!("{}\n", say!("serve-without-module"));
    }
    // One write: a script may close the pipe as soon as it has read the first line.
    io::stdout().write_all(greeting.as_bytes())?;
    tracing::info!(%database, version = env!("CARGO_PKG_VERSION"), "serving");
    if args.open
        && let Err(error) = open::that_detached(&own_url)
    {
        tracing::warn!(%error, "cannot open a browser");
    }

    let settings = Settings {
        rules: args.rules,
        share_url,
        chat: args.chat == Switch::On,
        founders,
        rate_limit: args.rate_limit == Switch::On,
        trusted_proxies: args.trusted_proxy,
        tables: args.tables.build_in_background(args.rules)?,
    };
    let failure = rooms.failure();
    let mut exit = ExitCode::SUCCESS;
    let stop = async {
        tokio::select! {
            () = stop => {}
            // The store has logged the cause, and what to do.
            _ = failure => exit = ExitCode::FAILURE,
        }
    };
    damier_server::serve(listener, rooms, settings, stop).await;
    Ok(exit)
}

fn founders(args: &Args) -> Founders {
    let is_local = args.public_url.is_none() && (args.lan || args.listen.ip().is_loopback());
    match args.new_clubs {
        Some(NewClubs::Anyone) => Founders::Anyone,
        None if is_local => Founders::Direct,
        Some(NewClubs::Host) | None => Founders::Host,
    }
}

fn start_logs(format: LogFormat, level: Level) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // Below warnings, libraries log whole messages, and those hold tokens.
    let filter = Targets::new().with_default(level.min(Level::WARN)).with_target("damier", level);
    tracing_subscriber::registry().with(lines).with(filter).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let named = address.to_string();
    bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(say!("serve-port-in-use", address = named, flag = flag)),
        _ => anyhow!(error).context(say!("serve-cannot-listen", address = named)),
    })
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// The address to open on this machine, and the one for the rest of the network, if any.
fn urls(bound: SocketAddr) -> (String, Option<String>) {
    let url = |ip| format!("http://{}", SocketAddr::new(ip, bound.port()));
    let (own, network) = match bound.ip() {
        any if any.is_unspecified() => {
            (Ipv4Addr::LOCALHOST.into(), local_ip_address::local_ip().ok())
        }
        one => (one, Some(one)),
    };
    (url(own), network.filter(|ip| !ip.is_loopback()).map(url))
}

/// A variable that is set but empty counts as unset, as `.env` files leave them so.
pub fn variable(name: &'static str) -> Option<&'static str> {
    std::env::var_os(name).is_none_or(|value| !value.is_empty()).then_some(name)
}

fn read_address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| say!("serve-bad-address"))
}

/// Spelt as a browser spells an origin, since the two are compared.
pub fn read_origin(text: &str) -> Result<String, String> {
    let origin = text.to_ascii_lowercase().parse().ok().and_then(|url: Uri| {
        let (scheme, authority) = (url.scheme_str()?, url.authority()?.as_str());
        let usual_port = [("http", ":80"), ("https", ":443")].into_iter().find(|at| at.0 == scheme);
        let host = authority.strip_suffix(usual_port?.1).unwrap_or(authority);
        let bare = url.path_and_query().is_none_or(|rest| rest == "/") && !host.contains('@');
        (bare && !host.is_empty()).then(|| format!("{scheme}://{host}"))
    });
    origin.ok_or_else(|| say!("serve-bad-public-url"))
}

fn read_network(text: &str) -> Result<IpNet, String> {
    let network = text.trim().parse().ok();
    let single = || text.trim().parse::<std::net::IpAddr>().ok().map(IpNet::from);
    network.or_else(single).ok_or_else(|| say!("serve-bad-proxy"))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn a_server_that_is_more_than_local_leaves_new_clubs_to_its_host() {
        for (flags, expected) in [
            ("", Founders::Direct),
            ("--lan", Founders::Direct),
            ("--lan --new-clubs host", Founders::Host),
            ("--lan --public-url https://example.org", Founders::Host),
            ("--listen 0.0.0.0:8010", Founders::Host),
            ("--public-url https://example.org --new-clubs anyone", Founders::Anyone),
        ] {
            let cli =
                crate::Cli::parse_from(["damier"].into_iter().chain(flags.split_whitespace()));
            assert_eq!(founders(&cli.serve), expected, "{flags}");
        }
    }
}
