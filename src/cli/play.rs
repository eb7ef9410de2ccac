//! `fairroll play`: a game on this machine.

use super::bots::BotArgs;
use super::options::{GameArgs, PlayerArgs, SetupArgs};
use super::{Common, Error};
use crate::base::limits::{MAX_SEATS, MIN_SEATS};
use crate::client::{ChairKind, Draft};
use crate::ui::FirstStep;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    players: PlayerArgs,
    #[command(flatten)]
    setup: SetupArgs,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn run(
    Args { game, players, setup, bots: listed }: Args,
    common: &Common,
) -> Result<(), Error> {
    let rules = game.rules(common)?;
    let bots = listed.count();
    let says_who_plays = bots.is_some() || !players.names.is_empty() || setup.has_wishes();
    if !game.game.profile().is_usually_against_bots && !says_who_plays && !common.is_scripted() {
        let mut draft = Draft::new(rules, "", ChairKind::Person);
        setup.apply(&mut draft, common)?;
        return common.launch(FirstStep::AskPlayers(draft));
    }
    let bots = match bots {
        Some(bots) => bots,
        None if players.names.is_empty() => game.game.profile().usual_seats - 1,
        None => 0,
    };
    let seats = players.count() + bots;
    if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
        return Err(Error::Usage(say!(
            "cli-play-bad-count",
            least = MIN_SEATS,
            most = MAX_SEATS,
            seats
        )));
    }
    let mut draft = Draft::with_chairs(rules, &players.chair_names(), 0, bots);
    setup.apply(&mut draft, common)?;
    listed.apply(&mut draft);
    listed.with_programs(common)?.start(&draft)
}
