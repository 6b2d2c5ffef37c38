use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::{Context, Result};
use damier_rules::Rules;
use damier_server::Host;
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8010", help = say!("serve-listen"))]
    listen: SocketAddr,
    #[arg(long, value_name = "house|fmjd", default_value_t, value_parser = damier_coach::read_rules)]
    #[arg(help = say!("serve-rules"))]
    rules: Rules,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<ExitCode> {
    let listener = TcpListener::bind(args.listen)
        .await
        .with_context(|| say!("serve-cannot-listen", address = args.listen.to_string()))?;
    println!("{}", say!("serve-ready", url = format!("http://{}", listener.local_addr()?)));
    axum::serve(listener, damier_server::router(Host { rules: args.rules, share_url: None }))
        .await?;
    Ok(ExitCode::SUCCESS)
}
