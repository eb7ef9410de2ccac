//! `fairroll rules`: the rules in force.

use serde_json::json;

use super::{Common, Error, options::GameArgs};
use crate::game::{OptionKind, OptionSpec, Rules};
use crate::ui::language::say;
use crate::ui::out;
use crate::view::RulesView;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    let rules = args.game.rules()?;
    let (game, view) = (rules.game(), RulesView::new(rules));
    if !common.json {
        return Ok(out::line(page(rules, &view).join("\n"))?);
    }
    let presets = game.presets().iter().map(|it| json!({ "name": it.name, "about": it.about }));
    Ok(out::json(&json!({
        "game": game,
        "title": view.title,
        "rules": view.options,
        "lines": view.lines,
        "presets": presets.collect::<Vec<_>>(),
        "options": game.options().collect::<Vec<_>>(),
    }))?)
}

fn page(rules: Rules, view: &RulesView) -> Vec<String> {
    let mut page = vec![say(&view.title), String::new()];
    page.extend(view.lines.iter().map(|line| format!("- {}", say(line))));
    page.push(format!("\n{}", say!("term-presets-for-preset-name")));
    page.extend(
        rules.game().presets().iter().map(|it| format!("  {:<9}{}", it.name, say(it.about))),
    );
    page.push(format!("\n{}", say!("term-house-rules-as-they")));
    for (group, specs) in rules.game().groups() {
        page.push(format!("\n{}", say(group.title())));
        page.extend(specs.iter().map(|spec| house_rule(spec, rules.value(spec.name))));
    }
    page
}

fn house_rule(spec: &OptionSpec, value: u16) -> String {
    let limits = match (spec.kind, spec.needs, spec.excludes) {
        (OptionKind::Number { min, max }, ..) => {
            format!(" {}", say!("term-rule-range", min = min, max = max))
        }
        (_, Some(other), _) => format!(" {}", say!("term-needs-other", other = other)),
        (.., Some(other)) => format!(" {}", say!("term-not-with-other", other = other)),
        _ => String::new(),
    };
    format!("  {:<19}{}{limits}", format!("{}={}", spec.name, spec.show(value)), say(spec.about))
}
