//! The wait while a saved game is checked, weighed or counted.

use std::path::PathBuf;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::course::CourseScreen;
use super::reader::{Reader, bullets};
use super::replay::ReplayScreen;
use super::review::ReviewScreen;
use super::standings;
use crate::base::progress::Progress;
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, KEY, MUTED};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{
    AppChange, AppContext, Loaded, News, NodeRequest, Screen, ScreenKind, Source, Ticket,
};

const BAR_CELLS: usize = 25;

/// Stands in for another screen until that is ready.
pub struct Wait {
    ticket: Ticket,
    doing: String,
    progress: Option<Progress>,
}

impl Wait {
    pub fn replay(source: Source, context: &mut AppContext) {
        Self::open(
            say!("progress-checking"),
            |ticket| NodeRequest::Replay(ticket, source),
            context,
        );
    }

    pub fn check(record: PathBuf, context: &mut AppContext) {
        let doing = say!("page-proof-busy");
        Self::open(doing, |ticket| NodeRequest::Check(ticket, record), context);
    }

    pub fn standings(context: &mut AppContext) {
        let doing = say!("progress-counting");
        Self::open(doing, NodeRequest::Standings, context);
    }

    pub fn practise(context: &mut AppContext) {
        Self::open(say!("term-course-loading"), NodeRequest::Practise, context);
    }

    pub fn review(source: Source, context: &mut AppContext) {
        Self::open(
            say!("progress-weighing"),
            |ticket| NodeRequest::Review(ticket, source),
            context,
        );
    }

    fn open(doing: String, request: impl FnOnce(Ticket) -> NodeRequest, context: &mut AppContext) {
        let ticket = context.ticket();
        context.request(request(ticket));
        context.open(Self { ticket, doing, progress: None });
    }
}

impl Screen for Wait {
    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default().back(say!("tui-key-cancel"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        if command == ScreenCommand::Back {
            context.back();
        }
    }

    fn hear(&mut self, news: &News, context: &mut AppContext) {
        if let News::Progress(ticket, progress) = news
            && *ticket == Some(self.ticket)
        {
            self.progress = Some(*progress);
        }
        let News::Loaded(ticket, opened) = news else { return };
        if *ticket != self.ticket {
            return;
        }
        context.push(AppChange::Close(ScreenKind::Wait));
        match opened {
            Ok(Loaded::Replay(replay)) => context.open(ReplayScreen::new((**replay).clone())),
            Ok(Loaded::Review(review, seats)) => context.open(ReviewScreen::new(review, seats)),
            Ok(Loaded::Proof(sentences)) => {
                let sentences = sentences.clone();
                context.open(Reader::new(say!("tui-saved-proof-title"), move |width| {
                    bullets(&sentences, width)
                }));
            }
            Ok(Loaded::Practice(round)) => context.open(CourseScreen::new(round.clone())),
            Ok(Loaded::Standings(counted)) => context.open(standings::page(counted)),
            Err(failure) => context.push(AppChange::Fail(failure.clone())),
        }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Wait
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        draw_wait(canvas, area, &self.doing, self.progress);
    }
}

/// Says what is being done, and how far it has come once that is known.
pub(super) fn draw_wait(canvas: &mut Canvas, area: Rect, doing: &str, progress: Option<Progress>) {
    let doing = progress.map_or_else(|| doing.to_owned(), |progress| say(progress.doing));
    let rows = draw::wrap(&doing, area.width).len() as u16;
    let mut area = draw::centre(area, area.width, rows + 2);
    canvas.centred_prose(&mut area, doing, BOLD);
    let Some(Progress { percent, .. }) = progress else { return };
    let filled = usize::from(percent) * BAR_CELLS / 100;
    let bar = vec![
        Span::styled("█".repeat(filled), KEY),
        Span::styled("·".repeat(BAR_CELLS - filled), MUTED),
        Span::raw(format!("{percent:>4}%")),
    ];
    let width = bar.iter().map(Span::width).sum::<usize>() as u16;
    draw::take(&mut area, 1);
    canvas.line(draw::centre(area, width, 1), bar);
}
