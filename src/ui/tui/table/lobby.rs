//! A table before its game: who is in, the rules on offer, and how a friend gets here.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::client::{Action, TableFlow, WayOut, sentence};
use crate::game::Rules;
use crate::text::Name;
use crate::ui::tui::draw::{self, ACCENT, BOLD, Canvas, KEY, MUTED, PLAIN, WARNING};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Change, Context, Kind, Output, Screen};
use crate::ui::tui::screens::{Ask, Choose, bullets};
use crate::ui::tui::stage::chat_lines;
use crate::view::{Consent, Intent, Invitation, LobbyPlayer, LobbyView, RulesView};

fn joiners(lobby: &LobbyView) -> impl Iterator<Item = (u32, &LobbyPlayer)> {
    let others = lobby.players.iter().filter(|player| player.local.is_none());
    others.filter_map(|player| Some((player.party?, player)))
}

pub fn keys(flow: &TableFlow) -> Keys {
    let keys = Keys::default().confirm("accept").offered(flow.is_offered(Action::Accept));
    let keys = if flow.is_offered(Action::WaitForMore) {
        keys.letter('s', Command::WaitForMore, "wait for more")
    } else {
        keys.letter('s', Command::StartNow, "start now").offered(flow.is_offered(Action::StartNow))
    };
    keys.letter('x', Command::TurnAway, "turn away")
        .offered(flow.is_offered(Action::TurnAway))
        .letter('a', Command::AddPlayer, "add a player on this keyboard")
        .offered(flow.is_offered(Action::AddPlayer))
        .unhinted()
}

pub fn act(lobby: &LobbyView, command: Command, context: &mut Context) {
    let consent = |consent| Intent::Consent { consent };
    match command {
        Command::Confirm if context.allows(Action::Accept) => {
            context.send(consent(Consent::Accepted));
        }
        Command::StartNow => _ = context.send(consent(Consent::StartNow)),
        Command::WaitForMore => _ = context.send(consent(Consent::Accepted)),
        Command::Back if context.flow.way_out() == WayOut::CloseTable => context.open(
            Choose::new("Close the table?", "Those who have joined will have to leave too.")
                .option("Keep it open", "", |_| {})
                .option("Close it", "", |context| context.push(Change::Close(Kind::Table))),
        ),
        Command::Back => context.back(),
        Command::TurnAway if context.allows(Action::TurnAway) => {
            let dialog = Choose::new("Turn someone away", "").option("Nobody", "", |_| {});
            context.open(joiners(lobby).fold(dialog, |dialog, (party, player)| {
                let about = "All who play on their computer go with them.";
                dialog.option(&player.name, about, move |it| {
                    it.send(Intent::TurnAway { party });
                })
            }));
        }
        Command::AddPlayer if context.allows(Action::AddPlayer) => {
            let here = lobby.players.iter().filter(|player| player.local.is_some());
            let here: Vec<_> = here.map(|player| Name::lossy(&player.name)).collect();
            let question = ("Add a player", "Who else plays on this keyboard?");
            context.open(Ask::name(question, "", move |name, context| {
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
            None => canvas.line(row, Line::styled("○ an empty seat", MUTED)),
        }
    }
    draw::take(&mut left, 1);
    draw_next_step(flow, canvas, &mut left);
    draw::take(&mut left, 1);
    canvas.prose(
        &mut left,
        &sentence(view.notice.as_ref().map(ToString::to_string).unwrap_or_default()),
        WARNING,
    );
    if let Some(invitation) = &view.invitation {
        canvas.say(&mut left, Line::styled("Friends choose Nearby tables, or run:", MUTED));
        canvas.prose(&mut left, &invitation.command, BOLD);
        if let Some(code) = &invitation.code {
            canvas.say(&mut left, Line::styled("The table is private. Its words:", MUTED));
            canvas.prose(&mut left, code, KEY);
        }
        draw::take(&mut left, 1);
    }
    canvas.prose(&mut left, note.unwrap_or_default(), ACCENT);
    let mut chat: Vec<_> = view.chat.iter().flat_map(|it| chat_lines(it, left.width)).collect();
    chat.drain(..chat.len().saturating_sub(left.height.into()));
    canvas.lines(&mut left, chat);

    canvas.prose(&mut rules, &lobby.rules.title.to_string(), BOLD);
    let hints = if lobby.hints { "Hints are allowed." } else { "There are no hints." };
    canvas.prose(&mut rules, hints, MUTED);
    // After the aim of the game comes what sets this table apart, since the rest may not fit.
    let (classic, mut sentences) = (Rules::classic(lobby.rules.game), lobby.rules.lines.clone());
    let usual = RulesView::new(classic).lines;
    sentences.sort_by_key(|it| lobby.rules.lines.first() != Some(it) && usual.contains(it));
    let mut sentences: Vec<_> = sentences.iter().map(ToString::to_string).collect();
    if bullets(&sentences, rules.width).len() > rules.height.into() {
        let mut foot = draw::take_bottom(&mut rules, 1);
        canvas.button(&mut foot, "u", "All the rules", Command::Rules);
    }
    while bullets(&sentences, rules.width).len() > rules.height.into() {
        sentences.pop();
    }
    let lines = bullets(&sentences, rules.width);
    canvas.lines(&mut rules, lines);
}

fn player_line(player: &LobbyPlayer, width: u16) -> Line<'static> {
    let (mark, status) = match (player.bot, player.consent) {
        (Some(level), _) => ("✓ ", format!("{} bot", level.name())),
        (_, Consent::Looking) => ("● ", "reading rules".to_owned()),
        (_, Consent::Accepted) => ("✓ ", "ready".to_owned()),
        (_, Consent::StartNow) => ("✓ ", "would start".to_owned()),
    };
    let name = format!("{}{}", player.name, if player.local.is_some() { " (you)" } else { "" });
    let name = Span::styled(draw::fit(&name, width.saturating_sub(17)), BOLD);
    Line::from(vec![Span::styled(mark, KEY), name, Span::styled(format!(" {status}"), MUTED)])
}

fn draw_next_step(flow: &TableFlow, canvas: &mut Canvas, area: &mut Rect) {
    canvas.prose(area, &flow.status().map(|it| it.to_string()).unwrap_or_default(), KEY);
    let steps = [
        (Command::Confirm, Action::Accept),
        (Command::StartNow, Action::StartNow),
        (Command::WaitForMore, Action::WaitForMore),
    ];
    let keys = keys(flow);
    if let Some((key, step)) = steps.into_iter().find_map(|it| Some((keys.name(it.0)?, it))) {
        canvas.button(&mut draw::take(area, 1), &key, &step.1.to_string(), step.0);
    }
}

/// What to send to a friend. It has no frame, so that a selection takes nothing but the invite.
pub struct Invite(pub Invitation);

impl Screen for Invite {
    fn kind(&self) -> Kind {
        Kind::Selectable
    }

    fn keys(&self, _: &Context) -> Keys {
        Keys::default().confirm("copy the invite").back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Confirm => {
                context.push(Change::Do(Output::Copy(self.0.invite.clone())));
                context
                    .say("Copied, if this terminal allows it. If not, select it with the mouse.");
            }
            Command::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let mut body = canvas.page(area, "Invite a friend");
        let Invitation { command, invite, code, .. } = &self.0;
        let by_invite = "If the table doesn't show up for them, or they are far away, send this \
                         invite. They paste it into Nearby tables, or after: fairroll join";
        let parts = [
            ("On this network they choose Nearby tables, or run:", Some(command)),
            (by_invite, Some(invite)),
            ("The table is private, so they need its words too:", code.as_ref()),
        ];
        for (words, value) in parts.into_iter().filter_map(|it| Some((it.0, it.1?))) {
            canvas.prose(&mut body, words, PLAIN);
            draw::take(&mut body, 1);
            canvas.prose(&mut body, value, KEY);
            draw::take(&mut body, 1);
        }
    }
}
