//! Every command in the bot's own table, on each platform that offers it.

use std::collections::HashMap;

use ambo::bot::{COMMANDS, Spec};
use ambo::chat::Platform;
use serde_json::{Value, json};

use crate::bot::{Bot, open_rig, time_run};
use crate::matrix::{Chat, add_account};
use crate::report::{SKIPPED, Samples, Table};

const ROUNDS: usize = 5;
const PLATFORMS: [Platform; 3] = [Platform::Discord, Platform::Matrix, Platform::Terminal];

/// The values that depend on the platform. In the table's order, each change is undone by the next.
struct Names {
    role: Value,
    person: Value,
    schedule: String,
}

pub async fn everywhere() -> Table {
    let mut rig = open_rig().await;
    let account = add_account(&mut rig).await;
    let bot = Bot::start(&rig).await;
    let chat = match account {
        Some(account) => Some(Chat::with(&bot, account).await),
        None => None,
    };
    let moderator = rig.moderator();
    let mut samples: HashMap<_, Samples> = HashMap::new();
    for platform in PLATFORMS {
        let (role, person) = match platform {
            Platform::Discord => (json!(rig.discord.add_role(rig.guild)), json!(rig.member().id)),
            _ => (json!("10"), json!("@ben:localhost")),
        };
        let mut names = Names { role, person, schedule: String::new() };
        let offered = COMMANDS.iter().filter(|spec| spec.is_offered_on(platform));
        for spec in std::iter::repeat_n(offered, ROUNDS).flatten() {
            let option = names.option_for(spec);
            let (took, reply) = match (platform, &chat) {
                (Platform::Discord, _) => {
                    let options = Value::Object(option.into_iter().collect());
                    let exchange = bot.run(&moderator, rig.channel, spec.name, options).await;
                    (exchange.shown, exchange.reply.text)
                }
                (Platform::Matrix, Some(chat)) => {
                    let (took, said) = chat.command(&bot, &typed(spec, option)).await;
                    (took, said.body)
                }
                (Platform::Matrix, None) => break,
                (Platform::Terminal, _) => {
                    (time_run(&rig, &["chat"], &typed(spec, option)).await, String::new())
                }
            };
            if spec.name == "daily add" {
                let id = reply
                    .split(|c: char| !c.is_alphanumeric())
                    .find(|word| word.len() == 6 && word.chars().all(|c| c.is_ascii_hexdigit()));
                names.schedule = id.unwrap_or_else(|| panic!("{reply}")).into();
            }
            samples.entry((spec.name, platform)).or_default().push(took);
        }
    }

    let note = "To the first reply, p50, with an instant upstream and no cache. The command line \
                is a whole run of `ambo chat`. `more`, `retry`, `cancel` and the commands for \
                saved and wrong answers find nothing to do, nor do `new` outside the terminal and `pick` in it.";
    let mut table = Table::new("Every command", note, &["", "Discord", "Matrix", "Command line"]);
    for spec in COMMANDS {
        let cell = |platform| match samples.get(&(spec.name, platform)) {
            Some(samples) => samples.p50(),
            None if spec.is_offered_on(platform) => SKIPPED.into(),
            None => String::new(),
        };
        table.row(format!("`{}`", spec.name), PLATFORMS.map(cell));
    }
    for arguments in [&["a2a", "send", "Why?"][..], &["--version"]] {
        let mut samples = Samples::default();
        for _ in 0..ROUNDS {
            samples.push(time_run(&rig, arguments, "").await);
        }
        let name = format!("`ambo {}`", arguments.join(" "));
        table.row(name, [String::new(), String::new(), samples.p50()]);
    }
    table
}

impl Names {
    /// A value for the command's first option, unless it does its work without one.
    fn option_for(&self, spec: &Spec) -> Option<(String, Value)> {
        let option = spec.options.first()?;
        let value = match (spec.name, option.name) {
            ("private", _)
            | (_, "post" | "date" | "command" | "answer" | "reason" | "note" | "channel") => {
                return None;
            }
            ("document", _) => json!("Lumen_Gentium:11"),
            (_, "id") => json!(self.schedule),
            (_, "question") => json!("What is grace?"),
            (_, "title") => json!("Limbo"),
            (_, "kind") => json!("abuse"),
            (_, "query") => json!("real presence"),
            (_, "reference") => json!("CCC 1324"),
            (_, "name" | "diocese") => json!("Exemplum"),
            (_, "number") => json!(1),
            (_, "hourly") => json!(1000),
            (_, "when") => json!("7am"),
            (_, "language") => json!("en"),
            (_, "timezone") => json!("Europe/Rome"),
            (_, "calendar") => json!("general"),
            (_, "length") => json!("full"),
            (_, "action") => json!("unlink"),
            (_, "role") => self.role.clone(),
            (_, "person") => self.person.clone(),
            (command, option) => panic!("the benchmark needs a value for {option} of {command}"),
        };
        Some((option.name.into(), value))
    }
}

fn typed(spec: &Spec, option: Option<(String, Value)>) -> String {
    let value = option.map(|(_, value)| value.to_string()).unwrap_or_default();
    format!("!{} {}", spec.name, value.trim_matches('"'))
}
