//! From the shuffle of roll 0 to seats.

use crate::base::limits::MAX_SEATS;

/// The player and the colour of each seat. Those who chose none take the free colours in the order
/// of the draw. Play goes clockwise from the first player drawn, so opposite colours are partners.
pub fn seat(
    mut order: [u8; MAX_SEATS],
    chosen: &[Option<u8>],
) -> ([u8; MAX_SEATS], Option<[u8; MAX_SEATS]>) {
    if chosen.is_empty() {
        return (order, None);
    }
    let mut free = (0..MAX_SEATS as u8).filter(|&colour| !chosen.contains(&Some(colour)));
    let (mut colour_of, players) = ([0; MAX_SEATS], &mut order[..chosen.len()]);
    for player in players.iter().map(|&it| usize::from(it)) {
        colour_of[player] = chosen[player].or_else(|| free.next()).unwrap_or(0);
    }
    let first = colour_of[usize::from(players[0])];
    players.sort_by_key(|&it| {
        (colour_of[usize::from(it)] + MAX_SEATS as u8 - first) % MAX_SEATS as u8
    });
    (order, Some(order.map(|player| colour_of[usize::from(player)])))
}
