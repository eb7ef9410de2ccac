//! The vectors of `proto/gateway.md` are what the code makes.

use data_encoding::HEXLOWER;

use super::*;
use crate::protocol::dice::Seeds;
use crate::session::{Letter, LetterBody};

#[test]
fn the_specification_has_the_true_vectors() {
    let (mut browser, hello) = BrowserGreeting::new(key(1), CERTIFICATE, &mut Seeds::new([1; 32]));
    let (greeting, challenge) =
        GatewayGreeting::new(&hello, &identity(0), CERTIFICATE, key(0), None, [2; 32]).unwrap();
    let challenge = codec::encode(&challenge);
    let answer = browser.answer(&challenge, &identity(1), None, None).unwrap();
    let welcome = codec::encode(&greeting.judge(&answer, STRANGER).unwrap());
    let body = LetterBody::Message(codec::encode(&Message::Watch));
    let letter = Letter { from: key(1), to: key(2), nonce: [3; 16], echo: [4; 16], seq: 1, body };
    let envelope = codec::encode(&Message::Envelope(letter.sign(&identity(1)).into()));

    let names = ["hello", "challenge", "answer", "welcome", "envelope"];
    let vectors = names.into_iter().zip([hello, challenge, answer, welcome, envelope]);
    let lines: String =
        vectors.map(|(name, bytes)| format!("    {name}: {}\n", HEXLOWER.encode(&bytes))).collect();
    let page = include_str!("../../../proto/gateway.md").replace('\r', "");
    assert!(page.contains(&lines), "\n{lines}");
}
