//! What a goodbye costs the table, and how soon its player has the seat again.

use std::{thread, time::Instant};

use crate::lan;
use crate::report::{Row, Samples};
use crate::table::{ENDLESS, Game, SETTLE, wait_for_roll};

const NODES: usize = 4;
const GOODBYES: usize = 40;
const SEAT_MS: f64 = 100.0;

pub fn run() {
    let hosts = lan::hosts(NODES);
    let Game { mut table, mut homes, .. } =
        Game::start(&hosts, &[ENDLESS, &["--absent", "stand-in"]].concat());
    let [mut rolls, mut goodbyes, mut seats, mut returns] = [(); 4].map(|()| Samples::default());
    for _ in 0..GOODBYES {
        rolls.extend(table.timed_rolls(5));

        // One who is not on turn goes, as the one on turn asks to roll.
        let (roller, _) = table.next_ask().unwrap();
        table.nodes.rotate_left(roller);
        homes.rotate_left(roller);
        let mut leaver = table.nodes.pop().unwrap();
        leaver.send("away");
        thread::sleep(SETTLE);
        let said = Instant::now();
        leaver.send("pause");
        table.throw(0);
        // The change that records the goodbye may follow that roll, but comes before a question.
        let thrown = table.rolls;
        let (roller, _) = table.next_ask().unwrap();
        let is_without_stand_in = table.rolls == thrown;
        goodbyes.extend(is_without_stand_in.then(|| table.nodes[roller].arrived - said));
        leaver.finish().expect(0);

        table.throw(roller);
        table.timed_rolls(3);
        let (roller, _) = table.next_ask().unwrap();
        let started = Instant::now();
        let mut returner = homes[NODES - 1].node(&["resume"]);
        let checked = wait_for_roll(&mut returner, table.rolls);
        returner.wait_for("back");
        seats.extend([returner.arrived - checked]);
        returns.extend([returner.arrived - started]);
        table.nodes.push(returner);
        thread::sleep(SETTLE);
        table.throw(roller);
    }
    Row::new("From a goodbye until the next roll is shown and a player is asked", &goodbyes)
        .beside(&format!("a roll, {NODES} nodes"), &rolls)
        .judge_ratio(goodbyes.median() / rolls.median(), 3.0);
    Row::new("From having checked the log until a returner has its seat", seats.with_tail())
        .judge("≤ 100 ms", seats.median() <= SEAT_MS);
    Row::new("The same, from starting `resume`", returns.with_tail()).without_target();
}
