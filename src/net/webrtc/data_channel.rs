//! One data channel: SCTP's stream 0, inside DTLS. It touches no socket and no clock.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use dimpl::{Dtls, DtlsCertificate, Output};
use sctp_proto::PayloadProtocolIdentifier::{Binary, String as Text};
use sctp_proto::{Association, AssociationHandle, DatagramEvent, Endpoint, Event, Payload};
use sctp_proto::{EndpointConfig, ServerConfig, TransportConfig};

use super::window::Window;
use crate::base::limits::{BROWSER_PACKET_BYTES, PIECE_BYTES, STREAM_WINDOW};

/// Both ends know the channel beforehand, so neither has to ask for it.
const STREAM_ID: u16 = 0;
/// With SCTP's and DTLS's headers, a packet stays under 1,200 bytes, which fit any tunnel.
const PAYLOAD_BYTES: u32 = 1_080;
/// SCTP would wait a second or three before it repeats a lost packet, and a roll would wait with it.
/// A browser may hold an acknowledgement back for 200 ms.
const FIRST_REPEAT: Duration = Duration::from_millis(300);
const SLOWEST_REPEAT: Duration = Duration::from_secs(1);
/// SCTP asks where its peer is, which inside DTLS means nothing.
const NOWHERE: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 5000);
const END: &[u8] = b"end";
const BEAT: &[u8] = b"beat";

/// Made once, since that tests every cipher. The browser shows no certificate: the greeting proves
/// who it is.
static DTLS: LazyLock<Option<Arc<dimpl::Config>>> = LazyLock::new(|| {
    let config = dimpl::Config::builder().require_client_certificate(false);
    config.flight_start_rto(FIRST_REPEAT).build().ok().map(Arc::new)
});

pub enum ChannelMessage {
    /// The next bytes of the stream.
    Piece(Vec<u8>),
    /// The sender leaves on purpose, and sends no more pieces.
    End,
    /// A page is slow to learn from its browser that the other end has gone, so it listens for these.
    Beat,
}

/// The other end has closed the channel or broken its rules.
pub struct Broken;

pub struct DataChannel {
    dtls: Dtls,
    endpoint: Endpoint,
    sctp: Option<(AssociationHandle, Association)>,
    window: Window,
    dtls_deadline: Instant,
    /// How many packets have held data that only the other end can have written.
    pub authentic_packets: u64,
}

impl DataChannel {
    pub fn listen(certificate: DtlsCertificate, now: Instant) -> Option<Self> {
        let mut dtls = Dtls::new_12(DTLS.clone()?, certificate, now);
        dtls.handle_timeout(now).ok()?;
        let mut endpoint = EndpointConfig::default();
        endpoint.max_payload_size(PAYLOAD_BYTES);
        let mut server = ServerConfig::default();
        server.transport = transport();
        let endpoint = Endpoint::new(Arc::new(endpoint), Some(Arc::new(server)));
        Some(Self {
            dtls,
            endpoint,
            sctp: None,
            window: Window::default(),
            dtls_deadline: now,
            authentic_packets: 0,
        })
    }

    /// A browser's end.
    #[cfg(any(test, fuzzing))]
    pub fn dial(certificate: DtlsCertificate, now: Instant) -> Self {
        let mut channel = Self::listen(certificate, now).unwrap();
        channel.dtls.set_active(true);
        channel.dtls.handle_timeout(now).unwrap();
        let mut client = sctp_proto::ClientConfig::default();
        client.transport = transport();
        channel.sctp = channel.endpoint.connect(client, NOWHERE).ok();
        channel
    }

    /// Sends any bytes as an SCTP packet.
    #[cfg(any(test, fuzzing))]
    pub fn send_raw(&mut self, packet: &[u8]) {
        let _ = self.dtls.send_application_data(packet);
    }

    /// Anyone can send a packet in the browser's name, so one that makes no sense is only dropped.
    pub fn receive(&mut self, packet: &[u8]) {
        let _ = self.dtls.handle_packet(packet);
    }

    /// Does all that is due, and returns the packets to send. Call it after every other call.
    pub fn poll(&mut self, now: Instant) -> Result<Vec<Vec<u8>>, Broken> {
        let mut packets = Vec::new();
        self.dtls.handle_timeout(now).map_err(|_| Broken)?;
        self.poll_dtls(&mut packets, now)?;
        for plain in self.poll_sctp(now)? {
            self.dtls.send_application_data(&plain).map_err(|_| Broken)?;
            self.poll_dtls(&mut packets, now)?;
        }
        Ok(packets)
    }

    pub fn deadline(&self) -> Instant {
        let sctp = self.sctp.as_ref().and_then(|(_, association)| association.poll_timeout());
        sctp.map_or(self.dtls_deadline, |sctp| sctp.min(self.dtls_deadline))
    }

    /// What is not read fills SCTP's window, which holds the sender back.
    pub fn read(&mut self) -> Option<ChannelMessage> {
        let message = self.stream()?.read().ok()??;
        self.window.note_read(message.chunks.len());
        let mut bytes = vec![0; message.len()];
        message.read(&mut bytes).ok()?;
        Some(match message.ppi {
            Binary => ChannelMessage::Piece(bytes),
            _ if bytes == END => ChannelMessage::End,
            _ => ChannelMessage::Beat,
        })
    }

    /// Whether the channel is open, and the other end has taken most of what was written.
    pub fn has_room(&mut self) -> bool {
        let waiting = self.stream().and_then(|stream| stream.buffered_amount().ok());
        waiting.is_some_and(|bytes| bytes < STREAM_WINDOW as usize)
    }

    /// The channel must have room.
    pub fn write(&mut self, message: &ChannelMessage) -> Result<(), Broken> {
        let mut stream = self.stream().ok_or(Broken)?;
        let written = match message {
            ChannelMessage::Piece(bytes) => stream.write_with_ppi(bytes, Binary),
            ChannelMessage::End => stream.write_with_ppi(END, Text),
            ChannelMessage::Beat => stream.write_with_ppi(BEAT, Text),
        };
        written.map(drop).map_err(|_| Broken)
    }

    /// The packets that tell the other end. What it has not received is lost.
    pub fn close(&mut self, now: Instant) -> Vec<Vec<u8>> {
        let mut packets = Vec::new();
        let _ = self.dtls.close();
        let _ = self.poll_dtls(&mut packets, now);
        packets
    }

    fn stream(&mut self) -> Option<sctp_proto::Stream<'_>> {
        let (_, association) = self.sctp.as_mut()?;
        association.stream(STREAM_ID).ok()
    }

    fn poll_dtls(&mut self, packets: &mut Vec<Vec<u8>>, now: Instant) -> Result<(), Broken> {
        let mut buffer = [0; BROWSER_PACKET_BYTES];
        loop {
            match self.dtls.poll_output(&mut buffer) {
                Output::Packet(packet) => packets.push(packet.to_vec()),
                Output::ApplicationData(plain) => self.receive_sctp(plain, now),
                Output::Timeout(deadline) => {
                    self.dtls_deadline = deadline;
                    return Ok(());
                }
                Output::Connected | Output::PeerCert(_) | Output::KeyingMaterial(..) => {}
                _ => return Err(Broken),
            }
        }
    }

    fn receive_sctp(&mut self, packet: &[u8], now: Instant) {
        self.authentic_packets += 1;
        if !self.window.admits(packet) {
            return;
        }
        let event = self.endpoint.handle(now, NOWHERE, None, None, packet.to_vec().into());
        match (event, &mut self.sctp) {
            (Some((handle, DatagramEvent::NewAssociation(association))), None) => {
                self.sctp = Some((handle, association));
                // One is all that a browser needs, and each would cost memory.
                self.endpoint.reject_new_associations();
            }
            (Some((handle, DatagramEvent::AssociationEvent(event))), Some((own, association)))
                if handle == *own =>
            {
                association.handle_event(event);
            }
            _ => {}
        }
    }

    /// The packets that SCTP has to send, not yet encrypted.
    pub fn poll_sctp(&mut self, now: Instant) -> Result<Vec<Vec<u8>>, Broken> {
        let mut packets = Vec::new();
        while self.endpoint.poll_transmit().is_some() {}
        let Some((_, association)) = &mut self.sctp else { return Ok(packets) };
        association.handle_timeout(now);
        while let Some(event) = association.poll() {
            match event {
                Event::Connected => {
                    self.window.is_connected = true;
                    // The other end's first message may have opened it already.
                    let _ = association.open_stream(STREAM_ID, Binary);
                }
                Event::HandshakeFailed { .. } | Event::AssociationLost { .. } => {
                    return Err(Broken);
                }
                _ => {}
            }
        }
        while let Some(transmit) = association.poll_transmit(now) {
            if let Payload::RawEncode(encoded) = transmit.payload {
                packets.extend(encoded.into_iter().map(Vec::from));
            }
        }
        for packet in &packets {
            self.window.note_sent(packet);
        }
        Ok(packets)
    }
}

fn transport() -> Arc<TransportConfig> {
    let transport = TransportConfig::default()
        .with_max_num_inbound_streams(1)
        .with_max_num_outbound_streams(1)
        .with_max_receive_message_size(PIECE_BYTES as u32)
        .with_max_receive_buffer_size(STREAM_WINDOW)
        .with_rto_initial_ms(FIRST_REPEAT.as_millis() as u64)
        .with_rto_min_ms(FIRST_REPEAT.as_millis() as u64)
        .with_rto_max_ms(SLOWEST_REPEAT.as_millis() as u64);
    Arc::new(transport)
}
