//! A relay's one port, which anyone may send to.

use tokio::time::timeout;

use super::*;
use crate::base::limits::{RELAY_HANDSHAKES, TICK};
use crate::gateway::{Uplink, UplinkEvent};
use crate::net::phone::{self, Phone};
use crate::net::webrtc::data_channel::DataChannel;
use crate::net::webrtc::socket::READ_BYTES;

fn relay() -> (Hub, GatewayLink) {
    let hub = Hub::bind_relay(&Certificate::new().unwrap(), LOOPBACK, 0).unwrap();
    let link = hub.link().unwrap();
    (hub, link)
}

#[tokio::test]
async fn programs_and_browsers_share_one_port_and_no_words_are_offered() {
    let (mut relay, link) = relay();
    assert_eq!(link.addresses, relay.addresses());
    let program = private_hub(2, "otter-lamp");
    program.keep_relay(relay.shared.key, &link.addresses);
    assert_eq!(connected(&mut relay).await, key(2));
    assert!(program.shared.side(relay.shared.key).code.is_none());

    let mut uplink = Uplink::new(identity(3), Some("otter-lamp"), None, crate::net::random());
    uplink.set_room(key(2), key(2), phone::now());
    let mut phone = Phone::dial(&link, uplink);
    let browse = async {
        loop {
            assert!(matches!(phone.next().await, UplinkEvent::Input(_)));
        }
    };
    tokio::select! {
        peer = connected(&mut relay) => assert_eq!(peer, key(3)),
        () = browse => {}
    }
    assert_eq!(relay.source_of(key(3)), Some(link.addresses[0].ip()));
}

#[tokio::test]
async fn an_address_that_dials_without_end_is_refused_at_once() {
    let (relay, _) = relay();
    let dialler = hub(2);
    let mut admitted = 0;
    let refusal = loop {
        match dialler.identify(&at(&relay)).await {
            Ok(_) if admitted < 5 * RELAY_HANDSHAKES.burst => admitted += 1,
            other => break other,
        }
    };
    assert_eq!(refusal, Err(NetError::Crowded));
    assert!(admitted >= RELAY_HANDSHAKES.burst);
}

/// The bytes that come back to a socket that sends these packets and then says nothing.
async fn answered(link: &GatewayLink, packets: Vec<Vec<u8>>) -> usize {
    let (socket, path) = phone::socket(link);
    for packet in &packets {
        socket.send(path, packet);
    }
    let mut buffer = vec![0; READ_BYTES];
    let mut bytes = 0;
    while let Ok(packets) = timeout(3 * TICK, socket.receive(&mut buffer)).await {
        bytes += packets.iter().map(|packet| packet.bytes.len()).sum::<usize>();
    }
    bytes
}

#[tokio::test]
async fn an_address_that_is_not_proven_gets_fewer_bytes_than_it_sent() {
    let (_relay, link) = relay();
    let mut browser = DataChannel::dial(Certificate::new().unwrap().for_dtls(), Instant::now());
    let hello = [vec![phone::check(&link)], browser.poll(Instant::now()).ok().unwrap()].concat();

    let spy = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _dial = raw(2, 2).connect(spy.local_addr().unwrap(), tls::SERVER_NAME).unwrap();
    let initial = tokio::task::spawn_blocking(move || {
        let mut packet = vec![0; 2048];
        let length = spy.recv(&mut packet).unwrap();
        packet[..length].to_vec()
    });
    let initial = vec![initial.await.unwrap()];

    let check = async |packets: Vec<Vec<u8>>| {
        let sent: usize = packets.iter().map(Vec::len).sum();
        let got = answered(&link, packets).await;
        assert!((1..sent).contains(&got), "{sent} bytes brought {got}");
    };
    tokio::join!(check(hello), check(initial), check(vec![vec![0x41; 1200]]));
}

#[tokio::test]
#[ignore = "needs IPv6 on loopback"]
async fn a_browser_keeps_to_the_host_of_its_first_check() {
    let (_relay, link) = relay();
    let [here, elsewhere] =
        [0, 1].map(|at| GatewayLink { addresses: vec![link.addresses[at]], ..link });
    let check = phone::check(&link);
    assert!(answered(&here, vec![check.clone()]).await > 0);
    assert_eq!(answered(&elsewhere, vec![check]).await, 0);
}
