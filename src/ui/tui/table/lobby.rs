//! A table before its game: who is in, the rules on offer, and how a friend gets here.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::seating;
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::client::{Action, TableFlow, WayOut};
use crate::game::Rules;
use crate::ui::language::{say, sentence};
use crate::ui::policy;
use crate::ui::tui::draw::{self, ACCENT, BOLD, Canvas, KEY, MUTED, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppChange, AppContext, ScreenKind};
use crate::ui::tui::screens::{Ask, Choose, bullets};
use crate::ui::tui::stage::chat_lines;
use crate::view::{Consent, Intent, LobbyPlayer, LobbyView, RulesView};

pub fn keys(flow: &TableFlow) -> Keys {
    let keys =
        Keys::default().confirm(say!("tui-key-accept")).offered(flow.is_offered(Action::Accept));
    let keys = if flow.is_offered(Action::WaitForMore) {
        keys.letter('s', ScreenCommand::WaitForMore, say!("tui-key-wait"))
    } else {
        keys.letter('s', ScreenCommand::StartNow, say!("tui-key-start-now"))
            .offered(flow.is_offered(Action::StartNow))
    };
    seating::keys(keys, 'x', flow)
        .letter('a', ScreenCommand::AddPlayer, say!("tui-key-add-player"))
        .offered(flow.is_offered(Action::AddPlayer))
        .unhinted()
}

pub fn act(lobby: &LobbyView, command: ScreenCommand, context: &mut AppContext) {
    let consent = |consent| Intent::Consent { consent };
    match command {
        ScreenCommand::Confirm if context.allows(Action::Accept) => {
            context.send(consent(Consent::Accepted));
        }
        ScreenCommand::StartNow => _ = context.send(consent(Consent::StartNow)),
        ScreenCommand::WaitForMore => _ = context.send(consent(Consent::Accepted)),
        ScreenCommand::Back if context.flow.way_out() == WayOut::CloseTable => context.open(
            Choose::new(say!("tui-lobby-close-title"), &say!("tui-lobby-close-about"))
                .option(say!("tui-lobby-close-cancel"), String::new(), |_| {})
                .option(say!("tui-lobby-close-confirm"), String::new(), |context| {
                    context.push(AppChange::Close(ScreenKind::Table))
                }),
        ),
        ScreenCommand::Back => context.back(),
        ScreenCommand::AddPlayer if context.allows(Action::AddPlayer) => {
            let here = lobby.players.iter().filter(|player| player.local.is_some());
            let here: Vec<_> = here.map(|player| Name::lossy(&player.name)).collect();
            let title = say!("tui-lobby-add-title");
            let about = say!("tui-lobby-add-about");
            context.open(Ask::name(title, about, "", move |name, context| {
                context.send(Intent::Players { names: [&here[..], &[name]].concat() });
            }));
        }
        _ => {}
    }
}

pub fn draw(
    lobby: &LobbyView,
    flow: &TableFlow,
    note: Option<&str>,
    canvas: &mut Canvas,
    area: Rect,
) {
    let view = flow.view();
    let mut rules = canvas.page(area, &lobby.name);
    let width = rules.width / 2;
    let mut left = draw::take_left(&mut rules, width);
    draw::take_left(&mut rules, 2);

    for seat in 0..lobby.seats.max(lobby.players.len()) {
        let row = draw::take(&mut left, 1);
        match lobby.players.get(seat) {
            Some(player) => canvas.line(row, player_line(player, row.width)),
            None => {
                canvas.line(row, Line::styled(format!("○ {}", say!("tui-lobby-empty-seat")), MUTED))
            }
        }
    }
    draw::take(&mut left, 1);
    draw_next_step(flow, canvas, &mut left);
    draw::take(&mut left, 1);
    canvas.prose(&mut left, sentence(Phrase::paragraph(&view.notice)), WARNING);
    if let Some(invitation) = &view.invitation {
        // A distant friend's command is several lines long, and is copied from a screen of its own.
        if !invitation.is_distant {
            canvas.prose(&mut left, say!("tui-lobby-join-command"), MUTED);
            canvas.prose(&mut left, &invitation.command, BOLD);
        }
        if let Some(code) = &invitation.code {
            canvas.prose(&mut left, say!("tui-lobby-code"), MUTED);
            canvas.prose(&mut left, code, KEY);
        }
        if invitation.is_distant || invitation.link.is_some() {
            let label = if invitation.is_distant {
                say!("tui-invite-title")
            } else {
                say!("tui-lobby-phone-code")
            };
            canvas.button(&mut draw::take(&mut left, 1), "n", &label, ScreenCommand::Invite);
        }
        draw::take(&mut left, 1);
    }
    canvas.prose(&mut left, note.unwrap_or_default(), ACCENT);
    let mut chat: Vec<_> = view.chat.iter().flat_map(|line| chat_lines(line, left.width)).collect();
    chat.drain(..chat.len().saturating_sub(left.height.into()));
    canvas.lines(&mut left, chat);

    canvas.prose(&mut rules, &lobby.rules.title, BOLD);
    let hints = if lobby.hints { say!("term-table-hints-on") } else { say!("tui-lobby-hints-off") };
    canvas.prose(&mut rules, &hints, MUTED);
    // After the aim of the game comes what sets this table apart, since the rest may not fit.
    let classic = Rules::classic(lobby.rules.game);
    let mut sentences = lobby.rules.lines.clone();
    let usual = RulesView::new(classic).lines;
    sentences.sort_by_key(|sentence| {
        lobby.rules.lines.first() != Some(sentence) && usual.contains(sentence)
    });
    sentences.splice(1..1, lobby.policy.iter().cloned());
    if bullets(&sentences, rules.width).len() > rules.height.into() {
        let mut foot = draw::take_bottom(&mut rules, 1);
        canvas.button(&mut foot, "u", &say!("tui-lobby-rules"), ScreenCommand::Rules);
    }
    while bullets(&sentences, rules.width).len() > rules.height.into() {
        sentences.pop();
    }
    let lines = bullets(&sentences, rules.width);
    canvas.lines(&mut rules, lines);
}

fn player_line(player: &LobbyPlayer, width: u16) -> Line<'static> {
    let (mark, status) = match (player.bot, player.consent) {
        (Some(level), _) => ("✓ ", say!("tui-lobby-bot", level = level.label())),
        (_, Consent::Looking) => ("● ", say!("tui-lobby-reading")),
        (_, Consent::Accepted) => ("✓ ", say!("tui-lobby-ready")),
        (_, Consent::StartNow) => ("✓ ", say!("tui-lobby-would-start")),
    };
    let name = match player.local {
        Some(_) => say!("tui-lobby-own-seat", name = policy::player(player)),
        None => say(policy::player(player)),
    };
    let room = width.saturating_sub(draw::widest([&status]).max(14) + 3);
    let name = Span::styled(draw::fit(&name, room), BOLD);
    Line::from(vec![Span::styled(mark, KEY), name, Span::styled(format!(" {status}"), MUTED)])
}

fn draw_next_step(flow: &TableFlow, canvas: &mut Canvas, area: &mut Rect) {
    canvas.prose(area, Phrase::paragraph(flow.status()), KEY);
    let steps = [
        (ScreenCommand::Sit, Action::Sit),
        (ScreenCommand::Confirm, Action::Accept),
        (ScreenCommand::StartNow, Action::StartNow),
        (ScreenCommand::WaitForMore, Action::WaitForMore),
    ];
    let keys = keys(flow);
    let next_step = steps
        .into_iter()
        .find_map(|(command, action)| Some((keys.name(command)?, command, action)));
    if let Some((key, command, action)) = next_step {
        canvas.button(&mut draw::take(area, 1), &key, &say(action), command);
    }
    let changes =
        [(ScreenCommand::ChangeGame, Action::ChangeGame), (ScreenCommand::Colour, Action::Colour)];
    for (command, action) in changes {
        if let Some(key) = keys.name(command) {
            canvas.button(&mut draw::take(area, 1), &key, &say(action), command);
        }
    }
}
