//! The floor's laptop: it passes bytes between two browsers, and adds its own link to each roll.
//! `tests/browser/site/floor.js` is the other end.

#[path = "../../../src/net/webtransport.rs"]
mod session;

use std::{
    io::Write,
    iter,
    net::Ipv4Addr,
    sync::Arc,
    time::{Duration, SystemTime},
};

use ed25519_dalek::{Signer, SigningKey};
use quinn::{Endpoint, ServerConfig, crypto::rustls::QuicServerConfig};
use rcgen::{CertificateParams, KeyPair, date_time_ymd};
use rustls::pki_types::PrivateKeyDer;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use super::SIGNED_BYTES;
use crate::Outcome;

/// A message is one of these, and a signature.
const ACT: u8 = 1;
const LINK: u8 = 2;
const MESSAGE_BYTES: usize = 65;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn run() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(forward())
}

async fn forward() -> Outcome {
    let mut params = CertificateParams::new(["floor".to_owned()])?;
    let pair = KeyPair::generate()?;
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
    let (sender, mut messages) = mpsc::unbounded_channel();
    let mut browsers = Vec::new();
    for from in 0..2 {
        let (send, mut receive) = accept().await?;
        let sender = sender.clone();
        browsers.push(send);
        tokio::spawn(async move {
            let mut message = [0; MESSAGE_BYTES];
            while receive.read_exact(&mut message).await.is_ok()
                && sender.send((from, message)).is_ok()
            {}
        });
    }

    let key = SigningKey::from_bytes(&[1; 32]);
    let claim = [0; SIGNED_BYTES];
    let sample = key.sign(&claim);
    let mut record = tempfile::tempfile_in("target")?;
    let mut links = 0;
    while let Some(first) = messages.recv().await {
        let arrived: Vec<_> =
            [first].into_iter().chain(iter::from_fn(|| messages.try_recv().ok())).collect();
        for (from, message) in &arrived {
            browsers[1 - from].write_all(message).await?;
        }
        tokio::task::yield_now().await;
        for (_, message) in arrived.into_iter().filter(|(_, message)| message[0] != 0) {
            key.verify_strict(&claim, &sample)?;
            links += usize::from(message[0] == LINK);
            let own =
                (message[0] == ACT).then(|| [&[LINK], &key.sign(&claim).to_bytes()[..]].concat());
            if own.is_some() || links % browsers.len() == 0 {
                record.write_all(&message)?;
                record.sync_data()?;
            }
            let Some(own) = own else { continue };
            for browser in &mut browsers {
                browser.write_all(&own).await?;
            }
            tokio::task::yield_now().await;
        }
    }
    Ok(())
}
