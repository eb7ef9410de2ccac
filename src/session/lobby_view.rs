//! A lobby as a screen shows it, and as a player is told of it.

use super::context::Context;
use crate::base::limits::TICK;
use crate::base::phrase::Phrase;
use crate::protocol::log::{Key, Owner, Terms};
use crate::protocol::table::lobby::{Consent, Offer, Roster};
use crate::view::{
    Colour, Event, EventKind, LobbyPlayer, LobbyView, NextGame, RulesView, Stage, policy_text,
};

/// The players of a lobby that the interface has been told of.
#[derive(Default)]
pub struct AnnouncedPlayers {
    pub names: Vec<String>,
}

impl AnnouncedPlayers {
    /// Says who is at the table, if that has changed.
    pub fn tell(&mut self, roster: &Roster, context: &mut Context) {
        let players = roster.names();
        if context.is_networked && players != self.names {
            self.names.clone_from(&players);
            let seats = usize::from(roster.offer.seats);
            let text = phrase!("lobby-players", players);
            context.events.push(Event::new(EventKind::Lobby { players, seats }, text));
        }
    }
}

/// The lobby as a screen shows it. One who came to play sees none until the roster holds them.
pub fn stage(
    roster: Option<&Roster>,
    opener: Option<Key>,
    is_spectator: bool,
    context: &Context,
) -> Option<Stage> {
    if opener.is_some_and(|opener| context.peers.missing_for(opener, context.now) >= TICK) {
        let doing = match roster {
            Some(roster) if opener == context.gateway => {
                phrase!("waiting-board", table = roster.offer.name)
            }
            _ => phrase!("lobby-no-answer"),
        };
        return Some(Stage::Connecting { doing });
    }
    let lobby = view(roster?, context);
    let is_seated = lobby.consent.is_some();
    (is_seated || is_spectator).then_some(Stage::Lobby(lobby))
}

pub fn view(roster: &Roster, context: &Context) -> LobbyView {
    let Offer { ref name, rules, ref bots, hints, policy, seats, .. } = roster.offer;
    let absent = policy.absent;
    let clock = policy.clock();
    let own_party = roster.parties.iter().find(|party| party.key == context.key);
    LobbyView {
        game: NextGame { rules, bots: bots.clone(), hints, absent, clock },
        policy: policy_text(absent, clock, context.is_networked),
        name: name.to_string(),
        rules: RulesView::new(rules),
        seats: seats.into(),
        hints,
        players: players(roster, context.key),
        opener: roster.parties[0].key == context.key,
        consent: own_party.map(|party| party.consent),
    }
}

/// What a player who agrees to the `next` game might take to be as in the `last`, and is not.
pub fn changes(last: &Terms, next: &LobbyView) -> Vec<Phrase> {
    let NextGame { rules, hints, absent, clock, .. } = next.game;
    let policy = last.policy();
    let known = policy_text(policy.absent, policy.clock(), true);
    let mut changes = policy_text(absent, clock, absent != policy.absent);
    changes.retain(|sentence| !known.contains(sentence));
    if clock.is_none() && policy.clock().is_some() {
        changes.push(phrase!("rematch-no-clock"));
    }
    if hints != last.hints {
        changes.push(if hints {
            phrase!("rematch-hints-on")
        } else {
            phrase!("rematch-hints-off")
        });
    }
    if rules.has_teams() {
        changes.push(partners(&next.players, next.seats));
    }
    changes
}

/// The pairs that the players' colours settle. Those who chose none get the first free colours, and
/// partners sit opposite each other in the order of the colours.
fn partners(players: &[LobbyPlayer], seats: usize) -> Phrase {
    let with = |colour| players.iter().find(|player| player.colour == Some(colour));
    let mut unchosen = seats - players.iter().filter(|player| player.colour.is_some()).count();
    let mut arms = Vec::new();
    for player in Colour::ALL.map(with) {
        if player.is_some() || unchosen > 0 {
            unchosen -= usize::from(player.is_none());
            arms.push(player.map(|player| &player.name));
        }
    }
    let (near, far) = arms.split_at(seats / 2);
    let pairs =
        near.iter().zip(far).filter_map(|(&one, &other)| Some(Phrase::list([one?, other?])));
    match &pairs.collect::<Vec<_>>()[..] {
        [] => phrase!("rematch-partners-drawn"),
        // Of two teams, one settles both.
        [names, ..] if near.len() == 2 => phrase!("rematch-partners", names),
        pairs => Phrase::paragraph(pairs.iter().map(|names| phrase!("rematch-pair", names))),
    }
}

fn players(roster: &Roster, me: Key) -> Vec<LobbyPlayer> {
    let mut players = Vec::new();
    let mut own_places = 0..;
    for (index, (player, name)) in roster.players().iter().zip(roster.names()).enumerate() {
        let chosen = roster.colours.get(index).copied().flatten();
        let colour = chosen.map(|colour| Colour::ALL[usize::from(colour)]);
        players.push(match player.owner {
            Owner::Bot(level) => LobbyPlayer {
                name,
                colour,
                party: None,
                bot: Some(level),
                local: None,
                is_newcomer: false,
                consent: Consent::StartNow,
            },
            Owner::Member(member) => {
                let party = &roster.parties[usize::from(member)];
                LobbyPlayer {
                    name,
                    colour,
                    party: Some(party_number(party.key)),
                    bot: None,
                    local: if party.key == me { own_places.next() } else { None },
                    is_newcomer: true,
                    consent: party.consent,
                }
            }
        });
    }
    players
}

/// How an interface names a node in a lobby. Unlike a place in the roster, it stays the same when
/// others come and go, so a late click can't turn the wrong person away.
pub fn party_number(key: Key) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|index| key.0[index]))
}
