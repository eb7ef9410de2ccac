//! The programs in `examples/`, run for real.

use std::process::Command;

use crate::support::{self, Finished, Home, Node};
use crate::tables::*;

fn example(name: &str, home: &Home, args: &[&str]) -> Finished {
    let mut command = Command::new(support::binary().with_file_name("examples").join(name));
    command.args(args).env("FAIRROLL_DATA_DIR", home.path());
    Node::spawn(command, None).finish()
}

#[test]
fn the_example_bot_finishes_real_games_and_the_example_verifier_agrees() {
    // `cargo test` has built them already, unless one test program was asked for by name.
    support::build(&["--example", "bot", "--example", "verify"]);
    for game in ["ludo --preset quick --seats 2", "hog --preset pig --rule goal=40 --code sesame"] {
        let [a, b] = homes();
        let (opener, invite) = host(&a, &format!("{game} --auto"));
        let code = game.find("--code").map_or("", |at| &game[at..]);
        let bot = example("bot", &b, &args(&format!("{invite} {code}"))).expect(0);
        let [opener] = finish_together([opener]);
        let seat = opener.one("end")["winner"].as_u64().unwrap() as usize;
        let winner = text(&opener.one("start")["seats"][seat]["name"]);
        assert_eq!(bot.stdout.starts_with("I won"), winner == "Runner", "{}", bot.stdout);

        let record = bot.stdout.trim_end().split_once("The record is ").unwrap().1;
        let verdict = format!("{record}: {winner} won in {} rolls\n", opener.all("roll").len());
        assert_eq!(example("verify", &b, &[record]).expect(0).stdout, verdict);
    }
}
