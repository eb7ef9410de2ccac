//! Who gets in.

use super::*;
use crate::gateway::{Exchange, ExchangeRole};

#[tokio::test]
async fn a_port_is_in_use_until_its_hub_has_closed() {
    let port = endpoint::socket(LOOPBACK, 0).unwrap().local_addr().unwrap().port();
    let bind = || Hub::bind(&identity(1), LOOPBACK, Some(port));
    let first = bind().unwrap();
    let guest = hub(2);
    assert_eq!(bind().err(), Some(NetError::PortInUse(port)));
    guest.connect(at(&first)).await.unwrap();
    first.close().await;
    assert_eq!(bind().err(), None);
}

#[tokio::test]
async fn dead_addresses_do_not_hide_a_live_one() {
    let listener = hub(1);
    let silent = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let dialler = hub(2);
    let mut target = at(&listener);
    target.addresses.splice(0..0, [silent.local_addr().unwrap(), dialler.addresses()[0]]);
    assert_eq!(dialler.connect(target).await, Ok(key(1)));
}

#[tokio::test]
async fn a_listener_with_another_key_is_refused() {
    let mut listener = hub(1);
    let target = Target { key: Some(key(3)), ..at(&listener) };
    assert_eq!(hub(2).connect(target).await, Err(NetError::WrongKey));
    assert_eq!(listener.try_next(), None);
}

#[tokio::test]
async fn a_dialler_must_hold_the_key_that_it_presents() {
    let mut listener = hub(1);
    let connection = raw_dial(&raw(2, 3), &listener).await;
    let closed = soon(connection.closed()).await;
    assert!(matches!(&closed, ConnectionError::ConnectionClosed(_)), "{closed}");
    assert_eq!(listener.try_next(), None);
}

#[tokio::test]
async fn a_listener_must_hold_the_key_that_it_presents() {
    let impostor = raw(1, 3);
    let dialler = hub(2);
    let target = Target { key: Some(key(1)), ..raw_at(&impostor) };
    let accept = async { impostor.accept().await.unwrap().await };
    let (dialled, accepted) = tokio::join!(dialler.connect(target), accept);
    assert!(matches!(dialled, Err(NetError::Unreachable(_))) && accepted.is_err(), "{dialled:?}");
}

#[tokio::test]
async fn a_dialler_of_another_version_is_told_ours() {
    let listener = hub(1);
    let connection = raw_dial(&raw(2, 2), &listener).await;
    let (mut send, _recv) = connection.open_bi().await.unwrap();
    send.write_all(&(PROTOCOL + 1).to_be_bytes()).await.unwrap();
    let ConnectionError::ApplicationClosed(close) = soon(connection.closed()).await else {
        panic!("not refused")
    };
    assert_eq!((close.error_code, &close.reason[..]), (1u8.into(), &PROTOCOL.to_be_bytes()[..]));
}

#[tokio::test]
async fn a_listener_of_another_version_gives_an_error_that_says_who_should_update() {
    for (theirs, advice) in [(PROTOCOL + 1, "on this machine"), (PROTOCOL - 1, "ask its players")] {
        let other = raw(1, 1);
        let dialler = hub(2);
        let refuse = async {
            let connection = other.accept().await.unwrap().await.unwrap();
            let _streams = connection.accept_bi().await.unwrap();
            connection.close(1u8.into(), &theirs.to_be_bytes());
        };
        let error = tokio::join!(dialler.connect(raw_at(&other)), refuse).0.unwrap_err();
        assert_eq!(error, NetError::Version { theirs });
        assert!(error.to_string().contains(advice));
    }
}

#[tokio::test]
async fn a_member_that_has_not_updated_is_reported() {
    let older = raw(1, 1);
    let mut dialler = hub(2);
    dialler.keep(key(1), &raw_at(&older).addresses);
    let connection = soon(older.accept()).await.unwrap().await.unwrap();
    let _streams = connection.accept_bi().await.unwrap();
    let theirs = PROTOCOL - 1;
    connection.close(1u8.into(), &theirs.to_be_bytes());
    assert_eq!(
        soon(dialler.next()).await,
        HubEvent::Refused { peer: key(1), why: NetError::Version { theirs } }
    );
}

#[tokio::test]
async fn only_the_code_opens_a_private_table() {
    let mut table = private_hub(1, "otter-lamp");
    assert_eq!(hub(2).connect(at(&table)).await, Err(NetError::NeedsCode));
    assert_eq!(private_hub(2, "otter-lamb").connect(at(&table)).await, Err(NetError::WrongCode));
    assert_eq!(table.try_next(), None);
    let friend = private_hub(3, "Otter Lamp");
    assert_eq!(friend.connect(at(&table)).await, Ok(key(1)));
    assert_eq!(connected(&mut table).await, key(3));
}

#[tokio::test]
async fn a_dialler_with_a_code_refuses_a_listener_that_does_not_prove_it() {
    let public = hub(1);
    let mut dialler = private_hub(2, "otter");
    assert_eq!(dialler.connect(at(&public)).await, Err(NetError::NotPrivate));

    let guess = Code::parse("a guess").unwrap();
    let (_, share) =
        Exchange::start(ExchangeRole::Listener, &guess, [0; 32], [key(1), key(2)], [0; 32]);
    let bare_welcome = (vec![0; 9], NetError::NotPrivate);
    let false_proof = ([&[1][..], &share, &[0; 40]].concat(), NetError::WrongCode);
    for (answer, error) in [bare_welcome, false_proof] {
        let impostor = raw(1, 1);
        let bluff = async {
            let connection = impostor.accept().await.unwrap().await.unwrap();
            let (mut send, _recv) = connection.accept_bi().await.unwrap();
            send.write_all(&answer).await.unwrap();
            connection.closed().await
        };
        assert_eq!(tokio::join!(dialler.connect(raw_at(&impostor)), bluff).0, Err(error));
    }
    assert_eq!(dialler.try_next(), None);
}

/// The relay even holds both keys, so only the binding to the session can stop it.
#[tokio::test]
async fn a_proof_of_the_code_cannot_be_relayed() {
    let table = private_hub(1, "otter");
    let friend = private_hub(2, "otter");
    let as_table = raw(1, 1);
    let as_friend = raw(2, 2);
    let relay = async {
        let near = as_table.accept().await.unwrap().await.unwrap();
        let far = raw_dial(&as_friend, &table).await;
        let (mut to_near, mut from_near) = near.accept_bi().await.unwrap();
        let (mut to_far, mut from_far) = far.open_bi().await.unwrap();
        tokio::select! {
            _ = tokio::io::copy(&mut from_near, &mut to_far) => {}
            _ = tokio::io::copy(&mut from_far, &mut to_near) => {}
        }
        Farewell::WrongCode.ended(&far)
    };
    let (dialled, refused) =
        soon(async { tokio::join!(friend.connect(raw_at(&as_table)), relay) }).await;
    assert!(dialled.is_err() && refused);
}

#[tokio::test]
async fn wrong_guesses_run_out_but_never_lock_a_member_out() {
    let table = private_hub(1, "otter");
    let guesser = private_hub(2, "wrong");
    table.set_members(&[key(3), key(4)]);
    let one_address = || Target { addresses: table.addresses()[..1].to_vec(), key: None };
    let mut wrong = 0;
    while guesser.connect(one_address()).await == Err(NetError::WrongCode) {
        wrong += 1;
        assert!(wrong < 3 * GUESSES_PER_ADDRESS.burst);
    }
    assert!(wrong >= GUESSES_PER_ADDRESS.burst);
    assert_eq!(hub(3).connect(one_address()).await, Ok(key(1)));
    assert_eq!(private_hub(4, "otter").connect(one_address()).await, Ok(key(1)));
}

#[tokio::test]
async fn a_crowded_node_refuses_strangers_and_admits_members() {
    let mut table = hub(1);
    table.set_members(&[key(2)]);
    let mut crowd = Vec::new();
    for number in 0..MAX_STRANGERS as u8 {
        crowd.push(raw_open(100 + number, &mut table).await);
    }
    assert_eq!(hub(3).connect(at(&table)).await, Err(NetError::Crowded));
    assert_eq!(hub(2).connect(at(&table)).await, Ok(key(1)));
}

#[tokio::test]
async fn stalled_handshakes_do_not_keep_anyone_out() {
    let table = hub(1);
    let flooder = raw(9, 9);
    let mut stalled = Vec::new();
    for _ in 0..PENDING_HANDSHAKES + 1 {
        stalled.push(raw_dial(&flooder, &table).await);
    }
    soon(stalled[0].closed()).await;
    assert_eq!(hub(2).connect(at(&table)).await, Ok(key(1)));
}

/// A dialler that is sent back with the id of a live connection would never be heard.
#[tokio::test]
async fn no_two_diallers_are_sent_back_with_one_connection_id() {
    let table = raw(1, 1);
    let dialler = raw(2, 2);
    let address = raw_at(&table).addresses[0];
    tokio::spawn(async move {
        while let Some(incoming) = table.accept().await {
            incoming.retry().unwrap();
        }
    });
    let socket = tokio::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let dial = dialler.connect(socket.local_addr().unwrap(), tls::SERVER_NAME).unwrap();
    let mut first = [0; 1_500];
    let mut reply = [0; 1_500];
    let length = soon(socket.recv(&mut first)).await.unwrap();
    drop(dial);
    socket.connect(address).await.unwrap();

    // Among this many, ids with 24 random bits clash a dozen times.
    let mut ids = std::collections::HashSet::new();
    while ids.len() < 20_000 {
        socket.send(&first[..length]).await.unwrap();
        while soon(socket.recv_from(&mut reply)).await.unwrap().1 != address {}
        // The flags and the version, and then two ids, each after its length.
        let own = &reply[6 + usize::from(reply[5])..];
        assert!(ids.insert(own[1..=usize::from(own[0])].to_vec()), "after {}", ids.len());
    }
}

#[tokio::test]
async fn garbage_changes_nothing() {
    let (mut one, two) = pair().await;
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    for length in (0..1_400).step_by(20) {
        let mut datagram = crate::net::random::<1_400>();
        if length % 40 == 0 {
            datagram[..6].copy_from_slice(&[0xc0, 0, 0, 0, 1, 8]);
        }
        socket.send_to(&datagram[..length], one.addresses()[0]).unwrap();
    }
    let connection = raw_dial(&raw(3, 3), &one).await;
    let (mut send, _recv) = connection.open_bi().await.unwrap();
    send.write_all(&[&PROTOCOL.to_be_bytes()[..], &[0xff; 100]].concat()).await.unwrap();
    soon(connection.closed()).await;

    two.send(key(1), [7].into());
    assert_eq!(message(&mut one).await, [7]);
}
