//! The screens away from the table.

mod course;
mod dialog;
mod menu;
mod nearby;
mod play;
mod players;
mod reader;
mod replay;
mod review;
mod saved;
mod settings;
mod setup;
mod standings;
mod wait;

pub use dialog::{Ask, Choose};
pub use reader::{Reader, bullets};
pub use settings::change_pace;
pub use setup::SetupForm;
pub use wait::Wait;

use super::screen::{AppContext, Source};
use super::table;
use crate::ui::FirstStep;

/// A line of a menu.
struct MenuItem {
    label: String,
    about: String,
    then: fn(&mut AppContext),
}

/// Opens the first screen.
pub fn begin(start: FirstStep, context: &mut AppContext) {
    match start {
        FirstStep::Menu => context.open(menu::Menu::default()),
        FirstStep::Session(plan) => table::sit(plan, context),
        FirstStep::AskPlayers(draft) => context.open(players::PlayersForm::new(draft)),
        FirstStep::Pick { watch, code } => context.open(nearby::NearbyScreen::new(watch, code)),
        FirstStep::Replay(replay) => context.open(replay::ReplayScreen::new(replay)),
        FirstStep::Practise => Wait::practise(context),
        FirstStep::Review(replay) => Wait::review(Source::Checked(Box::new(replay)), context),
    }
}
