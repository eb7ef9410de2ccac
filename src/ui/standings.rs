//! The standings as tables of text, for `stats`, plain lines and the full screen.

use unicode_width::UnicodeWidthStr;

use crate::base::text::name_key;
use crate::ui::language::say;
use crate::view::{Period, PlayerResults, Standings};

pub fn text(standings: &Standings) -> String {
    let mut paragraphs = Vec::new();
    for players in standings.players.chunk_by(|one, other| one.game == other.game) {
        if players.iter().any(|player| player.overall.played > 0) {
            paragraphs.push(wins(players));
        }
        // With two places, the wins say it all.
        if players.iter().any(|player| player.places.len() > 2) {
            paragraphs.push(places(players));
        }
        if players.iter().any(|player| !player.rivals.is_empty()) {
            paragraphs.push(head_to_head(players));
        }
        if players.iter().any(|player| player.unfinished > 0) {
            paragraphs.push(unfinished(players));
        }
        if players.iter().any(|player| player.periods.len() > 1) {
            paragraphs.push(over_time(players));
        }
    }
    paragraphs.push(match standings.games {
        0 => say!("term-standings-empty"),
        games => {
            [say!("term-standings-count", games = games), say!("term-standings-key")].join("\n")
        }
    });
    paragraphs.extend(standings.notes().iter().map(say));
    paragraphs.join("\n\n")
}

fn wins(players: &[PlayerResults]) -> String {
    let heads = [
        say!("term-standings-played"),
        say!("term-standings-won"),
        say!("term-standings-share"),
        say!("term-standings-streak"),
        say!("term-standings-best-streak"),
        say!("term-standings-luck"),
        say!("term-standings-mistakes"),
    ];
    let mut rows = vec![row(&say(players[0].game.title()), heads)];
    let finishers = players.iter().filter(|player| player.overall.played > 0);
    for PlayerResults { name, overall, streak, best_streak, .. } in finishers {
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

fn places(players: &[PlayerResults]) -> String {
    let lowest = players.iter().map(|player| player.places.len()).max().unwrap_or(0);
    let heads = (1..=lowest).map(|place| say!("term-standings-place", place));
    let mut rows = vec![row(&say!("term-standings-places"), heads)];
    for PlayerResults { name, places, .. } in
        players.iter().filter(|player| !player.places.is_empty())
    {
        let times = (0..lowest).map(|place| places.get(place).unwrap_or(&0).to_string());
        rows.push(row(&format!("  {name}"), times));
    }
    aligned(&rows)
}

fn unfinished(players: &[PlayerResults]) -> String {
    let heads = [say!("term-standings-unfinished"), say!("term-standings-behind")];
    let mut rows = vec![row(&say(players[0].game.title()), heads)];
    for player in players.iter().filter(|player| player.unfinished > 0) {
        let cells = [player.unfinished, player.unfinished_behind].map(|games| games.to_string());
        rows.push(row(&format!("  {}", player.name), cells));
    }
    aligned(&rows)
}

fn head_to_head(players: &[PlayerResults]) -> String {
    let mut rows = vec![row(
        &say!("term-standings-rivals"),
        [say!("term-standings-played"), say!("term-standings-won"), say!("term-standings-lost")],
    )];
    for (place, player) in players.iter().enumerate() {
        for rival in &player.rivals {
            let is_rival =
                |other: &PlayerResults| name_key(&other.name) == name_key(&say(&rival.name));
            // Two people share one row, which comes under whichever of them is listed first.
            let is_told = rival.bot.is_none() && players[..place].iter().any(is_rival);
            if !is_told {
                let cells = [rival.played, rival.won, rival.lost].map(|games| games.to_string());
                let pair = say!("term-standings-rival", name = &player.name, rival = &rival.name);
                rows.push(row(&format!("  {pair}"), cells));
            }
        }
    }
    aligned(&rows)
}

fn over_time(players: &[PlayerResults]) -> String {
    let mut rows = vec![row(&say!("term-standings-history"), [])];
    for PlayerResults { name, periods, .. } in
        players.iter().filter(|player| player.periods.len() > 1)
    {
        let won = periods.iter().map(|period| format!("{}/{}", period.won, period.played));
        rows.push(row(&format!("  {}", say!("term-standings-history-won", name = name)), won));
        rows.push(row(
            &format!("    {}", say!("term-standings-history-luck")),
            periods.iter().map(luck),
        ));
        rows.push(row(
            &format!("    {}", say!("term-standings-history-mistakes")),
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
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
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
