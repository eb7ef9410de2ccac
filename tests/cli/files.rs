//! The data folder: what is kept there, and what happens when it is damaged or full.

use std::{fs, path::Path};

use crate::support::Home;
use crate::tables::*;

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

#[test]
fn the_first_name_given_is_remembered() {
    let home = Home::new();
    for (flag, name) in
        [("", "Player"), ("--name Zoë", "Zoë"), ("--name Guest", "Guest"), ("", "Zoë")]
    {
        let start = run(&home, &format!("play {ENDLESS} --json {flag}"), "").one("start");
        let mine = start["seats"].as_array().unwrap().iter().find(|seat| seat["mine"] == true);
        assert_eq!(mine.unwrap()["name"], name);
    }
}

#[test]
#[cfg(unix)]
fn a_tilde_that_no_shell_expanded_is_the_home_folder() {
    let home = Home::new();
    let elsewhere = Home::new();
    let run = |line: &str| {
        let mut command = home.command(&args(line));
        command.env("HOME", home.path()).current_dir(elsewhere.path());
        crate::support::Node::spawn(command, None).finish().expect(0)
    };
    let play = |folder| record(&run(&format!("play {SHORT} --auto --json --data-dir={folder}")));
    for folder in ["~/games", "'~/games'"] {
        let record = play(folder);
        run(&format!("verify ~/{}", record.strip_prefix(home.path()).unwrap().display()));
    }
    assert_eq!(elsewhere.path().read_dir().unwrap().count(), 0);

    // A folder that really has that name stays in use, with the games in it.
    fs::create_dir_all(elsewhere.path().join("~/games")).unwrap();
    assert!(play("~/games").starts_with(elsewhere.path().canonicalize().unwrap()));
}

#[test]
#[cfg(target_os = "linux")]
fn the_path_of_the_data_folder_need_not_be_utf_8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let home = Home::new();
    let run = |line: &str| {
        let mut command = home.command(&args(line));
        command.env("FAIRROLL_DATA_DIR", home.path().join(OsStr::from_bytes(b"Zo\xeb")));
        crate::support::Node::spawn(command, None).finish().expect(0)
    };
    let start = run(&format!("play {SHORT} --auto --json")).one("start");
    assert_eq!(run("games --json").one("game")["id"], start["id"]);
    for command in ["verify", "replay", "review"] {
        run(&format!("{command} {} --json", text(&start["id"])));
    }
}

#[test]
#[cfg(unix)]
fn a_key_is_readable_by_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::behind(&["sh", "-c", "umask 0; exec \"$@\"", "sh"]);
    let key = record(&paused(&home, 1)).with_extension("key");
    assert_eq!(key.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_file_from_a_newer_version_is_refused_and_left_untouched() {
    let original = Home::new();
    let record = record(&paused(&original, 2));
    let record = record.strip_prefix(original.path()).unwrap();
    for file in [record, &record.with_extension("key"), Path::new("settings.json")] {
        let home = copy(&original);
        let path = home.path().join(file);
        let newer = if path.exists() {
            edit(&path, |bytes| bytes[8] = 200)
        } else {
            fs::write(&path, r#"{"version": 2}"#).unwrap();
            fs::read(&path).unwrap()
        };
        let message = refusal(run(&home, "resume --name Ann --json", "roll\n"), "version");
        assert!(message.contains("newer"), "{message}");
        assert_eq!(fs::read(&path).unwrap(), newer);
    }
}

#[test]
fn a_torn_last_write_is_repaired_and_the_roll_is_the_same() {
    let home = Home::new();
    let before = paused(&home, 4);
    edit(&record(&before), |bytes| bytes.truncate(bytes.len() - 9));
    let after = run(&home, "resume --json", "roll\n").expect(0);
    assert_eq!((&story(&after)[..4], after.all("error").len()), (&story(&before)[..], 0));
    assert_eq!(home.verify(record(&after)).1["rolls"], after.all("roll").len());
}

#[test]
fn verify_says_when_a_record_stops_in_the_middle_of_an_entry() {
    let home = Home::new();
    let record = record(&paused(&home, 4));
    let says_so = || {
        let told = home.run(&["verify", record.to_str().unwrap()], "").expect(3).stdout;
        told.contains("bytes are missing")
    };
    assert!(!says_so());
    edit(&record, |bytes| bytes.truncate(bytes.len() - 1));
    assert!(says_so());
}

#[test]
#[cfg(unix)]
fn a_named_pipe_in_the_data_folder_hangs_nothing() {
    let home = Home::new();
    let record = record(&paused(&home, 1));
    let make_pipe = |path: &Path| {
        let _ = fs::remove_file(path);
        assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
    };
    make_pipe(&record.with_file_name("pipe.fairroll"));
    make_pipe(&record.with_extension("note"));
    assert_eq!(run(&home, "games --json", "").expect(0).all("game").len(), 1);
    run(&home, "resume --json", "").expect(0);

    for path in [record.with_extension("key"), home.path().join("settings.json")] {
        make_pipe(&path);
        let message = refusal(run(&home, "resume --json", ""), "storage");
        assert!(message.contains(path.to_str().unwrap()) && message.contains("pipe"), "{message}");
    }
}

#[test]
fn a_damaged_record_is_named_and_kept_and_fetched_again_from_a_peer() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, "hog --preset pig --rule goal=80", "");
    roll(&mut nodes, 12);
    let [before, _] = nodes.map(|node| node.kill());
    let damaged = edit(&record(&before), |bytes| {
        let middle = bytes.len() / 2;
        bytes[middle] ^= 0xff;
    });
    let [after, _] = finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    assert!(story(&after).starts_with(&story(&before)));
    assert!(after.stdout.contains("damaged"), "{}", after.stdout);
    let mut files = homes[0].path().join("games").read_dir().unwrap();
    assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == damaged));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a mount namespace"]
fn a_full_disk_pauses_the_game_until_there_is_room() {
    let mount = r#"mount -t tmpfs -o size=256k small "$FAIRROLL_DATA_DIR" && exec "$@""#;
    let home = Home::behind(&["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]);
    let mut game = node(&home, &format!("play {ENDLESS} --players Ann,Ben"));
    let record = text(&game.wait_for("start")["record"]);
    let inside = format!("/proc/{}/root", game.id());
    let filler = format!("{inside}{}/filler", home.path().display());
    assert!(fs::write(&filler, vec![0; 1 << 20]).is_err());

    let mut shown = 0;
    let error = loop {
        let event = game.next();
        match event["event"].as_str().unwrap() {
            "ask" => game.send("roll"),
            "roll" => shown += 1,
            _ => break event,
        }
    };
    assert_eq!(error["code"], "storage", "{error}");
    assert!(text(&error["message"]).contains("space"), "{error}");
    let rolls_on_disk = || Home::new().verify(format!("{inside}{record}")).1["rolls"].clone();
    assert_eq!(rolls_on_disk(), shown);

    fs::remove_file(filler).unwrap();
    assert_eq!(game.wait_for("roll")["number"], shown + 1);
    assert_eq!(rolls_on_disk(), shown + 1);
}
