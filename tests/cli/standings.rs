//! `stats`, and searching and deleting with `games`.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{Finished, Home};
use crate::tables::*;

fn play(home: &Home, game: &str) -> Finished {
    run(home, &format!("play {game} --auto --json"), "").expect(0)
}

fn winners(game: &Finished) -> Vec<String> {
    let start = game.one("start");
    let end = game.one("end");
    let name = |seat: &Value| text(&start["seats"][seat.as_u64().unwrap() as usize]["name"]);
    end["winners"].as_array().unwrap().iter().map(name).collect()
}

fn stats(home: &Home) -> Finished {
    run(home, "stats --json", "").expect(0)
}

fn listed(home: &Home, words: &str) -> Vec<Value> {
    run(home, &format!("games {words} --json"), "").expect(0).all("game")
}

fn files(home: &Home) -> usize {
    home.path().join("games").read_dir().unwrap().count()
}

#[test]
fn stats_count_the_finished_games_whatever_becomes_of_the_cache() {
    let home = Home::new();
    assert!(run(&home, "stats", "").expect(0).stdout.contains("No finished game"));
    let games = [(); 3].map(|()| play(&home, &format!("{SHORT} --players Ann,Ben --bots 1")));
    paused(&home, 2);
    let first = stats(&home);
    assert_eq!((first.all("player").len(), &first.one("total")["games"]), (2, &json!(3)));
    let wins = |name: &str| games.iter().filter(|game| winners(game) == [name]).count();
    for (name, other) in [("Ann", "Ben"), ("Ben", "Ann")] {
        let player = first.all("player").into_iter().find(|player| player["name"] == name).unwrap();
        let found = json!([player["game"], player["played"], player["won"]]);
        assert_eq!(found, json!(["hog", 3, wins(name)]));
        let rival = json!({ "name": other, "bot": null, "played": 3, "won": wins(name), "lost": wins(other) });
        assert_eq!(player["rivals"][0], rival);

        let id = text(&games[2].one("start")["id"]);
        let review = run(&home, &format!("review {id} --json"), "").events().remove(0);
        let own = review["players"]
            .as_array()
            .unwrap()
            .iter()
            .find(|player| player["name"] == name)
            .unwrap();
        for (figure, reviewed) in [("luck", "luck"), ("mistakes", "lost")] {
            let latest = player["periods"][2][figure].as_f64().unwrap();
            assert!((latest - own[reviewed].as_f64().unwrap()).abs() < 1e-9, "{player} {own}");
        }
    }
    let told = run(&home, "stats", "").expect(0).stdout;
    assert!(told.contains("Ann against normal bots") && told.contains("From 3 games"), "{told}");

    let cache = home.path().join("standings-2.bin");
    fs::write(&cache, "{ spoilt").unwrap();
    assert_eq!(stats(&home).stdout, first.stdout);
    // With the cache made again, no record is read.
    let spoilt = vec![0; record(&games[0]).metadata().unwrap().len() as usize];
    fs::write(record(&games[0]), spoilt).unwrap();
    assert_eq!(stats(&home).one("total")["games"], 3);
    fs::remove_file(cache).unwrap();
    let total = stats(&home).one("total");
    assert_eq!((&total["games"], &total["left_out"]["unreadable"]), (&json!(2), &json!(1)));
}

#[test]
fn a_game_counts_once_and_only_where_a_seat_was_held() {
    let home = Home::new();
    let (opener, invite) = host(&home, &format!("{SHORT} --seats 2 --players Ann --auto"));
    let guest = node(&home, &format!("join {invite} --players Ben --auto"));
    let [ann, ben] = finish_together([opener, guest]);
    assert_eq!(listed(&home, "").len(), 2);
    assert_eq!(stats(&home).one("total")["games"], 1);

    // One copy has the seat and stops short, and the other has the end and no seat.
    let bytes = fs::read(record(&ann)).unwrap();
    fs::write(record(&ann), &bytes[..bytes.len() / 2]).unwrap();
    fs::remove_file(record(&ben).with_extension("key")).unwrap();
    assert_eq!(stats(&home).one("total")["games"], 1);
    run(&home, &format!("verify {}", text(&ann.one("start")["id"])), "").expect(0);
    fs::remove_file(record(&ann).with_extension("key")).unwrap();
    assert_eq!(stats(&home).one("total")["games"], 0);

    let id = text(&ann.one("start")["id"]);
    assert_eq!(
        run(&home, &format!("games --delete {id} --force --json"), "").all("deleted").len(),
        2
    );
    assert_eq!(files(&home), 0);
}

#[test]
fn both_partners_win() {
    let home = Home::new();
    let game = play(&home, "ludo --rule teams=on,tokens=1 --players Ann,Ben,Cy,Di --level easy");
    let mut winners = winners(&game);
    assert_eq!(winners.len(), 2);
    assert_eq!(listed(&home, "")[0]["winners"], json!(winners));
    assert!(run(&home, "games", "").stdout.contains(&format!("{} won", winners.join(" and "))));
    let players = stats(&home).all("player");
    let won =
        players.iter().filter(|player| player["won"] == 1).map(|player| text(&player["name"]));
    winners.sort();
    assert_eq!(won.collect::<Vec<_>>(), winners);
    assert!(players.iter().all(|player| player["rivals"].as_array().unwrap().len() == 2));
}

#[test]
fn games_are_told_apart_and_found_by_words() {
    let home = Home::new();
    let game = play(&home, &format!("{SHORT} --players Zoë,Ben --bots 1 --level easy"));
    paused(&home, 1);
    let winner = winners(&game).remove(0);
    let id = text(&game.one("start")["id"]);
    let loser = if winner == "Ben" { "Zoë" } else { "Ben" };
    let line = run(&home, "games zoe", "").expect(0).stdout;
    let who = winner.replace("Robo", "Robo (bot)");
    let told = format!(
        "first to 20, with Zoë, Ben and 1 easy bot: {who} won, {} roll",
        game.all("roll").len()
    );
    assert!(line.contains(&told), "{line}");
    for (words, found) in [
        ("BEN", 2),
        ("ben unfinished", 1),
        ("easy hog", 1),
        ("easy pig", 0),
        (&id[..6], 1),
        (&format!("{winner} won"), 1),
        (&format!("{loser} won"), 0),
    ] {
        assert_eq!(listed(&home, words).len(), found, "{words}");
    }
    assert!(run(&home, "games chess", "").expect(0).stdout.contains("No saved game has"));
}

#[test]
fn a_game_of_the_first_release_is_told_with_its_rules_and_bots() {
    let home = copy_games(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1/local"));
    let game = listed(&home, "").remove(0);
    assert!(text(&game["title"]).starts_with("Double Hog, "), "{game}");
    assert!(game["bots"][1].is_null() && game["bots"][2].is_string(), "{game}");
}

#[test]
fn deleting_takes_one_game_and_an_unfinished_one_only_by_force() {
    let home = Home::new();
    let [done, open] =
        [play(&home, SHORT), paused(&home, 1)].map(|game| text(&game.one("start")["id"]));
    let delete = |words: &str| run(&home, &format!("games --json --delete {words}"), "");
    assert_eq!(stats(&home).one("total")["games"], 1);
    refusal(delete(&done[..3]), "no_such_game");
    assert!(refusal(delete(&open), "not_now").contains("--force"));
    assert_eq!(files(&home), 6);
    assert_eq!(delete(&done).expect(0).one("deleted")["id"], done);
    refusal(delete(&done), "no_such_game");
    assert_eq!((files(&home), &stats(&home).one("total")["games"]), (3, &json!(0)));
    delete(&format!("{open} --force")).expect(0);
    assert_eq!(files(&home), 0);
    run(&home, "games --force", "").expect(2);
}

#[test]
fn a_game_that_is_being_played_or_watched_is_not_deleted() {
    let [ann, ben, onlooker] = homes();
    let (mut opener, invite) = host(&ann, &format!("{ENDLESS} --seats 2"));
    let _guest = node(&ben, &format!("join {invite}"));
    let id = text(&opener.wait_for("start")["id"]);
    let mut spectator = node(&onlooker, &format!("watch {invite}"));
    spectator.wait_for("start");
    let delete = |home| run(home, &format!("games --delete {id} --force --json"), "");
    for (home, node) in [(&onlooker, spectator), (&ann, opener)] {
        assert!(refusal(delete(home), "storage").contains("open in another"));
        assert_eq!(listed(home, "").len(), 1);
        node.kill();
        delete(home).expect(0);
        assert_eq!(files(home), 0);
    }
}
