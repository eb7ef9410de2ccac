use serde_json::{Value, json};

use super::*;
use crate::bot::{self, Level};
use crate::game::tests::{any_table, at, play_out, rules};
use crate::game::{Choice, Dice, Happening, Seeded};

fn names() -> [String; 6] {
    ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"].map(str::to_owned)
}

/// What is told when Ann moves her side's first token. Of two seats, Ben's `p` is on her `p + 26`.
fn told(house: &str, tokens: Value, die: u8) -> String {
    let words = format!("ludo tokens=2 {house}");
    let mut before = at(words.trim(), json!({ "turn": 0, "tokens": tokens }));
    before.roll(Dice::new(&[die]).unwrap()).unwrap();
    let mut after = before;
    let happening = after.play(Choice::Move(0)).unwrap().unwrap();
    moment(&Moment::new(happening, before, after), &names()).to_string()
}

#[test]
fn a_move_is_told_by_what_matters_about_it() {
    let blockades = "stacking=on blockades=on";
    let cases = [
        ("", [[28, -1], [5, -1]], 3, "Ann captures Ben!"),
        ("stacking=on", [[28, -1], [5, 5]], 3, "Ann captures 2 of Ben's tokens at once!"),
        ("", [[53, -1], [5, -1]], 3, "Ann brings token 1 home!"),
        ("", [[-1, -1], [5, -1]], 6, "Ann enters token 1. The six earns another roll."),
        ("", [[49, -1], [5, -1]], 3, "Ann's token 1 reaches the home column."),
        ("star", [[5, -1], [5, -1]], 3, "Ann's token 1 reaches safety."),
        (blockades, [[5, 7], [5, -1]], 2, "Ann builds a blockade."),
        ("", [[30, -1], [5, -1]], 4, "Ann's token 1 is three ahead of Ben."),
        ("", [[25, -1], [5, -1]], 4, "Ann's token 1 is two behind Ben."),
        (blockades, [[25, -1], [5, 5]], 4, "Ann's token 1 is 27 from home."),
        // Ben turns into his column before he comes to that square.
        ("", [[22, -1], [49, -1]], 3, "Ann's token 1 is 31 from home."),
        ("", [[35, -1], [5, -1]], 5, "Ann's token 1 gets away from Ben."),
        ("bounce=on", [[54, -1], [5, -1]], 5, "Ann's token 1 bounces back, 3 from home."),
        ("must-capture=on", [[5, -1], [5, -1]], 2, "Ann's token 1 chases Ben, who is 24 ahead."),
        ("must-capture=on", [[5, -1], [-1, -1]], 2, "Ann's token 1 looks for a capture."),
        ("star", [[8, -1], [5, -1]], 2, "Ann's token 1 leaves safety, 46 from home."),
        ("must-capture=on", [[28, -1], [5, -1]], 3, "Ann captures Ben! That opens Ann's column."),
        (
            "must-capture=on",
            [[49, -1], [5, -1]],
            3,
            "Ann's token 1 passes the shut column and goes round again.",
        ),
    ];
    for (house, tokens, die, sentence) in cases {
        assert_eq!(told(house, json!(tokens), die), sentence);
    }
}

#[test]
fn a_team_is_told_as_a_team() {
    let tokens = |own: [i8; 2]| json!([own, [-1, -1], [3, -1], [-1, -1]]);
    assert_eq!(
        told("teams=on", tokens([55, 56]), 1),
        "Ann brings token 1 home! From now on Ann moves Cy's tokens."
    );
    assert_eq!(
        told("teams=on", tokens([56, 56]), 1),
        "Ann plays for Cy. Cy's token 1 is 52 from home."
    );
    let start = State::new(rules("ludo teams"), 4);
    assert!(
        opening(&start, &names()[..4])
            .to_string()
            .ends_with(". Ann and Cy play against Ben and Di.")
    );
    for (gone, end) in [(&[2][..], "Ben and Di win!"), (&[0, 1], "so nobody wins.")] {
        let mut state = start;
        state.forfeit(gone);
        assert!(ending(&state, &names()).to_string().ends_with(end));
    }
}

#[test]
fn three_teams_are_named_and_one_that_is_broken_leaves_the_others_to_play() {
    let before = State::new(rules("ludo teams"), 6);
    let teams = opening(&before, &names()).to_string();
    assert!(teams.ends_with("The teams are Ann and Di; Ben and Ed; Cy and Flo."), "{teams}");
    let mut after = before;
    after.forfeit(&[4]);
    let happening = Happening::Dropped { seats: vec![4], cause: crate::game::DropCause::Resigned };
    let told = moment(&Moment::new(happening, before, after), &names()).to_string();
    assert!(told.ends_with("Ben is out too, and the other teams play on."), "{told}");
}

#[test]
fn every_step_under_any_rules_has_a_sentence() {
    let mut random = Seeded::new(6, 0);
    for _ in 0..30 {
        let any = |state: &State, entropy| bot::choose(Level::Random, state, entropy);
        for step in play_out(any_table(&mut random), &mut random, any) {
            let told = moment(&step, &names()).to_string();
            assert!(told.ends_with(['.', '!']) && !told.contains("No move."), "{told}: {step:?}");
            if let Happening::Moved(made) = step.happening {
                assert_eq!(told.contains("captures"), made.captures(), "{told}");
            }
        }
    }
}
