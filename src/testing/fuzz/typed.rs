//! The targets for what leads to a table: pasted text, and announcements.

use std::net::SocketAddr;

use data_encoding::BASE32_NOPAD;
use sha2::{Digest, Sha256};

use super::sample::{SAMPLES, Sample};
use super::{NEXT, assert_printable, assert_safe, forger::identity, pieces};
use crate::base::text;
use crate::net::{Announcement, Code, Invite, Pasted, PastedTarget, check_address};

/// What a player pastes: the bytes as text, and as the body of an invite with a good checksum.
pub fn pasted(bytes: &[u8]) {
    let typed = String::from_utf8_lossy(bytes);
    let checksum = Sha256::new().chain_update("fr1").chain_update(bytes).finalize();
    let sound = format!("fr1{}", BASE32_NOPAD.encode(&[bytes, &checksum[..4]].concat()));
    for text in [&*typed, &sound] {
        if let Some(invite) = Invite::find(text) {
            assert!(Invite::is_meant(text));
            check_place(PastedTarget::Invite(invite));
        }
    }
    let Pasted { place, code } = Pasted::read(&typed);
    match place {
        Ok(place) => check_place(place),
        Err(why) => assert_printable(&why.to_string()),
    }
    // The key file keeps a code as it is shown, and others type it from the screen.
    for code in code.into_iter().chain(Code::parse(&typed)).map(|code| code.to_string()) {
        assert_safe(&code);
        assert_eq!(Code::parse(&code).map(|again| again.to_string()), Ok(code));
    }
}

/// Whatever is found is safe to show, and is found again when it is passed on.
fn check_place(place: PastedTarget) {
    let shown = match &place {
        PastedTarget::Nearby => String::new(),
        PastedTarget::Invite(invite) => {
            invite.host.as_deref().inspect(|host| assert_safe(host));
            assert_eq!(Invite::find(&invite.to_string()).as_ref(), Some(invite));
            format!("Ann: run “fairroll join {invite}”.")
        }
        PastedTarget::Address(address) => address.to_string(),
        PastedTarget::Host(host) => host.clone(),
        PastedTarget::Machine(ip) => ip.to_string(),
        PastedTarget::Named(name) => return assert_safe(name),
    };
    if matches!(place, PastedTarget::Address(_) | PastedTarget::Host(_)) {
        assert_eq!(check_address(&shown), Ok(()));
    }
    assert_safe(&shown);
    assert_eq!(Pasted::read(&shown).place, Ok(place), "{shown}");
}

/// An invite as text and as a body, and each other way to name a table.
pub fn pasted_seeds() -> Vec<Vec<u8>> {
    let addresses: [SocketAddr; 2] =
        ["192.0.2.1:4000", "[2001:db8::1]:80"].map(|address| address.parse().unwrap());
    let host = Some("ann.example:4001".to_owned());
    let text = Invite::new(identity(0).key(), addresses, host).to_string();
    let bytes = BASE32_NOPAD.decode(text[3..].to_uppercase().as_bytes()).unwrap();
    let texts = [
        &format!("fairroll join {text}"),
        &format!("[12:01] Ann: {}\n{} the code is: open-sesame", &text[..40], &text[40..]),
        "Otter-lamp İzmir 李明",
        "fairroll.exe watch “Ann’s table” —code=otter-lamp",
        "fairroll join --code 'otter lamp' [2001:db8::1]:4000",
        "Come to 192.0.2.1 port 4000, the words are \"otter lamp\"",
        "<https://ann.example:4001/#key|ann.example:4001>",
        "Ann:１９２.０.２.１:4000",
    ];
    texts.into_iter().map(Vec::from).chain([bytes[..bytes.len() - 4].to_vec()]).collect()
}

/// The entries of a TXT record, each `name=value`.
pub fn announcement(bytes: &[u8]) {
    let entries = pieces(bytes);
    let get = |name: &str| {
        entries.iter().find_map(|entry| entry.strip_prefix(name.as_bytes())?.strip_prefix(b"="))
    };
    let Some(read) = Announcement::parse(get, 9) else { return };
    assert!(text::Name::try_from(read.table.to_string()).is_ok());
    assert_safe(&read.game);
    for (name, value) in read.properties() {
        assert!(name.len() + 1 + value.len() <= 255, "a TXT entry holds 255 bytes");
    }
}

/// The announcement of each game of the vectors.
pub fn announcement_seeds() -> Vec<Vec<u8>> {
    let input = |game: &Sample| {
        let terms = game.log.genesis().terms();
        let key = identity(0).key();
        let announcement = Announcement {
            protocol: terms.protocol,
            table: terms.players[1].name.clone(),
            game: terms.rules.game().to_string(),
            seats: terms.players.len() as u8,
            taken: 1,
            private: false,
            started: false,
            key,
            room: key,
            port: 9,
            seeking: None,
        };
        let entries =
            announcement.properties().into_iter().map(|(name, value)| format!("{name}={value}"));
        entries.map(String::into_bytes).collect::<Vec<_>>().join(&NEXT[..])
    };
    SAMPLES.iter().map(input).collect()
}
