//! Resigning, and one of several at a computer stepping away, in JSON and in plain lines.

use serde_json::{Value, json};

use crate::support::Home;
use crate::tables::*;

fn codes(events: &[Value]) -> Vec<String> {
    events.iter().map(|error| text(&error["code"])).collect()
}

#[test]
fn a_script_resigns_one_seat_and_then_another_and_gets_the_result() {
    let home = Home::new();
    let input = "resign 3\nresign one\nresign 0\nRESIGN 0\naway 0\nresign 2\n";
    let told = run(&home, &format!("play {ENDLESS} --players Ann,Ben,Cy --json"), input).expect(0);
    assert_eq!(codes(&told.all("error")), ["bad_input", "bad_input", "not_now", "not_now"]);
    let dropped = told.all("dropped");
    let dropped: Vec<_> =
        dropped.iter().map(|event| json!([event["seats"], event["cause"]])).collect();
    assert_eq!(dropped, [json!([[0], "resigned"]), json!([[2], "resigned"])]);
    let end = told.one("end");
    assert_eq!((&end["winner"], &end["counts"]), (&json!(1), &json!(true)));
    assert_eq!(home.verify(record(&told)).0, 0);
}

#[test]
fn a_script_hands_one_seat_to_the_stand_in_and_takes_it_back() {
    let home = Home::new();
    let mut table = node(&home, &format!("play {ENDLESS} --players Ann,Ben"));
    table.wait_for("ask");
    table.send("away 0");
    assert_eq!(table.wait_for("away")["seats"], json!([0]));
    assert_eq!(table.wait_for("ask")["seat"], 1);
    assert!(table.seen().iter().any(|event| event["stand_in"] == true));
    table.send("back 0");
    assert_eq!(table.wait_for("back")["seats"], json!([0]));
}

#[test]
fn one_who_resigns_stays_for_the_result_and_the_rematch_and_cannot_resign_for_another() {
    let homes = homes::<2>();
    let [mut ann, mut ben] = seated(&homes, ENDLESS, "--stay");
    let winner = seat(&ann);
    ben.send(&format!("resign {winner}"));
    assert_eq!(ben.wait_for("error")["code"], "not_now");
    ben.send("resign");
    for player in [&mut ann, &mut ben] {
        let end = player.wait_for("end");
        assert_eq!((&end["winner"], &end["counts"]), (&json!(winner), &json!(true)));
    }
    ben.send("resign");
    assert_eq!(ben.wait_for("error")["message"], "The game is over.");
    ann.send("rematch");
    ben.send("rematch");
    assert_eq!(ann.wait_for("start")["id"], ben.wait_for("start")["id"]);
}

#[test]
fn a_script_that_closes_is_told_that_the_result_will_count() {
    let homes = homes::<2>();
    let [mut ann, ben] = seated(&homes, ENDLESS, "--grace 0.5");
    ben.signal("INT");
    let note = ben.finish().expect(0).all("note").pop().unwrap();
    assert!(text(&note["message"]).contains("that result counts"), "{note}");
    roll_until(std::slice::from_mut(&mut ann), "the wait", |_, event| event["event"] == "waiting");
    assert_eq!(ann.seen().pop().unwrap()["counts"], true);
}

#[test]
fn in_plain_lines_one_who_pauses_is_told_so_too() {
    let homes = homes::<2>();
    let (_ann, invite) = host(&homes[0], ENDLESS);
    let mut ben = homes[1].start(&args(&format!("join {invite} --name Ben")));
    ben.send("yes");
    ben.wait_for_text("order of play");
    ben.send("pause");
    ben.wait_for_text("may finish it without you, and that result counts");
}

#[test]
fn nobody_waits_for_one_who_resigns_and_then_closes() {
    let homes = homes::<3>();
    let [mut ann, ben, cy] = seated(&homes, ENDLESS, "--grace 600");
    ann.send("resign");
    ann.wait_for("dropped");
    ann.send("pause");
    let told = ann.finish().expect(0).stdout;
    assert!(!told.contains("result counts"), "{told}");
    let mut stayers = [ben, cy];
    roll_until_all(&mut stayers, "more rolls", |event| event["number"] == 10);
    assert!(stayers[0].seen().iter().all(|event| event["event"] != "away"));
}

#[test]
fn a_side_game_is_announced_has_its_own_start_and_does_not_count() {
    let homes = homes::<2>();
    let [mut ann, ben] = seated(&homes, ENDLESS, "--grace 0.5");
    ben.kill();
    roll_until(std::slice::from_mut(&mut ann), "the wait", |_, event| event["event"] == "waiting");
    assert_eq!(ann.seen().pop().unwrap()["counts"], false);
    ann.send("go on");
    assert_ne!(ann.wait_for("start")["id"], started(&ann)["id"]);
    ann.send("resign");
    assert_eq!(ann.wait_for("end")["counts"], false);
}

#[test]
fn in_plain_lines_one_resigns_and_plays_again_in_two_lines() {
    let line = "play ludo --bots 3 --name Ann";
    let told = run(&Home::new(), line, "resign\nagain\nleave\nresign\nexit\n").expect(0).stdout;
    assert_eq!(told.matches("Ann resigned.").count(), 2, "{told}");
    assert_eq!(told.matches("Place 4: Ann, resigned.").count(), 2, "{told}");
    // The bots' race to the end is not read out.
    assert!(told.lines().count() < 200 && !told.contains("The game so far"), "{told}");
}

#[test]
fn in_plain_lines_people_at_one_keyboard_go_by_name() {
    let line = format!("play {ENDLESS} --players José,Jose,Cy,Dee");
    let input = "resign Eve\nresign JOSE\nresign\n\naway cy\nback Cy\nresign\ndee\nresign José\n";
    let told = run(&Home::new(), &line, input).expect(0).stdout;
    assert_eq!(told.matches("Nobody of that name").count(), 2, "{told}");
    for line in ["Who resigns?", "A bot plays for Cy for", "Welcome back, Cy", "Dee resigned"] {
        assert!(told.contains(line), "{line}\n{told}");
    }
    assert!(told.contains("José resigned") && told.matches(" resigned").count() == 2, "{told}");
}
