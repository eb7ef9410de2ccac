//! The JSON that scripts rely on, field by field, in whole games.

use serde_json::{Value, json};

use crate::support::Home;
use crate::tables::*;

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

#[test]
fn a_game_of_ludo_can_be_followed_from_its_events_alone() {
    let home = Home::new();
    let game = play_out(node(&home, "play ludo --preset quick --bots 1 --name Ann"));
    let start = &game.events()[0];
    let end = game.events().pop().unwrap();
    assert_eq!((&start["event"], &start["game"]), (&json!("start"), &json!("ludo")));
    assert_eq!(start["rules"]["preset"], "quick");
    assert_eq!((&start["rules"]["tokens"], &start["rules"]["stacking"]), (&json!(2), &json!(true)));
    let seats = start["seats"].as_array().unwrap();
    let mine = seats.iter().position(|seat| *seat == json!({"name": "Ann", "mine": true})).unwrap();
    assert_eq!((seats.len(), &seats[1 - mine]["mine"]), (2, &json!(false)));
    assert!(record(&game).starts_with(home.path()));

    let mut tokens = json!([[0, -1], [0, -1]]);
    let mut rolls = 0;
    let mut die = 0;
    let mut ask: Option<Value> = None;
    for event in &game.events()[1..] {
        match event["event"].as_str().unwrap() {
            "ask" => {
                assert_eq!(event["seat"], mine);
                assert!(ask.replace(event["choices"].clone()).is_none(), "asked twice");
            }
            "roll" => {
                rolls += 1;
                die = event["dice"][0].as_i64().unwrap();
                assert!((1..=6).contains(&die));
                assert_eq!((&event["number"], &event["dice"]), (&json!(rolls), &json!([die])));
                assert_eq!(ask.take(), (event["seat"] == mine).then(|| json!(["roll"])));
            }
            "move" => {
                let chosen =
                    ask.take().and_then(|choices| choices.as_array().unwrap().last().cloned());
                let made = json!(format!("move {}", event["token"]));
                assert_eq!(chosen, (event["seat"] == mine).then_some(made));
                let token = &mut tokens[index(&event["seat"])][index(&event["token"])];
                let from = token.as_i64().unwrap();
                *token = json!(if from < 0 { 0 } else { from + die });
                assert_eq!((&event["from"], &event["to"]), (&json!(from), &*token));
                for captured in event["captured"].as_array().unwrap() {
                    tokens[index(&captured["seat"])][index(&captured["token"])] = json!(-1);
                }
            }
            _ => assert_eq!(event, &end),
        }
    }
    assert_eq!(end["state"]["tokens"], tokens);
    assert_eq!(tokens[index(&end["winner"])], json!([56, 56]));

    let (status, report) = home.verify(record(&game));
    assert_eq!(
        (status, &report["status"], &report["rolls"]),
        (0, &json!("finished"), &json!(rolls))
    );
    assert_eq!((&report["id"], &report["head"]), (&start["id"], &end["head"]));
    assert_eq!(report["winner"], end["winner"]);
}

#[test]
fn a_game_of_double_hog_scores_as_its_events_say() {
    let game = play_out(node(&Home::new(), "play hog --players Ann,Ben,Cy"));
    let mut scores = [0; 3];
    for roll in game.all("roll") {
        let [a, b]: [i64; 2] = serde_json::from_value(roll["dice"].clone()).unwrap();
        scores[index(&roll["seat"])] += match (a, b) {
            (1, 1) => 25,
            (1, _) | (_, 1) => -(a + b),
            _ if a == b => 2 * (a + b),
            _ => a + b,
        };
    }
    let end = game.one("end");
    assert_eq!(end["state"], json!({"turn": end["winner"], "scores": scores, "at_risk": 0}));
    assert!(scores[index(&end["winner"])] >= 100);
    let state = json!({"turn": 0, "scores": [0, 0, 0], "at_risk": 0});
    let first = json!({"event": "ask", "seat": 0, "choices": ["roll"], "state": state, "dice": []});
    assert_eq!(game.all("ask")[0], first);
    for pair in game.events().windows(2).filter(|pair| pair[1]["event"] == "hold") {
        assert_eq!(pair[0]["choices"], json!(["roll", "hold"]));
        assert_eq!(pair[1], json!({"event": "hold", "seat": pair[0]["seat"]}));
    }
}

#[test]
fn the_default_games_are_against_bots_and_ask_no_name() {
    for (line, seats) in [("play ludo --json", 4), ("play hog --json", 2)] {
        let start = run(&Home::new(), line, "").expect(0).one("start");
        let mine = start["seats"].as_array().unwrap().iter().filter(|seat| seat["mine"] == true);
        assert_eq!((start["seats"].as_array().unwrap().len(), mine.count()), (seats, 1));
    }
}

#[test]
fn auto_ignores_its_input_and_flags_may_come_first() {
    let line = format!("--json --auto --level easy --name Ann play {SHORT}");
    let game = run(&Home::new(), &line, "leave\nnonsense\n").expect(0);
    assert_eq!((game.all("end").len(), game.all("error").len()), (1, 0));
}

#[test]
fn three_nodes_play_one_game_of_ludo_with_a_table_bot() {
    let [a, b, c] = homes();
    let mut opener =
        node(&a, "host ludo --rule tokens=1,head-start=on --bots 1 --auto --table Den");
    let table = opener.wait_for("table");
    assert_eq!((&table["name"], table.get("code")), (&json!("Den"), None));
    let by_address = node(&b, &format!("join 127.0.0.1:{} --auto", table["port"]));
    let by_invite = node(&c, &format!("join {} --auto", text(&table["invite"])));
    let runs = finish_together([opener, by_address, by_invite]);
    let mine = |run: &crate::support::Finished| -> Vec<_> {
        (0..4).filter(|&seat| run.one("start")["seats"][seat]["mine"] == true).collect()
    };
    let mut seats: Vec<_> = runs.iter().flat_map(mine).collect();
    seats.sort();
    seats.dedup();
    assert_eq!(seats.len(), 3);
}

#[test]
fn a_hint_is_one_of_the_choices_and_only_where_hints_are_on() {
    let line = format!("play {ENDLESS} --players Ann,Ben --json");
    let game = run(&Home::new(), &line, "hint\nroll\n").expect(0);
    assert_eq!((&game.one("hint")["best"], game.all("roll").len()), (&json!("roll"), 1));
    let game = run(&Home::new(), &format!("{line} --hints off"), "hint\nroll\n").expect(0);
    assert_eq!((&game.one("error")["code"], game.all("roll").len()), (&json!("not_now"), 1));
}

#[test]
#[cfg(target_os = "linux")]
fn play_opens_no_network_socket() {
    let network_sockets = |node: &crate::support::Node| {
        let root = std::path::PathBuf::from(format!("/proc/{}", node.id()));
        let read = |kind| std::fs::read_to_string(root.join("net").join(kind)).unwrap_or_default();
        let all = ["udp", "udp6", "tcp", "tcp6"].map(read).concat();
        let inodes: Vec<_> = all.lines().filter_map(|row| row.split_whitespace().nth(9)).collect();
        let files =
            root.join("fd").read_dir().unwrap().flat_map(|fd| fd.unwrap().path().read_link());
        let is_socket = |file: &str| inodes.iter().any(|inode| file == format!("socket:[{inode}]"));
        files.filter(|file| is_socket(&file.to_string_lossy())).count()
    };
    let mut local = node(&Home::new(), "play ludo");
    local.wait_for("ask");
    assert_eq!(network_sockets(&local), 0);
    assert_ne!(network_sockets(&host(&Home::new(), "ludo").0), 0, "the check sees none at all");
}

#[test]
fn output_that_nobody_reads_does_not_hold_up_the_table() {
    use std::{io::Write, process::Stdio};

    let [a, b] = homes();
    let (opener, invite) = host(&a, &format!("{SHORT} --auto"));
    let (reader, mut writer) = std::io::pipe().unwrap();
    let stdout = writer.try_clone().unwrap();
    std::thread::spawn(move || writer.write_all(&[b'\n'; 1 << 20]));
    let mut join = b.command(&args(&format!("join {invite} --auto --json")));
    let mut stalled = join.stdin(Stdio::null()).stdout(stdout).spawn().unwrap();
    finish_together([opener]);
    drop(reader);
    assert!(stalled.wait().unwrap().success());
}
