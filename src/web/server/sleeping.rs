//! Which seats a stand-in plays because their guests' phones are asleep.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::guests::GuestId;
use crate::base::limits::PAGE_DOZE;
use crate::view::{GameView, Intent};

/// A guest who has no tab in view, and their place in this node's list of players.
#[derive(Clone, Copy)]
pub struct Sleeper {
    pub place: usize,
    pub guest: GuestId,
}

#[derive(Default)]
pub struct SleepingPhones {
    /// Since when each guest has had no tab in view.
    since: HashMap<GuestId, Duration>,
    /// The places that were handed over here. A guest who chose to be away comes back by choice.
    stood_in: BTreeSet<usize>,
}

impl SleepingPhones {
    /// Returns what to ask of the node.
    pub fn follow(
        &mut self,
        asleep: &[Sleeper],
        game: Option<&GameView>,
        now: Duration,
    ) -> Vec<Intent> {
        self.since.retain(|guest, _| asleep.iter().any(|sleeper| sleeper.guest == *guest));
        let mut intents = Vec::new();
        let has_woken = |place: &usize| asleep.iter().all(|sleeper| sleeper.place != *place);
        for place in self.stood_in.extract_if(.., has_woken) {
            intents.push(Intent::Back { players: Some(vec![place]) });
        }
        let game = game.filter(|game| game.can_resume() && people_in_play(game) > 2);
        for &Sleeper { place, guest } in asleep {
            let since = *self.since.entry(guest).or_insert(now);
            let is_playing = game.is_some_and(|game| is_played(game, place));
            if is_playing && now - since >= PAGE_DOZE && self.stood_in.insert(place) {
                intents.push(Intent::Away { players: Some(vec![place]) });
            }
        }
        intents
    }
}

/// With only two, a stand-in would finish the game for one of them, so the table waits.
fn people_in_play(game: &GameView) -> usize {
    let seats = game.seats.iter().enumerate();
    seats.filter(|&(seat, player)| player.bot.is_none() && game.is_in_play(seat)).count()
}

fn is_played(game: &GameView, place: usize) -> bool {
    let seat = game.seats.iter().position(|seat| seat.local == Some(place));
    seat.is_some_and(|seat| game.is_in_play(seat) && !game.seats[seat].away)
}
