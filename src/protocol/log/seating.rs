//! From the shuffle of roll 0 to seats.

use crate::base::limits::{COLOURS, MAX_SEATS};
use crate::base::sorting::SortBy;

/// Who sits where. Only as many items count as there are players.
#[derive(Debug, Clone, Copy)]
pub struct Seating {
    /// The player in each seat.
    pub order: [u8; MAX_SEATS],
    /// The colour of each seat, if any player chose one.
    pub colours: Option<[u8; MAX_SEATS]>,
}

impl Seating {
    /// Seats the players, who were drawn in `order` and have `chosen` these colours. Play goes
    /// clockwise from the first player drawn, so that opposite colours are partners.
    pub fn new(mut order: [u8; MAX_SEATS], chosen: &[Option<u8>]) -> Self {
        if chosen.is_empty() {
            return Self { order, colours: None };
        }
        let players = &mut order[..chosen.len()];
        let by_player = give_colours(players, chosen);
        let colour_of = |player: u8| by_player[usize::from(player)];
        let first = colour_of(players[0]);
        players.order_by(|&player| (colour_of(player) + COLOURS as u8 - first) % COLOURS as u8);
        Self { order, colours: Some(order.map(colour_of)) }
    }
}

/// The colour of each player. Those who chose none take the free colours in the order of the draw.
fn give_colours(drawn: &[u8], chosen: &[Option<u8>]) -> [u8; MAX_SEATS] {
    let mut free = (0..COLOURS as u8).filter(|&colour| !chosen.contains(&Some(colour)));
    let mut colours = [0; MAX_SEATS];
    for player in drawn.iter().copied().map(usize::from) {
        colours[player] = chosen[player].or_else(|| free.next()).unwrap_or(0);
    }
    colours
}
