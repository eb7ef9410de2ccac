//! A table's set-up in words, as both the full screen and plain lines give it.

use crate::base::phrase::Phrase;
use crate::client::{ChairKind, Draft};
use crate::game::Rules;
use crate::view::{Absent, Colour, GameView, LobbyPlayer};

pub fn colour(colour: Option<Colour>) -> Phrase {
    colour.map_or(phrase!("term-any-colour"), Colour::name)
}

/// What choosing a colour means under these rules.
pub fn about_colours(rules: Rules) -> Phrase {
    match rules.game().options().any(|it| it.name == "teams") && rules.value("teams") != 0 {
        true => phrase!("term-colours-are-partners"),
        false => phrase!("term-colours-are-drawn"),
    }
}

pub fn absent(absent: Absent) -> Phrase {
    match absent {
        Absent::StandIn => phrase!("term-absent-stand-in"),
        Absent::Forfeit => phrase!("term-absent-forfeit"),
    }
}

/// A person by name, and a bot by its number.
pub fn chair(draft: &Draft, at: usize) -> Phrase {
    let chair = &draft.chairs[at];
    let number = 1 + draft.chairs[..at].iter().filter(|it| it.kind == chair.kind).count();
    match chair.kind {
        ChairKind::Bot => phrase!("term-bot-number", number = number),
        _ if chair.name.is_empty() => phrase!("term-player-number", number = number),
        _ => Phrase::verbatim(&chair.name),
    }
}

/// The name, with the colour if the player has chosen one.
pub fn player(player: &LobbyPlayer) -> Phrase {
    match player.colour {
        Some(colour) => {
            phrase!("term-name-with-colour", name = player.name, colour = colour.name())
        }
        None => Phrase::verbatim(&player.name),
    }
}

/// The game after one that is over, unless it is the same again.
pub fn next_game(game: &GameView) -> Option<Phrase> {
    let outcome = game.outcome.as_ref()?;
    let next = outcome.next.as_ref()?;
    let has_played = |it: &LobbyPlayer| {
        let mut seats =
            game.seats.iter().filter(|seat| it.colour.is_none_or(|it| it == seat.colour));
        seats.any(|seat| seat.name == it.name && seat.bot == it.bot)
    };
    let bots = next.players.iter().filter(|player| player.bot.is_some()).count();
    let has_all_bots = bots == game.seats.iter().filter(|seat| seat.bot.is_some()).count();
    // The players enter the lobby one by one, so until someone asks for a rematch few are no news.
    let is_same = next.rules == *game.rules
        && (next.players.len() == game.seats.len() || (outcome.rematch.is_empty() && has_all_bots))
        && next.players.iter().all(has_played);
    let players = Phrase::list(next.players.iter().map(player));
    (!is_same).then(|| phrase!("term-next-game", title = next.rules.title, players = players))
}
