//! The bot among people who are talking to each other: when it is asked, and about what.

use ambo::clock::MINUTE;
use serde_json::json;

use crate::support::discord::Id;
use crate::support::magisterium::Reply;
use crate::support::rig::Rig;

/// Messages in one channel are handled in order, so this reply shows that those before got none.
pub async fn assert_silence(rig: &Rig, channel: Id) {
    rig.moderator().mention(channel, "!status");
    rig.said_in(channel).await.has("Questions waiting");
}

#[tokio::test]
async fn thanks_and_acclamations_spend_nothing_and_a_short_question_is_asked() {
    let rig = Rig::started().await;
    let member = rig.member();
    for words in ["Amen 🙏", "Thank you!", "gracias, amén", "🙏🙏"] {
        member.mention(rig.channel, words);
    }
    assert_silence(&rig, rig.channel).await;
    rig.reply(&member, "ask", json!({ "question": "Thanks" })).await.is_private().has("Peace");
    assert!(rig.magisterium.calls().is_empty());
    for question in ["Why?", "purgatory", "What does Amen mean"] {
        member.mention(rig.channel, question);
        rig.said().await.has(&format!("You asked: {question}"));
        rig.discord.next_thread(rig.channel).await;
    }
    rig.finish().await;
}

#[tokio::test]
async fn a_command_needs_no_prefix_after_a_mention() {
    let rig = Rig::started().await;
    let member = rig.member();
    for (words, shown) in [
        ("Help", "Look something up"),
        ("ayuda", "Ask a question"),
        ("what can you do?", "Ask a question"),
        ("", "Ask a question"),
        ("CCC 1324", "1324"),
        ("today's readings", "15 March"),
        ("lecturas de mañana", "16 March"),
        ("What is this Sunday's Gospel?", "21 March"),
    ] {
        member.mention(rig.channel, words);
        rig.post_in(rig.channel).await.0.has(shown);
    }
    assert!(rig.sent_to("catholic_qa").is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_reply_takes_its_message_along_and_is_shared_only_for_the_same() {
    let rig = Rig::started().await;
    let mut cards = Vec::new();
    for name in ["Monica", "Lucy"] {
        rig.member().mention(rig.channel, &format!("!saint {name}"));
        cards.push((name, rig.said().await.id));
    }
    for (name, card) in [cards[0], cards[1]] {
        rig.member().reply(card, "Is this true?");
        rig.said().await.has(&format!("About: “{name}"));
        rig.discord.next_thread(rig.channel).await;
    }
    rig.member().reply(cards[0].1, "Is this true?");
    rig.said().await.has("just answered");
    let sent = rig.sent_to("catholic_qa");
    assert!(sent.len() == 2 && sent[0].contains("Monica") && sent[1].contains("Lucy"), "{sent:?}");
    rig.finish().await;
}

#[tokio::test]
async fn a_withheld_subject_is_never_asked_about_blind() {
    let rig = Rig::started().await;
    let member = rig.member();
    let claim = rig.member().say(rig.channel, "Catholics worship Mary.");
    let question = format!("<@{}> is this true?", crate::support::discord::BOT);
    member.reply(claim, &question);
    rig.said().await.has("cannot read the message").has("Ask about this");
    member.reply(claim, &question);
    assert_silence(&rig, rig.channel).await;
    assert!(rig.magisterium.calls().is_empty());

    let form = member.run_on(claim, "Ask about this").await;
    member.submit(&form, &["Is this true?"]).await;
    rig.said().await.has("About: “Catholics worship Mary.”");
    rig.discord.next_thread(rig.channel).await;
    rig.advance(11 * MINUTE).await;
    member.reply(claim, &question);
    rig.said().await.has("cannot read the message");
    rig.finish().await;
}

#[tokio::test]
async fn members_who_discuss_a_quotation_get_one_hint_between_them() {
    let rig = Rig::started().await;
    let quoted = rig.reply(&rig.member(), "quote", json!({ "reference": "CCC 1324" })).await;
    for words in ["exactly my point", "no, read the next one", "lol"] {
        rig.member().reply(quoted.id, words);
    }
    assert!(rig.said().await.has("mention me").lacks("button").buttons.is_empty());
    assert_silence(&rig, rig.channel).await;
    rig.finish().await;
}

#[tokio::test]
async fn help_fits_a_screen_in_every_language_and_explains_one_command() {
    let rig = Rig::started().await;
    rig.discord.commands().await;
    let markup = regex::Regex::new(r"[*`\\<]|:\d+>|-# ").unwrap();
    for language in ambo::language::Language::ALL {
        let member = rig.member().with_locale(language.code());
        let help = rig.reply(&member, "help", json!({})).await;
        let visible = markup.replace_all(&help.text, "").chars().count();
        assert!(visible <= 1200, "{visible} characters:\n{help}");
        let again = rig.reply(&member, "help", json!({})).await;
        again.is_private().has(&language.text("help-ask"));
    }
    let quote = json!({ "command": "/Quote" });
    rig.reply(&rig.member(), "help", quote).await.has("/quote reference").has("by its reference");
    rig.finish().await;
}

fn forward(text: &str) -> serde_json::Value {
    let message = json!({
        "type": 0, "content": text, "timestamp": "2027-01-01T00:00:00Z",
        "mentions": [], "attachments": [], "embeds": [],
    });
    json!({ "message_snapshots": [{ "message": message }] })
}

#[tokio::test]
async fn ask_about_this_reads_forwards_embeds_and_components() {
    let rig = Rig::started().await;
    let embed = json!({ "title": "News", "fields": [{ "name": "Claim", "value": "Limbo" }] });
    let boxed = json!({ "type": 17, "components": [{ "type": 10, "content": "Relics heal." }] });
    let components = json!({ "flags": 1 << 15, "components": [boxed] });
    let shapes = [
        (forward("Fasting is optional."), "Fasting is optional."),
        (json!({ "embeds": [embed] }), "Limbo"),
        (components.clone(), "Relics heal."),
    ];
    for (mut fields, words) in shapes {
        // The bot does not take another bot's message for a question.
        fields["author"] = json!({ "id": "77", "username": "news", "bot": true });
        let member = rig.member();
        let message = member.say_with(member.dm, "", fields);
        let form = member.run_on(message, "Ask about this").await;
        member.submit(&form, &["Is this true?"]).await;
        rig.said_in(member.dm).await.has(words);
        assert!(rig.sent_to("catholic_qa").last().unwrap().contains(words));
    }

    let member = rig.member();
    let form = member.run_on(member.say_with(rig.channel, "", components), "Ask about this").await;
    assert!(form.label().starts_with("Paste its words"));
    member.submit(&form, &["Do relics heal?"]).await;
    rig.said().await.has("You asked: Do relics heal?").lacks("About");
    rig.discord.next_thread(rig.channel).await;
    rig.finish().await;
}

#[tokio::test]
async fn a_forward_a_file_and_the_bots_role_each_get_a_hint() {
    let rig = Rig::started().await;
    let file = json!({ "attachments": [{
        "id": "7", "filename": "a.png", "size": 1, "url": "", "proxy_url": "",
    }] });
    let caption = format!("<@{}> Who is this?", crate::support::discord::BOT);
    for fields in [forward("Must I fast?"), file] {
        rig.member().say_with(rig.channel, &caption, fields);
        rig.said().await.has("only typed text");
    }
    let role = rig.discord.add_own_role(rig.guild);
    for role in [rig.discord.add_role(rig.guild), role] {
        let mentions = json!({ "mention_roles": [role.to_string()] });
        rig.member().say_with(rig.channel, &format!("<@&{role}> What is hope?"), mentions);
    }
    rig.said().await.has("my role");
    assert_silence(&rig, rig.channel).await;
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_yes_is_asked_only_after_an_offer() {
    let rig = Rig::started().await;
    let member = rig.member();
    member.mention(rig.channel, "yes");
    assert_silence(&rig, rig.channel).await;
    rig.magisterium.reply_with("catholic_qa", |_| Reply::cited("It is grace. Shall I go on?"));
    for words in ["What is faith?", "Yes, please"] {
        member.say(member.dm, words);
        rig.said_in(member.dm).await.has("Shall I go on?");
    }
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn someone_elses_distress_and_spoilers_are_not_repeated() {
    let rig = Rig::started().await;
    for (words, hidden) in [("I want to kill myself", "kill"), ("He ||rises||.", "rises")] {
        let member = rig.member();
        let form = member.run_on(rig.member().say(rig.channel, words), "Ask about this").await;
        member.submit(&form, &["What can I say?"]).await;
        rig.said().await.has("You asked").lacks(hidden);
        rig.discord.next_thread(rig.channel).await;
    }
    rig.finish().await;
}

#[tokio::test]
async fn a_bare_mention_under_a_message_gets_a_hint_about_that_message() {
    let rig = Rig::started().await;
    let mention = format!("<@{}>", crate::support::discord::BOT);
    let claim = rig.member().say(rig.channel, "Catholics worship Mary.");
    rig.member().reply(claim, &mention);
    let hint = rig.said().await;
    hint.has("Ask about this");
    rig.member().reply(hint.id, &mention);
    rig.said().await.has("What would you like to know about that message?");
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_channel_is_told_once_of_a_pause() {
    let rig = Rig::started().await;
    rig.reply(&rig.moderator(), "settings pause", json!({})).await;
    for _ in 0..3 {
        rig.member().mention(rig.channel, "What is hope?");
    }
    rig.said().await.has("paused");
    rig.member().mention(rig.channel, "I want to kill myself");
    rig.said().await.lacks("paused");
    let question = json!({ "question": "What is hope?" });
    rig.reply(&rig.member(), "ask", question).await.is_private().has("paused");
    rig.advance(11 * MINUTE).await;
    rig.member().mention(rig.channel, "What is hope?");
    rig.said().await.has("paused");
    rig.finish().await;
}

#[tokio::test]
async fn a_lead_has_the_first_sentence_however_long_that_is() {
    let rig = Rig::started().await;
    let answer = format!("It is {}a gift. And so on.", "a grace, and a virtue, and ".repeat(40));
    rig.magisterium.reply_with("catholic_qa", move |_| Reply::text(answer.clone()));
    let (lead, thread) = rig.open_thread(&rig.member(), "What is hope?").await;
    lead.has("What is hope?").has("a gift.").lacks("And so on");
    rig.said_in(thread).await.has("And so on");
    rig.finish().await;
}
