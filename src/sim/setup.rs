//! A short game for a schedule: its rules, its members and their secrets.

use std::sync::Arc;

use super::chance::Chance;
use crate::bot::{Level, Revision};
use crate::game::{Game, Rules};
use crate::log::{Genesis, Identity, Member, Owner, PROTOCOL, Player, Terms};
use crate::table::Secrets;
use crate::text::Name;

pub fn table(chance: &mut Chance) -> (Arc<Genesis>, Vec<Secrets>) {
    let (game, preset, settings) = chance.one_of([
        (Game::Hog, "classic", ["goal=40"]),
        (Game::Hog, "big-pig", ["goal=20"]),
        (Game::Hog, "pig", ["goal=20"]),
        (Game::Ludo, "quick", ["play-on=on"]),
    ]);
    let rules = Rules::parse(game, Some(preset), &settings).unwrap();
    // Most games of Ludo run into this, which tests the end of the chain.
    let max_rolls = 6 + chance.below(10) as u32;
    let members = chance.one_of([2, 2, 3, 3, 3, 4, 4, 4]);
    let mut owners: Vec<Owner> = (0..members).map(Owner::Member).collect();
    while owners.len() < 4 && chance.percent(30) {
        let second_seat = Owner::Member(chance.below(members.into()) as u8);
        owners.push(chance.one_of([
            second_seat,
            Owner::Bot(Level::Random),
            Owner::Bot(Level::Normal),
        ]));
    }
    let secrets = (0..members).map(|member| {
        let identity = Identity::from_secret(&chance.bytes());
        Secrets { member, chain: Terms::chain(max_rolls, identity.key(), chance.bytes()), identity }
    });
    let secrets: Vec<Secrets> = secrets.collect();
    let players = owners.into_iter().map(|owner| (owner, "Sim"));
    (genesis("Simulated", rules, max_rolls, &secrets, players), secrets)
}

pub fn genesis(
    name: &str,
    rules: Rules,
    max_rolls: u32,
    members: &[Secrets],
    players: impl Iterator<Item = (Owner, &'static str)>,
) -> Arc<Genesis> {
    let member = |it: &Secrets| Member { key: it.identity.key(), tip: it.chain.tip() };
    let terms = Terms {
        protocol: PROTOCOL,
        name: Name::lossy(name),
        rules,
        hints: false,
        max_rolls,
        bot_revision: Revision::FIRST.number(),
        members: members.iter().map(member).collect(),
        players: players.map(|(owner, name)| Player { name: Name::lossy(name), owner }).collect(),
    };
    Arc::new(Genesis::new(terms).unwrap())
}
