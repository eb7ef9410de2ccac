//! Judges an evening by what each player was shown, and by what each computer holds at the end.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    pub counts: bool,
    /// Seats.
    pub winners: Value,
    pub rolls: u64,
}

/// One computer's evening. Games go by their ids.
#[derive(Debug, Clone, Default)]
pub struct Account {
    pub name: String,
    /// Each `end` that its player was shown.
    pub shown: Vec<(String, Ending)>,
    /// Its saved games other than side games, and how each ended, if it has.
    pub saved: BTreeMap<String, Option<Ending>>,
    pub side_games: usize,
    /// The games that it was stopped in. It may have stored their end and had no time to show it.
    pub stopped_in: BTreeSet<String>,
    /// What it wrote on standard error, each time that it ended by itself with a failure.
    pub failures: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Breach {
    /// Two results of one game count, on screens or in records.
    TwoResults {
        game: String,
    },
    /// This computer's game is over, and has no result that counts or not the one that it showed.
    Disagrees {
        game: String,
        who: String,
    },
    /// The game has no result anywhere, though everyone has long been back.
    Stuck {
        game: String,
        who: String,
    },
    /// The game has a result, which this player has not been told.
    Untold {
        game: String,
        who: String,
    },
    Failed {
        who: String,
        message: String,
    },
}

impl Account {
    fn shown_results<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Ending> {
        let of_game = self.shown.iter().filter(move |(id, ending)| id == game && ending.counts);
        of_game.map(|(_, ending)| ending)
    }

    fn results<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Ending> {
        let saved = self.saved.get(game).into_iter().flatten().filter(|ending| ending.counts);
        self.shown_results(game).chain(saved)
    }

    fn breach_in(&self, game: &str, has_result: bool) -> Option<Breach> {
        let was_shown = self.shown_results(game).next().is_some();
        let could_be_shown = !self.stopped_in.contains(game);
        let saved = self.saved.get(game);
        let game = game.to_owned();
        let who = self.name.clone();
        match saved {
            Some(Some(ending)) if !ending.counts => Some(Breach::Disagrees { game, who }),
            Some(Some(_)) if !was_shown && could_be_shown => Some(Breach::Untold { game, who }),
            Some(Some(_)) => None,
            Some(None) if was_shown => Some(Breach::Disagrees { game, who }),
            Some(None) if has_result => Some(Breach::Untold { game, who }),
            Some(None) => Some(Breach::Stuck { game, who }),
            // It had no seat in that game, and may have watched it.
            None => None,
        }
    }
}

fn games(accounts: &[Account]) -> BTreeSet<&String> {
    let saved = accounts.iter().flat_map(|account| account.saved.keys());
    let shown = accounts.iter().flat_map(|account| &account.shown);
    saved.chain(shown.filter(|(_, ending)| ending.counts).map(|(game, _)| game)).collect()
}

pub fn breaches(accounts: &[Account]) -> Vec<Breach> {
    let mut found = Vec::new();
    for game in games(accounts) {
        let results: Vec<_> = accounts.iter().flat_map(|account| account.results(game)).collect();
        if results.iter().any(|result| *result != results[0]) {
            found.push(Breach::TwoResults { game: game.clone() });
        }
        let has_result = !results.is_empty();
        found.extend(accounts.iter().filter_map(|account| account.breach_in(game, has_result)));
    }
    for Account { name, failures, .. } in accounts {
        let failed =
            |message: &String| Breach::Failed { who: name.clone(), message: message.clone() };
        found.extend(failures.iter().map(failed));
    }
    found
}

pub fn summary(accounts: &[Account]) -> String {
    let side_games: usize = accounts.iter().map(|account| account.side_games).sum();
    let games = games(accounts).len();
    format!("{} computers, {games} games, {side_games} records of side games", accounts.len())
}

#[test]
fn each_check_can_fail() {
    let won_by = |seat: u8| Ending { counts: true, winners: [seat].into(), rolls: 9 };
    let account = |shown: Option<Ending>, saved: Option<Ending>| Account {
        name: "Ben".to_owned(),
        shown: Vec::from_iter(shown.map(|ending| ("game".to_owned(), ending))),
        saved: [("game".to_owned(), saved)].into(),
        ..Account::default()
    };
    let told = |seat| account(Some(won_by(seat)), Some(won_by(seat)));
    let beside_a_result = |other: Account| breaches(&[told(0), other]);
    let game = || "game".to_owned();
    let who = || "Ben".to_owned();

    assert_eq!(beside_a_result(told(0)), []);
    for other in [told(1), account(Some(won_by(1)), Some(won_by(0)))] {
        assert_eq!(beside_a_result(other), [Breach::TwoResults { game: game() }]);
    }
    let uncounted = Ending { counts: false, ..won_by(0) };
    for other in [account(None, Some(uncounted)), account(Some(won_by(0)), None)] {
        assert_eq!(beside_a_result(other), [Breach::Disagrees { game: game(), who: who() }]);
    }
    for other in [account(None, None), account(None, Some(won_by(0)))] {
        assert_eq!(beside_a_result(other), [Breach::Untold { game: game(), who: who() }]);
    }
    assert_eq!(breaches(&[account(None, None)]), [Breach::Stuck { game: game(), who: who() }]);
    let crashed = Account { failures: vec!["panicked".to_owned()], ..told(0) };
    assert!(matches!(beside_a_result(crashed)[..], [Breach::Failed { .. }]));
}
