//! A bot that plays at a real table.
//!
//! Open one with `fairroll host ludo --seats 2`, then:
//!
//!     cargo run --example bot -- [TABLE] [--code CODE] [--interface NAME]

use clap::Parser;
use fairroll::{Choice, Player, Position, Turn};

#[derive(Parser)]
struct Args {
    table: Option<String>,
    #[arg(long)]
    code: Option<String>,
    #[arg(long)]
    interface: Option<String>,
}

/// In Ludo it enters a token if it can, and else runs with its leader. In Double Hog it holds at 20.
fn choose(turn: &Turn) -> Choice {
    let worth = |choice: &Choice| match (*choice, &turn.position) {
        (Choice::Move(token), Position::Ludo { tokens, .. }) => {
            let progress = tokens[turn.seat][usize::from(token)];
            if progress < 0 { 100 } else { progress.into() }
        }
        (Choice::Hold, Position::Hog { at_risk, .. }) => *at_risk,
        _ => 19,
    };
    turn.choices.iter().copied().max_by_key(worth).unwrap_or(Choice::Roll)
}

fn main() -> Result<(), fairroll::Error> {
    let args = Args::parse();
    let mut player = Player::new("Runner");
    if let Some(table) = args.table {
        player = player.table(table);
    }
    if let Some(code) = args.code {
        player = player.code(code);
    }
    if let Some(interface) = args.interface {
        player = player.interface(interface);
    }
    let outcome = player.play(choose)?;
    let result = if outcome.won { "won" } else { "lost" };
    println!("I {result}. The record is {}", outcome.record.display());
    Ok(())
}
