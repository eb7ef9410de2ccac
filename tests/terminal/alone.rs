//! Games on one machine.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::pty::{CONTROL_C, DOWN, END, ENTER, ESCAPE, LEFT, Pty, RIGHT, UP};
use crate::support::Home;
use crate::{OVER, answer, asks, command, hasty, next_prompt, open, play_out, records};

const NAMES: [&str; 3] = ["Ann", "Ben", "Zoë"];

/// The words of Double Hog's screen, without the story beside them.
fn stage(pty: &Pty) -> String {
    let rows: Vec<_> = pty.screen().rows(0, 48).collect();
    rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The number that follows the last `marker`.
fn number_after(text: &str, marker: &str) -> i32 {
    let words = text.rsplit_once(marker).unwrap_or_else(|| panic!("no {marker} in {text}")).1;
    words.split([' ', '.']).find_map(|word| word.parse().ok()).unwrap()
}

/// Plays a game in which the first player holds once, and checks each screen against the rules.
/// Returns the winner.
fn play_double_hog(pty: &mut Pty, seen: &mut BTreeSet<&str>) -> &'static str {
    let text = stage(pty.wait_for("The order of play is drawn").wait_until("a prompt", asks));
    let mut order = NAMES;
    order.sort_by_key(|name| text.find(name).unwrap());
    assert!(text.contains(&order.join(", then ")), "{text}");
    let mut scores = [0; 3];
    let mut turn = 0;
    let mut rolled = false;
    loop {
        let name = order[turn];
        let next = order[(turn + 1) % 3];
        let question = if rolled { "roll or hold?" } else { "roll when you are ready" };
        assert!(stage(pty).contains(&format!("{name}, {question}")), "{}", pty.text());
        let holds = rolled && seen.insert("hold");
        answer(pty, if holds { "h" } else { ENTER });
        let over = !next_prompt(pty);
        let text = stage(pty);
        if over {
            assert!(number_after(&text, &format!("{name} wins with")) >= 100, "{text}");
            return name;
        }
        let dice = (!holds).then(|| ["rolls", " and"].map(|marker| number_after(&text, marker)));
        let (points, words, kind) = match dice {
            None => (0, format!("{name} holds. It is {next}'s turn."), "hold"),
            Some([1, 1]) => (25, "Congratulations, 25 points".to_owned(), "two 1s"),
            Some([a, b]) if a == 1 || b == 1 => {
                (-a - b, format!("{} points are deducted. It is {next}'s turn.", a + b), "one 1")
            }
            Some([a, b]) if a == b => (4 * a, format!("{} points", 4 * a), "double"),
            Some([a, b]) => (a + b, format!("{} points", a + b), "sum"),
        };
        assert!(text.contains(&words), "{words}\n{}", pty.text());
        if let Some([a, b]) = dice {
            assert_eq!(pips(pty), a + b, "{}", pty.text());
        }
        seen.insert(kind);
        scores[turn] += points;
        for (seat, letter) in ["R", "G", "Y"].into_iter().enumerate() {
            assert_eq!(number_after(&text, &format!("{letter} {}", order[seat])), scores[seat]);
        }
        rolled = points > 0;
        turn = if rolled { turn } else { (turn + 1) % 3 };
    }
}

/// With no colour, a pip is two blocks wide.
fn pips(pty: &Pty) -> i32 {
    pty.screen().rows(0, 48).take(9).map(|row| row.matches("██").count() as i32).sum()
}

#[test]
fn double_hog_from_the_greeting_to_another_game_and_the_exit() {
    let home = hasty();
    let mut command = command(&home, &[]);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("Welcome to Fairroll!").wait_for("in Double Hog").wait_for("Exit");
    pty.press(UP).press(UP).press(ENTER).press(RIGHT).wait_for("A single 1 deducts");
    pty.wait_for("Play Double Hog").wait_for("x  Exit").press(ENTER);
    pty.wait_for("How many are playing? (2 to 6)").press("3").wait_for("3 players' names");
    pty.press("\rBen\rZoë\r");

    // Nothing can set the dice, so games are played until every kind of throw has come up.
    let mut seen = BTreeSet::new();
    let mut winners = Vec::new();
    while seen.len() < 5 || winners.len() < 2 {
        pty.press(if winners.is_empty() { "" } else { "a" });
        winners.push(play_double_hog(&mut pty, &mut seen));
        let text = stage(pty.wait_for("Another game, or exit?"));
        for name in NAMES {
            let wins = winners.iter().filter(|&&winner| winner == name).count();
            assert_eq!(number_after(&text.replace('★', ""), name), wins as i32, "{text}");
        }
    }
    assert_eq!(pty.press("x").finish(), 0);
    let records = records(&home);
    assert_eq!(records.len(), winners.len());
    assert!(records.iter().all(|record| record["status"] == "finished"), "{records:?}");
}

#[test]
fn a_newcomer_rolls_with_the_third_key_and_plays_ludo_to_the_end() {
    let home = Home::new();
    let mut pty = open(&home, &[]);
    pty.wait_for("Welcome").press(ENTER).wait_for("Ludo against three bots").press(ENTER);
    pty.wait_for("Ann, roll when you are ready").press(ENTER).wait_for("Ann rolls a");

    pty.press("++").wait_for("Pace: instant").press("f").wait_for("and it checks out");
    // A forced move may still be counting down, and a key would race it.
    pty.press(ESCAPE).wait_for("Enter roll");
    let mut hinted = false;
    while next_prompt(&mut pty) {
        if pty.text().contains("which token moves?") && !std::mem::replace(&mut hinted, true) {
            pty.press("i").wait_for("Hint: token").wait_for("best)");
        }
        answer(&mut pty, ENTER);
    }
    pty.wait_for("wins!").wait_for("✓✓✓✓");
    assert!(hinted && pty.bells() > 0);

    pty.press("v").wait_for("chance of winning, over").wait_for("on average").press(ESCAPE);
    pty.wait_for("Another game").press("p").wait_for("Replay: roll 0 of").press(END);
    pty.wait_for("wins!").press(LEFT).wait_for("home!").press(ESCAPE);
    pty.wait_for(OVER).press(ESCAPE).wait_for("Welcome");
    pty.press(DOWN).press(DOWN).press(ENTER).wait_for(" won ").press("v").wait_for("on average");
    assert_eq!(pty.press(CONTROL_C).finish(), 0);
    assert_eq!(records(&home)[0]["status"], "finished");
    assert!(
        std::fs::read_to_string(home.path().join("settings.json")).unwrap().contains("instant")
    );
}

#[test]
fn a_paused_game_is_offered_at_the_start_and_comes_back_as_it_was() {
    let home = hasty();
    let mut pty = open(&home, &["play", "hog", "--players", "Ann,Ben"]);
    pty.click(" Roll").wait_for(" rolls ").wait_until("a prompt", asks);
    let before = stage(&pty);
    assert_eq!(pty.press("q").wait_for("Leave this game?").press(ENTER).finish(), 0);
    assert!(pty.text().contains("fairroll resume"), "{}", pty.text());

    let mut pty = open(&home, &[]);
    pty.wait_for("continue Double Hog").press("c").wait_until("a prompt", asks);
    assert_eq!(stage(&pty), before);
    pty.press("q").click("Someone here resigns").click("Ann resigns").wait_for("Ben wins!");
    pty.press("q").wait_for("Nearby tables");
    pty.press(DOWN).press(DOWN).press(ENTER).wait_for("Saved games").wait_for("Double Hog ");
    assert!(!pty.text().contains("unfinished"), "{}", pty.text());
}

#[test]
fn the_saved_games_are_counted_searched_checked_and_deleted() {
    let home = hasty();
    home.run(&["play", "hog", "--bots", "1", "--auto", "--json", "--name", "Ann"], "").expect(0);
    let mut pty = open(&home, &[]);
    pty.wait_for("standings").press("w").wait_for("Ann against").press("q").wait_for("Welcome");
    pty.press(DOWN).press(DOWN).press(ENTER).wait_for(" won");
    pty.press("/ludo").press(ENTER).wait_for("No game has all").press("q").wait_for(" won");
    pty.press("c").wait_for("The game's id is").press("q");
    pty.press("d").wait_for("Keep it").press(DOWN).press(ENTER).wait_for("No game yet");
}

#[test]
fn a_game_is_played_in_ascii_with_no_colour_and_survives_any_resize() {
    let home = hasty();
    let mut command = command(&home, &["play", "ludo", "--preset", "quick", "--bots", "1"]);
    command.env("NO_COLOR", "1");
    command.env("LC_ALL", "C");
    let mut pty = Pty::spawn(command, 80, 24);
    next_prompt(&mut pty);
    pty.resize(30, 8).wait_for("Make the window larger");
    pty.resize(1, 1).wait_until("one letter", |screen| screen == "M");
    pty.resize(120, 40).wait_for("+---+---+---+").resize(80, 24).wait_for(" .  .  . ");
    play_out(&mut pty);
    let drawn = pty.screen().contents_formatted();
    assert!(drawn.is_ascii() && !drawn.contains("38;") && !drawn.contains("48;"), "{drawn:?}");
}

#[test]
fn an_idle_table_draws_nothing() {
    let home = Home::new();
    let mut pty = open(&home, &["play", "hog", "--players", "Ann,Ben"]);
    pty.wait_until("a prompt", asks);
    // A late update may still be drawn. A timer would never stop.
    let frames = (0..10).take_while(|_| pty.next_frame(Duration::from_millis(1100)).is_ok());
    assert!(frames.count() < 10);
}

#[test]
fn quick_ludo_and_big_pig_start_from_the_first_screen_of_play() {
    for (item, title) in [("Quick Ludo", "Ludo, quick"), ("Big pig", "big-pig")] {
        let home = hasty();
        open(&home, &[]).wait_for("Welcome").press(ENTER).click(item).wait_for(title);
    }
}

#[test]
fn an_arrow_that_a_slow_link_splits_is_still_an_arrow() {
    let home = hasty();
    let mut pty = open(&home, &[]);
    pty.wait_for("Welcome").press(ENTER).wait_for("▸ Ludo against").press("\x1b");
    std::thread::sleep(Duration::from_millis(20));
    pty.press("[B").wait_for("▸ Ludo on one keyboard");
    pty.press("\x1b").wait_for("Welcome");
}
