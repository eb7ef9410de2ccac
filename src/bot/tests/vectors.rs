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

/// Between them they have every rule that the first revision lacks.
const NEWER_TABLES: [(&str, usize); 5] = [
    ("ludo teams", 4),
    ("ludo must-capture=on tokens=3", 2),
    ("ludo star home-to-win=2 play-on=on bounce=on", 3),
    ("ludo quick blockades=on walls=on six-must-move=on", 2),
    ("ludo teams=on must-capture=on tokens=2 home-to-win=1", 4),
];

const LARGE_TABLES: [(&str, usize); 5] = [
    ("ludo tokens=2", 5),
    ("ludo quick play-on=on bounce=on", 6),
    ("ludo quick teams=on must-capture=on home-to-win=1", 6),
    ("hog pig", 5),
    ("hog big-pig", 6),
];

/// Each choice that was not forced in one seeded game: `r`, `h`, or a token's number.
fn game(revision: Revision, words: &str, seats: usize, level: Level) -> String {
    let mut line = format!("{words}, {seats} {}: ", level.name());
    play_out(State::new(rules(words), seats), &mut Seeded::new(1, 0), |state, entropy| {
        let choice = revision.choose(level, state, entropy)?;
        if state.choices().len() > 1 {
            line.push(match choice {
                Choice::Roll => 'r',
                Choice::Hold => 'h',
                Choice::Move(token) => char::from(b'0' + token),
            });
        }
        Some(choice)
    });
    line
}

#[test]
fn the_choices_are_those_of_the_first_revision() {
    let mut lines = vec![format!("revision {}", Revision::First.number())];
    lines.extend(
        FILES.map(|(name, bytes)| format!("{name}: {}", HEXLOWER.encode(&Sha256::digest(bytes)))),
    );
    for (words, seats) in TABLES {
        lines.extend(Level::ALL.map(|level| game(Revision::First, words, seats, level)));
    }
    let made = lines.join("\n") + "\n";
    let pinned = include_str!("vectors.txt").replace('\r', "");
    super::same_or_save(made.as_bytes(), pinned.as_bytes(), "vectors.txt");
}

#[test]
fn the_choices_are_those_of_the_second_revision() {
    let weights = HEXLOWER.encode(&Sha256::digest(include_bytes!("../second/weights.bin")));
    let mut lines = vec!["revision 2".to_owned(), format!("second/weights.bin: {weights}")];
    for (words, seats) in NEWER_TABLES {
        lines.extend(Level::ALL.map(|level| game(Revision::Second, words, seats, level)));
    }
    let made = lines.join("\n") + "\n";
    let pinned = include_str!("vectors-2.txt").replace('\r', "");
    super::same_or_save(made.as_bytes(), pinned.as_bytes(), "vectors-2.txt");
}

#[test]
fn the_choices_are_those_of_the_third_revision() {
    let weights = HEXLOWER.encode(&Sha256::digest(include_bytes!("../third/weights.bin")));
    let mut lines = vec!["revision 3".to_owned(), format!("third/weights.bin: {weights}")];
    for (words, seats) in LARGE_TABLES {
        assert_eq!(Revision::oldest_for(&rules(words), seats), Revision::Third);
        lines.extend(Level::ALL.map(|level| game(Revision::Third, words, seats, level)));
    }
    let made = lines.join("\n") + "\n";
    let pinned = include_str!("vectors-3.txt").replace('\r', "");
    super::same_or_save(made.as_bytes(), pinned.as_bytes(), "vectors-3.txt");
}

#[test]
fn under_the_first_releases_rules_the_second_revision_chooses_as_the_first() {
    for (words, seats) in TABLES {
        for level in Level::ALL {
            let line = game(Revision::Second, words, seats, level);
            assert!(include_str!("vectors.txt").lines().any(|pinned| pinned == line), "{line}");
        }
    }
}

#[test]
fn the_first_revision_plays_no_rule_that_it_does_not_know() {
    for (words, seats) in NEWER_TABLES {
        assert_eq!(
            Revision::First.choose(Level::Normal, &State::new(rules(words), seats), 0),
            None
        );
        assert_eq!(Revision::oldest_for(&rules(words), seats), Revision::Second);
    }
}
