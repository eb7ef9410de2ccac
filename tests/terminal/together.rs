//! Terminals that meet over loopback.

use std::thread;

use crate::pty::{CONTROL_C, DOWN, ENTER, ESCAPE, LEFT, Pty, RIGHT, UP};
use crate::support::Home;
use crate::{answer, asks, hasty, next_prompt, open, play_out, records};

/// Under these rules a bot holds, so it can't win before anyone else has had a turn.
const PIG: [&str; 2] = ["--preset", "pig"];

/// Other tests announce their tables on the same interface.
pub fn unique(name: &str) -> String {
    format!("{name} {}", std::process::id())
}

/// Moves down the list of nearby tables until `table` is selected.
fn select(pty: &mut Pty, table: &str) {
    let selected = |screen: &str| screen.lines().find(|line| line.contains('▸')).map(str::to_owned);
    let chosen = |screen: &str| selected(screen).is_some_and(|row| row.contains(table));
    pty.wait_for(table);
    while !chosen(&pty.text()) {
        // The list changes by itself too. Opening and closing the keys shows when this one counted.
        pty.press(DOWN)
            .press("?")
            .wait_for("Keys")
            .press(ESCAPE)
            .wait_until("the list", |screen| !screen.contains("Keys"));
    }
}

fn play_together(players: &mut [&mut Pty]) {
    thread::scope(|scope| {
        for pty in players {
            scope.spawn(|| play_out(pty));
        }
    });
}

#[test]
fn two_terminals_meet_through_the_menus_and_play_a_game_and_a_rematch() {
    let homes = [hasty(), hasty()];
    let table = unique("A den");
    let [mut ann, mut ben] = homes.each_ref().map(|home| open(home, &[]));
    ben.wait_for("Welcome").press(DOWN).press(ENTER);
    ann.wait_for("Welcome").press(ENTER).press(UP).press(ENTER).wait_for("Table name");
    ann.press(&DOWN.repeat(3)).press(&LEFT.repeat(2)).press(&DOWN.repeat(4)).press(&table);
    ann.press(&DOWN.repeat(5)).press(&RIGHT.repeat(2)).wait_for("‹ quick ›").press(ENTER);
    ann.wait_for("Waiting for 1 more player").wait_for("fairroll join");

    select(&mut ben, &table);
    ben.press(ENTER).wait_for("What is your name?").press("Ben\r");
    ben.wait_for("Ludo, quick").wait_for("Do you accept these rules?");
    ann.wait_for("reading rules").press("tquick, or?\r");
    ben.wait_for("Ann: quick, or?").press(ENTER);
    play_together(&mut [&mut ann, &mut ben]);

    ann.wait_for("★1").press("a").wait_for("Waiting for the others");
    ben.wait_for("Ann would like another game").press("a");
    for pty in [&mut ann, &mut ben] {
        pty.wait_until("the rematch", |screen| {
            screen.contains("★1") && !screen.contains(crate::OVER)
        });
    }
    play_together(&mut [&mut ann, &mut ben]);
    for pty in [&mut ann, &mut ben] {
        let text = pty.text();
        assert!(text.contains("★2") || text.matches("★1").count() == 2, "{text}");
        assert_eq!(pty.press("x").finish(), 0);
    }
    let [anns, bens] = homes.each_ref().map(records);
    assert!(anns.len() == 2 && anns.iter().all(|game| game["status"] == "finished"), "{anns:?}");
    assert_eq!(anns, bens);
}

#[test]
fn six_terminals_finish_a_game_on_the_board_for_six() {
    let homes = [(); 6].map(|()| hasty());
    let table = unique("Family");
    let game = ["host", "ludo", "--preset", "quick", "--rule", "tokens=1", "--seats", "6"];
    let mut ptys =
        vec![open(&homes[0], &[&game[..], &["--name", "Ann", "--table", &table]].concat())];
    ptys[0].wait_for("Waiting for 5 more players");
    for (home, name) in homes[1..].iter().zip(["Ben", "Cy", "Dee", "Eve", "Flo"]) {
        ptys.push(open(home, &["join", &table, "--name", name]));
    }
    for pty in &mut ptys[1..] {
        pty.wait_for("Do you accept").press(ENTER);
    }
    for pty in &mut ptys {
        pty.wait_for("P1").wait_for("C1");
    }
    play_together(&mut ptys.iter_mut().collect::<Vec<_>>());
    ptys.iter_mut().for_each(|pty| _ = pty.wait_for("wins!"));
    let first = records(&homes[0]);
    assert_eq!(
        (&first[0]["counts"], first[0]["seats"].as_array().unwrap().len()),
        (&true.into(), 6)
    );
    for pty in &mut ptys {
        assert_eq!(pty.press("x").finish(), 0);
    }
    assert_eq!(records(&homes[5]), first);
}

#[test]
fn a_player_steps_away_says_goodbye_and_takes_the_seat_again() {
    let homes = [hasty(), hasty()];
    let table = unique("Garden");
    let game = ["host", "hog", "--preset", "pig", "--rule", "goal=500", "--seats", "2"];
    let mut ann = open(&homes[0], &[&game[..], &["--name", "Ann", "--table", &table]].concat());
    ann.wait_for("Waiting for 1 more player");
    let mut ben = open(&homes[1], &["join", &table, "--name", "Ben"]);
    ben.wait_for("If someone drops out").press(ENTER).wait_for("The story so far");

    ben.press("w").wait_for("Press any key to come back");
    ann.wait_for("away, bot");
    ben.press("z");
    ann.wait_until("Ben's return", |screen| !screen.contains("away, bot"));

    ben.wait_until("the seat", |screen| !screen.contains("Press any key"));
    assert_eq!(ben.press("q").wait_for("Let a bot play for me").press(ENTER).finish(), 0);
    ann.wait_for("away, bot");
    // Ben's turn passes without him.
    while next_prompt(&mut ann) && !ann.text().contains("(Stand-in)") {
        answer(&mut ann, ENTER);
    }
    let mut ben = open(&homes[1], &["resume"]);
    ann.wait_for("Welcome back, Ben");
    ben.wait_for("Welcome back, Ben");
}

#[test]
fn a_private_table_is_joined_by_invite_and_words_and_watched() {
    let home = Home::new();
    let table = unique("Secret");
    let host = ["host", "hog", "--seats", "2", "--table", &table, "--private", "--auto"];
    let mut host = home.node(&[&host[..], &PIG, &["--interface", crate::LOOPBACK]].concat());
    let door = host.wait_for("table");
    let [invite, code] = ["invite", "code"].map(|field| door[field].as_str().unwrap());

    let homes = [hasty(), hasty()];
    let mut ben = open(&homes[0], &["--name", "Ben"]);
    let (start, end) = invite.split_at(20);
    ben.wait_for("Welcome").press(DOWN).press(ENTER).wait_for("Use an invite");
    ben.paste(&format!(" \"{start}\n{end}\"\n")).press(ENTER).wait_for("This table is private");
    ben.press("not the right words\r").wait_for("Those were not the words");
    ben.press(&code.to_uppercase()).press(ENTER).wait_for("Do you accept").press(ENTER);
    next_prompt(&mut ben);

    let mut watcher = open(&homes[1], &["watch", invite]);
    watcher.wait_for("This table is private").press(code).press(ENTER).wait_for("You are watching");
    play_together(&mut [&mut ben, &mut watcher]);
    let head = host.wait_for("end")["head"].clone();
    for (pty, home) in [ben, watcher].iter_mut().zip(&homes) {
        assert_eq!(pty.wait_for("wins with").press("x").finish(), 0);
        assert_eq!(records(home)[0]["head"], head);
    }
}

#[test]
fn the_opener_turns_someone_away_and_the_table_goes_on_without_a_silent_player() {
    let homes = [hasty(), hasty()];
    let table = unique("Porch");
    let host = ["host", "hog", "--seats", "3", "--bots", "1", "--table", &table, "--grace", "1"];
    let mut ann = open(&homes[0], &[&host[..], &PIG, &["--name", "Ann"]].concat());
    ann.wait_for("Waiting for 1 more player");
    let mut eve = open(&homes[1], &["join", &table, "--name", "Eve"]);
    ann.wait_for("Eve").press("x").wait_for("Nobody").press(DOWN).press(ENTER);
    assert_eq!(eve.finish(), 1);
    assert!(eve.text().contains("away"), "{}", eve.text());

    let mut ben = open(&homes[1], &["join", &table, "--name", "Ben"]);
    ben.wait_for("Do you accept").press(ENTER).wait_for("first to 100");
    assert_eq!(ben.press(CONTROL_C).finish(), 0);
    let offered = |screen: &str| screen.contains("Go on without them");
    while !offered(
        &ann.wait_until("a prompt or the offer", |screen| asks(screen) || offered(screen)).text(),
    ) {
        answer(&mut ann, ENTER);
    }
    ann.wait_for("away").press("g").wait_for("Go on without them?").press(DOWN).press(ENTER);
    ann.wait_for("away, bot");
    play_out(&mut ann);
    assert_eq!(ann.press("x").finish(), 0);
    assert_eq!(records(&homes[0])[0]["status"], "finished");
}

#[test]
fn an_invite_that_is_pasted_as_bare_keys_is_not_taken_for_shortcuts() {
    let homes = [hasty(), hasty()];
    let table = unique("Attic");
    let mut host =
        homes[0].node(&["host", "hog", "--table", &table, "--interface", crate::LOOPBACK]);
    let invite = host.wait_for("table")["invite"].as_str().unwrap().to_owned();
    let mut ben = open(&homes[1], &["--name", "Ben"]);
    ben.wait_for("Welcome").press(&invite).wait_for("Go to a table").press(ENTER);
    ben.wait_for("Do you accept");
}

#[test]
fn a_table_that_closes_leaves_the_list() {
    let homes = [hasty(), hasty()];
    let table = unique("A nook");
    let mut ann = open(&homes[0], &["host", "hog", "--table", &table, "--name", "Ann"]);
    let mut ben = open(&homes[1], &["join", "--name", "Ben"]);
    select(&mut ben, &table);
    ben.press(ENTER).wait_for("Do you accept");
    ann.wait_for("Ben").press(ESCAPE).wait_for("Close the table?").press(DOWN).press(ENTER);
    assert_eq!(ann.finish(), 0);
    ben.wait_for("That didn't work").press(ENTER).wait_for("Nearby tables");
    ben.wait_until("the table to go", |screen| !screen.contains(&table));
}
