//! What each computer's list and standings say once someone has left, vanished or copied files.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{Finished, Home, Node};
use crate::tables::*;

/// A table of these players, the opener first. Each has printed `start`.
fn table<const N: usize>(homes: &[Home; N], game: &str, names: [&str; N]) -> [Node; N] {
    let line = format!("{game} --seats {N} --players {} --grace 0.5", names[0]);
    let (opener, invite) = host(&homes[0], &line);
    let mut opener = Some(opener);
    let join = |at: usize| node(&homes[at], &format!("join {invite} --players {}", names[at]));
    let mut nodes: [Node; N] = std::array::from_fn(|at| opener.take().unwrap_or_else(|| join(at)));
    for node in &mut nodes {
        node.wait_for("start");
    }
    nodes
}

fn stats(home: &Home) -> Finished {
    run(home, "stats --json", "").expect(0)
}

/// Each player's figures, by name.
fn figures(home: &Home, fields: &[&str]) -> Value {
    let row = |player: Value| {
        let figures = fields.iter().map(|&field| player[field].clone());
        (text(&player["name"]), figures.collect::<Value>())
    };
    stats(home).all("player").into_iter().map(row).collect()
}

fn games(home: &Home) -> Vec<Value> {
    let mut games = run(home, "games --json", "").expect(0).all("game");
    for game in &mut games {
        game["record"].take();
    }
    games
}

fn files_ending(home: &Home, ending: &str) -> Vec<std::path::PathBuf> {
    let paths = home.path().join("games").read_dir().unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

/// Checks that the list and the standings are the same with no cache at all.
#[track_caller]
fn assert_the_records_decide(home: &Home) {
    let told = || {
        let mut games = games(home);
        games.sort_by_key(|game| text(&game["handle"]));
        (games, stats(home).stdout)
    };
    let before = told();
    for note in files_ending(home, "note") {
        fs::remove_file(note).unwrap();
    }
    fs::remove_file(home.path().join("standings-2.bin")).unwrap();
    assert_eq!(told(), before);
}

fn sample(name: &str) -> Home {
    copy_games(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name))
}

fn leave(mut node: Node) -> Finished {
    node.send("leave");
    node.finish().expect(0)
}

#[test]
fn a_game_counts_whoever_wins_it_after_a_goodbye() {
    let [ann, ben] = homes();
    let mut played = 0;
    let mut won = 0;
    while won == 0 || won == played {
        let [stayer, mut leaver] = table(&[ann.clone(), ben.clone()], SHORT, ["Ann", "Ben"]);
        let own_seat = seat(&stayer);
        leaver.send("away");
        leaver.send("pause");
        let end = play_out(stayer).one("end");
        assert_eq!(end["counts"], true);
        played += 1;
        won += u32::from(end["winner"] == own_seat);
    }
    let expected = json!({ "Ann": [played, won], "Ben": [played, played - won] });
    assert_eq!(figures(&ann, &["played", "won"]), expected);
}

#[test]
fn leaving_for_good_is_a_loss_on_both_computers() {
    let homes = homes();
    let mut nodes = table(&homes, ENDLESS, ["Ann", "Ben"]);
    roll(&mut nodes, 2);
    let [ann, ben] = nodes;
    leave(ben);
    let record = record(&ann.finish().expect(0));
    for home in &homes {
        let expected = json!({ "Ann": [1, 1, [1], 0], "Ben": [1, 0, [0, 1], 0] });
        assert_eq!(figures(home, &["played", "won", "places", "unfinished"]), expected);
        assert_the_records_decide(home);
    }
    let game = games(&homes[0]).remove(0);
    let found = json!([game["result"], game["left"], game["counts"], game["claim"]]);
    assert_eq!(found, json!(["Ann won, Ben left", ["Ben"], true, false]));
    let finds = |words| run(&homes[0], &format!("games {words} --json"), "").all("game").len();
    assert_eq!(["ben left", "ann left"].map(finds), [1, 0]);
    assert_eq!(homes[0].verify(&record).1["counts"], true);
    assert!(fairroll::verify(record).unwrap().counts);
}

#[test]
fn one_of_three_leaves_and_the_game_counts_between_the_others() {
    let homes = homes();
    let [ann, ben, cy] = table(&homes, SHORT, ["Ann", "Ben", "Cy"]);
    leave(cy);
    let other = std::thread::spawn(|| play_out(ben));
    let run = play_out(ann);
    other.join().unwrap();
    let winner =
        names(&run.one("start")).remove(run.one("end")["winner"].as_u64().unwrap() as usize);
    let second = if winner == "Ann" { "Ben" } else { "Ann" };
    for home in &homes[..2] {
        let expected = json!({ &winner: [[1]], second: [[0, 1]], "Cy": [[0, 0, 1]] });
        assert_eq!(figures(home, &["places"]), expected);
    }
    // Cy's computer never heard who won.
    assert_eq!(
        figures(&homes[2], &["played", "won", "places"]),
        json!({ "Cy": [1, 0, [0, 0, 1]] })
    );
    assert!(homes[0].run(&["stats"], "").stdout.contains("#3"));
}

#[test]
fn a_seat_that_resigns_has_lost_though_the_rest_never_finish() {
    let home = Home::new();
    let mut game = node(&home, &format!("play {ENDLESS} --players Ann,Ben,Cy"));
    let seat = names(&game.wait_for("start")).iter().position(|name| name == "Ben").unwrap();
    game.send(&format!("resign {seat}"));
    game.wait_for("dropped");
    game.kill();
    let expected = json!({ "Ann": [0, 1], "Ben": [1, 0], "Cy": [0, 1] });
    assert_eq!(figures(&home, &["played", "unfinished"]), expected);
}

#[test]
fn a_pulled_plug_leaves_the_game_unfinished_and_shows_who_was_behind() {
    let homes = homes();
    let mut nodes = table(&homes, "hog --preset pig --rule goal=300", ["Ann", "Ben"]);
    // Ann banks twice as much a turn as Ben, and so is 30 ahead long before the goal.
    let ann = seat(&nodes[0]);
    loop {
        let at = asked(&mut nodes);
        let ask = nodes[at].seen().pop().unwrap();
        let score = |seat: usize| ask["state"]["scores"][seat].as_i64().unwrap();
        let at_risk = ask["state"]["at_risk"].as_i64().unwrap();
        if at == 0 && score(ann) >= score(1 - ann) + 30 {
            break;
        }
        nodes[at].send(if at_risk > [9, 0][at] { "hold" } else { "roll" });
    }
    drop(nodes);
    for home in &homes {
        let expected = json!({ "Ann": [0, 1, 0], "Ben": [0, 1, 1] });
        assert_eq!(figures(home, &["played", "unfinished", "unfinished_behind"]), expected);
        assert_eq!(stats(home).one("total")["left_out"]["unfinished"], 1);
    }
    assert!(run(&homes[1], "stats", "").stdout.contains("While behind"));

    finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    let expected = json!({ "Ann": [1, 0], "Ben": [1, 0] });
    assert_eq!(figures(&homes[1], &["played", "unfinished"]), expected);
}

#[test]
fn of_two_friends_with_one_name_each_sees_her_own_result() {
    for [first, second] in [["Sam", "Sam"], ["Zoë", "Zoe\u{308}"]] {
        let homes = homes();
        let [opener, mut joiner] = table(&homes, ENDLESS, [first, second]);
        assert!(names(&started(&opener)).contains(&format!("{second} (2)")));
        joiner.send("resign");
        finish_together([opener, joiner]);
        let fields = ["won", "mine"];
        let expected = json!({ first: [1, true], format!("{second} (2)"): [0, false] });
        assert_eq!(figures(&homes[0], &fields), expected);
        let expected = json!({ second: [0, true], format!("{first} (2)"): [1, false] });
        assert_eq!(figures(&homes[1], &fields), expected);
        assert_eq!(games(&homes[1])[0]["result"], format!("{first} won, {second} (2) (you) left"));
        assert_the_records_decide(&homes[1]);
    }
}

#[test]
fn a_side_game_has_a_winner_and_counts_for_nobody() {
    let homes = homes();
    let [mut ann, ben] = table(&homes, SHORT, ["Ann", "Ben"]);
    ben.kill();
    while ann.wait_until("a wait", |event| event["event"] == "ask" || event["event"] == "waiting")["event"]
        == "ask"
    {
        ann.send("roll");
    }
    ann.send("go on");
    let record = text(&ann.wait_for("start")["record"]);
    play_out(ann);

    let side = games(&homes[0]).into_iter().find(|game| game["status"] == "finished").unwrap();
    let report = homes[0].verify(&record).1;
    for told in [&side, &report] {
        assert_eq!(json!([told["own_copy"], told["counts"]]), json!([true, false]));
        assert!(!told["winner"].is_null(), "{told}");
    }
    assert!(text(&side["result"]).starts_with("side game, "), "{side}");
    assert!(homes[0].run(&["verify", &record], "").stdout.contains("counts for nobody"));
    let expected = json!({ "Ann": [0, 1], "Ben": [0, 1] });
    assert_eq!(figures(&homes[0], &["played", "unfinished"]), expected);
    assert_eq!(stats(&homes[0]).one("total")["left_out"]["own_copies"], 1);
    assert_the_records_decide(&homes[0]);
}

/// The notes of both say that Ann's win is a claim.
#[test]
fn an_older_game_counts_if_the_loser_left_and_not_if_he_vanished() {
    let left = sample("v2/ended-left");
    assert_eq!(figures(&left, &["won"]), json!({ "Ann": [1], "Ben": [0] }));

    let vanished = sample("v2/ended-too-few");
    assert_eq!(figures(&vanished, &["won"]), json!({}));
    assert_eq!(stats(&vanished).one("total")["left_out"]["claims"], 1);
    let game = games(&vanished).remove(0);
    assert_eq!(game["result"], "not counted, Ann won, Ben left");
    assert_eq!(
        json!([game["counts"], game["claim"], game["own_copy"]]),
        json!([false, true, false])
    );
    let verify = format!("verify {}", text(&game["id"]));
    for line in ["games", "stats", &verify] {
        let told = run(&vanished, line, "").expect(0).stdout;
        assert!(!told.contains("claim") && !told.contains("own copy"), "{told}");
    }
}

#[test]
fn a_note_that_could_not_be_written_hides_no_result() {
    let home = Home::new();
    let note = record(&run(&home, &format!("play {SHORT} --players Ann,Ben --json"), ""))
        .with_extension("note");
    assert_eq!(stats(&home).one("total")["games"], 0);
    let stale = fs::read(&note).unwrap();
    run(&home, "resume --auto --json", "").expect(0);
    let finished = games(&home);
    assert_eq!(finished[0]["status"], "finished");
    for bytes in [&stale[..], b"", b"{ spoilt"] {
        fs::write(&note, bytes).unwrap();
        assert_eq!(games(&home), finished);
        assert_eq!(stats(&home).one("total")["games"], 1);
    }
    refusal(run(&home, "resume --json", ""), "no_such_game");
}

fn set_times(home: &Home, time: impl Fn(u64) -> SystemTime) {
    for (number, record) in (0..).zip(files_ending(home, "fairroll")) {
        fs::File::options().write(true).open(record).unwrap().set_modified(time(number)).unwrap();
    }
}

#[test]
fn a_copy_of_the_folder_has_the_same_dates_and_streaks() {
    let home = sample("v2/finished");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    set_times(&home, |_| long_ago);
    for _ in 0..6 {
        run(&home, &format!("play {SHORT} --players Ann,Ben --auto --json"), "").expect(0);
    }
    let listed = games(&home);
    assert_eq!(listed[6]["played"], 1_000_000_000);

    let copied = copy(&home);
    set_times(&copied, |number| SystemTime::now() + Duration::from_secs(3600 * (number + 1)));
    assert_eq!((games(&copied), stats(&copied).stdout), (listed.clone(), stats(&home).stdout));

    // Only a game of an older version needs its note for its date.
    for note in files_ending(&copied, "note") {
        fs::remove_file(note).unwrap();
    }
    for game in games(&copied).iter().filter(|game| game["game"] == "hog") {
        assert!(listed.contains(game), "{game}");
    }
}

#[test]
fn the_standings_say_what_they_leave_out() {
    let [ann, ben, onlooker] = homes();
    let (mut opener, invite) = host(&ann, &format!("{ENDLESS} --seats 2"));
    let guest = node(&ben, &format!("join {invite}"));
    opener.wait_for("start");
    let mut spectator = node(&onlooker, &format!("watch {invite}"));
    spectator.wait_for("start");
    leave(guest);
    spectator.wait_for("end");
    drop(spectator);

    let given = record(&run(&ben, &format!("play {SHORT} --auto --json"), "").expect(0));
    let folder = onlooker.path().join("games");
    fs::copy(&given, folder.join(given.file_name().unwrap())).unwrap();
    fs::write(folder.join("spoilt.fairroll"), "spoilt").unwrap();
    let left_out = json!({
        "unfinished": 0, "own_copies": 0, "claims": 0, "watched": 1, "copies": 1, "unreadable": 1,
    });
    assert_eq!(stats(&onlooker).one("total")["left_out"], left_out);
    let told = run(&onlooker, "stats", "").expect(0).stdout;
    for reason in ["1 game that you only watched", "1 game copied here", "can't be read"] {
        assert!(told.contains(reason), "{told}");
    }
}
