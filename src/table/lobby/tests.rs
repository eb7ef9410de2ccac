use std::sync::atomic::{AtomicU8, Ordering};

use super::*;
use crate::game::Game;
use crate::log::Identity;

fn draw() -> [u8; 32] {
    static NEXT: AtomicU8 = AtomicU8::new(0);
    [NEXT.fetch_add(1, Ordering::Relaxed); 32]
}

fn identity(node: u8) -> Identity {
    Identity::from_secret(&[node; 32])
}

fn host(seats: u8) -> Host {
    let (name, rules) = (Name::lossy("Kitchen"), Rules::classic(Game::Hog));
    let offer = Offer {
        name,
        rules,
        hints: false,
        seats,
        bots: vec![],
        bot_revision: Revision::LATEST.number(),
    };
    Host::new(identity(0), offer, (vec![Name::lossy("Ann")], Consent::Accepted), draw)
}

fn guest(node: u8, consent: Consent) -> Guest {
    let me = (vec![Name::lossy("Ben")], consent);
    let mut guest = Guest::new(identity(node), identity(0).key(), None, me, draw);
    guest.sit();
    guest
}

/// What each side asked for, beyond sending.
#[derive(Default)]
struct Seen {
    host: Vec<Effect>,
    guest: Vec<Effect>,
}

/// Lets the opener talk with guest `node`, with `tamper` between them.
fn talk(host: &mut Host, node: u8, guest: &mut Guest, tamper: impl Fn(&mut Message)) -> Seen {
    let (mut seen, key) = (Seen::default(), identity(node).key());
    for _ in 0..5 {
        for effect in guest.poll() {
            match effect {
                Effect::Send(_, mut message) => {
                    tamper(&mut message);
                    host.receive(key, message);
                }
                other => seen.guest.push(other),
            }
        }
        for effect in host.poll(&[]) {
            match effect {
                Effect::Send(to, mut message) if to == key => {
                    tamper(&mut message);
                    guest.receive(identity(0).key(), message);
                }
                Effect::Send(..) => {}
                other => seen.host.push(other),
            }
        }
    }
    seen
}

#[test]
fn a_full_table_starts_only_once_its_players_accept() {
    let (mut host, mut guest) = (host(2), guest(1, Consent::Looking));
    assert!(talk(&mut host, 1, &mut guest, |_| {}).host.is_empty());
    guest.set_consent(Consent::Accepted);
    let seen = talk(&mut host, 1, &mut guest, |_| {});
    let ([Effect::Begin(ours, _, Some(_))], [Effect::Begin(theirs, ..)]) =
        (&seen.host[..], &seen.guest[..])
    else {
        panic!("both should have begun");
    };
    assert_eq!(ours.id(), theirs.id());
}

#[test]
fn an_early_start_needs_everyone() {
    let (mut host, mut guest) = (host(4), guest(1, Consent::Accepted));
    host.set_consent(Consent::StartNow);
    assert!(talk(&mut host, 1, &mut guest, |_| {}).host.is_empty());
    guest.set_consent(Consent::StartNow);
    assert_eq!(talk(&mut host, 1, &mut guest, |_| {}).host.len(), 1);
}

#[test]
fn a_guest_signs_nothing_that_its_player_did_not_accept() {
    let tricks: [fn(&mut Terms); 5] = [
        |terms| terms.rules = Rules::classic(Game::Ludo),
        |terms| terms.hints = true,
        |terms| terms.max_rolls = 3,
        |terms| terms.members[1].tip = Link(crate::dice::Hash([1; 32])),
        |terms| terms.players.push(terms.players[0].clone()),
    ];
    for trick in tricks {
        let tamper = |message: &mut Message| {
            if let Message::Propose(terms) = message {
                trick(terms);
            }
        };
        assert!(talk(&mut host(2), 1, &mut guest(1, Consent::Accepted), tamper).guest.is_empty());
    }
    let claim_consent = |message: &mut Message| {
        if let Message::Sit { consent, .. } = message {
            *consent = Consent::Accepted;
        }
    };
    assert!(talk(&mut host(2), 1, &mut guest(1, Consent::Looking), claim_consent).guest.is_empty());
}

#[test]
fn a_seed_goes_into_one_genesis_at_most() {
    let (mut host, mut guest) = (host(2), guest(1, Consent::Accepted));
    let lose_signature = |message: &mut Message| {
        if let Message::Signed(signature) = message {
            signature.0[0] ^= 1;
        }
    };
    let first = talk(&mut host, 1, &mut guest, lose_signature);
    host.set_names(vec![Name::lossy("Anna")]);
    let second = talk(&mut host, 1, &mut guest, |_| {});
    let ([Effect::Begin(_, old, _)], [Effect::Abandon, Effect::Begin(_, new, _)]) =
        (&first.guest[..], &second.guest[..])
    else {
        panic!("it should have signed, given that up, and signed again");
    };
    assert_ne!(old.chain.tip(), new.chain.tip());
    assert_eq!((first.host.len(), second.host.len()), (0, 1));
}

#[test]
fn a_full_table_and_the_opener_turn_people_away() {
    let (mut host, mut first) = (host(2), guest(1, Consent::Looking));
    talk(&mut host, 1, &mut first, |_| {});
    let late = talk(&mut host, 2, &mut guest(2, Consent::Accepted), |_| {});
    assert!(matches!(late.guest[..], [Effect::Rejected(Rejection::Full)]));
    host.turn_away(identity(1).key());
    first.sit();
    let again = talk(&mut host, 1, &mut first, |_| {});
    assert!(matches!(again.guest[..], [Effect::Rejected(Rejection::TurnedAway), ..]));
    assert_eq!(host.roster().taken(), 1);
}

#[test]
fn bots_of_another_revision_are_refused() {
    let future_bots = |message: &mut Message| {
        if let Message::Roster(Roster { offer, .. }) = message {
            (offer.bots, offer.bot_revision) = (vec![Level::Expert], Revision::LATEST.number() + 1);
        }
    };
    let seen = talk(&mut host(3), 1, &mut guest(1, Consent::Accepted), future_bots);
    assert!(matches!(seen.guest[..], [Effect::UnknownBots]));
}
