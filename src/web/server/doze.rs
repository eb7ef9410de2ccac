//! Which seats a stand-in plays because their guests' phones are asleep.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::guests::GuestId;
use crate::base::limits::PAGE_DOZE;
use crate::view::{GameView, Intent};

#[derive(Default)]
pub struct Dozers {
    /// Since when each guest has had no tab in view.
    since: HashMap<GuestId, Duration>,
    /// The places that were handed over here. A guest who chose to be away comes back by choice.
    stood_in: BTreeSet<usize>,
}

impl Dozers {
    /// `asleep` are the places whose guests have no tab in view. Returns what to ask of the node.
    pub fn follow(
        &mut self,
        asleep: &[(usize, GuestId)],
        game: Option<&GameView>,
        now: Duration,
    ) -> Vec<Intent> {
        self.since.retain(|guest, _| asleep.iter().any(|it| it.1 == *guest));
        let mut intents = Vec::new();
        for place in self.stood_in.extract_if(.., |place| !asleep.iter().any(|it| it.0 == *place)) {
            intents.push(Intent::Back { players: Some(vec![place]) });
        }
        let game = game.filter(|game| game.can_resume());
        for &(place, guest) in asleep {
            let since = *self.since.entry(guest).or_insert(now);
            let is_playing = game.is_some_and(|game| is_played(game, place));
            if is_playing && now - since >= PAGE_DOZE && self.stood_in.insert(place) {
                intents.push(Intent::Away { players: Some(vec![place]) });
            }
        }
        intents
    }
}

fn is_played(game: &GameView, place: usize) -> bool {
    let seat = game.seats.iter().position(|seat| seat.local == Some(place));
    seat.is_some_and(|seat| game.is_in_play(seat) && !game.seats[seat].away)
}
