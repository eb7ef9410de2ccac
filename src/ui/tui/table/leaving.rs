//! The dialogs for leaving a game, resigning, stepping away, and going on without others.
//!
//! Enter is also the key that rolls, so the option that a dialog opens on never gives a game up.

use crate::client::{Action, Dialog, DialogEffect, DialogOption, Notice};
use crate::ui::language::say;
use crate::ui::tui::screen::{AppChange, AppContext};
use crate::ui::tui::screens::Choose;
use crate::view::{GameView, Intent};

pub fn leave(context: &mut AppContext) {
    let Some(Dialog { title, options }) = context.flow.leave_dialog() else {
        return context.push(AppChange::Home);
    };
    let dialog = options.into_iter().fold(titled(say(title), context), add);
    context.open(dialog.option(say!("term-table-stay"), String::new(), |_| {}));
}

pub fn resign(context: &mut AppContext) {
    if !context.allows(Action::Resign) {
        return;
    }
    let Some(Dialog { title, options }) = context.flow.resign_dialog() else { return };
    let is_alone = context.flow.playing_seats().len() == 1;
    let mut dialog =
        titled(say(title), context).option(say!("term-table-stay"), String::new(), |_| {});
    for option in options {
        let plays_again = matches!(option.effect, DialogEffect::Resign { then_rematch: true, .. });
        let letter = if plays_again { 'a' } else { 'y' };
        dialog = add(dialog, option).letter(is_alone.then_some(letter));
    }
    context.open(dialog);
}

pub fn step_away(context: &mut AppContext) {
    match context.flow.away_dialog() {
        Some(Dialog { title, options }) => {
            context.open(options.into_iter().fold(titled(say(title), context), add));
        }
        None => _ = context.send(Intent::Away { players: None }),
    }
}

pub fn go_on(context: &mut AppContext) {
    if !context.allows(Action::GoOn) {
        return;
    }
    let Some(option) = context.flow.way_on() else { return };
    let text = if context.flow.view().game().is_some_and(GameView::goes_on_aside) {
        say!("tui-go-on-too-few")
    } else {
        say!("tui-go-on-about")
    };
    let dialog = Choose::new(say!("tui-go-on-title"), &text);
    let dialog = dialog.option(say!("tui-go-on-wait"), say!("tui-go-on-wait-about"), |_| {});
    context.open(add(dialog, option));
}

fn titled(title: String, context: &AppContext) -> Choose {
    let is_side_game = context.flow.view().game().is_some_and(|game| game.side_game);
    Choose::new(title, &if is_side_game { say!("page-game-side-game") } else { String::new() })
}

fn add(dialog: Choose, DialogOption { label, about, effect }: DialogOption) -> Choose {
    dialog.option(say(label), say(about), move |context| carry_out(&effect, context))
}

fn carry_out(effect: &DialogEffect, context: &mut AppContext) {
    let Some(intent) = effect.intent() else { return resign(context) };
    match effect {
        // Closing pauses. The table would not wait for a screen whose players are all away.
        DialogEffect::Pause => {
            if let Some(back) = context.flow.come_back() {
                context.send(back);
            }
            context.push(AppChange::Home);
        }
        DialogEffect::Goodbye => {
            context.send(intent);
            context.push(AppChange::Home);
        }
        DialogEffect::Leave => {
            context.send(intent);
            context.push(AppChange::Home);
            context.say(Notice::LeftForGood);
        }
        DialogEffect::Resign { then_rematch, .. } => {
            context.flow.rematch_when_over = context.send(intent) && *then_rematch;
        }
        _ => _ = context.send(intent),
    }
}
