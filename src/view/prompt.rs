//! A decision put to a player, with what each answer would do.

use serde::Serialize;

use super::{Hint, TokenRef, story};
use crate::base::phrase::Phrase;
use crate::game::{Choice, Happening, Seat, State, ludo};

/// One of this node's seats must choose.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    /// An answer names this, so that a late or repeated one can't answer the next prompt.
    pub id: u64,
    pub seat: Seat,
    /// Whose tokens the offers move: the seat's own, or its partner's once those are all home.
    pub owner: Seat,
    /// "Ann, roll or hold?"
    pub text: Phrase,
    /// Every legal choice.
    pub offers: Vec<OfferedChoice>,
    /// The tokens in play or in the yard that can't take the die.
    pub stuck: Vec<StuckToken>,
    /// Whether every offer comes to the same move, so that a screen may make it unasked.
    pub forced: bool,
    /// Present once the player has asked for it.
    pub hint: Option<Hint>,
}

/// A legal choice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferedChoice {
    pub choice: Choice,
    /// "Move token 2 by 5, capturing Ben".
    pub text: Phrase,
    /// Where a move ends.
    pub landing: Option<Landing>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Landing {
    pub token: u8,
    pub from: ludo::Progress,
    pub to: ludo::Progress,
    /// Every progress that the token steps on. The last is `to`.
    pub path: Vec<ludo::Progress>,
    pub captures: Vec<TokenRef>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StuckToken {
    pub token: u8,
    /// "needs exactly 3".
    pub why: Phrase,
}

impl Prompt {
    /// The question to the seat on turn in `state`. `names` are by seat.
    pub fn new(id: u64, state: &State, names: &[String]) -> Self {
        let seat = state.turn();
        let choices = state.choices();
        let offers: Vec<_> =
            choices.iter().map(|&choice| OfferedChoice::new(state, choice, names)).collect();
        let from = |offer: &OfferedChoice| offer.landing.as_ref().map(|landing| landing.from);
        let first = offers.first().and_then(from);
        let forced = first.is_some() && offers.iter().all(|offer| from(offer) == first);
        let name = &names[seat];
        let owner = state.owner();
        let text = match *choices {
            [Choice::Roll] => phrase!("prompt-roll", name),
            [Choice::Roll, Choice::Hold] => phrase!("prompt-roll-or-hold", name),
            _ if owner != seat => phrase!("prompt-partners-token", name, owner = names[owner]),
            _ => phrase!("prompt-token", name),
        };
        let stuck = stuck_tokens(state, names);
        Self { id, seat, owner, text, offers, stuck, forced, hint: None }
    }
}

impl OfferedChoice {
    pub(super) fn new(state: &State, choice: Choice, names: &[String]) -> Self {
        let mut after = *state;
        let (text, landing) = match after.play(choice) {
            Ok(Some(Happening::Moved(made))) => {
                let ludo::Move { token, from, to, .. } = made;
                let path = made.path().collect();
                let captures = TokenRef::captured_by(&made);
                (story::offer_move(&made, names), Some(Landing { token, from, to, path, captures }))
            }
            Ok(Some(Happening::Held { banked: 0 })) => (phrase!("choice-hold"), None),
            Ok(Some(Happening::Held { banked })) => (phrase!("offer-bank", banked), None),
            _ => (phrase!("choice-roll"), None),
        };
        Self { choice, text, landing }
    }
}

fn stuck_tokens(state: &State, names: &[String]) -> Vec<StuckToken> {
    match state {
        State::Ludo(game) => stuck_ludo_tokens(game, names),
        State::Hog(_) => Vec::new(),
    }
}

fn stuck_ludo_tokens(game: &ludo::State, names: &[String]) -> Vec<StuckToken> {
    let Some(die) = game.die() else { return Vec::new() };
    let stuck = |token: u8| {
        let why = story::why_stuck(game.destination(token.into(), die).err()?, game, names)?;
        Some(StuckToken { token, why })
    };
    (0..game.rules().tokens).filter_map(stuck).collect()
}
