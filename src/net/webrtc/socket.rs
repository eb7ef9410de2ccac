//! A UDP socket that answers from the address that it was called at. A browser ignores any other,
//! and a computer often has several.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit, UdpSocketState};
use tokio::io::Interest;
use tokio::net::UdpSocket;

/// The system may join packets from one sender into one read, up to the length of a datagram.
pub const READ_BYTES: usize = 64 * 1024;

/// The two ends between which a packet went.
#[derive(Clone, Copy)]
pub struct Path {
    pub remote: SocketAddr,
    pub local: Option<IpAddr>,
}

pub struct Packet {
    pub path: Path,
    pub bytes: Vec<u8>,
}

pub struct Socket {
    socket: UdpSocket,
    state: UdpSocketState,
}

impl Socket {
    /// Must be called inside the runtime.
    pub fn new(socket: std::net::UdpSocket) -> io::Result<Self> {
        let state = UdpSocketState::new((&socket).into())?;
        Ok(Self { socket: UdpSocket::from_std(socket)?, state })
    }

    /// A packet that the system does not take at once counts as lost, and is repeated like any other.
    pub fn send(&self, path: Path, contents: &[u8]) {
        let transmit = Transmit {
            destination: path.remote,
            src_ip: path.local,
            contents,
            ecn: None,
            segment_size: None,
        };
        let _ = self.state.send((&self.socket).into(), &transmit);
    }

    /// The packets of one read. An error brings none.
    pub async fn receive(&self, buffer: &mut [u8]) -> Vec<Packet> {
        let mut facts = [RecvMeta::default()];
        let read =
            || self.state.recv((&self.socket).into(), &mut [IoSliceMut::new(buffer)], &mut facts);
        if let Err(error) = self.socket.async_io(Interest::READABLE, read).await {
            // A reset is how Windows says that a packet bounced. Any other error may come again at once.
            if error.kind() != io::ErrorKind::ConnectionReset {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            return Vec::new();
        }
        packets(buffer, &facts[0]).collect()
    }
}

/// The packets that one read has put into `buffer`.
pub fn packets(buffer: &[u8], read: &RecvMeta) -> impl Iterator<Item = Packet> {
    let path = Path { remote: read.addr, local: read.dst_ip };
    let packets = buffer[..read.len].chunks(read.stride.max(1));
    packets.map(move |bytes| Packet { path, bytes: bytes.to_vec() })
}
