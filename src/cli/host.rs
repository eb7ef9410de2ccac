//! `fairroll host`: opens a table.

use super::options::{self, GameArgs, InterfaceArgs, Players};
use super::{Common, Error};
use crate::base::limits::MAX_SEATS;
use crate::base::text::Name;
use crate::client;
use crate::node::{Opening, Plan};
use crate::protocol::log::Absent;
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
    /// Nobody plays on this computer, which is only the board
    #[arg(long, conflicts_with = "names")]
    no_seat: bool,
    #[command(flatten)]
    interface: InterfaceArgs,
    /// What becomes of an absent player's seat [default: stand-in]
    #[arg(long, ignore_case = true, value_parser = options::absent())]
    absent: Option<Absent>,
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
    let rules = args.game.rules(common)?;
    let people = if args.no_seat { 0 } else { args.players.count() };
    let taken = people + usize::from(args.bots);
    let usual = client::usual_seats(rules.game()).max(taken + 1).min(MAX_SEATS);
    let seats = args.seats.unwrap_or(usual);
    if taken > seats {
        return Err(Error::Usage(say!(
            "term-the-players-here-and-the-bots",
            taken = taken,
            seats = seats
        )));
    }
    let opening = Opening {
        name: args.table,
        seats,
        private: args.private || args.internet || common.code.is_some(),
        code: common.code.clone(),
        internet: args.internet,
        address: args.address,
        seatless: args.no_seat,
    };
    let mut setup =
        args.interface.apply(args.players.setup(rules, args.bots, false, common), people)?;
    setup.absent = args.absent.unwrap_or(Absent::StandIn);
    common.launch(Start::Session(Plan::Host(setup, opening)))
}
