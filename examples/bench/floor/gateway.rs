//! The floor's laptop: it passes bytes between two browsers, and adds its own link to each roll.
//! `tests/browser/site/floor.js` is the other end.

#[path = "../../../src/net/webrtc/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the floor only listens")]
mod webrtc;

use std::net::{Ipv4Addr, UdpSocket};
use std::{io::Write, iter};

use dimpl::DtlsCertificate;
use ed25519_dalek::{Signer, SigningKey};
use rcgen::{CertificateParams, KeyPair};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::mpsc;

use super::SIGNED_BYTES;
use crate::Outcome;

/// A message is one of these, and a signature.
const ACT: u8 = 1;
const LINK: u8 = 2;
const MESSAGE_BYTES: usize = 65;

pub fn run() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(forward())
}

async fn forward() -> Outcome {
    let pair = KeyPair::generate()?;
    let signed = CertificateParams::new(["floor".to_owned()])?.self_signed(&pair)?;
    let certificate = signed.der().to_vec();
    let hash = Sha256::digest(&certificate).to_vec();
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    println!("{}", json!({ "port": socket.local_addr()?.port(), "hash": hash }));
    let certificate = DtlsCertificate { certificate, private_key: pair.serialize_der() };
    let mut listener = webrtc::Listener::new(socket, certificate, None)?;

    let (sender, mut messages) = mpsc::unbounded_channel();
    let mut browsers = Vec::new();
    for from in 0..2 {
        let (_, webrtc::Stream { connection, send, mut recv }) = listener.accept().await;
        let sender = sender.clone();
        browsers.push(send);
        tokio::spawn(async move {
            let _open = connection;
            let mut message = [0; MESSAGE_BYTES];
            while recv.read_exact(&mut message).await.is_ok()
                && sender.send((from, message)).is_ok()
            {}
        });
    }
    tokio::spawn(async move {
        loop {
            listener.accept().await;
        }
    });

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
        for (_, message) in arrived {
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
