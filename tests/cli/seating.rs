//! Who sits where, in which colour, and how well each bot plays.

use serde_json::Value;

use crate::support::Home;
use crate::tables::*;

#[test]
fn an_opener_with_no_seat_never_deals_and_is_never_asked() {
    let [a, b, c] = homes();
    let (opener, invite) = host(&a, &format!("{SHORT} --no-seat --name Board"));
    let [ann, ben] = [(&b, "Ann"), (&c, "Ben")]
        .map(|(home, name)| node(home, &format!("join {invite} --auto --name {name}")));
    let [board, ..] = finish_together([opener, ann, ben]);
    let start = board.one("start");
    assert!(start["seats"].as_array().unwrap().iter().all(|seat| seat["mine"] == false));
    assert_eq!((names(&start).len(), board.all("ask")), (2, vec![]));
    let export = a.run(&["export", record(&board).to_str().unwrap()], "").expect(0).events();
    assert_eq!(export[0]["rolls"][0]["links"].as_array().unwrap().len(), 2);
}

#[test]
fn the_board_says_whom_the_game_waits_for() {
    let [a, b, c] = homes();
    let mut board = a.start(&args(&format!("host {ENDLESS} --no-seat --plain")));
    let line = board.wait_for_text("fairroll join fr1");
    let invite = line.split(' ').next_back().unwrap();
    let mut players = [(&b, "Ann"), (&c, "Ben")]
        .map(|(home, name)| node(home, &format!("join {invite} --name {name}")));
    let name = ["Ann", "Ben"][asked(&mut players)];
    board.wait_for_text(&format!("Waiting for {name} to choose"));
}

#[test]
fn in_teams_those_who_choose_opposite_colours_are_partners() {
    // The order of play is drawn, so one game could pair them by chance.
    for colours in ["red,yellow", "blue,green", "yellow,red,green,blue"].repeat(3) {
        let line =
            format!("play ludo --preset teams --players Ann,Ben --bots 2 --colours {colours}");
        let names = names(&run(&Home::new(), &format!("{line} --json"), "").expect(0).one("start"));
        let [ann, ben] =
            ["Ann", "Ben"].map(|name| names.iter().position(|seated| seated == name).unwrap());
        assert_eq!(ann.abs_diff(ben), 2, "{colours}: {names:?}");
    }
    let line = "play ludo --preset teams --rule tokens=1 --players Ann,Ben --bots 2";
    let game =
        run(&Home::new(), &format!("{line} --colours red,green --auto --json"), "").expect(0);
    let names = names(&game.one("start"));
    let end = game.one("end");
    let is_person =
        |seat: &&Value| ["Ann", "Ben"].contains(&&*names[seat.as_u64().unwrap() as usize]);
    let winners = end["winners"].as_array().unwrap();
    assert_eq!((winners.len(), winners.iter().filter(is_person).count()), (2, 1));
}

#[test]
fn people_and_bots_get_the_colours_that_were_chosen() {
    for _ in 0..4 {
        let line = "play ludo --bots 1 --colours blue,red --name Ann --plain --pace instant";
        let said = run(&Home::new(), line, "").expect(0).stdout;
        assert!(said.contains("Ann (blue") && said.contains("Robo (red"), "{said}");
    }
}

#[test]
fn each_bot_has_a_level_of_its_own() {
    let line = "host ludo --bots 2 --levels easy --level expert --name Ann --plain";
    let seats = Home::new().start(&args(line)).wait_for_text("seats are taken");
    assert!(seats.contains("Robo (easy bot) and Pixel (expert bot)"), "{seats}");
}

#[test]
fn scripts_at_a_board_wait_for_a_full_table_or_for_someone_to_say_start() {
    let [a, b, c] = homes();
    let (mut board, invite) = host(&a, &format!("{SHORT} --no-seat --seats 3"));
    let mut guests = [&b, &c].map(|home| node(home, &format!("join {invite} --auto")));
    board.wait_until("both", |event| event["players"].as_array().is_some_and(|all| all.len() == 2));
    assert_eq!(board.next_within(std::time::Duration::from_secs(2)), None);
    board.send("start");
    for guest in &mut guests {
        assert_eq!(names(&guest.wait_for("start")).len(), 2);
    }
}
