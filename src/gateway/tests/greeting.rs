use super::*;
use crate::base::limits::OPENING_TIMEOUT;
use crate::protocol::log::PROTOCOL;

/// A gateway, and how it departs from an honest one of a public table.
#[derive(Clone, Copy)]
struct TestGateway {
    number: u8,
    certificate: [u8; 32],
    code: Option<&'static str>,
    admission: Admission,
    /// It lets anyone in, as one that only pretends to know the words must.
    bluffs: bool,
}

const PUBLIC: TestGateway = TestGateway {
    number: 0,
    certificate: CERTIFICATE,
    code: None,
    admission: STRANGER,
    bluffs: false,
};
const PRIVATE: TestGateway = TestGateway { code: Some("otter-lamp"), ..PUBLIC };
const MEMBER: Admission = Admission { is_member: true, may_guess: false, has_room: true };

fn browser(code: Option<&str>, members: Option<Vec<Key>>) -> Uplink {
    Uplink::new(identity(1), code, members, [1; 32])
}

/// The message that the uplink writes next, or its refusal.
fn said(uplink: &mut Uplink) -> Result<Vec<u8>, Refused> {
    match &uplink.poll(START)[..] {
        [.., UplinkEvent::Write(bytes)] => Ok(bytes[4..].to_vec()),
        [UplinkEvent::Refused(why), UplinkEvent::Close] => Err(*why),
        other => panic!("{other:?}"),
    }
}

/// One byte at a time, as a stream may.
fn reply(uplink: &mut Uplink, reply: &ListenerReply) {
    for byte in frame(&codec::encode(reply)) {
        uplink.receive(&[byte], START);
    }
}

impl TestGateway {
    fn challenge(
        self,
        hello: &[u8],
        entropy: u8,
    ) -> Result<(ListenerGreeting, ListenerReply), Refused> {
        let me = identity(self.number);
        let code = self.code.and_then(Code::read);
        ListenerGreeting::new(hello, &me, self.certificate, me.key(), code.as_ref(), [entropy; 32])
    }

    fn greet(self, uplink: &mut Uplink) -> Result<(), Refused> {
        uplink.opened(CERTIFICATE, START);
        let (greeting, challenge) = self.challenge(&said(uplink)?, 2)?;
        reply(uplink, &challenge);
        let verdict =
            greeting.judge(&said(uplink)?, self.admission).unwrap_or_else(ListenerReply::Refused);
        let is_welcome = matches!(verdict, ListenerReply::Welcome(_));
        reply(uplink, &if self.bluffs { ListenerReply::Welcome(Some([0; 32])) } else { verdict });
        match uplink.poll(START)[..] {
            [
                UplinkEvent::Admitted { .. },
                UplinkEvent::Input(Input::Connected { peer, .. }),
                ..,
            ] => {
                assert_eq!(peer, key(self.number));
                Ok(())
            }
            [UplinkEvent::Refused(why), UplinkEvent::Close] => {
                assert!(!is_welcome, "the gateway would have let it in");
                Err(why)
            }
            ref other => panic!("{other:?}"),
        }
    }
}

#[test]
fn words_are_needed_exactly_where_the_table_has_them() {
    let right = Some("Otter Lamp");
    let wrong = Some("otter-lamb");
    let limited = Admission { may_guess: false, ..STRANGER };
    for (gateway, code, outcome) in [
        (PUBLIC, None, Ok(())),
        (PUBLIC, right, Err(Refused::NotPrivate)),
        (PRIVATE, right, Ok(())),
        (PRIVATE, None, Err(Refused::NeedsCode)),
        (PRIVATE, wrong, Err(Refused::WrongCode)),
        (TestGateway { bluffs: true, ..PRIVATE }, wrong, Err(Refused::WrongCode)),
        (TestGateway { admission: limited, ..PRIVATE }, right, Err(Refused::TooManyGuesses)),
        (TestGateway { admission: MEMBER, ..PRIVATE }, None, Ok(())),
        (
            TestGateway { admission: Admission { has_room: false, ..STRANGER }, ..PUBLIC },
            None,
            Err(Refused::Full),
        ),
    ] {
        assert_eq!(gateway.greet(&mut browser(code, None)), outcome, "{code:?}");
    }
}

#[test]
fn a_browser_comes_back_only_to_its_own_table() {
    let other = TestGateway { number: 5, ..PUBLIC };
    let mut joined = browser(None, None);
    let outcomes = [PUBLIC, other, PUBLIC].map(|gateway| gateway.greet(&mut joined));
    assert_eq!(outcomes, [Ok(()), Err(Refused::OtherTable), Ok(())]);

    let mut resumed = browser(Some("stale words"), Some(vec![key(0), key(1), key(2)]));
    let gateways = [5, 2, 0].map(|number| TestGateway { number, admission: MEMBER, ..PRIVATE });
    assert_eq!(
        gateways.map(|gateway| gateway.greet(&mut resumed)),
        [Err(Refused::OtherTable), Ok(()), Ok(())]
    );
}

#[test]
fn a_greeting_is_of_no_use_on_another_connection() {
    // A node in the middle has another certificate than the gateway whose challenge it passes on.
    let behind = TestGateway { certificate: [8; 32], ..PUBLIC };
    assert_eq!(behind.greet(&mut browser(None, None)), Err(Refused::Broken));

    let mut uplink = browser(None, None);
    uplink.opened(CERTIFICATE, START);
    let hello = said(&mut uplink).unwrap();
    let [(first, challenge), (second, _)] =
        [2, 3].map(|entropy| PUBLIC.challenge(&hello, entropy).unwrap());
    reply(&mut uplink, &challenge);
    let answer = said(&mut uplink).unwrap();
    assert_eq!(second.judge(&answer, MEMBER), Err(Refused::Broken));
    assert_eq!(first.judge(&answer, MEMBER), Ok(ListenerReply::Welcome(None)));

    uplink.opened(CERTIFICATE, START);
    said(&mut uplink).unwrap();
    reply(&mut uplink, &challenge);
    assert_eq!(said(&mut uplink), Err(Refused::Broken));
}

#[test]
fn another_version_is_told_which_the_table_speaks() {
    for other in [PROTOCOL - 1, PROTOCOL + 1] {
        let hello = [&other.to_be_bytes()[..], &[7]].concat();
        assert_eq!(PUBLIC.challenge(&hello, 2).err(), Some(Refused::Version { theirs: PROTOCOL }));
    }
    assert_eq!(codec::encode(&ListenerReply::Refused(Refused::Version { theirs: 2 })), [0, 0, 2]);
}

#[test]
fn a_gateway_that_is_silent_or_endless_is_given_up() {
    let mut uplink = browser(None, None);
    uplink.opened(CERTIFICATE, START);
    said(&mut uplink).unwrap();
    assert_eq!(uplink.deadline(), Some(START + OPENING_TIMEOUT));
    assert!(matches!(uplink.poll(START + OPENING_TIMEOUT)[..], [UplinkEvent::Close]));

    uplink.opened(CERTIFICATE, START);
    said(&mut uplink).unwrap();
    uplink.receive(&[0, 0, 5, 0], START);
    assert_eq!(said(&mut uplink), Err(Refused::Broken));
}
