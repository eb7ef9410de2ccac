//! One UDP port for programs and browsers, which is all that a relay needs to be opened.

use std::io::{self, IoSliceMut};
use std::task::{Context, Poll, ready};
use std::{net::SocketAddr, pin::Pin, sync::Arc};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::sync::mpsc;

use super::socket::{Packet, packets};

/// QUIC's socket, which hands the packets of WebRTC to a [`super::Listener`].
#[derive(Debug)]
pub struct SharedPort {
    pub socket: Arc<dyn AsyncUdpSocket>,
    pub browsers: mpsc::Sender<Packet>,
}

/// STUN and DTLS begin with a smaller byte than QUIC does (RFC 9443).
fn is_for_browsers(datagram: &[u8]) -> bool {
    matches!(datagram, [..64, ..])
}

impl AsyncUdpSocket for SharedPort {
    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        reads: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(self.socket.poll_recv(context, buffers, reads))?;
        for (buffer, read) in buffers.iter().zip(reads).take(count) {
            if is_for_browsers(&buffer[..read.len]) {
                for packet in packets(buffer, read) {
                    // What the listener has no room for is lost, as it would be on the way.
                    let _ = self.browsers.try_send(packet);
                }
                read.len = 0;
            }
        }
        Poll::Ready(Ok(count))
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.socket.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.socket.try_send(transmit)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    fn max_transmit_segments(&self) -> usize {
        self.socket.max_transmit_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.socket.max_receive_segments()
    }

    fn may_fragment(&self) -> bool {
        self.socket.may_fragment()
    }
}
