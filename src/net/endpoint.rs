//! The one UDP socket on which a node both listens and dials.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::{sync::Arc, time::Duration};

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{AckFrequencyConfig, AsyncUdpSocket, Endpoint, EndpointConfig};
use quinn::{Runtime, TokioRuntime, TransportConfig};
use quinn_proto::RandomConnectionIdGenerator;
use ring::hmac;
use socket2::{Domain, SockRef, Socket, Type};
use tokio::sync::mpsc;

use super::webrtc::{Listener, SharedPort};
use super::{Certificate, NetError, interfaces, tls};
use crate::base::limits::UNACKNOWLEDGED_PACKETS;
use crate::base::limits::{IDLE_TIMEOUT, KEEP_ALIVE, PENDING_HANDSHAKES, STREAM_WINDOW};

/// What a relay asks the system to hold for it while it is busy: a packet from each visitor.
const RELAY_BUFFER_BYTES: usize = 8 * 1024 * 1024;
/// Packets of browsers that wait for a relay's listener.
const DIVERTED_PACKETS: usize = 1024;

pub fn bind(
    configs: (QuicClientConfig, QuicServerConfig),
    interface: Option<&str>,
    port: u16,
) -> Result<Endpoint, NetError> {
    let socket = TokioRuntime.wrap_udp_socket(socket(interface, port)?)?;
    open(configs, EndpointConfig::default(), socket)
}

/// A relay's endpoint, and the listener for browsers that shares its port.
pub fn bind_relay(
    certificate: &Certificate,
    interface: Option<&str>,
    port: u16,
) -> Result<(Endpoint, Listener), NetError> {
    let socket = socket(interface, port)?;
    let _ = SockRef::from(&socket).set_recv_buffer_size(RELAY_BUFFER_BYTES);
    let (browsers, diverted) = mpsc::channel(DIVERTED_PACKETS);
    let listener = Listener::new(socket.try_clone()?, certificate.for_dtls(), Some(diverted))?;
    let socket = Arc::new(SharedPort { socket: TokioRuntime.wrap_udp_socket(socket)?, browsers });
    // With the same key after a crash, it can tell each visitor at once that its connection is gone.
    let reset_key = hmac::Key::new(hmac::HMAC_SHA256, &certificate.derive("fairroll relay reset"));
    let mut config = EndpointConfig::new(Arc::new(reset_key));
    // The bit that QUIC may otherwise leave unset is the one that tells it from WebRTC.
    config.grease_quic_bit(false).min_reset_interval(Duration::from_micros(200));
    let identity = certificate.identity();
    Ok((open(tls::configs(identity.key(), &identity), config, socket)?, listener))
}

fn open(
    (client, server): (QuicClientConfig, QuicServerConfig),
    mut config: EndpointConfig,
    socket: Arc<dyn AsyncUdpSocket>,
) -> Result<Endpoint, NetError> {
    let mut server = quinn::ServerConfig::with_crypto(Arc::new(server));
    server
        .transport_config(Arc::new(transport(1)))
        .max_incoming(2 * PENDING_HANDSHAKES)
        .incoming_buffer_size(8 * 1024);
    // The default ids have only 24 random bits. A dialler that is sent back to prove its address
    // could get the id of a live connection, which would then swallow all its packets.
    config.cid_generator(|| Box::new(RandomConnectionIdGenerator::new(8)));
    let runtime = Arc::new(TokioRuntime);
    let mut endpoint = Endpoint::new_with_abstract_socket(config, Some(server), socket, runtime)?;
    let mut client = quinn::ClientConfig::new(Arc::new(client));
    client.transport_config(Arc::new(transport(0)));
    endpoint.set_default_client_config(client);
    Ok(endpoint)
}

/// `streams` is how many the other end may open.
fn transport(streams: u8) -> TransportConfig {
    let mut acknowledgements = AckFrequencyConfig::default();
    acknowledgements.ack_eliciting_threshold(UNACKNOWLEDGED_PACKETS.into());
    let mut transport = TransportConfig::default();
    transport
        .ack_frequency_config(Some(acknowledgements))
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(STREAM_WINDOW.into())
        .receive_window(STREAM_WINDOW.into())
        .send_window(STREAM_WINDOW.into())
        .keep_alive_interval(Some(KEEP_ALIVE))
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        // The default waits a second before it repeats a lost first packet.
        .initial_rtt(Duration::from_millis(100))
        // Datagrams stay at 1,200 bytes, which fit any tunnel. Most messages are far smaller.
        .mtu_discovery_config(None);
    transport
}

/// A socket for both IP versions, or for IPv4 on a machine that has no IPv6.
pub fn socket(interface: Option<&str>, port: u16) -> Result<UdpSocket, NetError> {
    interfaces::check(interface)?;
    let in_use = |error: &io::Error| error.kind() == io::ErrorKind::AddrInUse;
    let bound = match family_socket(interface, port, true) {
        Err(error) if !in_use(&error) => family_socket(interface, port, false),
        bound => bound,
    };
    bound.map_err(|error| if in_use(&error) { NetError::PortInUse(port) } else { error.into() })
}

fn family_socket(interface: Option<&str>, port: u16, ipv6: bool) -> io::Result<UdpSocket> {
    let socket = Socket::new(if ipv6 { Domain::IPV6 } else { Domain::IPV4 }, Type::DGRAM, None)?;
    if ipv6 {
        socket.set_only_v6(false)?;
    }
    let ip = match interface {
        Some(name) => interfaces::confine(&socket, name, ipv6)?,
        None => interfaces::wildcard(ipv6),
    };
    socket.bind(&SocketAddr::new(ip, port).into())?;
    Ok(socket.into())
}
