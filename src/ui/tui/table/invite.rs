//! How a friend gets to this table.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::tui::draw::{self, BLACK, Canvas, KEY, PLAIN, WARNING, WHITE};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppChange, AppContext, AppOutput, Screen, ScreenKind};
use crate::ui::{language::say, qr};
use crate::view::Invitation;

/// What to send to a friend. It has no frame, so that a selection takes nothing but the invite.
pub struct InviteScreen {
    pub invitation: Invitation,
}

impl InviteScreen {
    /// A distant friend gets one message with all that it takes, for a phone or a computer.
    fn message(&self) -> String {
        match &self.invitation {
            Invitation { is_distant: false, invite, .. } => invite.clone(),
            Invitation { command, link: None, .. } => command.clone(),
            Invitation { command, link: Some(link), .. } => format!("{link}\n{command}"),
        }
    }
}

impl Screen for InviteScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Selectable
    }

    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default().confirm(say!("tui-key-copy-invite")).back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match command {
            ScreenCommand::Confirm => {
                context.push(AppChange::Do(AppOutput::Copy(self.message())));
                context.say(say!("tui-invite-copied"));
            }
            ScreenCommand::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, context: &AppContext) {
        // The way in changes when the computer moves, or its relay stops.
        let view = context.flow.view();
        self.invitation = view.invitation.as_ref().unwrap_or(&self.invitation).clone();
        let Invitation { command, invite, code, link, is_distant, .. } = &self.invitation;
        let is_drawn = link.as_ref().is_some_and(|link| draw_code(canvas, &mut area, link));
        let mut body = canvas.page(area, &say!("tui-invite-title"));
        if let Some(notice) = view.notice.as_ref().filter(|_| *is_distant) {
            canvas.prose(&mut body, say(notice), WARNING);
        }
        if is_drawn {
            canvas.prose(&mut body, say!("tui-invite-phones-scan"), PLAIN);
            draw::take(&mut body, 1);
        }
        let by_invite = say!("tui-invite-distant");
        let parts = [
            (
                if *is_distant { say!("tui-invite-anywhere") } else { say!("tui-invite-nearby") },
                Some(command),
            ),
            (say!("tui-invite-code"), code.as_ref()),
            (by_invite, (!is_distant).then_some(invite)),
            (say!("tui-invite-phones-no-room"), if is_drawn { None } else { link.as_ref() }),
        ];
        for (words, value) in parts {
            let Some(value) = value else { continue };
            // Beside a code there may be no room for the invite. Half of one is no use, and Enter copies it.
            let rows =
                draw::wrap(&words, body.width).len() + 1 + draw::wrap(value, body.width).len();
            if is_drawn && rows > body.height.into() {
                continue;
            }
            canvas.prose(&mut body, &words, PLAIN);
            draw::take(&mut body, 1);
            canvas.prose(&mut body, value, KEY);
            draw::take(&mut body, 1);
        }
    }
}

/// The columns that the words beside a QR code need.
const LEAST_WIDTH: u16 = 34;

/// Draws the link's QR code at the left of `area`, which shrinks by it, if all of it can be shown.
fn draw_code(canvas: &mut Canvas, area: &mut Rect, link: &str) -> bool {
    let lines = qr::lines(link);
    let width = draw::widest(&lines);
    let height = lines.len() as u16;
    if canvas.theme.ascii || height > area.height || width + LEAST_WIDTH > area.width {
        return false;
    }
    let mut place = draw::centre(draw::take_left(area, width + 1), width, height);
    let paint = |line| Line::styled(line, PLAIN.fg(BLACK).bg(WHITE));
    canvas.lines(&mut place, lines.into_iter().map(paint).collect());
    true
}
