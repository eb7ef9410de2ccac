//! `export`, and the script on the fairness page that recomputes a roll from it.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::support::{Finished, Home, Node};
use crate::tables::*;

fn export(home: &Home, game: &Finished) -> Value {
    let id = text(&game.one("start")["id"]);
    run(home, &format!("export {id}"), "").expect(0).events().remove(0)
}

/// Runs the page's script, with no package in reach.
fn recompute(export: &Value, number: &Value) -> Finished {
    let page = include_str!("../../docs/fairness.md");
    let (_, rest) = page.split_once("```python").unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("roll.py"), rest.split_once("```").unwrap().0).unwrap();
    fs::write(folder.path().join("game.json"), export.to_string()).unwrap();
    let mut python = Command::new("python3");
    python.current_dir(&folder).args(["-I", "-S", "roll.py", "game.json", &number.to_string()]);
    Node::spawn(python, None).finish()
}

/// Checks that the export has the rolls that were played, and recomputes the first and the last two.
#[track_caller]
fn assert_recomputes(export: &Value, game: &Finished) {
    let told = |roll: &Value| ["number", "seat", "dice"].map(|field| roll[field].clone());
    let rolls = export["rolls"].as_array().unwrap();
    let played = game.all("roll");
    assert!(rolls.iter().map(told).eq(played.iter().map(told)), "{export}");
    for roll in played.iter().take(1).chain(played.iter().rev().take(2)) {
        assert_eq!(recompute(export, &roll["number"]).expect(0).events(), [roll["dice"].clone()]);
    }
}

#[test]
fn the_fairness_page_recomputes_a_roll_and_refuses_a_changed_one() {
    let home = Home::new();
    let game = run(&home, &format!("play {SHORT} --auto --json"), "").expect(0);
    let export = export(&home, &game);
    assert_eq!((&export["finished"], &export["head"]), (&json!(true), &game.one("end")["head"]));
    assert_eq!(export["order"][0]["index"], 1);
    assert_recomputes(&export, &game);

    let other_link = export["order"][0]["link"].clone();
    for (place, value, complaint) in [
        ("/rolls/0/links/0/link", other_link, "not the number that was sealed"),
        ("/rolls/0/dice/0", json!(7), "not the dice that were played"),
    ] {
        let mut changed = export.clone();
        *changed.pointer_mut(place).unwrap() = value;
        assert!(recompute(&changed, &json!(1)).expect(1).stderr.contains(complaint));
    }
}

#[test]
fn each_roll_names_its_own_dealers_across_a_drop() {
    let homes = homes::<3>();
    let mut nodes = seated(&homes, ENDLESS, "");
    roll(&mut nodes, 2);
    let [mut opener, second, third] = nodes;
    opener.send("leave");
    opener.finish().expect(0);
    let mut stayers = [second, third];
    for stayer in &mut stayers {
        stayer.wait_for("dropped");
    }
    let asked = roll(&mut stayers, 3);
    let stayer = stayers.into_iter().nth(asked).unwrap();
    let game = stayer.kill();

    let export = export(&homes[asked + 1], &game);
    assert_eq!(export["finished"], false);
    let dealers = |roll: usize| {
        let links = export["rolls"][roll]["links"].as_array().unwrap();
        Value::from_iter(links.iter().map(|link| json!([link["member"], link["index"]])))
    };
    assert_eq!(dealers(1), json!([[0, 3], [1, 3], [2, 3]]));
    // The link in a goodbye goes into the next two rolls.
    assert_eq!(dealers(2), json!([[0, 4], [1, 4], [2, 4]]));
    assert_eq!(dealers(4), json!([[1, 6], [2, 6]]));
    assert_recomputes(&export, &game);
}

#[test]
fn a_changed_record_is_not_exported() {
    let home = Home::new();
    let path = record(&paused(&home, 3));
    let mut bytes = fs::read(&path).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(&path, bytes).unwrap();
    refusal(home.run(&["export", "--json", path.to_str().unwrap()], ""), "bad_record");
}
