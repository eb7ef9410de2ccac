//! The port that faces strangers. It keeps nothing for anyone who lacks the link.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::{io, sync::Arc, time::Instant};

use dimpl::DtlsCertificate;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::checks::{self, CallerId};
use super::connection::{self, Stream};
use super::data_channel::{Broken, DataChannel};
use super::socket::{Packet, READ_BYTES, Socket};
use crate::base::limits::{BROWSER_ADDRESSES, BROWSER_PACKET_BYTES, BROWSER_PACKETS};

/// Dropping it ends every connection, and frees the port.
pub struct Listener {
    socket: Arc<Socket>,
    /// At a relay QUIC reads the socket, and hands these on.
    diverted: Option<mpsc::Receiver<Packet>>,
    buffer: Vec<u8>,
    unsorted: VecDeque<Packet>,
    certificate: DtlsCertificate,
    password: String,
    callers: HashMap<CallerId, Caller>,
    /// Whose packets come from each address.
    owners: HashMap<SocketAddr, CallerId>,
    tasks: JoinSet<Result<(), Broken>>,
}

struct Caller {
    /// Where its first check came from.
    host: IpAddr,
    packets: mpsc::Sender<Packet>,
    /// Where its checks have come from, the latest last.
    addresses: VecDeque<SocketAddr>,
}

impl Listener {
    /// Must be called inside the runtime.
    pub fn new(
        socket: UdpSocket,
        certificate: DtlsCertificate,
        diverted: Option<mpsc::Receiver<Packet>>,
    ) -> io::Result<Self> {
        Ok(Self {
            diverted,
            socket: Arc::new(Socket::new(socket)?),
            buffer: vec![0; READ_BYTES],
            unsorted: VecDeque::new(),
            password: checks::password(&certificate.certificate),
            certificate,
            callers: HashMap::new(),
            owners: HashMap::new(),
            tasks: JoinSet::new(),
        })
    }

    /// Waits for a new browser. Its handshake has only begun, so its stream may never open. Packets
    /// reach the browsers that came before only while this is awaited. Safe to cancel.
    pub async fn accept(&mut self) -> (IpAddr, Stream) {
        loop {
            while let Some(packet) = self.unsorted.pop_front() {
                let from = packet.path.remote.ip();
                if let Some(stream) = self.sort(packet) {
                    return (from, stream);
                }
            }
            match &mut self.diverted {
                None => self.unsorted = self.socket.receive(&mut self.buffer).await.into(),
                Some(diverted) => match diverted.recv().await {
                    Some(packet) => self.unsorted.push_back(packet),
                    None => std::future::pending().await,
                },
            }
        }
    }

    /// Returns a stream if the packet is the first of a new browser.
    fn sort(&mut self, packet: Packet) -> Option<Stream> {
        let from = packet.path.remote;
        if packet.bytes.len() > BROWSER_PACKET_BYTES {
            return None;
        }
        if !checks::is_check(&packet.bytes) {
            let caller = self.callers.get(self.owners.get(&from)?)?;
            // What a busy connection has no room for is lost, as it would be on the way.
            let _ = caller.packets.try_send(packet);
            return None;
        }
        let check = checks::read(&packet.bytes, from, &self.password)?;
        let host = self.callers.get(&check.caller).map(|caller| caller.host);
        // Anyone has a relay's password. So there a caller keeps to one host, which its handshake
        // proves, and can't have another sent its traffic or charged for it.
        let is_relay = self.diverted.is_some();
        if is_relay && host.is_some_and(|host| host != from.ip()) {
            return None;
        }
        self.socket.send(packet.path, &check.answer);
        let stream = host.is_none().then(|| self.start(check.caller, from.ip()));
        self.route(from, check.caller);
        stream
    }

    fn start(&mut self, id: CallerId, host: IpAddr) -> Stream {
        while self.tasks.try_join_next().is_some() {}
        // Once a good part of the callers has gone, so that a flood does not pay for a sweep each time.
        if 4 * self.tasks.len() <= 3 * self.callers.len() {
            self.callers.retain(|_, caller| !caller.packets.is_closed());
            self.owners.retain(|_, owner| self.callers.contains_key(owner));
        }

        let certificate = self.certificate.clone();
        let open = || DataChannel::listen(certificate, Instant::now());
        let (packets, incoming) = mpsc::channel(BROWSER_PACKETS);
        self.callers.insert(id, Caller { host, packets, addresses: VecDeque::new() });
        connection::drive(open, &self.socket, None, incoming, &mut self.tasks)
    }

    /// Gives the packets from `address` to this caller, unless they are another's. Anyone can send a
    /// check in a browser's name, and a browser's next connection comes from a new port.
    fn route(&mut self, address: SocketAddr, id: CallerId) {
        let owner = self.owners.get(&address).and_then(|owner| self.callers.get(owner));
        if owner.is_some_and(|owner| !owner.packets.is_closed()) {
            return;
        }
        let Some(caller) = self.callers.get_mut(&id) else { return };
        self.owners.insert(address, id);
        caller.addresses.retain(|&known| known != address);
        caller.addresses.push_back(address);
        if caller.addresses.len() > BROWSER_ADDRESSES
            && let Some(oldest) = caller.addresses.pop_front()
            && self.owners.get(&oldest) == Some(&id)
        {
            self.owners.remove(&oldest);
        }
    }
}
