//! Resigning, closing in mid-game, and side games.

use crate::pty::{CONTROL_C, DOWN, ENTER, Pty};
use crate::support::Home;
use crate::together::unique;
use crate::{OVER, answer, asks, hasty, open, play_out, records};

/// A game that no stand-in wins before the test has looked.
const LONG: [&str; 5] = ["hog", "--preset", "pig", "--rule", "goal=500"];
const SIDE_GAME: &str = "Side game: it does not count";

/// Ann and Ben, at the start of a game.
fn table_of_two(homes: &[Home; 2], name: &str) -> [Pty; 2] {
    let table = unique(name);
    let flags = ["--seats", "2", "--name", "Ann", "--table", &table, "--grace", "1"];
    let mut ann = open(&homes[0], &[&["host"], &LONG[..], &flags].concat());
    ann.wait_for("Waiting for 1 more player");
    let mut ben = open(&homes[1], &["join", &table, "--name", "Ben"]);
    ben.wait_for("Do you accept").press(ENTER).wait_for("The story so far");
    ann.wait_for("The story so far");
    [ann, ben]
}

/// Rolls until the screen shows `text`.
fn roll_until(pty: &mut Pty, text: &str) {
    while !pty
        .wait_until(text, |screen| asks(screen) || screen.contains(text))
        .text()
        .contains(text)
    {
        answer(pty, ENTER);
    }
}

#[test]
fn two_keys_resign_a_game_against_bots_and_begin_the_next() {
    let home = Home::new();
    let mut ann = open(&home, &["play", "ludo", "--bots", "3"]);
    ann.wait_for("Ludo, classic").press("x").wait_for("Resign and play again (a)").press("a");
    ann.wait_until("the next game", |screen| screen.contains("★1") && asks(screen));
    ann.press("x").wait_for("Resign?").press("y").wait_for(OVER).wait_for("resigned");
    assert_eq!(ann.press("x").finish(), 0);
    let reports = records(&home);
    assert!(
        reports.len() == 2 && reports.iter().all(|report| report["counts"] == true),
        "{reports:?}"
    );
}

#[test]
fn leaving_leads_to_resigning_and_so_to_the_result_the_review_and_a_rematch() {
    let homes = [hasty(), hasty()];
    let [mut ann, mut ben] = table_of_two(&homes, "Study");
    ben.press("q").wait_for("Leave this game?").press(DOWN).press(DOWN).wait_for("▸ Resign");
    ben.press(ENTER).wait_for("Ann wins!").wait_for("resigned").wait_for(OVER);
    ben.press("v").wait_for("chance of winning").press("q").wait_for("Another game").press("a");
    ann.wait_for("Ben would like another game").press("a");
    for pty in [&mut ann, &mut ben] {
        pty.wait_until("the rematch", |screen| screen.contains("★1") && !screen.contains(OVER));
    }
}

#[test]
fn at_one_keyboard_one_steps_away_and_one_resigns_while_the_third_plays_on() {
    let home = hasty();
    let mut pty = open(&home, &[&["play"], &LONG[..], &["--players", "Ann,Ben,Cy"]].concat());
    pty.wait_for("Enter roll").press("w").click("Ben steps away").wait_for("A bot plays for Ben");
    let dialog = pty.press("x").wait_for("Who resigns?").text();
    let row = |text| dialog.lines().position(|line| line.contains(text)).unwrap();
    pty.press(&DOWN.repeat(row("Cy resigns") - row("Keep playing")));
    pty.press(ENTER).wait_for("Cy resigned");
    roll_until(&mut pty, "(Stand-in)");
    pty.wait_for("Ann, roll");
    assert!(pty.text().contains("away, bot"), "Ann's keys brought Ben back\n{}", pty.text());
    pty.press("w").wait_for("▸ Ben is back").press(ENTER).wait_for("Welcome back, Ben");
}

#[test]
fn whoever_presses_control_c_is_told_that_the_result_will_count_and_it_does() {
    let homes = [hasty(), hasty()];
    let [mut ann, mut ben] = table_of_two(&homes, "Hall");
    assert_eq!(ben.press(CONTROL_C).finish(), 0);
    let parting = ben.text().replace('\n', "");
    assert!(parting.contains("finish it without you, and that result counts"), "{parting}");
    roll_until(&mut ann, "Go on without them");
    assert!(ann.text().contains("Ben paused the game. It goes on"), "{}", ann.text());
    ann.press("g").wait_for("Go on without them?").press(DOWN).press(ENTER).wait_for("away, bot");
    play_out(&mut ann);
    assert!(!ann.text().contains(SIDE_GAME));
    assert_eq!(ann.press("x").finish(), 0);
    assert_eq!(records(&homes[0])[0]["counts"], true);
}

#[test]
fn a_side_game_says_so_and_one_key_leaves_it_for_the_game_when_the_other_is_back() {
    let homes = [hasty(), hasty()];
    let [mut ann, ben] = table_of_two(&homes, "Shed");
    ben.kill();
    roll_until(&mut ann, "Play a side game");
    ann.press("g").wait_for("Too few of you").press(DOWN).wait_for("counts for nobody");
    ann.press(ENTER).wait_for(SIDE_GAME);

    let mut ben = open(&homes[1], &["resume"]);
    ann.wait_for("Back to the game");
    assert!(ann.text().contains(SIDE_GAME));
    ann.press("y").wait_until("the game", |screen| !screen.contains(SIDE_GAME));
    ben.wait_for("The story so far").press("x").wait_for("Resign?").press("y");
    assert!(!ann.wait_for("Ann wins!").text().contains(SIDE_GAME));
}

#[test]
fn the_board_is_not_asked_for_a_rematch() {
    let homes = [hasty(), hasty(), hasty()];
    let table = unique("Board");
    let mut board =
        open(&homes[0], &["host", "hog", "--no-seat", "--table", &table, "--name", "Di"]);
    board.wait_for("Waiting for 2 more players");
    let mut players = [(&homes[1], "Ann"), (&homes[2], "Ben")].map(|(home, name)| {
        let mut pty = open(home, &["join", &table, "--name", name]);
        pty.wait_for("Do you accept").press(ENTER);
        pty
    });
    players[0].wait_for("The story so far").press("x").wait_for("Resign?").press("a");
    let over = board.wait_for("The players can start another game").text();
    assert!(!over.contains("Another game"), "{over}");
    players[1].wait_for("Ann would like another game").press("a");
    board.wait_until("the rematch", |screen| screen.contains("★1") && !screen.contains(OVER));
}
