//! Arguments, and the commands that only describe the program.

use std::process::Stdio;

use crate::support::Home;

#[test]
fn wrong_usage_is_status_2_and_changes_nothing() {
    let home = Home::new();
    for (line, cause) in [
        ("dance", "dance"),
        ("play chess", "ludo, hog"),
        ("play ludo --rule flying=on", "the rules are tokens"),
        ("play ludo --rule tokens=9", "1 to 4"),
        ("play ludo --rule tokens", "NAME=VALUE"),
        ("play ludo --rule blockades=on", "stacking=on"),
        ("play hog --preset star", "big-pig"),
        ("play ludo --bots 6", "would have 7"),
        ("play ludo --bots 0", "would have 1"),
        ("play hog --players Ann", "would have 1"),
        ("play hog --players Ann,,Ben", "visible character"),
        ("play ludo --level godlike", "expert"),
        ("play ludo --name abcdefghijklmnopqrstuvwxyz", "at most 24"),
        ("host ludo --seats 7", "2 to 6 seats"),
        ("host ludo --seats 2 --bots 2", "need 3 seats"),
        ("host hog --grace 0", "more than 0"),
        ("host hog --port 70000", "65535"),
        ("host hog --clock 0", "more than 0"),
        ("play hog --clock 3601", "up to 3600"),
        ("play hog --clock soon", "seconds"),
        ("host hog --absent never", "stand-in, forfeit"),
        ("host hog --protocol 1", "unexpected argument"),
        ("host hog --no-seat --players Ann", "cannot be used with"),
        ("play ludo --colours pink", "red, green, yellow, blue"),
        ("play ludo --colours red,any,red", "the same colour"),
        ("play ludo --bots 1 --colours red,green,blue", "more --colours than"),
        ("host ludo --colours red,green", "a friend chooses in the lobby"),
        ("play ludo --levels easy,godlike", "expert"),
        ("play ludo --bots 1 --levels easy,easy", "more --levels than bots"),
        ("host hog --stay", "--json"),
        ("join --players A,B,C,D,E,F", "at most 5"),
        ("list --wait NaN", "seconds"),
        ("list --wait 1e30", "seconds"),
        ("--json", "needs a command"),
    ] {
        let args: Vec<_> =
            line.split(' ').chain(["--interface", crate::support::LOOPBACK]).collect();
        let run = home.run(&args, "").expect(2);
        assert!(run.stderr.contains(cause), "{line}: {}", run.stderr);
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_version_names_the_protocol() {
    let version = Home::new().run(&["--version"], "").expect(0).stdout;
    assert_eq!(version, format!("fairroll {} (protocol 3)\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_and_the_manual_cover_the_commands_and_their_flags() {
    let home = Home::new();
    let shells = ["bash", "zsh", "fish", "powershell"].map(|shell| vec!["completions", shell]);
    for args in shells.into_iter().chain([vec!["man"]]) {
        let text = home.run(&args, "").expect(0).stdout;
        for word in ["referee", "doctor", "seats", "guests", "grace"] {
            assert!(text.contains(word), "{args:?} lacks {word}");
        }
    }
}

#[test]
fn a_reader_that_has_gone_is_no_failure() {
    let home = Home::new();
    for args in [&["man"][..], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = home.command(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}
