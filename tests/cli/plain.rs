//! The line-based interface.

use crate::support::{Home, Node};
use crate::tables::*;

#[track_caller]
fn assert_in_order(told: &str, parts: &[&str]) {
    let mut rest = told;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in order:\n{told}")).1;
    }
    assert!(!told.contains('\x1b'));
}

fn plain(home: &Home, line: &str) -> Node {
    home.start(&args(line))
}

#[test]
fn double_hog_goes_from_the_greeting_to_another_game() {
    let home = Home::new();
    let rolls = "R\r\n".repeat(2000);
    let input = format!(
        "\u{feff}Play\r\n hog \r\n7\r\ntwo\r\nAnn\r\n李明\r\n{rolls}again\r\n{rolls}EXIT\r\n"
    );
    let told = run(&home, "", &input).expect(0).stdout;
    let game = [
        "order of play",
        "roll when you are ready",
        " rolls ",
        "Scores: ",
        "roll or hold?",
        " wins with ",
    ];
    let greeting = ["Welcome", "Play", "Nearby tables", "Resume", "Rules", "Exit"];
    let players = ["How many play?", "from 2 to 6", "How many play?", "player 1", "player 2"];
    let offer = ["Another game, or exit?"];
    let flow = [&greeting[..], &players, &game, &offer, &game, &["Games won: "], &offer].concat();
    assert_in_order(&told, &flow);
    assert!(told.contains("李明 rolls"));

    let lines: Vec<_> = told.lines().collect();
    for pair in lines.windows(2).filter(|pair| pair[0].contains(" rolls ")) {
        let dice = pair[0].split_once(" rolls ").unwrap().1.as_bytes();
        let expected = match (dice[0] - b'0', dice[6] - b'0') {
            (1, 1) => "Congratulations, 25 points".to_owned(),
            (1, other) | (other, 1) => format!("{} points are deducted. It is ", other + 1),
            _ => "points".to_owned(),
        };
        assert!(pair[0].contains(&expected) && pair[1].contains("Scores: "), "{pair:?}");
    }
    assert_eq!(run(&home, "games", "").stdout.matches(" won, ").count(), 2);
}

#[test]
fn the_rules_end_by_offering_a_game_or_exit() {
    let told = run(&Home::new(), "", "r\nrules\nhog\nexit\nplay\n").expect(0).stdout;
    assert_in_order(&told, &["fits resume and rules", "two 1s score 25", "Play a game, or exit?"]);
    assert!(!told.contains("Which game?"));
    let told =
        run(&Home::new(), "play hog --rule goal=500", "rules\nplay\n\n\nbot\n").expect(0).stdout;
    assert_in_order(&told, &["Welcome to Double Hog", "two 1s score 25", "Player 1, roll when"]);
}

#[test]
fn ludo_is_told_in_words_and_played_to_its_end() {
    let input = format!(
        "dance\nhelp\nroll\nrigged\n{}review\nreplay\n\n3\nback\ndone\n",
        "roll\n1\n2\n".repeat(500)
    );
    let told =
        run(&Home::new(), "play ludo --preset quick --bots 1 --name Ann", &input).expect(0).stdout;
    let turn = ["It is Ann's turn.", "Ann (", "token 2 in the yard"];
    let asides =
        ["not one of the choices", "board: ", "Was that rigged?", "seal", "The dice so far"];
    let after =
        [" wins!", "chance of winning through", "Roll 1: ", "Roll 3: ", "Roll 2: ", "Another game"];
    assert_in_order(&told, &[&turn[..], &asides, &after].concat());
    assert_in_order(&told, &["  1. ", "It lands ", "Ann, which token moves? (1 or 2)"]);
}

#[test]
fn the_end_of_input_saves_the_game_and_the_menu_resumes_it() {
    let home = Home::new();
    let told = run(&home, &format!("play {ENDLESS} --players Ann,Ben"), "hold\n\nhint\nroll")
        .expect(0)
        .stdout;
    assert_in_order(
        &told,
        &["must roll first", " rolls ", "Hint: ", "% to win", " rolls ", "saved"],
    );
    let told = run(&home, "", "resume\n1\nroll\npause\nexit\n").expect(0).stdout;
    assert_in_order(
        &told,
        &["You can resume", "The game so far", " rolls ", "saved", "like to do?"],
    );
    assert_eq!(run(&home, "resume --json", "").all("roll").len(), 3);
}

#[test]
fn the_saved_games_are_counted_searched_checked_and_deleted() {
    let home = Home::new();
    run(&home, "play hog --bots 1 --auto --json --name Ann", "").expect(0);
    let typed = "resume\nstandings\nresume\nsearch\nludo\nresume\nsearch\nhog\n1\ncheck\n\
                 resume\n1\ndelete\nyes\nresume\nexit\n";
    assert_in_order(
        &run(&home, "", typed).expect(0).stdout,
        &["Ann against", "No saved game has", "Valid:", "id is", "Deleted.", "No games are saved"],
    );
}

#[test]
fn every_question_can_be_left_by_ending_the_input() {
    let answers = [
        "play",
        "own",
        "ludo",
        "star",
        "yes",
        "tokens 9",
        "Tokens = 1",
        "",
        "3",
        "Ann",
        "bot",
        "",
        "easy",
        "no",
    ];
    let mut told = String::new();
    for count in 0..=answers.len() {
        let input: String = answers[..count].iter().map(|answer| format!("{answer}\n")).collect();
        told = run(&Home::new(), "", &input).expect(0).stdout;
    }
    assert_in_order(&told, &["a number from 1 to 4", "Ludo, star, 1 token.", "Player 3", "saved"]);
}

#[test]
fn a_table_is_opened_to_the_internet() {
    let mut opener = plain(&Home::new(), "--name Ann");
    opener.send("play\nopen\nhog\nclassic\nno\n2\nno\ninternet\n127.0.0.1:9");
    opener.wait_for_text("The table is private");
}

#[test]
fn teams_and_shut_columns_are_told() {
    let told = run(&Home::new(), "play ludo --preset teams --rule must-capture=on --name Ann", "");
    assert_in_order(&told.expect(0).stdout, &[", with Ann): ", "shut until a capture"]);
}

#[test]
fn a_name_is_asked_for_once_and_a_piped_roll_is_not_taken_for_one() {
    let home = Home::new();
    let line = format!("play {ENDLESS} --bots 1");
    assert_in_order(&run(&home, &line, "roll\n").stdout, &["your name?", "Player rolls"]);
    assert_in_order(&run(&home, &line, "Zoë\nroll\n").stdout, &["your name?", "Zoë rolls"]);
    let told = run(&home, &line, "roll\n").stdout;
    assert!(told.contains("Zoë rolls") && !told.contains("your name?"), "{told}");
}

#[test]
fn auto_plays_through_and_exits() {
    let game = plain(&Home::new(), &format!("play {SHORT} --auto --plain")).finish().expect(0);
    assert!(game.stdout.contains(" wins with ") && !game.stdout.contains('?'), "{}", game.stdout);
}

#[test]
fn two_nodes_play_with_every_answer_piped_in_advance() {
    let [a, b] = homes();
    let name = unique_name();
    let rolls = "roll\n".repeat(500);
    let mut opener = plain(&a, &format!("host {SHORT} --table {name} --name Ann"));
    opener.send(&format!("{rolls}exit"));
    let invite = opener.wait_for_text("If that does not find it: ");
    let line = format!("{} --name Ben", invite.split_once("fairroll ").unwrap().1);
    let guest = run(&b, &line, &format!("yes\n{rolls}exit\n")).expect(0).stdout;
    assert_in_order(&guest, &[&name, "reach 20", "Do you accept", " wins with "]);
    let rolled = |told: &str| told.matches(" rolls ").count();
    assert_eq!(rolled(&opener.finish().expect(0).stdout), rolled(&guest));
}

#[test]
fn friends_meet_through_the_menus_chat_and_part() {
    let [a, b] = homes();
    let ann = unique_name();
    let mut opener = plain(&a, "");
    opener.send(&format!("play\nopen\nhog\npig\nno\n{ann}\n3\n0\nno\nyes"));
    let code = opener.wait_for_text("Its code: ").split_once("code: ").unwrap().1.to_owned();
    let mut guest = plain(&b, "--name Ben");
    guest.send("nearby");
    let row = guest.wait_for_text(&ann);
    assert!(row.ends_with("Double Hog, 1 of 3 seats taken, private"), "{row}");
    // Other tests' tables come and go, so its number is not to be relied on.
    guest.send(row.split_once(". ").unwrap().1.split_once(": ").unwrap().0);
    guest.send(&code);
    guest.wait_for_text("Do you accept");
    opener.wait_for_text("Ben (reading the rules)");
    guest.send("say Hello there");
    opener.wait_for_text("Ben: Hello there");
    for node in [&mut opener, &mut guest] {
        node.send("start");
    }
    guest.wait_for_text("order of play");
    guest.send("quit");
    guest.wait_for_text("Leave this game?");
    guest.send("leave");
    guest.wait_for_text("You have left");
    opener.wait_for_text("Ben left the game");
    opener.wait_for_text(&format!("{ann} wins"));
}

#[test]
fn a_player_who_is_left_alone_is_offered_a_side_game_which_always_says_so() {
    let [a, b] = homes();
    let (mut opener, invite) = host(&a, &format!("{ENDLESS} --name Ann"));
    let mut guest = plain(&b, &format!("join {invite} --name Ben --grace 0.5"));
    guest.send("yes");
    guest.wait_for_text("order of play");
    opener.wait_for("start");
    let is_first = seat(&opener) == 1;
    opener.kill();
    if is_first {
        guest.send("roll");
    }
    guest.wait_for_text("type go on for a side game, which counts for nobody");
    guest.send("Go on");
    guest.wait_for_text("This is a side game");
    guest.send("board");
    guest.wait_for_text("Side game: it does not count");
    guest.send("resign");
    guest.wait_for_text(" wins");
    guest.wait_for_text("Side game: it does not count");
    guest.send("review");
    guest.wait_for_text("Review of");
    guest.wait_for_text("Side game: it does not count");
}

#[test]
fn the_setting_rolls_for_the_player_in_ludo_alone() {
    let home = Home::new();
    std::fs::write(home.path().join("settings.json"), r#"{"name": "Ann", "auto_roll": true}"#)
        .unwrap();
    let told = run(&home, "play ludo", "").expect(0).stdout;
    assert!(told.contains("Ann rolls") && !told.contains("(Enter)"), "{told}");
    let told = run(&home, "play hog --bots 1", "").expect(0).stdout;
    assert!(!told.contains("Ann rolls"), "{told}");
}

#[test]
fn enter_gives_each_answer_of_the_last_set_up() {
    let home = Home::new();
    let last = || {
        let settings = std::fs::read(home.path().join("settings.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&settings).unwrap()["last"].clone()
    };
    run(&home, "", "play\nown\nhog\npig\nyes\ngoal 50\n\n3\nAnn\nBen\nbot\neasy\nno\n").expect(0);
    let first = last();
    assert_eq!((&first["bots"], &first["preset"]), (&1.into(), &"pig".into()), "{first}");
    let told = run(&home, "", &format!("play\nown\n{}", "\n".repeat(10))).expect(0).stdout;
    let usual = ["(Enter for 2)", "last time", "Enter for 3", "Enter for Ben", "Enter for a bot"];
    assert_in_order(&told, &[&usual[..], &["order of play"]].concat());
    assert_eq!(last(), first);
}

#[test]
fn a_set_up_has_a_clock_colours_levels_and_a_name_for_its_rules() {
    let home = Home::new();
    let game = "play\nown\nludo\n\nyes\ntokens 3\n\n2\nAnn\nbot\n\n";
    let more = "more\nclock\n90\ncolours\nblue\nred\nlevels\neasy\nsave\nclassic\nOurs\ndone\n\n";
    let told = run(&home, "", &format!("{game}{more}")).expect(0).stdout;
    assert_in_order(&told, &["Ours", "Ann (blue)", "You have 90 seconds."]);
    let told = run(&home, "", "play\nown\n\n").expect(0).stdout;
    assert_in_order(&told, &["Which rules?", "5. Ours", "Enter for 5"]);
}

#[test]
fn a_player_steps_away_comes_back_and_says_goodbye() {
    let homes = homes::<2>();
    let (mut ann, invite) = host(&homes[0], &format!("{ENDLESS} --seats 2 --absent stand-in"));
    let mut ben = plain(&homes[1], &format!("join {invite} --name Ben"));
    ben.send("yes");
    ben.wait_for_text("order of play");
    ben.send("away");
    ann.wait_for("away");
    ben.wait_for_text("Press Enter to come back.");
    ben.send("");
    ann.wait_for("back");
    ben.send("goodbye");
    ann.wait_for("away");
    assert!(ben.finish().expect(0).stdout.contains("The game is saved"));
}

#[test]
fn the_opener_changes_the_game_and_a_colour_in_the_lobby() {
    let home = Home::new();
    let mut ann = plain(&home, &format!("host ludo --name Ann --table {}", unique_name()));
    ann.send("colour\ngreen");
    ann.wait_for_text("Ann (Green)");
    ann.send("change\nhog\npig\nno\n1\neasy\nno");
    ann.wait_for_text("The rules of Double Hog, pig");
    ann.wait_for_text("(easy bot)");
}

#[test]
fn quick_ludo_and_big_pig_are_in_the_first_menu_of_play() {
    for (answers, title) in [("quick\nAnn\n", "Ludo, quick"), ("big pig\n2\nAnn\nBen\n", "big-pig")]
    {
        let told = run(&Home::new(), "", &format!("play\n{answers}")).expect(0).stdout;
        assert_in_order(&told, &["5. Quick Ludo", "6. Big pig", title]);
    }
}

#[test]
fn six_are_offered_quick_ludo_and_hear_the_larger_board() {
    let game = "play\nown\nludo\n\n\n6\nAnn\nbot\nbot\nbot\nbot\nbot\n";
    for (answer, title) in [("yes", "Ludo, quick"), ("no", "Ludo, classic")] {
        let told = run(&Home::new(), "", &format!("{game}{answer}\n\n\nboard\n")).expect(0).stdout;
        assert_in_order(&told, &["Ludo for 6 is a long game", title, "(purple)", "(cyan)"]);
    }
}
