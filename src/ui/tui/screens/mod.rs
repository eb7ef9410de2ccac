//! The screens away from the table.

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

use super::screen::{Context, Source};
use super::table;
use crate::ui::Start;

/// A line of a menu.
struct MenuItem {
    label: String,
    about: String,
    then: fn(&mut Context),
}

/// Opens the first screen.
pub fn begin(start: Start, context: &mut Context) {
    match start {
        Start::Menu => context.open(menu::Menu::default()),
        Start::Session(plan) => table::sit(plan, context),
        Start::AskPlayers(draft) => context.open(players::PlayersForm::new(draft)),
        Start::Pick { watch, code } => context.open(nearby::NearbyScreen::new(watch, code)),
        Start::Replay(replay) => context.open(replay::ReplayScreen::new(replay)),
        Start::Review(replay) => Wait::review(Source::Checked(Box::new(replay)), context),
    }
}
