//! A stand-in for a browser in tests: a real WebRTC client around an [`Uplink`].

use std::time::{Duration, Instant};
use std::{collections::VecDeque, sync::Arc};

use data_encoding::HEXLOWER;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::{sync::mpsc, task::JoinSet};

use super::webrtc::data_channel::{Broken, DataChannel};
use super::webrtc::socket::{Path, READ_BYTES, Socket};
use super::webrtc::{self, Stream, checks};
use super::{Certificate, endpoint, random, tests::LOOPBACK};
use crate::base::limits::BROWSER_PACKETS;
use crate::gateway::{GatewayLink, Uplink, UplinkEvent};

pub struct Phone {
    pub uplink: Uplink,
    pub call: Call,
    events: VecDeque<UplinkEvent>,
}

/// A browser's end of a data channel.
pub struct Call {
    pub stream: Stream,
    pub socket: Arc<Socket>,
    pub path: Path,
    _tasks: JoinSet<Result<(), Broken>>,
}

pub fn now() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}

/// A socket on loopback, and its way to the gateway.
pub fn socket(link: &GatewayLink) -> (Arc<Socket>, Path) {
    let socket = Socket::new(endpoint::socket(LOOPBACK, 0).unwrap()).unwrap();
    (Arc::new(socket), Path { remote: link.addresses[0], local: None })
}

/// The first packet of a new browser.
pub fn check(link: &GatewayLink) -> Vec<u8> {
    checks::request(&HEXLOWER.encode(&random::<8>()), &HEXLOWER.encode(&link.certificate))
}

impl Call {
    pub fn open(link: &GatewayLink) -> Self {
        let (socket, path) = socket(link);
        socket.send(path, &check(link));
        let mut tasks = JoinSet::new();
        let (sender, packets) = mpsc::channel(BROWSER_PACKETS);
        let reader = socket.clone();
        tasks.spawn(async move {
            let mut buffer = vec![0; READ_BYTES];
            loop {
                for packet in reader.receive(&mut buffer).await {
                    if !checks::is_check(&packet.bytes) {
                        let _ = sender.send(packet).await;
                    }
                }
            }
        });
        let channel = DataChannel::dial(Certificate::new().unwrap().for_dtls(), Instant::now());
        let stream = webrtc::drive(|| Some(channel), &socket, Some(path), packets, &mut tasks);
        Self { stream, socket, path, _tasks: tasks }
    }
}

impl Phone {
    pub fn dial(link: &GatewayLink, mut uplink: Uplink) -> Self {
        uplink.opened(link.certificate, now());
        Self { uplink, call: Call::open(link), events: VecDeque::new() }
    }

    /// Writes what the uplink has to say.
    pub async fn flush(&mut self) {
        for event in self.uplink.poll(now()) {
            match event {
                UplinkEvent::Write(bytes) => _ = self.call.stream.send.write_all(&bytes).await,
                event => self.events.push_back(event),
            }
        }
    }

    /// Ends the stream, as a browser does that leaves on purpose.
    pub async fn finish(&mut self) {
        self.call.stream.send.shutdown().await.unwrap();
    }

    /// The next event that is no write, unless the deadline comes first.
    pub async fn next_before(&mut self, deadline: Duration) -> Option<UplinkEvent> {
        loop {
            self.flush().await;
            if !self.events.is_empty() || now() >= deadline {
                return self.events.pop_front();
            }
            let wait =
                self.uplink.deadline().unwrap_or(deadline).min(deadline).saturating_sub(now());
            let Stream { connection, recv, .. } = &mut self.call.stream;
            let mut bytes = [0; 4096];
            match tokio::time::timeout(wait, recv.read(&mut bytes)).await {
                Ok(Ok(length @ 1..)) => self.uplink.receive(&bytes[..length], now()),
                Ok(_) => {
                    self.uplink.closed(connection.has_peer_finished());
                    connection.close();
                    self.flush().await;
                    return self.events.pop_front();
                }
                Err(_) => {}
            }
        }
    }

    pub async fn next(&mut self) -> UplinkEvent {
        self.next_before(now() + Duration::from_secs(60)).await.expect("it never happened")
    }
}
