//! Every node computes a table bot's choices, and old records are checked against them. So they
//! never change: other choices need a new revision.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use crate::bot::{Level, Revision};
use crate::game::tests::{play_out, rules};
use crate::game::{Choice, Seeded, State};

const FILES: [(&str, &[u8]); 3] = [
    ("ludo/weights.bin", include_bytes!("../first/ludo/weights.bin")),
    ("hog/pig.bin", include_bytes!("../first/hog/pig.bin")),
    ("hog/big-pig.bin", include_bytes!("../first/hog/big-pig.bin")),
];

const TABLES: [(&str, usize); 8] = [
    ("ludo", 4),
    ("ludo star blockades=on three-tries=on tokens=3", 2),
    ("ludo quick play-on=on", 3),
    ("hog", 2),
    ("hog pig", 2),
    ("hog pig goal=300", 3),
    ("hog big-pig goal=500", 2),
    ("hog big-pig", 4),
];

/// Each choice that was not forced in one seeded game: `r`, `h`, or a token's number.
fn game(words: &str, seats: usize, level: Level) -> String {
    let mut line = format!("{words}, {seats} {}: ", level.name());
    play_out(State::new(rules(words), seats), &mut Seeded::new(1, 0), |state, entropy| {
        let choice = Revision::FIRST.choose(level, state, entropy)?;
        line.extend((state.choices().len() > 1).then_some(match choice {
            Choice::Roll => 'r',
            Choice::Hold => 'h',
            Choice::Move(token) => char::from(b'0' + token),
        }));
        Some(choice)
    });
    line
}

#[test]
fn the_choices_are_those_of_the_first_revision() {
    let mut lines = vec![format!("revision {}", Revision::FIRST.number())];
    lines.extend(
        FILES.map(|(name, it)| format!("{name}: {}", HEXLOWER.encode(&Sha256::digest(it)))),
    );
    for (words, seats) in TABLES {
        lines.extend(Level::ALL.map(|level| game(words, seats, level)));
    }
    let (made, pinned) = (lines.join("\n") + "\n", include_str!("vectors.txt").replace('\r', ""));
    super::same_or_save(made.as_bytes(), pinned.as_bytes(), "vectors.txt");
}
