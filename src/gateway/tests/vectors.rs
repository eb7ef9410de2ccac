//! The vectors of `proto/gateway.md` are what the code makes.

use data_encoding::HEXLOWER;

use super::super::greeting::Expected;
use super::super::noise::{self, Initiator};
use super::*;
use crate::protocol::dice::Seeds;

#[test]
fn the_specification_has_the_true_vectors() {
    let (mut browser, hello) = DiallerGreeting::new(key(1), &mut Seeds::new([1; 32]));
    let (greeting, challenge) =
        ListenerGreeting::new(&hello, &identity(0), CERTIFICATE, key(0), None, [2; 32]).unwrap();
    let challenge = codec::encode(&challenge);
    let anyone = Expected { keys: None, is_vouched_for: false };
    let answer = browser.answer(&challenge, CERTIFICATE, &identity(1), None, anyone).unwrap();
    let welcome = codec::encode(&greeting.judge(&answer, STRANGER).unwrap());

    let (_, call) = Initiator::new(&hello, [3; 32]).unwrap();
    let mut response = noise::respond(&call, [4; 32]).unwrap();
    let vectors = [
        ("hello", hello),
        ("challenge", challenge),
        ("answer", answer),
        ("welcome", welcome),
        ("caller's secret", Seeds::new([3; 32]).draw().into()),
        ("answerer's secret", Seeds::new([4; 32]).draw().into()),
        ("Answer", response.answer),
        ("binding", response.pipe.binding.into()),
        ("Sealed", codec::encode(&response.pipe.seal(b"abc"))),
    ];
    let line = |(name, bytes): (_, Vec<u8>)| format!("    {name}: {}\n", HEXLOWER.encode(&bytes));
    let mut lines: String = vectors.into_iter().map(line).collect();
    lines += &format!("    relay: {}\n", relay());
    let page = include_str!("../../../proto/gateway.md").replace('\r', "");
    assert!(page.contains(&lines), "\n{lines}");
}

fn relay() -> Relay {
    let link = GatewayLink::new(CERTIFICATE, vec!["192.0.2.7:7467".parse().unwrap()]).unwrap();
    Relay { key: key(0), link }
}

#[test]
fn a_relays_word_reads_back_from_a_message_and_not_when_it_is_cut_short() {
    let word = relay().to_string();
    let (head, tail) = word.split_at(50);
    for pasted in
        [format!("“{head}\n> {tail}”."), format!("https://ann.example/#{}", word.to_uppercase())]
    {
        assert_eq!(pasted.parse(), Ok(relay()));
    }
    assert!((0..word.len()).all(|end| word[..end].parse::<Relay>().is_err()));
    assert!(
        Invite::to_room(key(1), Room { relay: relay(), name: key(1) })
            .to_string()
            .parse::<Relay>()
            .is_err()
    );
}
