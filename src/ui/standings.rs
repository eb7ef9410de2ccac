//! The standings as tables of text, for `stats`, plain lines and the full screen.

use unicode_width::UnicodeWidthStr;

use crate::text::count;
use crate::view::{LeftOut, Period, Standing, Standings};

const KEY: &str = "\
Luck is how far the dice moved the chance of winning. Mistakes are how much
of it the player's own choices gave away. Both are percentage points a game.";

pub fn text(standings: &Standings) -> String {
    let mut paragraphs = Vec::new();
    for players in standings.players.chunk_by(|one, other| one.game == other.game) {
        paragraphs.extend([wins(players), head_to_head(players)]);
        if players.iter().any(|it| it.periods.len() > 1) {
            paragraphs.push(over_time(players));
        }
    }
    paragraphs.push(match standings.games {
        0 => "No finished game counts yet. Start one with `fairroll`.".to_owned(),
        games => format!("From {}.\n{KEY}", count(games, "game")),
    });
    paragraphs.extend(left_out(standings.left_out));
    paragraphs.join("\n\n")
}

/// A sentence for each reason why some games do not count.
pub fn left_out(LeftOut { claims, own_copies, unreadable }: LeftOut) -> Vec<String> {
    let reasons = [
        (claims, "that a player who did not win never saw to the end"),
        (own_copies, "that you finished alone after the others may have gone on"),
        (unreadable, "whose record can't be read"),
    ];
    let tell = |(games, why)| format!("Left out: {} {why}.", count(games, "game"));
    reasons.into_iter().filter(|&(games, _)| games > 0).map(tell).collect()
}

fn wins(players: &[Standing]) -> String {
    let heads = ["Played", "Won", "Share", "Streak", "Best", "Luck", "Mistakes"];
    let mut rows = vec![row(&players[0].game.title().to_string(), heads.map(str::to_owned))];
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
    let mut rows = vec![row("Head to head", ["Played", "Won", "Lost"].map(str::to_owned))];
    for (place, player) in players.iter().enumerate() {
        for rival in &player.rivals {
            let is_rival =
                |it: &Standing| it.name.to_lowercase() == rival.name.to_string().to_lowercase();
            let is_told = rival.bot.is_none() && players[..place].iter().any(is_rival);
            if !is_told {
                let cells = [rival.played, rival.won, rival.lost].map(|it| it.to_string());
                rows.push(row(&format!("  {} against {}", player.name, rival.name), cells));
            }
        }
    }
    aligned(&rows)
}

fn over_time(players: &[Standing]) -> String {
    let mut rows = vec![row("Over time, oldest first", [])];
    for Standing { name, periods, .. } in players.iter().filter(|it| it.periods.len() > 1) {
        let won = periods.iter().map(|it| format!("{}/{}", it.won, it.played));
        rows.push(row(&format!("  {name}: won"), won));
        rows.push(row("    luck", periods.iter().map(luck)));
        rows.push(row("    mistakes", periods.iter().map(mistakes)));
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
