//! `fairroll rules`: the rules in force, and the sets that are saved under a name.

use serde_json::{Value, json};

use super::{Common, Error, options::GameArgs};
use crate::base::text::Name;
use crate::game::{Game, NamedRules, OptionKind, OptionSpec, Rules};
use crate::node;
use crate::store::Settings;
use crate::ui::language::say;
use crate::ui::out;
use crate::view::{ErrorCode, Failure, RulesView};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Save these rules under a name, which --preset then takes
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Forget a saved set of rules
    #[arg(long, value_name = "NAME", conflicts_with_all = ["save", "preset", "rule"])]
    forget: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    let rules = args.game.rules(common)?;
    let game = rules.game();
    let view = RulesView::new(rules);
    let config = common.config();
    // The set that is saved over or forgotten, so that the player can be told how to get it back.
    let mut lost = None;
    let sets = match args.save.as_ref().or(args.forget.as_ref()) {
        Some(name) => node::change_rule_sets(&config, |sets| {
            lost = sets.find(game, name).ok();
            if args.save.is_some() { sets.save(name, rules) } else { sets.forget(game, name) }
        }),
        // The rules can be read even where the settings can't.
        None => Ok(node::load_settings(&config).unwrap_or_else(complain).rule_sets),
    };
    let mut saved = sets.map_err(refusal)?.offered(game);
    saved.retain(|set| set.is_saved);
    if common.json {
        return Ok(out::json(&report(game, &view, &saved))?);
    }
    let mut lines = match (&args.save, &args.forget) {
        (Some(name), _) => vec![say!("sets-saved", name = Name::lossy(name), title = view.title)],
        (_, Some(name)) => vec![say!("sets-forgotten", name = Name::lossy(name))],
        _ => page(rules, &view, &saved),
    };
    if let Some(lost) = lost
        && (args.forget.is_some() || lost.rules != rules)
    {
        lines.push(say!("cli-rules-restore-set", command = command_to_save(&lost)));
    }
    Ok(out::line(lines.join("\n"))?)
}

fn complain(failure: Failure) -> Settings {
    out::complain(failure);
    Settings::default()
}

fn command_to_save(set: &NamedRules) -> String {
    let (preset, changes) = set.rules.summary();
    let mut command = format!("fairroll rules {} --preset {}", set.rules.game(), preset.name);
    if !changes.is_empty() {
        command += &format!(" --rule {}", changes.join(","));
    }
    command + &format!(" --save \"{}\"", set.name)
}

fn report(game: Game, view: &RulesView, saved: &[NamedRules]) -> Value {
    let saved = saved.iter().map(|set| json!({ "name": set.name, "about": set.about }));
    let presets =
        game.presets().iter().map(|preset| json!({ "name": preset.name, "about": preset.about }));
    json!({
        "game": game,
        "title": view.title,
        "rules": view.options,
        "lines": view.lines,
        "presets": presets.collect::<Vec<_>>(),
        "rule_sets": saved.collect::<Vec<_>>(),
        "options": game.options().collect::<Vec<_>>(),
    })
}

fn refusal(failure: Failure) -> Error {
    match failure.code {
        ErrorCode::BadInput => Error::Usage(say(failure)),
        _ => failure.into(),
    }
}

fn page(rules: Rules, view: &RulesView, saved: &[NamedRules]) -> Vec<String> {
    let mut page = vec![say(&view.title), String::new()];
    page.extend(view.lines.iter().map(|line| format!("- {}", say(line))));
    page.push(format!("\n{}", say!("cli-rules-presets")));
    page.extend(
        rules
            .game()
            .presets()
            .iter()
            .map(|preset| format!("  {:<9}{}", preset.name, say(preset.about))),
    );
    if !saved.is_empty() {
        page.push(format!("\n{}", say!("cli-rules-sets")));
        page.extend(saved.iter().map(|set| format!("  {:<8} {}", set.name, say(&set.about))));
    }
    page.push(format!("\n{}", say!("cli-rules-house-rules")));
    for (group, specs) in rules.game().groups() {
        page.push(format!("\n{}", say(group.title())));
        page.extend(specs.iter().map(|spec| house_rule(spec, rules.value(spec.name))));
    }
    page
}

fn house_rule(spec: &OptionSpec, value: u16) -> String {
    let limits = match (spec.kind, spec.needs, spec.excludes) {
        (OptionKind::Number { min, max }, ..) => {
            format!(" {}", say!("cli-rules-range", min = min, max = max))
        }
        (_, Some(other), _) => format!(" {}", say!("cli-rules-needs", other = other)),
        (.., Some(other)) => format!(" {}", say!("cli-rules-excludes", other = other)),
        _ => String::new(),
    };
    format!("  {:<19}{}{limits}", format!("{}={}", spec.name, spec.show(value)), say(spec.about))
}
