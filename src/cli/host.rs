//! `fairroll host`: opens a table.

use super::bots::BotArgs;
use super::options::{GameArgs, PlayerArgs, SetupArgs};
use super::{Common, Error, values};
use crate::base::text::Name;
use crate::client::{Draft, HostFlags, Reach};
use crate::view::Absent;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many play, bots too [default: 4 in Ludo, 2 in Double Hog]
    #[arg(long, value_name = "N", value_parser = values::seats)]
    seats: Option<usize>,
    #[command(flatten)]
    bots: BotArgs,
    #[command(flatten)]
    players: PlayerArgs,
    /// Nobody plays on this computer, which is only the board
    #[arg(long, conflicts_with = "names")]
    no_seat: bool,
    #[command(flatten)]
    setup: SetupArgs,
    /// What becomes of an absent player's seat [default: stand-in]
    #[arg(long, ignore_case = true, value_parser = values::absent())]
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
    let people = if args.no_seat { Vec::new() } else { args.players.chair_names() };
    let bots = args.bots.count().unwrap_or(0);
    let taken = people.len() + bots;
    let usual = rules.seats_for(rules.game().profile().usual_seats.max(taken + 1));
    let seats = args.seats.unwrap_or(usual);
    if taken > seats {
        return Err(Error::Usage(say!("cli-host-too-few-seats", taken, seats)));
    }
    let mut draft = Draft::with_chairs(rules, &people, seats - taken, bots);
    draft.absent = args.absent.unwrap_or(Absent::StandIn);
    draft.table_name = args.table.map(|name| name.to_string()).unwrap_or_default();
    draft.reach = if args.internet {
        Reach::Internet
    } else if args.private || common.code.is_some() {
        Reach::Private
    } else {
        Reach::Nearby
    };
    draft.host_flags = Some(HostFlags { code: common.code.clone(), address: args.address });
    args.setup.apply(&mut draft, common)?;
    args.bots.apply(&mut draft);
    args.bots.with_programs(common)?.start(&draft)
}
