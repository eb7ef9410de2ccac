//! Going on without someone.

use std::time::Duration;

use serde_json::json;

use crate::tables::*;

#[test]
fn the_game_goes_on_when_the_opener_leaves() {
    let homes = homes::<3>();
    let mut nodes = seated(&homes, &format!("{ENDLESS} --absent forfeit"), "");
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
    let homes = homes::<3>();
    let mut nodes = seated(&homes, &format!("{ENDLESS} --absent forfeit"), "--grace 0.5");
    roll_until(&mut nodes, "the opener's turn", |at, event| at == 0 && event["event"] == "ask");
    let [opener, mut second, mut third] = nodes;
    let gone = json!([seat(&opener)]);
    opener.kill();
    for stayer in [&mut second, &mut third] {
        let waiting = stayer.wait_for("waiting");
        assert_eq!((&waiting["seats"], &waiting["counts"]), (&gone, &json!(true)));
    }
    second.send("go on");
    assert_eq!(second.next_within(Duration::from_secs(2)), None);
    third.send("go on");
    for stayer in [&mut second, &mut third] {
        let dropped = stayer.wait_for("dropped");
        assert_eq!((&dropped["seats"], &dropped["cause"]), (&gone, &json!("silence")));
    }
    second.send("leave");
    let [last] = finish_together([third]);
    assert_eq!(homes[2].verify(record(&last)).1["counts"], true);
}

#[test]
fn of_two_the_one_who_stays_can_only_play_a_side_game() {
    let homes = homes::<2>();
    let game = "hog --preset pig --rule goal=30 --absent forfeit";
    let mut nodes = seated(&homes, game, "--grace 0.5");
    let on_turn = asked(&mut nodes);
    let [opener, mut guest] = nodes;
    opener.kill();
    if on_turn == 1 {
        guest.send("roll");
    }
    assert_eq!(guest.wait_for("waiting")["counts"], false);
    guest.send("go on");
    let side_game = guest.wait_for("start");
    let run = play_out(guest);
    let game = &run.all("start")[0];
    assert_ne!(side_game["id"], game["id"]);
    assert_eq!((&run.one("end")["counts"], run.all("dropped")), (&json!(false), vec![]));
    let (status, report) = homes[1].verify(text(&side_game["record"]));
    assert_eq!((status, &report["counts"]), (0, &json!(false)));
    assert_eq!(homes[1].verify(text(&game["record"])).0, 3);
}

#[test]
fn a_player_who_comes_back_too_late_is_told_so() {
    let homes = homes::<3>();
    let _stayers = drop_the_opener(&homes);
    let message = refusal(run(&homes[0], "resume --auto --json", ""), "dropped");
    assert!(message.contains("went on without you"), "{message}");

    // The game is no longer offered, but it opens by name, to be watched to its end.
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
    let (mut opener, invite) = host(&a, "hog --preset pig --seats 3 --absent forfeit");
    let guests = [&b, &c].map(|home| node(home, &format!("join {invite} --auto --grace 2")));
    opener.wait_for("ask");
    let gone = seat(&opener);
    opener.kill();
    let [first, _] = finish_together(guests);
    assert_eq!(first.one("dropped")["seats"], json!([gone]));
}
