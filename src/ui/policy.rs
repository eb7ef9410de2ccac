//! A table's set-up in words, as both the full screen and plain lines give it.

use crate::base::phrase::Phrase;
use crate::client::{ChairKind, Draft};
use crate::game::Rules;
use crate::view::{Absent, Colour, GameView, LobbyPlayer};

pub fn colour(colour: Option<Colour>) -> Phrase {
    colour.map_or(phrase!("term-setup-any-colour"), Colour::name)
}

/// What choosing a colour means under these rules.
pub fn about_colours(rules: Rules) -> Phrase {
    if rules.has_teams() {
        phrase!("page-setup-partners")
    } else {
        phrase!("term-setup-colour-draw")
    }
}

pub fn absent(absent: Absent) -> Phrase {
    match absent {
        Absent::StandIn => phrase!("term-setup-absent-stand-in"),
        Absent::Forfeit => phrase!("term-setup-absent-forfeit"),
    }
}

/// A person by name, and a bot by its number.
pub fn chair(draft: &Draft, at: usize) -> Phrase {
    let chair = &draft.chairs[at];
    let number = 1 + draft.chairs[..at].iter().filter(|earlier| earlier.kind == chair.kind).count();
    match chair.kind {
        ChairKind::Bot => phrase!("term-setup-bot-number", number = number),
        _ if chair.name.is_empty() => phrase!("term-setup-player-number", number = number),
        _ => Phrase::verbatim(&chair.name),
    }
}

/// The name, with the colour if the player has chosen one.
pub fn player(player: &LobbyPlayer) -> Phrase {
    match player.colour {
        Some(colour) => {
            phrase!("term-setup-name-with-colour", name = player.name, colour = colour.name())
        }
        None => Phrase::verbatim(&player.name),
    }
}

/// The game after one that is over, unless it is the same again.
pub fn next_game(game: &GameView) -> Option<Phrase> {
    let outcome = game.outcome.as_ref()?;
    let next = outcome.next.as_ref()?;
    let has_played = |player: &LobbyPlayer| {
        game.seats.iter().any(|seat| {
            let keeps_colour = player.colour.is_none_or(|colour| colour == seat.colour);
            keeps_colour && seat.name == player.name && seat.bot == player.bot
        })
    };
    let bots = next.players.iter().filter(|player| player.bot.is_some()).count();
    let has_all_bots = bots == game.seats.iter().filter(|seat| seat.bot.is_some()).count();
    // People enter the next lobby one by one. Until someone asks for a rematch, those who are
    // missing may still be on their way, so the game does not count as changed.
    let may_be_arriving = outcome.rematch.is_empty() && has_all_bots;
    let has_same_count = next.players.len() == game.seats.len() || may_be_arriving;
    let is_same =
        next.rules == *game.rules && has_same_count && next.players.iter().all(has_played);
    let players = Phrase::list(next.players.iter().map(player));
    let title =
        (!is_same).then(|| phrase!("term-setup-next-game", title = next.rules.title, players));
    let sentences: Vec<Phrase> = title.into_iter().chain(outcome.next_changes.clone()).collect();
    (!sentences.is_empty()).then_some(Phrase::Paragraph(sentences))
}
