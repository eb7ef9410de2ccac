//! The gateway, over real WebTransport.

use super::*;
use crate::base::limits::{CAPSULE_BYTES, GREETING_BYTES};
use crate::gateway::{GatewayReply, Refused, Uplink, UplinkEvent, frame};
use crate::net::phone::{Phone, Stream, now};
use crate::protocol::log::codec;
use crate::session::{Input, Message};

fn gateway(mut hub: Hub) -> (Hub, GatewayLink) {
    hub.open_gateway(&identity(1), &Certificate::new(now()).unwrap(), 0).unwrap();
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
    let mut phone = soon(Phone::dial(link, uplink)).await;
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
    reloaded.stream.send.finish().unwrap();
    assert_eq!(soon(hub.next()).await, gone(2, true));

    let (mut phone, _) = greet(&link, 3, None).await.unwrap();
    connected(&mut hub).await;
    phone.stream.request.finish().unwrap();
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
        let mut stream = Stream::open(&link).await;
        stream.send.write_all(&garbage).await.unwrap();
        let reply = soon(stream.recv.read_to_end(100)).await.unwrap();
        assert_eq!(reply, frame(&codec::encode(&GatewayReply::Refused(Refused::Broken))));
    }
    let (mut phone, _) = greet(&link, 2, None).await.unwrap();
    assert_eq!(connected(&mut hub).await, key(2));
    let too_long = STRANGER_ALLOWANCE.message_bytes as u32 + 1;
    phone.stream.send.write_all(&too_long.to_be_bytes()).await.unwrap();
    assert_eq!(soon(hub.next()).await, gone(2, false));
}

#[tokio::test]
async fn a_request_that_runs_on_ends_the_session() {
    let (mut hub, link) = gateway(hub(1));
    let (mut phone, _) = greet(&link, 2, None).await.unwrap();
    connected(&mut hub).await;
    phone.stream.request.write_all(&vec![0; CAPSULE_BYTES + 1]).await.unwrap();
    assert_eq!(soon(hub.next()).await, gone(2, false));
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
