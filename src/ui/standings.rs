//! The standings as tables of text, for `stats`, plain lines and the full screen.

use unicode_width::UnicodeWidthStr;

use crate::ui::language::say;
use crate::view::{Period, Standing, Standings};

pub fn text(standings: &Standings) -> String {
    let mut paragraphs = Vec::new();
    for players in standings.players.chunk_by(|one, other| one.game == other.game) {
        paragraphs.extend([wins(players), head_to_head(players)]);
        if players.iter().any(|it| it.periods.len() > 1) {
            paragraphs.push(over_time(players));
        }
    }
    paragraphs.push(match standings.games {
        0 => say!("term-no-finished-game-counts"),
        games => [say!("term-from-games", games = games), say!("term-standings-key")].join("\n"),
    });
    paragraphs.extend(standings.left_out.reasons().iter().map(say));
    paragraphs.join("\n\n")
}

fn wins(players: &[Standing]) -> String {
    let heads = [
        say!("term-played"),
        say!("term-won"),
        say!("term-share"),
        say!("term-streak"),
        say!("term-best"),
        say!("term-luck"),
        say!("term-mistakes"),
    ];
    let mut rows = vec![row(&say(players[0].game.title()), heads)];
    for Standing { name, overall, streak, best_streak, .. } in players {
        let share = 100.0 * f64::from(overall.won) / f64::from(overall.played);
        let cells = [
            overall.played.to_string(),
            overall.won.to_string(),
            format!("{share:.0}%"),
            streak.to_string(),
            best_streak.to_string(),
            luck(overall),
            mistakes(overall),
        ];
        rows.push(row(&format!("  {name}"), cells));
    }
    aligned(&rows)
}

fn head_to_head(players: &[Standing]) -> String {
    let mut rows = vec![row(
        &say!("term-head-to-head"),
        [say!("term-played"), say!("term-won"), say!("term-lost")],
    )];
    for (place, player) in players.iter().enumerate() {
        for rival in &player.rivals {
            let is_rival =
                |it: &Standing| it.name.to_lowercase() == say(&rival.name).to_lowercase();
            let is_told = rival.bot.is_none() && players[..place].iter().any(is_rival);
            if !is_told {
                let cells = [rival.played, rival.won, rival.lost].map(|it| it.to_string());
                rows.push(row(
                    &format!(
                        "  {}",
                        say!("term-against", name = &player.name, rival = &rival.name)
                    ),
                    cells,
                ));
            }
        }
    }
    aligned(&rows)
}

fn over_time(players: &[Standing]) -> String {
    let mut rows = vec![row(&say!("term-over-time-oldest-first"), [])];
    for Standing { name, periods, .. } in players.iter().filter(|it| it.periods.len() > 1) {
        let won = periods.iter().map(|it| format!("{}/{}", it.won, it.played));
        rows.push(row(&format!("  {}", say!("term-name-won", name = name)), won));
        rows.push(row(&format!("    {}", say!("term-luck-word")), periods.iter().map(luck)));
        rows.push(row(
            &format!("    {}", say!("term-mistakes-word")),
            periods.iter().map(mistakes),
        ));
    }
    aligned(&rows)
}

fn luck(period: &Period) -> String {
    format!("{:+}", (100.0 * period.luck).round() as i32)
}

fn mistakes(period: &Period) -> String {
    format!("{:.1}", 100.0 * period.mistakes)
}

fn row(label: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [label.to_owned()].into_iter().chain(cells).collect()
}

/// The first column is set to the left, and the others to the right.
fn aligned(rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let room = " ".repeat(width - cell.width());
            if column == 0 { format!("{cell}{room}") } else { format!("  {room}{cell}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
