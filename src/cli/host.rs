//! `fairroll host`: opens a table.

use super::options::{self, GameArgs, Players};
use super::{Common, Error};
use crate::client;
use crate::limits::MAX_SEATS;
use crate::node::{Opening, Plan};
use crate::text::Name;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many play, bots too [default: 4 in Ludo, 2 in Double Hog]
    #[arg(long, value_name = "N", value_parser = options::seats)]
    seats: Option<usize>,
    /// How many of the seats bots take
    #[arg(long, value_name = "N", default_value_t = 0)]
    bots: u8,
    #[command(flatten)]
    players: Players,
    /// The table's name [default: after your own]
    #[arg(long, value_name = "NAME")]
    table: Option<Name>,
    /// Admit only those who know a few words
    #[arg(long)]
    private: bool,
    /// Ask the router for a port, so that distant friends can join. The table is private
    #[arg(long)]
    internet: bool,
    /// The address at which distant friends can reach this machine
    #[arg(long, value_name = "HOST:PORT")]
    address: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    let rules = args.game.rules()?;
    let taken = args.players.count() + usize::from(args.bots);
    let usual = client::usual_seats(rules.game()).max(taken + 1).min(MAX_SEATS);
    let seats = args.seats.unwrap_or(usual);
    if taken > seats {
        return Err(Error::Usage(format!(
            "the players here and the bots need {taken} seats, and the table has {seats}; \
             change --seats, --bots or --players"
        )));
    }
    let opening = Opening {
        name: args.table,
        seats,
        private: args.private || args.internet || common.code.is_some(),
        code: common.code.clone(),
        internet: args.internet,
        address: args.address,
    };
    let setup = args.players.setup(rules, args.bots, false, common);
    common.launch(Start::Session(Plan::Host(setup, opening)))
}
