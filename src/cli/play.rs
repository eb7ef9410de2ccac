//! `fairroll play`: a game on this machine.

use super::options::{GameArgs, InterfaceArgs, Players};
use super::{Common, Error};
use crate::base::limits::{MAX_SEATS, MIN_SEATS};
use crate::client;
use crate::game::Game;
use crate::node::Plan;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    interface: InterfaceArgs,
    /// How many bots play [default: 3 in Ludo, unless --players is given]
    #[arg(long, value_name = "N")]
    bots: Option<u8>,
}

pub fn run(Args { game, players, interface, bots }: Args, common: &Common) -> Result<(), Error> {
    let rules = game.rules(common)?;
    let bots = match (bots, game.game) {
        (Some(bots), _) => bots,
        _ if !players.names.is_empty() => 0,
        (None, Game::Hog) if !common.is_scripted() && !interface.has_wishes() => {
            // It has one bot only to carry the level.
            return common.launch(Start::AskPlayers(
                interface.apply(players.setup(rules, 1, true, common), 1)?,
            ));
        }
        (None, game) => client::usual_seats(game) as u8 - 1,
    };
    let seats = players.count() + usize::from(bots);
    if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
        return Err(Error::Usage(say!(
            "term-a-game-has-min",
            least = MIN_SEATS,
            most = MAX_SEATS,
            seats = seats
        )));
    }
    let people = players.count();
    let setup = interface.apply(players.setup(rules, bots, true, common), people)?;
    common.launch(Start::Session(Plan::Local(setup)))
}
