//! What the player can do now, or whom they wait for.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::base::phrase::Phrase;
use crate::client::{Action, Notice, ScreenStatus};
use crate::game::Choice;
use crate::ui::language::{say, sentence};
use crate::ui::policy;
use crate::ui::tui::draw::{self, ACCENT, BOLD, Canvas, KEY, MUTED, PLAIN, SELECTED, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::stage::Choosing;
use crate::view::{GameView, Hint, Prompt, Waiting};

/// The rows that a choice of tokens and a notice need together.
const ROOMY: u16 = 11;

pub struct Controls<'a> {
    pub game: &'a GameView,
    pub keys: Keys,
    pub choosing: Option<Choosing<'a>>,
    /// Until the screen has caught up, what the view says would give the story away.
    pub caught_up: bool,
    pub notice: Option<&'a Phrase>,
    pub status: Option<ScreenStatus>,
    /// The words for going on without the absent.
    pub go_on: Phrase,
}

impl Controls<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        // In a small window the tokens to choose from need every row.
        let has_tokens =
            |choosing: Choosing| choosing.prompt.offers.iter().any(|offer| offer.landing.is_some());
        let is_crowded = self.choosing.is_some_and(has_tokens) && area.height < ROOMY;
        if !(is_crowded && self.game.side_game) {
            canvas.prose(area, sentence(Phrase::paragraph(self.notice)), WARNING);
        }
        self.offer(canvas, area, &[(ScreenCommand::LetIn, Action::LetIn)]);
        if let Some(status @ ScreenStatus::Away { .. }) = &self.status {
            canvas.prose(area, status, WARNING);
            canvas.prose(area, say!("tui-game-come-back"), KEY);
        }
        // The question of a seat in the real game comes before all of a side game.
        let offer = self.game.waiting.as_ref().filter(|waiting| waiting.offers_seat);
        if let Some(offer) = offer {
            if !is_crowded {
                canvas.prose(area, sentence(&offer.text), WARNING);
            }
            self.offer(canvas, area, &[(ScreenCommand::TakeSeat, Action::TakeSeat)]);
        }
        if !self.caught_up || self.choosing.is_none() {
            self.offer(canvas, area, &[(ScreenCommand::TakeBack, Action::TakeBack)]);
        }
        if !self.caught_up {
            return;
        }
        if let Some(Choosing { prompt, selected }) = self.choosing {
            draw_prompt(&self.keys, prompt, selected, canvas, area);
            self.offer(canvas, area, &[(ScreenCommand::TakeBack, Action::TakeBack)]);
        }
        if let Some(waiting) = &self.game.waiting
            && offer.is_none()
        {
            self.waiting(waiting, canvas, area);
        }
        self.offer(canvas, area, &[(ScreenCommand::Nudge, Action::Nudge)]);
        match &self.status {
            Some(ScreenStatus::Away { .. }) => {}
            Some(status @ ScreenStatus::SomeAway(_)) => {
                canvas.prose(area, status, MUTED);
                draw_buttons(
                    &self.keys,
                    canvas,
                    area,
                    &[(ScreenCommand::Away, say!("tui-game-someone-back"))],
                );
            }
            Some(status) if self.game.outcome.is_some() => self.outcome(status, canvas, area),
            Some(status) => canvas.prose(area, status, MUTED),
            None => {}
        }
    }

    fn offer(&self, canvas: &mut Canvas, area: &mut Rect, actions: &[(ScreenCommand, Action)]) {
        let buttons: Vec<_> =
            actions.iter().map(|&(command, action)| (command, say(action))).collect();
        draw_buttons(&self.keys, canvas, area, &buttons);
    }

    fn waiting(&self, waiting: &Waiting, canvas: &mut Canvas, area: &mut Rect) {
        let style = if waiting.can_go_on { WARNING } else { MUTED };
        canvas.prose(area, sentence(&waiting.text), style);
        if waiting.can_go_on {
            canvas.prose(area, say!("tui-game-wait-or-go-on"), PLAIN);
            draw_buttons(&self.keys, canvas, area, &[(ScreenCommand::GoOn, say(&self.go_on))]);
        }
    }

    fn outcome(&self, status: &ScreenStatus, canvas: &mut Canvas, area: &mut Rect) {
        canvas.prose(area, status, KEY);
        canvas.prose(area, Phrase::paragraph(policy::next_game(self.game)), ACCENT);
        draw::take(area, u16::from(area.height > 3));
        let buttons = [
            (ScreenCommand::Rematch, format!("{}  ", say!("tui-game-rematch"))),
            (ScreenCommand::Exit, say!("term-menu-exit")),
            (ScreenCommand::Review, say!("tui-review-title")),
            (ScreenCommand::Replay, say!("tui-game-replay")),
        ];

        self.offer(canvas, area, &[(ScreenCommand::Sit, Action::Sit)]);
        draw_buttons(&self.keys, canvas, area, &buttons[..2]);
        draw_buttons(&self.keys, canvas, area, &buttons[2..]);
    }
}

/// Those of the buttons that have a key now, in as many rows as they need.
pub fn draw_buttons(
    keys: &Keys,
    canvas: &mut Canvas,
    area: &mut Rect,
    buttons: &[(ScreenCommand, String)],
) {
    let mut row = Rect::ZERO;
    for (command, label) in buttons {
        let Some(key) = keys.name(*command) else { continue };
        if usize::from(row.width) < key.width() + label.width() + 3 {
            row = draw::take(area, 1);
        }
        canvas.button(&mut row, &key, label, *command);
    }
}

pub fn draw_prompt(
    keys: &Keys,
    prompt: &Prompt,
    selected: usize,
    canvas: &mut Canvas,
    area: &mut Rect,
) {
    let question = if prompt.forced { say(Notice::OnlyMove) } else { say(&prompt.text) };
    canvas.prose(area, question, KEY);
    let mut tokens = Vec::new();
    let mut buttons = Vec::new();
    for offer in &prompt.offers {
        let chances = prompt.hint.iter().flat_map(|hint| &hint.chances);
        let chance = chances.into_iter().find(|weighed| weighed.choice == offer.choice);
        let chance =
            chance.map(|weighed| format!(" ({}, {})", weighed.percent, say(&weighed.standing)));
        let text = say(&offer.text) + &chance.unwrap_or_default();
        match offer.choice {
            Choice::Move(token) => tokens.push((usize::from(token), text, true)),
            choice => buttons.push((ScreenCommand::Choose(choice), text)),
        }
    }
    if !buttons.is_empty() {
        draw::take(area, u16::from(area.height > 3));
    }
    draw_buttons(keys, canvas, area, &buttons);

    let stuck = prompt.stuck.iter();
    tokens.extend(stuck.map(|stuck| (usize::from(stuck.token), say(&stuck.why), false)));
    tokens.sort();
    let advice = prompt.hint.as_ref().map_or(String::new(), |hint| {
        let Hint { best, reason, aim, chances } = hint;
        let chance = chances
            .iter()
            .find(|weighed| weighed.choice == *best)
            .map_or("", |weighed| &weighed.percent);
        match best {
            Choice::Move(token) => say!(
                "tui-game-hint-token",
                token = token + 1,
                chance = chance,
                aim = aim,
                reason = reason
            ),
            Choice::Roll => {
                say!("tui-game-hint-roll", chance = chance, aim = aim, reason = reason)
            }
            Choice::Hold => {
                say!("tui-game-hint-hold", chance = chance, aim = aim, reason = reason)
            }
        }
    });
    // Short of room, a token's words are cut so that every token keeps its row.
    let mut after = tokens.len() + draw::wrap(&advice, area.width).len();
    for (token, text, movable) in tokens {
        let chosen = movable && token == selected;
        let lead = format!("{}{} ", if chosen { "▸" } else { " " }, token + 1);
        let (lead, style) = match (chosen, movable) {
            (true, _) => (Span::styled(lead, SELECTED), BOLD),
            (_, true) => (Span::styled(lead, KEY), PLAIN),
            _ => (Span::styled(lead, MUTED), MUTED),
        };
        let lines = draw::hang(Span::raw("    "), &text, style, area.width);
        after -= 1;
        let height = area.height.saturating_sub(after as u16).clamp(1, lines.len().max(1) as u16);
        let rows = canvas.lines(&mut draw::take(area, height), lines);
        canvas.line(rows, lead);
        canvas.spot(rows, ScreenCommand::Pick(token));
    }
    canvas.prose(area, &advice, ACCENT);
}
