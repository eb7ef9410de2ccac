//! The gateway, over real WebRTC.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::*;
use crate::base::limits::{GREETING_BYTES, PENDING_HANDSHAKES};
use crate::gateway::{ListenerReply, Refused, Uplink, UplinkEvent, frame};
use crate::net::phone::{self, Call, Phone};
use crate::net::webrtc::{checks, socket::READ_BYTES};
use crate::protocol::log::codec;
use crate::session::{Input, Message};

fn gateway(mut hub: Hub) -> (Hub, GatewayLink) {
    hub.open_gateway(&identity(1), &Certificate::new().unwrap(), 0).unwrap();
    let link = hub.link().unwrap();
    (hub, link)
}

/// Returns the phone, and the entrance that it was told.
async fn greet(
    link: &GatewayLink,
    number: u8,
    code: Option<&str>,
) -> Result<(Phone, Key), Refused> {
    let uplink = Uplink::new(identity(number), code, None, crate::net::random());
    let mut phone = Phone::dial(link, uplink);
    match phone.next().await {
        UplinkEvent::Admitted { entrance } => {
            assert!(matches!(phone.next().await, UplinkEvent::Input(Input::Connected { .. })));
            Ok((phone, entrance))
        }
        UplinkEvent::Refused(why) => Err(why),
        other => panic!("{other:?}"),
    }
}

fn gone(number: u8, on_purpose: bool) -> HubEvent {
    HubEvent::Disconnected { peer: key(number), on_purpose }
}

#[tokio::test]
async fn a_browser_is_a_peer_with_no_address() {
    let (mut hub, link) = gateway(hub(1));
    let (mut phone, entrance) = greet(&link, 2, None).await.unwrap();
    assert_eq!(entrance, key(1));
    assert_eq!(soon(hub.next()).await, HubEvent::Connected { peer: key(2), address: None });
    phone.uplink.send(&[key(1)], Message::Watch);
    phone.flush().await;
    let bytes = message(&mut hub).await;
    hub.send(key(2), bytes.into());
    let heard = phone.next().await;
    assert!(matches!(heard, UplinkEvent::Input(Input::Message { message: Message::Watch, .. })));

    hub.disconnect(key(2));
    let heard = phone.next().await;
    assert!(matches!(heard, UplinkEvent::Input(Input::Disconnected { on_purpose: true, .. })));
    hub.set_entrance(key(7));
    assert_eq!(greet(&link, 3, None).await.unwrap().1, key(7));
}

#[tokio::test]
async fn a_browser_leaves_on_purpose_only_by_finishing_its_stream() {
    let (mut hub, link) = gateway(hub(1));
    let (mut first, _) = greet(&link, 2, None).await.unwrap();
    let (mut reloaded, _) = greet(&link, 2, None).await.unwrap();
    assert_eq!((connected(&mut hub).await, connected(&mut hub).await), (key(2), key(2)));
    assert!(matches!(first.next().await, UplinkEvent::Input(Input::Disconnected { .. })));
    reloaded.finish().await;
    assert_eq!(soon(hub.next()).await, gone(2, true));

    let (phone, _) = greet(&link, 3, None).await.unwrap();
    connected(&mut hub).await;
    phone.call.stream.connection.close();
    assert_eq!(soon(hub.next()).await, gone(3, false));
}

#[tokio::test]
async fn a_private_table_counts_the_guesses_of_browsers_with_all_others() {
    let (hub, link) = gateway(private_hub(1, "otter-lamp"));
    let refusal = async |number, code| greet(&link, number, code).await.err();
    assert_eq!(refusal(2, Some("Otter Lamp")).await, None);
    assert_eq!(refusal(3, None).await, Some(Refused::NeedsCode));
    for _ in 0..GUESSES_PER_ADDRESS.burst {
        assert_eq!(refusal(3, Some("otter-lamb")).await, Some(Refused::WrongCode));
    }
    assert_eq!(refusal(3, Some("otter-lamp")).await, Some(Refused::TooManyGuesses));
    let same_address = Target { key: None, addresses: hub.addresses()[..1].to_vec() };
    let native = private_hub(4, "otter-lamp").connect(same_address).await;
    assert_eq!(native, Err(NetError::TooManyGuesses));
    hub.set_members(&[key(3)]);
    assert_eq!(refusal(3, None).await, None);
}

#[tokio::test]
async fn garbage_is_refused_and_a_stranger_has_a_strangers_limits() {
    let (mut hub, link) = gateway(hub(1));
    let too_long = (GREETING_BYTES as u32 + 1).to_be_bytes().to_vec();
    for garbage in [frame(b""), frame(&[&[0, PROTOCOL as u8], &b"junk"[..]].concat()), too_long] {
        let mut call = Call::open(&link);
        call.stream.send.write_all(&garbage).await.unwrap();
        let mut reply = Vec::new();
        soon(call.stream.recv.read_to_end(&mut reply)).await.unwrap();
        assert_eq!(reply, frame(&codec::encode(&ListenerReply::Refused(Refused::Broken))));
    }
    let (mut phone, _) = greet(&link, 2, None).await.unwrap();
    assert_eq!(connected(&mut hub).await, key(2));
    let too_long = STRANGER_ALLOWANCE.message_bytes as u32 + 1;
    phone.call.stream.send.write_all(&too_long.to_be_bytes()).await.unwrap();
    assert_eq!(soon(hub.next()).await, gone(2, false));
}

#[tokio::test]
async fn only_a_check_with_the_links_password_is_answered_and_never_at_greater_length() {
    let (_hub, link) = gateway(hub(1));
    let (socket, path) = phone::socket(&link);
    let right = phone::check(&link);
    socket.send(path, &checks::request("0123456789abcdef", "another password"));
    socket.send(path, &right);
    let answers = soon(socket.receive(&mut vec![0; READ_BYTES])).await;
    let transaction = 8..20;
    assert_eq!(answers[0].bytes[transaction.clone()], right[transaction]);
    assert!(answers[0].bytes.len() <= right.len());
}

#[tokio::test]
async fn junk_in_a_browsers_name_and_a_crowd_of_callers_leave_its_connection_alone() {
    let (mut hub, link) = gateway(hub(1));
    let (mut phone, _) = greet(&link, 2, None).await.unwrap();
    connected(&mut hub).await;
    let (crowd, path) = phone::socket(&link);
    for number in 0..3 * PENDING_HANDSHAKES {
        crowd.send(path, &phone::check(&link));
        // Each kind of DTLS record, before and after the handshake, with any content.
        let [kind, epoch] = [20 + number as u8 % 4, (number / 4 % 2) as u8];
        let header = [kind, 0xfe, 0xfd, 0, epoch, 0, 0, 0, 0, 9, number as u8, 0, 32];
        let junk = [&header[..], &[number as u8; 32]].concat();
        phone.call.socket.send(phone.call.path, &junk);
        phone.call.socket.send(phone.call.path, &phone::check(&link));
        tokio::task::yield_now().await;
    }
    phone.uplink.send(&[key(1)], Message::Watch);
    phone.flush().await;
    assert_eq!(message(&mut hub).await, codec::encode(&Message::Watch));
    assert!(greet(&link, 3, None).await.is_ok());
}

#[tokio::test]
async fn long_messages_arrive_whole_and_in_order_both_ways() {
    let (mut hub, link) = gateway(hub(1));
    hub.set_members(&[key(2)]);
    let (mut phone, _) = greet(&link, 2, None).await.unwrap();
    connected(&mut hub).await;
    let stream = &mut phone.call.stream;
    for number in 0..4 {
        let sent: Vec<u8> = (number..).take(MESSAGE_BYTES).map(|at| (at % 251) as u8).collect();
        soon(stream.send.write_all(&frame(&sent))).await.unwrap();
        assert!(message(&mut hub).await == sent);
        hub.send(key(2), sent.clone().into());
        let mut back = vec![0; frame(&sent).len()];
        soon(stream.recv.read_exact(&mut back)).await.unwrap();
        assert!(back == frame(&sent));
    }
}

#[tokio::test]
async fn the_browsers_port_is_free_for_the_next_table_at_once() {
    let (first, link) = gateway(hub(1));
    let (mut phone, _) = greet(&link, 2, None).await.unwrap();
    let ((), farewell) = tokio::join!(first.close(), phone.next());
    assert!(matches!(farewell, UplinkEvent::Input(Input::Disconnected { on_purpose: true, .. })));
    let port = link.addresses[0].port();
    hub(1).open_gateway(&identity(1), &Certificate::new().unwrap(), port).unwrap();
}

#[tokio::test]
async fn what_is_passed_on_cannot_have_a_slow_browser_disconnected() {
    let (mut hub, link) = gateway(hub(1));
    let _phone = greet(&link, 2, None).await.unwrap();
    connected(&mut hub).await;
    let bytes: Arc<[u8]> = vec![0; MESSAGE_BYTES].into();
    for _ in 0..2 * STRANGER_ALLOWANCE.queue_bytes / MESSAGE_BYTES {
        hub.pass_on(key(2), bytes.clone());
    }
    hub.send(key(2), bytes);
    assert_eq!(hub.try_next(), None);
}
