//! What can be changed before a game, in the first lobby or between two games.

use crate::client::{Action, TableFlow};
use crate::ui::language::say;
use crate::ui::policy;
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::AppContext;
use crate::ui::tui::screens::{Ask, Choose, SetupForm};
use crate::view::{Colour, Intent};

/// `turn_away` is the letter for that. The first lobby has buttons for what it leaves `unhinted`.
pub fn keys(keys: Keys, turn_away: char, flow: &TableFlow) -> Keys {
    let unhinted = flow.view().game().is_none();
    keys.letter(turn_away, ScreenCommand::TurnAway, say!("tui-key-turn-away"))
        .offered(flow.is_offered(Action::TurnAway))
        .letter('e', ScreenCommand::Sit, say!("tui-key-sit"))
        .offered(flow.is_offered(Action::Sit))
        .letter('m', ScreenCommand::ChangeGame, say!("tui-key-change-game"))
        .offered(flow.is_offered(Action::ChangeGame))
        .when(unhinted, Keys::unhinted)
        .letter('o', ScreenCommand::Colour, say!("tui-key-colour"))
        .offered(flow.is_offered(Action::Colour))
        .when(unhinted, Keys::unhinted)
}

pub fn act(command: ScreenCommand, context: &mut AppContext) {
    match command {
        ScreenCommand::TurnAway if context.allows(Action::TurnAway) => {
            context.open(turn_away(&context.flow))
        }
        ScreenCommand::Sit if context.allows(Action::Sit) => {
            if context.has_name() {
                sit(context)
            } else {
                context.open(Ask::own_name(context, sit))
            }
        }
        ScreenCommand::ChangeGame if context.allows(Action::ChangeGame) => {
            if let Ok(lobby) = context.flow.next_lobby() {
                context.open(SetupForm::changing(lobby, context));
            }
        }
        ScreenCommand::Colour if context.allows(Action::Colour) => ask_whose_colour(context),
        _ => {}
    }
}

fn sit(context: &mut AppContext) {
    context.send(Intent::Sit { names: vec![context.name().clone()] });
}

fn turn_away(flow: &TableFlow) -> Choose {
    let mut dialog = Choose::new(say!("tui-lobby-turn-away-title"), "").option(
        say!("tui-lobby-turn-away-cancel"),
        String::new(),
        |_| {},
    );
    for player in flow.turnable() {
        let Some(party) = player.party else { continue };
        dialog =
            dialog.option(player.name.clone(), say!("tui-lobby-turn-away-about"), move |context| {
                context.send(Intent::TurnAway { party });
            });
    }
    dialog
}

fn ask_whose_colour(context: &mut AppContext) {
    let players = context.flow.colourable();
    if let [only] = players[..] {
        return ask_colour(only, context);
    }
    let Ok(lobby) = context.flow.next_lobby() else { return };
    let mut dialog = Choose::new(say!("tui-lobby-colour-title"), "");
    for at in players {
        let label = say(policy::player(&lobby.players[at]));
        dialog = dialog.option(label, String::new(), move |context| ask_colour(at, context));
    }
    context.open(dialog);
}

fn ask_colour(player: usize, context: &mut AppContext) {
    let Ok(lobby) = context.flow.next_lobby() else { return };
    let mut dialog =
        Choose::new(say(Action::Colour), &say(policy::about_colours(lobby.game.rules)));
    for colour in Colour::ALL.map(Some).into_iter().chain([None]) {
        dialog = dialog.option(say(policy::colour(colour)), String::new(), move |context| {
            context.send(Intent::Colour { player, colour });
        });
    }
    context.open(dialog);
}
