//! Whole tables behind a real relay on loopback. Stand-ins for browsers have no other way to each other.

use std::net::{Ipv6Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use tokio::time::sleep;

use super::browsers::{Laptop, PATIENCE, WORDS, config, play_in_a_browser};
use super::transmit;
use crate::base::limits::{RELAY, Rate, RelayLimits};
use crate::gateway::{Relay, Rooms};
use crate::net::phone::{self, now};
use crate::net::{Certificate, Hub, HubEvent, random, tests::LOOPBACK};
use crate::node::{Config, RelayServer};
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Envelope, EnvelopeBody, Message, RelayState};
use crate::view::EventKind;

const NAMES: [&str; 3] = ["Annabel", "Benedict", "Cyprian"];

/// Three browsers finish a game at a laptop's table. Returns the lines of chat that it heard.
async fn play(relay: Relay) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let board = Laptop::board(&Config { relay: Some(relay), ..config(folder.path()) });
    let link = board.invitation().link.unwrap();
    let [ann, ben, cy] = NAMES.map(|name| Box::pin(play_in_a_browser(&link, name)));
    let ((head, _ann), (bens_head, _ben), (cys_head, _cy)) = tokio::join!(ann, ben, cy);
    assert_eq!([&bens_head, &cys_head], [&head; 2]);
    let heard = tokio::task::spawn_blocking(move || {
        let mut chat = Vec::new();
        loop {
            for event in board.wait_for(|update| Some(update.events)) {
                match event.kind {
                    EventKind::Chat { message, .. } => chat.push(message),
                    EventKind::End { head: own, .. } if own == head => return chat,
                    EventKind::Away { .. } | EventKind::Dropped { .. } => panic!("{event:?}"),
                    _ => {}
                }
            }
        }
    });
    heard.await.unwrap()
}

#[tokio::test]
async fn all_that_a_relay_handles_holds_no_name_no_chat_and_no_words() {
    let certificate = Certificate::new().unwrap();
    let mut hub = Hub::bind_relay(&certificate, LOOPBACK, 0).unwrap();
    let relay = Relay { key: certificate.identity().key(), link: hub.link().unwrap() };
    let mut rooms = Rooms::new(RELAY);
    let mut handled = Vec::new();
    let serve = async {
        loop {
            match hub.next().await {
                HubEvent::Connected { peer, .. } => {
                    rooms.connected(peer, hub.source_of(peer).unwrap(), now());
                }
                HubEvent::Message { peer, bytes } => {
                    rooms.receive(peer, &bytes, now());
                    handled.extend(bytes);
                }
                _ => {}
            }
            rooms.take_output().into_iter().for_each(|output| transmit(&hub, output));
        }
    };
    let chat = tokio::select! {
        chat = play(relay) => chat,
        () = serve => unreachable!(),
    };
    assert!(!chat.is_empty() && rooms.counts().envelopes > 50);
    let password = WORDS.replace('-', "");
    for secret in NAMES.into_iter().chain(chat.iter().map(String::as_str)).chain([WORDS, &password])
    {
        assert!(!handled.windows(secret.len()).any(|bytes| bytes == secret.as_bytes()), "{secret}");
    }
}

/// One connection of a flood: it enters a room, and sends its neighbour all that it can.
async fn flood_a_room(relay: Relay, number: u8) -> RelayState {
    let identity = Identity::from_secret(&[number; 32]);
    let mut hub = Hub::bind(&identity, LOOPBACK, None).unwrap();
    hub.keep_relay(relay.key, &relay.link.addresses);
    let to = Identity::from_secret(&[number ^ 1; 32]).key();
    let body = EnvelopeBody::Sealed { seq: 0, bytes: vec![0; 16_000] };
    let envelope = codec::encode(&Message::Envelope(Envelope { from: identity.key(), to, body }));
    loop {
        match hub.next().await {
            HubEvent::Connected { .. } => {
                hub.send(relay.key, codec::encode(&Message::Enter(Key([number / 2; 32]))).into());
            }
            HubEvent::Message { bytes, .. } => match codec::decode(&bytes) {
                Ok(Message::Room(why)) if why != RelayState::Fine => return why,
                _ => hub.send(relay.key, envelope.clone().into()),
            },
            HubEvent::Refused { .. } => return RelayState::TooMuch,
            HubEvent::Disconnected { .. } => {}
        }
    }
}

/// Junk, and the checks of ever new browsers: at most 200,000 packets.
async fn flood_the_port(relay: Relay) {
    let socket = UdpSocket::bind("[::1]:0").unwrap();
    for _ in 0..10_000 {
        for _ in 0..10 {
            let _ = socket.send_to(&random::<1200>(), relay.link.addresses[0]);
            let _ = socket.send_to(&phone::check(&relay.link), relay.link.addresses[0]);
        }
        sleep(Duration::from_millis(10)).await;
    }
}

#[tokio::test]
#[ignore = "needs IPv6 on loopback, and optimised code"]
async fn a_game_goes_on_while_one_address_floods_its_relay() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config { port: Some(0), ..config(folder.path()) };
    // The real burst would only make the flood last longer.
    let limits = RelayLimits {
        traffic_each: Rate { burst: 4_000, every: Duration::from_millis(5) },
        ..RELAY
    };
    let mut server = RelayServer::open(&config, None, limits).await.unwrap();
    let at = |is_ipv6: bool| {
        let mut relay = server.word.clone();
        relay.link.addresses.retain(|address| address.is_ipv6() == is_ipv6);
        relay
    };
    let for_players = at(false);
    let for_flood = at(true);
    assert_eq!(for_flood.link.addresses, [SocketAddr::from((Ipv6Addr::LOCALHOST, server.port()))]);

    let evening = async {
        let _port = tokio::spawn(flood_the_port(for_flood.clone()));
        let mut flood = tokio::task::JoinSet::new();
        for number in 0..140 {
            flood.spawn(flood_a_room(for_flood.clone(), number));
        }
        // A game begins in the thick of it, and another once the whole flood has been refused.
        let (_, refusals) = tokio::join!(play(for_players.clone()), flood.join_all());
        assert!(refusals.iter().all(|&why| why == RelayState::TooMuch), "{refusals:?}");
        play(for_players).await;
    };
    tokio::select! {
        finished = tokio::time::timeout(2 * PATIENCE, evening) => finished.unwrap(),
        () = server.serve(drop) => unreachable!(),
    }
}
