use std::time::Duration;

use super::*;
use crate::base::limits::QUIET;
use crate::base::planted::{ACTIVE, Bug};
use crate::game::Game;

const NOW: Duration = Duration::from_secs(1000);

fn identity(node: u8) -> Identity {
    Identity::from_secret(&[node; 32])
}

fn entrant(node: u8, name: &str, consent: Consent) -> Entrant {
    let identity = identity(node);
    let names = vec![Name::lossy(name)];
    Entrant {
        identity,
        names,
        consent,
        seeds: Seeds::new([node; 32]),
        max_rolls: 100,
        accepts_anything: false,
    }
}

fn host(seats: u8) -> Host {
    let name = Name::lossy("Kitchen");
    let rules = Rules::classic(Game::Hog);
    let offer = Offer {
        name,
        rules,
        hints: false,
        seats,
        bots: vec![],
        bot_revision: Revision::First.number(),
        policy: TablePolicy::default(),
    };
    Host::new(entrant(0, "Ann", Consent::Accepted), offer, 0)
}

fn guest(node: u8, consent: Consent) -> Guest {
    let mut guest = Guest::new(entrant(node, "Ben", consent), identity(0).key(), None);
    guest.sit();
    guest
}

/// What each side asked for, beyond sending.
#[derive(Default)]
struct Seen {
    host: Vec<LobbyEffect>,
    guest: Vec<LobbyEffect>,
}

/// Lets the opener talk with guest `node`, with `tamper` between them.
fn talk(host: &mut Host, node: u8, guest: &mut Guest, tamper: impl Fn(&mut Message)) -> Seen {
    let mut seen = Seen::default();
    let key = identity(node).key();
    for _ in 0..5 {
        for effect in guest.poll() {
            match effect {
                LobbyEffect::Send(_, mut message) => {
                    tamper(&mut message);
                    host.receive(key, message, NOW);
                }
                other => seen.guest.push(other),
            }
        }
        for effect in host.poll(&[], NOW) {
            match effect {
                LobbyEffect::Send(to, mut message) if to == key => {
                    tamper(&mut message);
                    guest.receive(identity(0).key(), message);
                }
                LobbyEffect::Send(..) => {}
                other => seen.host.push(other),
            }
        }
    }
    seen
}

#[test]
fn a_full_table_starts_only_once_its_players_accept() {
    let mut host = host(2);
    let mut guest = guest(1, Consent::Looking);
    assert!(talk(&mut host, 1, &mut guest, |_| {}).host.is_empty());
    guest.set_consent(Consent::Accepted);
    let seen = talk(&mut host, 1, &mut guest, |_| {});
    let ([LobbyEffect::Begin(ours, _, Some(_))], [LobbyEffect::Begin(theirs, ..)]) =
        (&seen.host[..], &seen.guest[..])
    else {
        panic!("both should have begun");
    };
    assert_eq!(ours.id(), theirs.id());
}

#[test]
fn an_early_start_needs_everyone() {
    let mut host = host(4);
    let mut guest = guest(1, Consent::Accepted);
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
        |terms| terms.members[1].tip = Link(crate::protocol::dice::Hash([1; 32])),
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
    let mut host = host(2);
    let mut guest = guest(1, Consent::Accepted);
    let lose_signature = |message: &mut Message| {
        if let Message::Signed(signature) = message {
            signature.0[0] ^= 1;
        }
    };
    let first = talk(&mut host, 1, &mut guest, lose_signature);
    host.set_names(vec![Name::lossy("Anna")]);
    let second = talk(&mut host, 1, &mut guest, |_| {});
    let ([LobbyEffect::Begin(_, old, _)], [LobbyEffect::Abandon, LobbyEffect::Begin(_, new, _)]) =
        (&first.guest[..], &second.guest[..])
    else {
        panic!("it should have signed, given that up, and signed again");
    };
    assert_ne!(old.chain.tip(), new.chain.tip());
    assert_eq!((first.host.len(), second.host.len()), (0, 1));
}

#[test]
fn a_full_table_and_the_opener_turn_people_away() {
    let mut host = host(2);
    let mut first = guest(1, Consent::Looking);
    talk(&mut host, 1, &mut first, |_| {});
    talk(&mut host, 2, &mut guest(2, Consent::Accepted), |_| {});
    first.sit();
    for effect in first.poll() {
        let LobbyEffect::Send(_, sit) = effect else { panic!("it should only sit again") };
        host.receive(identity(1).key(), sit, NOW);
    }
    assert_eq!(rejections(host.poll(&[], NOW)), [(identity(2).key(), Rejection::Full)]);
    host.turn_away(identity(1).key());
    first.sit();
    let again = talk(&mut host, 1, &mut first, |_| {});
    assert!(matches!(again.guest[..], [LobbyEffect::Rejected(Rejection::TurnedAway), ..]));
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
    assert!(matches!(seen.guest[..], [LobbyEffect::UnknownBots]));
}

fn rejections(effects: Vec<LobbyEffect>) -> Vec<(Key, Rejection)> {
    let rejection = |effect| match effect {
        LobbyEffect::Send(key, Message::Rejected(why)) => Some((key, why)),
        _ => None,
    };
    effects.into_iter().filter_map(rejection).collect()
}

#[test]
fn a_guest_that_no_longer_answers_makes_room_for_a_newcomer() {
    for consent in [Consent::Looking, Consent::Accepted] {
        let mut host = host(2);
        let mut dead = guest(1, consent);
        let Some(LobbyEffect::Send(_, sit)) = dead.poll().pop() else { panic!("it should sit") };
        host.receive(identity(1).key(), sit, NOW);
        host.poll(&[], NOW);
        assert!(talk(&mut host, 2, &mut guest(2, Consent::Looking), |_| {}).guest.is_empty());
        assert_eq!(rejections(host.poll(&[], NOW + QUIET)), [(identity(1).key(), Rejection::Full)]);
        assert_eq!(host.guests(), [identity(2).key()]);
    }
}

#[test]
fn a_rematch_keeps_each_pair_of_key_and_name() {
    let seen = talk(&mut host(2), 1, &mut guest(1, Consent::Accepted), |_| {});
    let [LobbyEffect::Begin(last, ..)] = &seen.guest[..] else { panic!("it should have begun") };
    let signs = |trick: fn(&mut Party)| {
        let mut party = entrant(0, "Ann", Consent::StartNow);
        let mut altered = Party { key: party.key(), names: party.names, consent: party.consent };
        trick(&mut altered);
        party.names = altered.names.clone();
        let mut guest =
            Guest::new(entrant(1, "Ben", Consent::StartNow), identity(0).key(), Some(last.clone()));
        guest.sit();
        let mut host = Host::new(party, Offer::rematch(last.terms()), 0);
        let swap_key = |message: &mut Message| match message {
            Message::Roster(roster) => roster.parties[0].key = altered.key,
            Message::Propose(terms) => terms.members[0].key = altered.key,
            _ => {}
        };
        talk(&mut host, 1, &mut guest, swap_key)
            .guest
            .iter()
            .any(|effect| matches!(effect, LobbyEffect::Begin(..)))
    };
    let tricks: [fn(&mut Party); 2] =
        [|party| party.key = identity(7).key(), |party| party.names = vec![Name::lossy("Cy")]];
    assert!(signs(|_| {}));
    assert_eq!(tricks.map(signs), [false; 2]);
    ACTIVE.set(Some(Bug::RematchTakesAnyKey));
    assert_eq!(tricks.map(signs), [true; 2]);
}

#[test]
fn a_rematch_that_grows_gets_the_seats_and_the_bots_that_it_needs() {
    for (rules, bots, seats, revision) in [
        ("ludo", 3, 4, Revision::First),
        ("ludo", 4, 5, Revision::Third),
        ("ludo teams", 3, 4, Revision::Second),
        ("ludo teams", 4, 6, Revision::Third),
    ] {
        let mut host = host(2);
        host.invite(Vec::new());
        let rules = crate::game::tests::rules(rules);
        let offer = Offer { rules, bots: vec![Level::Normal; bots], ..host.roster().offer.clone() };
        assert!(host.set_offer(offer));
        let offer = &host.roster().offer;
        assert_eq!((offer.seats, offer.bot_revision), (seats, revision.number()));
        assert!(host.roster().is_sound());
    }
}
