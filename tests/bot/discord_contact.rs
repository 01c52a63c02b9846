//! What the live Discord does, where that differs from serenity's models or from its plain limits.

use ambo::language::Language;
use serde_json::{Value, json};

use crate::support::discord::{ChannelKind, Fault, Shape};
use crate::support::magisterium::Reply;
use crate::support::process::{Process, command};
use crate::support::rig::Rig;
use crate::support::time::eventually;

#[tokio::test]
async fn a_page_fits_in_bytes_and_in_styled_elements() {
    let chinese = "恩寵是天主白白賜給我們的助佑，使我們回應祂的召叫。".repeat(200);
    let popes = "- **Leo** (*St.*)\n".repeat(150);
    for (answer, part, count) in [(chinese, "恩寵", 200), (popes, "**Leo**", 150)] {
        let rig = Rig::started().await;
        rig.magisterium.reply_with("catholic_qa", move |_| Reply::text(answer.clone()));
        let member = rig.member();
        member.say(member.dm, "Tell me all");
        let mut pages = vec![rig.said_in(member.dm).await];
        pages.extend(rig.all_said(member.dm).await);
        let shown = pages.iter().map(|page| page.text.matches(part).count());
        assert_eq!(shown.sum::<usize>(), count);
        rig.finish().await;
    }
}

#[tokio::test]
async fn every_shape_of_payload_is_served() {
    for shape in [Shape::Sparse, Shape::Null, Shape::Odd] {
        let mut rig = Rig::new().await;
        rig.discord.configure(|settings| settings.shape = shape);
        rig.start().await;
        let member = rig.member();
        let (answer, thread) = rig.open_thread(&member, "What is grace?").await;
        let form = member.press(&answer, "Follow up").await;
        member.submit(&form, &["Can it be lost?"]).await;
        rig.said().await;
        rig.said_in(thread).await.has("Can it be lost?");
        let form = member.run_on(member.say(thread, "Relics heal."), "Ask about this").await;
        member.submit(&form, &["Is this true?"]).await;
        rig.said_in(thread).await.has("About: “Relics heal.”");
        member.say(member.dm, "What is hope?");
        rig.said_in(member.dm).await.has("You asked: What is hope?");

        let guild = rig.discord.add_guild();
        let media = rig.discord.add_channel(guild, ChannelKind::Media);
        let channel = rig.discord.add_channel(guild, ChannelKind::Text);
        let options =
            json!({ "when": "07:00", "channel": media, "role": rig.discord.add_role(guild) });
        let moderator = rig.discord.moderator(guild);
        moderator.run(channel, "daily add", options).await;
        rig.said_in(channel).await.has(&format!("<#{media}>"));
        assert_eq!(moderator.autocomplete(channel, "daily remove", "id", "").await.len(), 1);

        member.mention(rig.channel, "!help");
        rig.said().await.has("/ask");
        rig.stop().await;
        member.mention(rig.channel, "!status");
        rig.start().await;
        rig.said().await.has("Questions waiting");
        assert_eq!(rig.service().core.context.metrics.discord_unreadable.get(), 0, "{shape:?}");
        rig.finish().await;
    }
}

#[tokio::test]
async fn doctor_reads_an_odd_application_and_its_channels() {
    let mut rig = Rig::on_real_time().await;
    rig.discord.configure(|settings| settings.shape = Shape::Odd);
    rig.set("notify", format!("discord:{}", rig.channel));
    rig.ambo(&["doctor"]).await.assert(0, &["commands are registered", "ok    discord:"]);
}

#[tokio::test]
async fn what_cannot_be_read_is_counted() {
    let rig = Rig::started().await;
    let member = rig.member();
    member.say_with(member.dm, "Who am I?", json!({ "author": null }));
    member.say(member.dm, "What is hope?");
    rig.said_in(member.dm).await.has("You asked: What is hope?");
    let metrics = rig.service().core.context.metrics.encode().unwrap();
    assert!(metrics.contains("ambo_discord_unreadable_total 1\n"), "{metrics}");
    rig.finish().await;
}

#[tokio::test]
async fn refused_commands_are_explained_and_fail_the_probe_and_doctor() {
    let mut rig = Rig::on_real_time().await;
    rig.set("http.listen", "127.0.0.1:0");
    rig.set("log_format", "json");
    rig.set("discord.user_installs", true);
    rig.discord.configure(|settings| settings.user_install_offered = false);
    let bot = Process::spawn(&mut command(rig.folder.path(), &[]));
    let serving: Value = serde_json::from_str(&bot.line_with("/healthz").await).unwrap();
    let refusal = bot.line_with("refused the slash commands").await;
    assert!(refusal.contains("0.integration_types: Not supported"), "{refusal}");
    // Once it answers a message, nothing else keeps it from being ready.
    rig.member().mention(rig.channel, "!help");
    rig.discord.next(rig.channel).await;
    rig.ambo(&["doctor"]).await.assert(1, &["integration_types", "User Install"]);
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let probe = format!("http://{}/readyz", serving["address"].as_str().unwrap());
    assert_eq!(http.get(probe).send().await.unwrap().status(), 503);
}

#[tokio::test]
async fn a_listed_server_that_has_only_the_commands_gets_whole_answers() {
    let mut rig = Rig::new().await;
    let [listed, other] = [(); 2].map(|()| rig.discord.add_guild_with_commands_alone());
    rig.set("discord.servers", json!([listed]));
    rig.start().await;
    let long = format!("{}The end.", "Grace heals nature. ".repeat(250));
    rig.magisterium.reply_with("catholic_qa", move |_| Reply::text(long.clone()));
    let channel = rig.discord.add_channel(listed, ChannelKind::Text);
    let member = rig.discord.member(listed);
    for place in [channel, rig.discord.add_private_thread(channel)] {
        member.ask(place, "What is grace?").await;
        member.press(&rig.said_in(place).await, "More").await;
        rig.said_in(place).await.has("The end.");
    }

    let channel = rig.discord.add_channel(other, ChannelKind::Text);
    rig.discord.member(other).ask(channel, "What is hope?").await;
    rig.said_in(channel).await.is_private().has("not open to you");
    rig.finish().await;
}

#[tokio::test]
async fn a_suggestions_label_does_what_its_value_does() {
    let rig = Rig::started().await;
    let moderator = rig.moderator();
    rig.reply(&moderator, "daily add", json!({ "when": "07:00" })).await;
    let schedules = async || moderator.autocomplete(rig.channel, "daily remove", "id", "").await;
    rig.reply(&moderator, "daily remove", json!({ "id": schedules().await[0].0 })).await;
    assert!(schedules().await.is_empty());

    for language in Language::ALL {
        let reader = rig.moderator().with_locale(language.code());
        for typed in ["2027-11-03", "pentecost"] {
            let (label, value) =
                reader.autocomplete(rig.channel, "week", "date", typed).await.remove(0);
            let by_label = rig.day(&reader, "week", &label).await.0;
            assert_eq!(by_label.text, rig.day(&reader, "week", &value).await.0.text, "{label}");
        }
    }
    rig.finish().await;
}

#[tokio::test]
async fn a_writers_membership_is_tried_again_and_then_remembered() {
    let rig = Rig::started().await;
    let member = rig.member();
    let path = format!("/members/{}", member.id);
    rig.discord.fail_reads(&path, Fault::BadGateway, 1);
    for question in ["What is hope?", "And faith?"] {
        member.say(member.dm, question);
        rig.said_in(member.dm).await.has(question);
    }
    assert_eq!(rig.discord.reads(&path), 2);
    rig.finish().await;
}

#[tokio::test]
async fn a_form_opens_while_the_membership_check_hangs() {
    let mut rig = Rig::started().await;
    let member = rig.member();
    member.say(member.dm, "What is hope?");
    let answer = rig.said_in(member.dm).await;
    rig.restart().await;
    let path = format!("/members/{}", member.id);
    rig.discord.fail_reads(&path, Fault::AcceptThenHang, 1);
    member.say(member.dm, "And faith?");
    let is_hanging =
        async || (rig.discord.reads(&path) == 2).then_some(()).ok_or("it is not".into());
    eventually("the look-up to hang", is_hanging).await;
    assert!(member.press(&answer, "Follow up").await.label().contains("question"));
    assert_eq!(rig.discord.reads(&path), 2);
}
