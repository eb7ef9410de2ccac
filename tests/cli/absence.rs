//! Going on without someone.

use serde_json::json;

use crate::tables::*;

#[test]
fn the_game_goes_on_when_the_opener_leaves() {
    let homes = homes::<3>();
    let mut nodes = seated(&homes, ENDLESS, "");
    roll(&mut nodes, 2);
    let seats = nodes.each_ref().map(seat);
    let [mut opener, mut second, mut third] = nodes;
    opener.send("leave");
    opener.finish().expect(0);
    for stayer in [&mut second, &mut third] {
        let dropped = stayer.wait_for("dropped");
        assert_eq!((&dropped["seats"], &dropped["cause"]), (&json!([seats[0]]), &json!("left")));
    }
    assert_eq!(run(&homes[0], "games --json", "").one("game")["status"], "left");
    refusal(run(&homes[0], "resume --json", ""), "no_such_game");

    second.send("leave");
    let [last] = finish_together([third]);
    assert_eq!(last.one("end")["winner"], seats[2]);
}

#[test]
fn a_silent_player_is_dropped_only_when_the_others_say_so() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, ENDLESS, "--grace 0.5");
    let on_turn = roll(&mut nodes, 2);
    let seats = nodes.each_ref().map(seat);
    let [opener, mut guest] = nodes;
    opener.kill();
    if on_turn == 1 {
        guest.send("roll");
    }
    assert_eq!(guest.wait_for("waiting")["seats"], json!([seats[0]]));
    assert_eq!(homes[1].verify(text(&started(&guest)["record"])).0, 3);
    guest.send("go on");
    let [guest] = finish_together([guest]);
    let dropped = guest.one("dropped");
    assert_eq!((&dropped["seats"], &dropped["cause"]), (&json!([seats[0]]), &json!("silence")));
    assert_eq!(guest.one("end")["winner"], seats[1]);
    let verdict = homes[1].run(&["verify", record(&guest).to_str().unwrap()], "").expect(0);
    assert!(verdict.stdout.contains("claim"), "{}", verdict.stdout);
}

#[test]
fn a_player_who_comes_back_too_late_is_told_so() {
    let homes = homes::<3>();
    let mut nodes = seated(&homes, ENDLESS, "--grace 0.5");
    let on_turn = asked(&mut nodes);
    let [opener, second, third] = nodes;
    opener.kill();
    let mut stayers = [second, third];
    go_on(&mut stayers, on_turn.checked_sub(1));
    let message = refusal(run(&homes[0], "resume --auto --json", ""), "dropped");
    assert!(message.contains("went on without you"), "{message}");

    // The game is no longer offered, but it opens by name, in case the others were the cheats.
    let saved = run(&homes[0], "games --json", "").one("game");
    assert_eq!(saved["status"], "dropped");
    refusal(run(&homes[0], "resume --json", ""), "no_such_game");
    let mut late = homes[0].start(&args(&format!("resume {} --plain", text(&saved["handle"]))));
    late.wait_for_text("went on without you");
    late.send("exit");
    let said = late.finish().expect(0).stdout;
    assert!(!said.contains("Pause") && !said.contains("fairroll resume"), "{said}");
}

#[test]
fn bots_that_are_a_majority_go_on_by_themselves() {
    let [a, b, c] = homes();
    let (mut opener, invite) = host(&a, "hog --preset pig --seats 3");
    let guests = [&b, &c].map(|home| node(home, &format!("join {invite} --auto --grace 2")));
    opener.wait_for("ask");
    let gone = seat(&opener);
    opener.kill();
    let [first, _] = finish_together(guests);
    assert_eq!(first.one("dropped")["seats"], json!([gone]));
}
