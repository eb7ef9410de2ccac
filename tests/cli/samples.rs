//! Data folders that each version wrote, in `tests/samples`. Every later version must open them, so
//! they are never made again: a new format gets a new folder beside them. Their keys guard nothing.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{Finished, Home, Node};
use crate::tables::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

/// A copy of a sample, since opening a game writes to it.
fn sample(name: &str) -> Home {
    let from = Path::new(SAMPLES).join(name);
    let home = copy_games(&from);
    for file in ["settings.json", "practice-1.json"] {
        if from.join(file).exists() {
            fs::copy(from.join(file), home.path().join(file)).unwrap();
        }
    }
    home
}

/// Checks how the folder's only game is listed, and what `verify` says of its record.
#[track_caller]
fn assert_opens(home: &Home, status: &str, players: &[&str], rolls: u32, head: &str) -> Value {
    let game = run(home, "games --json", "").expect(0).one("game");
    assert_eq!((&game["status"], &game["players"]), (&json!(status), &json!(players)));
    let (_, report) = home.verify(text(&game["record"]));
    let found = ["status", "id", "rolls", "head"].map(|field| &report[field]);
    assert_eq!(found, [&json!(status), &game["id"], &json!(rolls), &json!(head)], "{report}");
    game
}

/// The dice of a roll in a run that had no cause to mend anything.
#[track_caller]
fn dice(run: &Finished, number: usize) -> Value {
    assert!(!run.stdout.contains("damaged") && run.all("error").is_empty(), "{}", run.stdout);
    run.all("roll")[number - 1]["dice"].clone()
}

/// It has no note, so the list must make one. Each move of its two `normal` bots is checked too.
#[test]
fn a_finished_record_verifies() {
    let head = "97e3bea2c38d1fba500cac387dff3cedf8df6a0d50b4118c31fb573625e7bf12";
    let game =
        assert_opens(&sample("v1/finished"), "finished", &["Zoë", "Robo", "Pixel"], 133, head);
    assert_eq!(game["winner"], "Robo");
}

#[test]
fn a_local_game_resumes_to_its_finish() {
    let home = sample("v1/local");
    let head = "af855d21cd93cbefeb142bb2a21191c7084e3fb30a9682100e4861485a081c7f";
    assert_opens(&home, "unfinished", &["Ann", "Ben", "Robo"], 5, head);
    let [run] = finish_together([node(&home, "resume --auto")]);
    assert_eq!(dice(&run, 6), json!([4, 5]));
}

/// The table is private, so this needs the code in each key file.
#[test]
fn both_sides_of_a_networked_game_resume_to_its_finish() {
    let homes = ["v1/opener", "v1/joiner"].map(sample);
    let head = "65628516ac728e986b0938754d70dd7ae17d5e41e32bc2f0cb46d36c11ab81ec";
    for home in &homes {
        assert_opens(home, "unfinished", &["Ann", "Ben"], 4, head);
    }
    let [run, _] = finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    assert_eq!(
        [5, 6, 7, 8].map(|number| dice(&run, number)),
        [1, 5, 4, 6].map(|face| json!([face]))
    );
}

/// With the record and the key gone, only the note can name the table.
#[test]
fn a_note_is_read() {
    let home = sample("v1/opener");
    let game = run(&home, "games --json", "").expect(0).one("game");
    let record = text(&game["record"]);
    fs::write(&record, "").unwrap();
    fs::remove_file(Path::new(&record).with_extension("key")).unwrap();
    assert_eq!(run(&home, "games --json", "").expect(0).one("game")["table"], "Kitchen");
}

#[test]
fn the_settings_give_the_name() {
    let start = run(&sample("v1/finished"), &format!("play {ENDLESS} --json"), "").one("start");
    let seats = start["seats"].as_array().unwrap();
    assert!(seats.contains(&json!({ "name": "Zoë", "mine": true })), "{start}");
}

/// It has teams, a clock, a goodbye, a return, and two experts of the second revision.
#[test]
fn a_finished_record_of_version_2_verifies() {
    let head = "3465382ed95cb0f70a1aadbdde758b3761f1196bc15b5986b3b4e74e9006ad40";
    let game = assert_opens(
        &sample("v2/finished"),
        "finished",
        &["Ann", "Ben", "Robo", "Pixel"],
        83,
        head,
    );
    assert_eq!(game["winners"], json!(["Ann", "Robo"]));
}

#[test]
fn a_local_game_of_version_2_resumes_to_its_finish() {
    let home = sample("v2/local");
    let head = "dc57460f38c94b7c1338411105c3efb1a688c8ccc5a6e63d1ff9c77942026e99";
    assert_opens(&home, "unfinished", &["Ann", "Robo"], 6, head);
    let [run] = finish_together([node(&home, "resume --auto")]);
    assert_eq!(
        [7, 8, 9, 10].map(|number| dice(&run, number)),
        [5, 4, 5, 3].map(|face| json!([face]))
    );
}

/// Ben said goodbye at this private table, and Ann played on with his stand-in.
#[test]
fn one_who_said_goodbye_in_version_2_comes_back() {
    let homes = ["v2/opener", "v2/joiner"].map(sample);
    let head = "ad9ec3ace714ec2b5aed325f0248b853ffcefb6a155941ceca337b54d4b2f058";
    assert_opens(&homes[0], "unfinished", &["Ann", "Ben"], 13, head);
    let head = "0d29c55bf5436f6ce1c68b8d7acc7dd9cd5b5418cfff95fecbb421d340eb4e68";
    assert_opens(&homes[1], "unfinished", &["Ann", "Ben"], 5, head);
    let mut nodes = homes.each_ref().map(|home| node(home, "resume"));
    assert_eq!(nodes[0].wait_for("back")["seats"], json!([1]));
    nodes[1].wait_for("back");
    nodes[0].send("leave");
    let [_, ben] = nodes;
    let run = ben.finish();
    assert_eq!([12, 13].map(|number| dice(&run, number)), [2, 4].map(|face| json!([face])));
}

/// Resumes a table of Pig on these computers. Each is shown the dice that the release showed, and
/// then one end that counts.
#[track_caller]
fn assert_goes_on(table: &str, computers: &[&str], shown: &[u8]) -> Vec<Node> {
    let homes = computers.iter().map(|computer| sample(&format!("{table}/{computer}")));
    let mut nodes: Vec<Node> = homes.map(|home| node(&home, "resume --auto --stay")).collect();
    let ends: Vec<Value> = nodes.iter_mut().map(|node| node.wait_for("end")).collect();
    for (node, end) in nodes.iter().zip(&ends) {
        assert_eq!((&end["counts"], &end["state"]), (&json!(true), &ends[0]["state"]));
        let seen = node.seen();
        for roll in seen.iter().filter(|event| event["event"] == "roll") {
            if let Some(die) = shown.get(roll["number"].as_u64().unwrap() as usize - 1) {
                assert_eq!(roll["dice"], json!([die]), "{roll}");
            }
        }
        let (status, report) = Home::new().verify(text(&started(node)["record"]));
        assert_eq!((status, &report["counts"]), (0, &json!(true)), "{report}");
        assert!(report["rolls"].as_u64().unwrap() > shown.len() as u64, "{report}");
    }
    nodes
}

/// Cy said goodbye after five rolls.
#[test]
fn a_table_with_one_member_away_goes_on_with_him_or_without() {
    let shown = [3, 1, 3, 5, 4, 2, 1, 2, 3, 2, 4, 4, 4, 6, 5, 4, 4];
    assert_goes_on("v2/away", &["cy", "ann", "ben"], &shown);
    assert_goes_on("v2/away", &["ann", "ben"], &shown);
}

/// In version 2 the laptop dealt.
#[test]
fn a_table_with_a_seatless_laptop_goes_on() {
    assert_goes_on("v2/board", &["laptop", "ann", "ben"], &[6, 6, 3, 2, 4, 3, 3, 2]);
}

/// Cy was killed after five rolls, and the others went on with his stand-in.
#[test]
fn a_table_that_cut_a_member_goes_on_with_him_or_without() {
    let shown = [1, 4, 2, 3, 2, 5, 4, 5, 3, 4, 6, 3, 1, 6];
    assert_goes_on("v2/cut", &["cy", "ann", "ben"], &shown);
    assert_goes_on("v2/cut", &["ann", "ben"], &shown);
}

/// Cy was killed after five rolls, and his seat forfeited.
#[test]
fn a_forfeit_table_goes_on_and_the_one_who_forfeited_is_told() {
    let _stayers =
        assert_goes_on("v2/forfeit", &["ann", "ben"], &[2, 4, 5, 3, 1, 3, 5, 6, 6, 1, 5, 2]);
    let mut cy = node(&sample("v2/forfeit/cy"), "resume --stay");
    assert_eq!(cy.wait_for("dropped")["seats"], json!([0]));
    assert_eq!(cy.wait_for("end")["counts"], true);
}

#[test]
fn the_settings_of_version_2_give_the_site_and_the_saved_rules() {
    let mut opener = node(&sample("v2/opener"), "host ludo --preset Sunday --bots 3 --seats 4");
    assert!(text(&opener.wait_for("table")["link"]).starts_with("https://games.example/dice/#t="));
    assert_eq!(opener.wait_for("start")["rules"]["tokens"], 3);
}

/// Ben said goodbye and came back, beside a bot of each level.
#[test]
fn a_game_of_six_of_version_3_verifies() {
    let head = "9d0e38207726cbf8589a8a66a556fa42fbfa20b9b4a51e6ddd28a8221d99797f";
    let players = ["Ann", "Ben", "Robo", "Pixel", "Bolt", "Gizmo"];
    let home = sample("v3/six");
    let game = assert_opens(&home, "finished", &players, 183, head);
    let notes = notes(text(&game["record"]));
    assert!(
        notes.starts_with("Ben said goodbye after 13 rolls.\nBen came back after 27"),
        "{notes}"
    );
}

#[test]
fn a_resignation_of_version_3_verifies_and_counts() {
    let home = sample("v3/resigned");
    let head = "4d108bf4f0023cb2d1763f8ffc5d4e0de2acc9e3f7539cdcb78292fdafb08f4d";
    let game = assert_opens(&home, "finished", &["Zoë", "Ben", "Cy"], 8, head);
    assert_eq!((&game["winner"], &game["left"]), (&json!("Ben"), &json!(["Cy"])));
    assert_eq!(run(&home, "stats --json", "").expect(0).one("total")["games"], 1);
}

/// With the record spoilt and the key gone, all comes from the note.
#[test]
fn a_note_of_version_3_stands_in_for_its_record() {
    let home = sample("v3/six");
    let record = home.path().join("games/a1af2aeff079-674618f2.fairroll");
    fs::write(&record, vec![0; record.metadata().unwrap().len() as usize]).unwrap();
    fs::remove_file(record.with_extension("key")).unwrap();
    let game = run(&home, "games --json", "").expect(0).one("game");
    let listed = json!({
        "table": "Kitchen",
        "title": "Ludo, quick, 1 home to win",
        "bots": [null, null, "random", "easy", "normal", "expert"],
        "mine": [true, false, false, false, false, false],
        "winners": ["Ben"],
        "rolls": 183,
        "counts": true,
        "played": 1_798_885_394,
    });
    for (field, value) in listed.as_object().unwrap() {
        assert_eq!(&game[field], value, "{field}");
    }
}

#[test]
fn a_local_game_of_version_3_resumes_to_its_finish() {
    let home = sample("v3/local");
    let head = "6e08cd2c03c208a0107e692a1a3afe5c3bba6a5932926ca3a95123e678279ed0";
    assert_opens(&home, "unfinished", &["Ann", "Ben", "Robo"], 8, head);
    let [run] = finish_together([node(&home, "resume --auto")]);
    assert_eq!(
        [9, 10, 11, 12].map(|number| dice(&run, number)),
        [4, 5, 2, 3].map(|face| json!([face]))
    );
}

/// The table is private, and Cy said goodbye after five rolls.
#[test]
fn a_table_of_version_3_goes_on_with_the_one_who_said_goodbye() {
    assert_goes_on("v3/away", &["cy", "ann", "ben"], &[5, 4, 1, 4, 5, 3, 6, 6, 5, 6, 4, 5, 6]);
}

/// A deck that could not be read would be made again, and know of no wrong answer.
#[test]
fn the_practice_of_version_3_remembers_what_was_missed() {
    let told = run(&sample("v3/six"), "practise --plain", "").expect(0).stdout;
    assert!(told.contains("You missed this before. You are Red."), "{told}");
    assert!(told.contains("Ann (red): token 1 on square 4, 79 from home"), "{told}");
}

#[test]
fn a_relay_of_version_3_keeps_its_word() {
    let samples = Path::new(SAMPLES).join("v3");
    let home = Home::new();
    fs::copy(samples.join("relay/relay.key"), home.path().join("relay.key")).unwrap();
    let settings = fs::read(samples.join("settings.json")).unwrap();
    let settings: Value = serde_json::from_slice(&settings).unwrap();
    let relay = node(&home, "relay --port 0 --address 192.0.2.7:7467").wait_for("relay");
    assert_eq!(relay["relay"], settings["relay"]);
}
