//! The evening of a schedule: its game, and how many come.

use std::time::Duration;

use super::{browsers, random::Random};
use crate::base::limits::MAX_SEATS;
use crate::base::text::Name;
use crate::bot::Level;
use crate::game::{Game, Rules};
use crate::session::Setup;
use crate::view::{Absent, Colour};

pub const GRACE: Duration = Duration::from_secs(5);
const NAMES: [&str; 9] = ["Ann", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida"];
/// A seed with this bit has five or six seats. The others draw nothing for them, and so keep their
/// stories.
pub const LARGE_TABLES: u64 = 1 << 33;

pub struct Scenario {
    /// The opener's set-up.
    pub setup: Setup,
    pub has_browsers: bool,
    pub seats: usize,
    /// Nobody tries to make a rematch larger than this.
    pub most_seats: usize,
    /// Computers that come to play, the opener's first. There may be one too many.
    pub players: usize,
    pub spectators: usize,
    pub max_rolls: u32,
    /// How many games the keenest would play.
    pub games: usize,
}

impl Scenario {
    pub fn new(seed: u64, random: &mut Random) -> Self {
        let has_browsers = seed & browsers::FIRST_SEED != 0;
        let is_large = seed & LARGE_TABLES != 0;
        let most_seats = if is_large { MAX_SEATS } else { 4 };
        let (game, preset, settings): (_, _, &[&str]) = match random.below(12) {
            0 => (Game::Ludo, "quick", &["tokens=1"]),
            1 => (Game::Ludo, "quick", &["tokens=1", "play-on=on"]),
            2..5 => (Game::Hog, "classic", &["goal=30"]),
            5..8 => (Game::Hog, "big-pig", &["goal=20"]),
            _ => (Game::Hog, "pig", &["goal=20"]),
        };
        let mut rules = Rules::parse(game, Some(preset), settings).unwrap();
        let members = if is_large {
            random.one_of([5, 5, 6])
        } else {
            random.one_of([2, 2, 3, 3, 3, 4, 4, 4])
        };
        let bots = usize::from(members < most_seats && random.percent(25));
        let mut players = vec![name(0)];
        if members + bots < most_seats && random.percent(20) {
            players.push(Name::lossy("Kid"));
        }
        let seats = members + bots + players.len() - 1;
        if game == Game::Ludo && seats == MAX_SEATS && random.percent(50) {
            rules = Rules::parse(game, Some(preset), &["tokens=1", "teams=on"]).unwrap();
        }
        let level = random.one_of([Level::Random, Level::Normal]);
        let mut setup = Setup::new(rules, players, vec![level; bots], false);
        setup.absent = if random.percent(20) { Absent::Forfeit } else { Absent::StandIn };
        setup.clock = random.percent(20).then_some(Duration::from_secs(2));
        setup.colours = vec![random.percent(20).then_some(Colour::Blue)];
        let is_board =
            setup.players.len() == 1 && random.percent(if has_browsers { 40 } else { 15 });
        if is_board {
            setup.players.clear();
        }
        Self {
            setup,
            has_browsers,
            seats,
            most_seats,
            players: members + usize::from(is_board) + usize::from(random.percent(10)),
            spectators: usize::from(random.percent(25)),
            // A few games run into the end of their chains.
            max_rolls: if random.percent(5) { 6 } else { 500 },
            games: if game == Game::Ludo { 1 } else { random.one_of([1, 1, 2, 2, 3]) },
        }
    }
}

pub fn name(computer: usize) -> Name {
    Name::lossy(NAMES[computer])
}
