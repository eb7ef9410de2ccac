//! The floor's laptop: it passes bytes between two browsers, and reads none of them.

#[path = "../../../src/net/webtransport.rs"]
mod session;

use std::{
    net::Ipv4Addr,
    sync::Arc,
    time::{Duration, SystemTime},
};

use quinn::{Endpoint, ServerConfig, crypto::rustls::QuicServerConfig};
use rcgen::{CertificateParams, KeyPair, date_time_ymd};
use rustls::pki_types::PrivateKeyDer;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::Outcome;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn run() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(forward())
}

async fn forward() -> Outcome {
    let (mut params, pair) = (CertificateParams::new(["floor".to_owned()])?, KeyPair::generate()?);
    params.not_before = date_time_ymd(1970, 1, 1) + (SystemTime::UNIX_EPOCH.elapsed()? - DAY);
    params.not_after = params.not_before + 2 * DAY;
    let certificate = params.self_signed(&pair)?.der().clone();
    let hash = Sha256::digest(&certificate).to_vec();
    let secret = PrivateKeyDer::try_from(pair.serialize_der())?;
    #[allow(deprecated, reason = "the gateway uses the same")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let mut tls = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![certificate], secret)?;
    tls.alpn_protocols = vec![b"h3".to_vec()];
    let server = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    let endpoint = Endpoint::server(server, (Ipv4Addr::UNSPECIFIED, 0).into())?;
    println!("{}", json!({ "port": endpoint.local_addr()?.port(), "hash": hash }));

    let accept = async || -> Outcome<_> {
        let connection = endpoint.accept().await.ok_or("the endpoint has closed")?.await?;
        let (send, receive, upkeep) =
            session::accept(&connection).await.ok_or("no WebTransport")?;
        tokio::spawn(upkeep.hold());
        Ok((send, receive))
    };
    let (mut one, mut other) = (accept().await?, accept().await?);
    tokio::try_join!(
        tokio::io::copy(&mut one.1, &mut other.0),
        tokio::io::copy(&mut other.1, &mut one.0)
    )?;
    Ok(())
}
