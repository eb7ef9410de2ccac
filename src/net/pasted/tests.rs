use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::*;
use crate::gateway::GatewayLink;
use crate::protocol::log::Key;

const WORDS: &str = "otter-lamp-river-cake";

fn invite(key: u8) -> Invite {
    Invite::new(Key([key; 32]), ["192.168.1.20:4000".parse().unwrap()], None)
}

/// `INVITE` stands for an invite, and `HEAD` and `TAIL` for its halves.
fn read(template: &str) -> (Result<PastedTarget, NetError>, Option<String>) {
    let whole = invite(7).to_string();
    let (head, tail) = whole.split_at(30);
    let text = template.replace("INVITE", &whole).replace("HEAD", head).replace("TAIL", tail);
    let Pasted { place, code } = Pasted::read(&text);
    (place, code.map(|code| code.to_string()))
}

fn named(name: &str) -> Result<PastedTarget, NetError> {
    Ok(PastedTarget::Named(name.to_owned()))
}

#[test]
fn an_invite_is_found_in_any_message() {
    for text in [
        "Ann: INVITE",
        "[25/12/2026, 19:02:11] Ann Lee: come and play INVITE see you at 7",
        "Ann's table is open. A friend joins with: fairroll join INVITE",
        "> HEAD\r\n> TAIL\r\n\r\nSent from my phone",
        "HEAD-\nTAIL",
        "HEAD\u{200b}\u{ad}TAIL\u{200e}",
        "```INVITE```",
        "_INVITE_ 🎲",
        "招待：INVITEです",
        "inviteINVITEthanks",
        "https://games.example/join#INVITE",
        "Here is the code: INVITE",
        "The code is fairroll join INVITE",
        "INVITE and the code is in my next message",
        "Try 10.0.0.1:9 or INVITE, again INVITE",
    ] {
        assert_eq!(read(text), (Ok(PastedTarget::Invite(invite(7))), None), "{text}");
    }
    let wide = |c| char::from_u32(c as u32 + 0xfee0).unwrap();
    let text: String = invite(7).to_string().chars().map(wide).collect();
    assert_eq!(read(&text).0, Ok(PastedTarget::Invite(invite(7))));
}

#[test]
fn the_words_are_found_beside_it() {
    for (text, code) in [
        ("fairroll join INVITE --code otter-lamp-river-cake", WORDS),
        ("fairroll join INVITE —code otter‑lamp‑river‑cake.", WORDS),
        ("fairroll join INVITE --code Otter lamp river cake", WORDS),
        ("INVITE\notter-lamp-\nriver-cake", WORDS),
        ("Otter, lamp, river, cake! And INVITE", WORDS),
        ("INVITE --code otter-lamp-river-cake-too", "otter-lamp-river-cake-too"),
        ("fairroll join --code=sesame INVITE", "sesame"),
        ("`fairroll join INVITE --code sesame` see you", "sesame"),
        ("INVITE --code “open sesame” ok?", "open-sesame"),
        ("INVITE --code open-\nsesame ok?", "open-sesame"),
        ("INVITE The table is private, so they need its words too: open-sesame Bye", "open-sesame"),
        ("INVITE and the code is sesame.", "sesame"),
    ] {
        assert_eq!(
            read(text),
            (Ok(PastedTarget::Invite(invite(7))), Some(code.to_owned())),
            "{text}"
        );
    }
}

#[test]
fn an_address_is_found_in_a_link_or_a_sentence() {
    let address = Ok(PastedTarget::Address("192.168.1.20:4000".parse().unwrap()));
    for text in [
        "http://192.168.1.20:4000",
        "HTTPS://192.168.1.20:4000/",
        "<http://192.168.1.20:4000|192.168.1.20:4000>",
        "[here](http://192.168.1.20:4000/?from=chat)",
        "[19:02] Ann: I'm at 192.168.1.20:4000.",
        "fairroll join '192.168.1.20:4000'",
        "Ann:192.168.1.20:4000",
        "[192.168.1.20:4000]",
        "192.168.1.20: 4000",
        "192.168.1.20, port 4000",
        "１９２.１６８.１.２０：４０００",
        "The code is 192.168.1.20:4000",
    ] {
        assert_eq!(read(text), (address.clone(), None), "{text}");
    }
    for (text, place) in [
        ("at http://[2001:db8::1]:9/", PastedTarget::Address("[2001:db8::1]:9".parse().unwrap())),
        ("(try ann.example:4000!)", PastedTarget::Host("ann.example:4000".into())),
        ("laptop:4000", PastedTarget::Host("laptop:4000".into())),
        ("run: fairroll doctor 10.0.0.7", PastedTarget::Machine([10, 0, 0, 7].into())),
        ("fe80::1", PastedTarget::Machine("fe80::1".parse().unwrap())),
    ] {
        assert_eq!(read(text).0, Ok(place), "{text}");
    }
}

#[test]
fn a_name_is_taken_from_the_command_that_a_lobby_shows() {
    for text in [
        "Ann's table is open. A friend joins with: fairroll join \"Ann's table\" --code sesame",
        "Ann: fairroll join “Ann’s table” –code sesame 😀",
        "C:\\Games\\fairroll.exe join 'Ann's table' --code sesame",
        "$ fairroll watch «Ann's table» --code sesame",
        "fairroll join --code sesame \"Ann's table\"",
        "Ann's table --code sesame",
    ] {
        assert_eq!(read(text), (named("Ann's table"), Some("sesame".to_owned())), "{text}");
    }
    let unquoted = "fairroll join kitchen please";
    assert_eq!(read(unquoted).0, named(unquoted));
}

#[test]
fn a_name_stays_a_name_whatever_it_looks_like() {
    for name in ["Fr1day night", "Code: red", "Lunch at 12:30", "A :: B", "-", "🎲", "Ann’s"] {
        assert_eq!(read(name), (named(name), None));
    }
}

#[test]
fn words_alone_mean_the_only_table_nearby() {
    for text in [WORDS, "fairroll join --code otter-lamp-river-cake"] {
        assert_eq!(read(text), (Ok(PastedTarget::Nearby), Some(WORDS.to_owned())));
    }
    for text in ["", " \n", "fairroll join"] {
        assert_eq!(read(text), (Ok(PastedTarget::Nearby), None));
    }
}

#[test]
fn what_cannot_be_used_is_named() {
    let bad_address = |typed: &str| NetError::BadAddress(typed.to_owned());
    for (text, error) in [
        ("Ann: HEAD… Read more", NetError::BadInvite),
        (&format!("INVITE or {}", invite(8)), NetError::SeveralInvites),
        ("http://192.168.1.20:4000/#c2VjcmV0", NetError::Page),
        ("at 192.168.1.20:70000", bad_address("192.168.1.20:70000")),
        ("0.0.0.0:4000", bad_address("0.0.0.0:4000")),
    ] {
        assert_eq!(read(text).0, Err(error), "{text}");
    }
}

#[test]
fn a_link_for_a_browser_is_never_taken_for_an_address() {
    let addresses = ["192.168.1.20:4001", "[2001:db8::1]:4001"].map(|text| text.parse().unwrap());
    let link =
        GatewayLink::new([0xfb; 32], addresses.into()).unwrap().url("https://games.example/");
    let token = "c2VjcmV0c2VjcmV0c2Vj-_";
    let fragment = link.split_once('#').unwrap().1;
    let mut texts = vec![
        link.clone(),
        fragment.to_owned(),
        link.replace(',', "%2C"),
        link.replace("https://", ""),
        link.replace("example", "example:8443"),
        link.replace("#t=", "#lang=es&t="),
        link[..40].to_owned(),
        format!("{link}&guest=http://192.168.1.20:7466/~{token}"),
        format!("Ann: [tap here]({link}), or fr1end, ask me"),
        format!("fairroll join '{link}'"),
        format!("https://games.example/#t=-fr1{},10.0.0.2:9", "a".repeat(39)),
        format!("Ann: open https://games.example/fairroll/#{token}."),
    ];
    texts.extend((0..link.len()).map(|at| format!("> {}\n> {}", &link[..at], &link[at..])));
    for text in texts {
        assert_eq!(read(&text).0, Err(NetError::Page), "{text}");
    }

    let address = Ok(PastedTarget::Address("10.0.0.2:9".parse().unwrap()));
    for (text, place) in [
        (format!("Phones open {link} and computers INVITE"), Ok(PastedTarget::Invite(invite(7)))),
        (format!("{link} or fairroll join Kitchen"), named("Kitchen")),
        (format!("I'm at 10.0.0.2:9, and phones open {link}"), address.clone()),
        ("See https://games.example/rules#t=30, then 10.0.0.2:9".to_owned(), address),
    ] {
        assert_eq!(read(&text).0, place, "{text}");
    }
}

#[test]
fn a_name_is_known_however_it_is_typed() {
    use Likeness::*;
    for (typed, name, expected) in [
        ("ANN'S TABLE", "Ann's table", Some(Same)),
        ("Ann’s table", "Ann's table", Some(Alike)),
        ("Ann's table", "Ann’s table", Some(Alike)),
        ("“anns\u{a0}table”.", "Ann's table", Some(Alike)),
        ("Zoe\u{308}", "Zoë", Some(Alike)),
        ("zoe", "Zoë", Some(Alike)),
        ("game-night ❤", "Game night ❤\u{fe0f}", Some(Alike)),
        ("Come to Ann’s table!", "Ann's table", Some(Mentioned)),
        ("Ann: kitchen", "Kitchen", Some(Mentioned)),
        ("join kitchen", "Kitchen", Some(Mentioned)),
        ("Come to Ann's table", "Ann", None),
        ("Kitchen 2", "Kitchen", None),
        ("???", "!!!", None),
        ("かき", "がき", None),
    ] {
        assert_eq!(likeness(typed, name), expected, "{typed}");
    }
}

#[test]
fn no_jumble_of_pieces_hides_an_invite_or_panics() {
    let pieces: Vec<&str> = "fairroll|join| | |--code|=|\"|'|’|fr1|f|r|1|:|://|#|[|]|::|1.2.3.4|9|\
                             code:|is|-|é|李|\u{301}|\n|otter|ﬃ"
        .split('|')
        .collect();
    let mut random = SmallRng::seed_from_u64(1);
    let mut jumble = || -> String {
        (0..random.random_range(0..9))
            .map(|_| pieces[random.random_range(0..pieces.len())])
            .collect()
    };
    for _ in 0..1_000 {
        let before = jumble();
        let after = jumble();
        if let Ok(PastedTarget::Named(name)) = read(&format!("{before}{after}")).0 {
            assert_eq!(likeness(&name, &name), Some(Likeness::Same));
        }
        let text = format!("{before}INVITE {after}");
        assert_eq!(read(&text).0, Ok(PastedTarget::Invite(invite(7))), "{text}");
    }
}
