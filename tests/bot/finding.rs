//! Saved answers, suggestions, and questions that have just been asked.

use ambo::chat::{Community, Platform};
use ambo::clock::{DAY, HOUR, MINUTE};
use ambo::store::SavedAnswer;
use serde_json::json;

use crate::support::discord::{ChannelKind, Id, Said};
use crate::support::rig::Rig;

async fn save(rig: &Rig, answer: &Said, title: &str) -> Said {
    let moderator = rig.moderator();
    moderator.submit(&moderator.run_on(answer.id, "Save answer").await, &[title]).await;
    rig.said_in(answer.channel).await
}

async fn faq(rig: &Rig, title: &str) -> Said {
    rig.reply(&rig.member(), "faq", json!({ "title": title })).await
}

async fn suggested(rig: &Rig, channel: Id, typed: &str) -> Vec<String> {
    let found = rig.member().autocomplete(channel, "ask", "question", typed).await;
    found.into_iter().map(|(_, value)| value).collect()
}

#[tokio::test]
async fn a_saved_answer_lasts_names_no_asker_and_is_found_by_any_word() {
    let mut rig = Rig::new().await;
    let guild = rig.discord.add_guild();
    let elsewhere = rig.discord.add_channel(guild, ChannelKind::Text);
    rig.start().await;
    let asker = rig.member();
    let (answer, _) = rig.open_thread(&asker, "Why pray to saints?").await;
    save(&rig, &answer, "La intercesión de los santos").await.is_private().has("Saved as");
    let (second, _) = rig.open_thread(&asker, "Who are the santos of Spain?").await;
    save(&rig, &second, "la intercesion de los SANTOS").await.has("has that title");
    save(&rig, &second, "").await.has("Who are the santos of Spain?");
    rig.reply(&asker, "forget", json!({})).await;
    rig.advance(400 * DAY).await;
    rig.restart().await;

    for typed in ["INTERCESION", "intercession", "interc"] {
        let shown = faq(&rig, typed).await;
        shown.is_public().has("an answer").has("Sources").has("AI-generated");
        shown.has("15 March 2027").lacks(&asker.id.to_string());
    }
    let member = rig.member();
    let choice = rig.reply(&member, "faq", json!({ "title": "santos" })).await;
    member.pick(&choice, "Who are the santos of Spain?").await;
    rig.said().await.has("You asked: Who are");
    assert_eq!(rig.reply(&member, "faq", json!({})).await.options.len(), 2);
    faq(&rig, "internet").await.is_private().has("Do you mean");
    faq(&rig, "limbo").await.is_private().has("No saved answer");
    assert!(rig.discord.member(guild).autocomplete(elsewhere, "faq", "title", "").await.is_empty());

    let offered = suggested(&rig, rig.channel, "who are spain's saints").await;
    member.ask(rig.channel, &offered[1]).await;
    rig.said().await.has("Saved by the moderators");
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn a_saved_answer_goes_only_by_its_whole_title_or_by_a_retraction() {
    let rig = Rig::started().await;
    let moderator = rig.moderator();
    let (answer, _) = rig.open_thread(&rig.member(), "What is limbo?").await;
    save(&rig, &answer, "").await;
    rig.reply(&rig.member(), "unsave", json!({ "title": "What is limbo?" })).await.has("Only mod");
    rig.reply(&moderator, "unsave", json!({ "title": "limbo" })).await.has("Which one");
    rig.reply(&moderator, "unsave", json!({ "title": "what is limbo" })).await.has("no longer");
    faq(&rig, "limbo").await.has("No answer has been saved");

    save(&rig, &answer, "Limbo").await;
    moderator.delete(faq(&rig, "limbo").await.id);
    rig.advance(40 * DAY).await;
    let shown = faq(&rig, "limbo").await;
    let reader = rig.member();
    reader.submit(&reader.press(&shown, "Follow up").await, &["And then?"]).await;
    rig.said().await;
    let (thread, _) = rig.discord.next_thread(rig.channel).await;
    assert!(rig.sent_to("catholic_qa")[1].contains("What is limbo?"));
    moderator.submit(&moderator.run_on(shown.id, "Retract answer").await, &[]).await;
    rig.all_said(rig.channel).await;
    assert_eq!(rig.discord.public_messages(rig.channel), 2, "the note and the follow-up");
    faq(&rig, "limbo").await.has("No answer has been saved");
    reader.ask(thread, "Really?").await;
    rig.said_in(thread).await;
    let call = rig.magisterium.calls().pop().unwrap();
    assert!(call.context_sent.is_none() && !call.text.contains("limbo"), "{}", call.text);
    rig.finish().await;
}

#[tokio::test]
async fn a_thousand_answers_are_listed_and_no_more_are_saved() {
    let rig = Rig::started().await;
    let mut tx = rig.service().core.context.store.write().await.unwrap();
    for number in 0..1000 {
        let id = number.to_string();
        let title = format!("Psalm {number}");
        let saved = SavedAnswer { origin: id.clone(), id, title, answered_at: (rig.now)() };
        let community = Community::new(Platform::Discord, rig.guild);
        tx.add_saved(&community, &saved, &Default::default()).await.unwrap();
    }
    tx.commit().await.unwrap();
    let (answer, _) = rig.open_thread(&rig.member(), "What is limbo?").await;
    save(&rig, &answer, "").await.has("can save 1000");
    assert_eq!(rig.reply(&rig.member(), "faq", json!({})).await.buttons, ["More"]);
    assert_eq!(suggested(&rig, rig.channel, "psalm 987").await[1], "📌 Psalm 987");
    rig.finish().await;
}

#[tokio::test]
async fn a_private_answer_is_not_saved_and_the_operator_can_forbid_all() {
    let mut rig = Rig::started().await;
    let thread = rig.discord.add_private_thread(rig.channel);
    rig.member().ask(thread, "What is limbo?").await;
    rig.moderator().run_on(rig.said_in(thread).await.id, "Save answer").await;
    rig.said_in(thread).await.has("cannot be saved");

    let (public, _) = rig.open_thread(&rig.member(), "What is faith?").await;
    save(&rig, &public, "Faith").await;
    rig.member().run(thread, "faq", json!({ "title": "faith" })).await;
    rig.said_in(thread).await;
    rig.member().ask(rig.channel, "What is faith?").await;
    rig.said().await.has(&public.id.to_string());

    rig.set("cache.saved", false);
    rig.restart().await;
    let (answer, _) = rig.open_thread(&rig.member(), "What is hope?").await;
    rig.moderator().run_on(answer.id, "Save answer").await;
    rig.said().await.has("switched saved answers off");
    rig.finish().await;
}

#[tokio::test]
async fn only_this_channels_public_questions_of_the_last_hour_are_suggested() {
    let mut rig = Rig::new().await;
    rig.quota(100, 100);
    rig.start().await;
    let (_, thread) = rig.open_thread(&rig.member(), "Has the pope resigned?").await;
    let places = [thread, rig.discord.add_private_thread(rig.channel), rig.new_channel()];
    for place in places {
        rig.member().ask(place, &format!("Is the pope in {place}?")).await;
        rig.all_leads(place).await;
    }
    rig.discord.next_thread(places[2]).await;
    rig.member().ask_privately(rig.channel, "Is the pope my cousin?").await;
    rig.said().await;
    let forgetful = rig.member();
    rig.open_thread(&forgetful, "Is the pope old?").await;
    rig.reply(&forgetful, "forget", json!({})).await;
    let blocked = rig.member();
    rig.open_thread(&blocked, "Is the pope a fool?").await;
    rig.reply(&rig.moderator(), "settings block", json!({ "person": blocked.id })).await;

    let typed = "did the Pope quit";
    assert_eq!(suggested(&rig, rig.channel, typed).await, [typed, "💬 Has the pope resigned?"]);
    assert!(suggested(&rig, rig.channel, &"pope ".repeat(21)).await.is_empty());
    rig.advance(HOUR + MINUTE).await;
    assert_eq!(suggested(&rig, rig.channel, typed).await, [typed]);
    rig.finish().await;
}

#[tokio::test]
async fn the_same_question_gets_a_link_and_an_alert_and_no_second_copy() {
    let rig = Rig::started().await;
    let long = format!("Has the pope resigned{}?", ", as they say".repeat(10));
    rig.magisterium.hold();
    rig.member().ask(rig.channel, &long).await;
    let second = rig.member();
    second.ask(rig.channel, &suggested(&rig, rig.channel, "pope resign").await[1]).await;
    rig.said().await.is_private().has("I will tell you");
    rig.magisterium.release();
    let answer = rig.said().await;
    rig.discord.next_thread(rig.channel).await;
    let alert = rig.discord.next_alert(rig.channel).await;
    alert.is_private().has(&answer.id.to_string());
    assert_eq!(alert.pings, [format!("<@{}>", second.id)]);

    rig.member().ask(rig.channel, &long.to_uppercase()).await;
    rig.said().await.is_private().has("just answered").has(&answer.id.to_string());
    assert_eq!((rig.magisterium.calls().len(), rig.discord.public_messages(rig.channel)), (1, 1));
    rig.finish().await;
}

#[tokio::test]
async fn a_mention_that_must_wait_can_take_a_similar_question_instead() {
    let mut rig = Rig::new().await;
    rig.quota(1, 15);
    rig.start().await;
    let (answer, _) = rig.open_thread(&rig.member(), "Has the pope resigned?").await;
    let member = rig.member();
    member.mention(rig.channel, "is the pope stepping down");
    let notice = rig.said().await;
    assert_eq!(notice.options, ["💬 Has the pope resigned?"]);
    member.pick(&notice, &notice.options[0]).await;
    rig.said().await.has(&answer.id.to_string());
    rig.advance(5 * MINUTE).await;
    assert_eq!(rig.magisterium.calls().len(), 1);
    rig.finish().await;
}

/// The wordings are model-written. Each asker takes the first suggestion that is about their thing.
#[tokio::test]
async fn forty_people_who_ask_eight_things_cost_at_most_twelve_calls() {
    let things: [&[&str]; 8] = [
        &[
            "Has the pope resigned?",
            "did the pope quit",
            "Is the resignation real?",
            "Is Leo stepping down?",
        ],
        &[
            "How does a conclave work?",
            "what happens in the conclave",
            "How is the next pope chosen?",
            "conclave rules",
        ],
        &[
            "Who can vote for a new pope?",
            "which cardinals vote",
            "Can cardinals over 80 vote?",
            "who are the electors",
        ],
        &[
            "What is sede vacante?",
            "sede vacante meaning",
            "who runs the Church with no pope",
            "what does sede vacante mean",
        ],
        &[
            "Can any man become pope?",
            "could a layman be pope",
            "does a pope have to be a cardinal",
            "who can become pope",
        ],
        &["What does white smoke mean?", "why the smoke", "black smoke vs white smoke"],
        &[
            "Is a retired pope still infallible?",
            "pope emeritus infallibility",
            "does he stay infallible",
        ],
        &[
            "Whom do we name at Mass now?",
            "do priests still name the pope at mass",
            "eucharistic prayer without a pope",
        ],
    ];
    let mut rig = Rig::new().await;
    rig.quota(2, 15);
    rig.start().await;
    for asker in 0..40 {
        let wordings = things[asker % 8];
        let typed = wordings[asker / 8 % wordings.len()];
        let offered = suggested(&rig, rig.channel, typed).await;
        let same =
            offered[1..].iter().find(|label| wordings.iter().any(|own| label.ends_with(own)));
        rig.member().ask(rig.channel, same.unwrap_or(&offered[0])).await;
        rig.settle().await;
    }
    rig.pass(15 * MINUTE, 61).await;
    let calls = rig.magisterium.calls().len();
    assert!(calls <= 12, "{calls} calls");
    assert_eq!(rig.discord.public_messages(rig.channel), calls, "each is posted once");
}
