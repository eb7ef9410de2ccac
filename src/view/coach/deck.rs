//! The positions that a player practises, and when each comes back.

use serde::{Deserialize, Serialize};

use super::{Lesson, Situation, telling};
use crate::base::text::Name;
use crate::game::{Dice, Position, Rules, Seat, State};
use crate::protocol::table::lobby::BOT_NAMES;
use crate::view::{Colour, Hint, Replay, Scene, ScenePlayer, reason};

/// The positions of one sitting.
pub const ROUND: usize = 8;
const HOUR: u64 = 3600;
/// The seconds until a missed position comes back, after each right answer in a row. The first is
/// short of a day, so that it is due when the player sits down a little earlier tomorrow.
const RESTS: [u64; 2] = [16 * HOUR, 64 * HOUR];

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Deck {
    /// The ids of the games whose mistakes have been taken in.
    games: Vec<String>,
    cards: Vec<Card>,
    latest_id: u32,
}

#[derive(Debug, Serialize, Deserialize)]
struct Card {
    id: u32,
    /// The id of the game that it is from. A position that was found has none.
    game: Option<String>,
    rules: Rules,
    position: Position,
    dice: Vec<u8>,
    names: Vec<String>,
    colours: Vec<Colour>,
    /// The right answers in a row since the last wrong one, if there has been one.
    streak: Option<u8>,
    /// When it may be set again, in seconds since 1970.
    due: u64,
}

impl Deck {
    pub fn knows(&self, game: &str) -> bool {
        self.games.iter().any(|known| known == game)
    }

    /// Forgets the games that have been deleted, with their positions and names.
    pub fn keep_games(&mut self, is_kept: &dyn Fn(&str) -> bool) {
        self.games.retain(|game| is_kept(game));
        self.cards.retain(|card| card.game.as_deref().is_none_or(is_kept));
    }

    /// Whether a round could take more positions from the player's own games.
    pub fn has_room(&self, now: u64) -> bool {
        let is_own = |card: &&Card| card.game.is_some() || card.streak.is_some();
        self.cards.iter().filter(is_own).filter(|card| card.due <= now).count() < ROUND
    }

    /// Takes in the costliest mistakes that these players made in a game, if it could be read.
    pub fn learn(&mut self, game: &str, replay: Option<&Replay>, players: &[&str]) {
        self.games.push(game.to_owned());
        let Some(replay) = replay else { return };
        let is_own = |seat: Seat| players.contains(&replay.seats[seat].name.as_str());
        let names: Vec<_> = replay.seats.iter().map(|seat| seat.name.clone()).collect();
        let colours: Vec<_> = replay.seats.iter().map(|seat| seat.colour).collect();
        let limit = self.cards.len() + ROUND;
        for slip in replay.slips(&is_own) {
            if self.cards.len() < limit {
                self.add(Some(game), &slip.state, &slip.dice, names.clone(), colours.clone());
            }
        }
    }

    fn add(
        &mut self,
        game: Option<&str>,
        state: &State,
        dice: &[u8],
        names: Vec<String>,
        colours: Vec<Colour>,
    ) {
        self.latest_id = self.latest_id.wrapping_add(1);
        let card = Card {
            id: self.latest_id,
            game: game.map(str::to_owned),
            rules: state.rules(),
            position: state.position(),
            dice: dice.to_vec(),
            names,
            colours,
            streak: None,
            due: 0,
        };
        // A board does not show everything, such as the sixes in a row, and the answer must follow from it.
        if card.state().as_ref() == Some(state) {
            self.cards.push(card);
        }
    }

    /// The next round: what was missed and is due, then the player's own mistakes, then positions that
    /// are found for the purpose. `name` is the player's.
    pub fn deal(&mut self, now: u64, name: Option<&Name>) -> Vec<Lesson> {
        self.cards.retain(|card| {
            (card.game.is_some() || card.streak.is_some()) && card.state().is_some()
        });
        let mut number = 0;
        while self.cards.iter().filter(|card| card.due <= now).count() < ROUND && number < 4 * ROUND
        {
            if let Some((state, dice)) = telling::position(now, number) {
                self.add_found(&state, &dice, name);
            }
            number += 1;
        }
        let due = self.cards.iter().filter(|card| card.due <= now);
        let missed = due.clone().filter(|card| card.streak.is_some());
        let new = due.filter(|card| card.streak.is_none());
        missed.chain(new).filter_map(Card::lesson).take(ROUND).collect()
    }

    fn add_found(&mut self, state: &State, dice: &[u8], name: Option<&Name>) {
        let seats = 0..state.seats();
        let mut names: Vec<_> = seats.clone().map(|seat| BOT_NAMES[seat].to_owned()).collect();
        if let Some(name) = name {
            match names.iter().position(|other| other == name.as_str()) {
                Some(seat) => names.swap(seat, state.turn()),
                None => names[state.turn()] = name.to_string(),
            }
        }
        self.add(None, state, dice, names, seats.map(|seat| Colour::of(state, seat)).collect());
    }

    /// A position that is right the first time is done with. One that was missed must be right three
    /// times in a row, with days between.
    pub fn mark(&mut self, id: u32, is_right: bool, now: u64) {
        let Some(at) = self.cards.iter().position(|card| card.id == id) else { return };
        let card = &mut self.cards[at];
        let rest = card.streak.and_then(|streak| RESTS.get(usize::from(streak)));
        if !is_right {
            card.streak = Some(0);
            card.due = 0;
        } else if let Some(rest) = rest {
            card.streak = card.streak.map(|streak| streak + 1);
            card.due = now.saturating_add(*rest);
        } else {
            self.cards.remove(at);
        }
    }
}

impl Card {
    /// There is none if the file has been spoilt.
    fn state(&self) -> Option<State> {
        self.rules.check_seats(self.names.len()).ok()?;
        let mut state = State::at(self.rules, self.names.len(), &self.position).ok()?;
        let dice = Dice::new(&self.dice)?;
        if !self.rules.game().profile().rolling_is_a_choice {
            state.roll(dice).ok()?;
        }
        reason::is_real_choice(&state).then_some(state)
    }

    fn lesson(&self) -> Option<Lesson> {
        let state = self.state()?;
        let player = |(seat, name): (Seat, &String)| ScenePlayer {
            name: Name::lossy(name).to_string(),
            bot: None,
            local: (seat == state.turn()).then_some(0),
        };
        let players = self.names.iter().enumerate().map(player).collect();
        let scene = Scene::new(String::new(), Default::default(), self.rules, players);
        let hint = &Hint::new(&state, scene.names())?;
        let mut seats = scene.view().seats;
        for (seat, &colour) in seats.iter_mut().zip(&self.colours) {
            seat.colour = colour;
        }
        let colour = seats[state.turn()].colour.name();
        let caption = match (self.streak, &self.game) {
            (Some(_), _) => phrase!("coach-missed", colour),
            (None, Some(_)) => phrase!("coach-own", colour),
            (None, None) => phrase!("coach-found", colour),
        };
        Some(Lesson::new(
            self.id,
            caption,
            Situation { state, hint, dice: &self.dice, seats },
            None,
        ))
    }
}
