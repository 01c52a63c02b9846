//! Discord's gateway in trouble, and what the bot reads back afterwards.

use ambo::clock::{DAY, HOUR, MINUTE};
use serde_json::json;

use crate::support::discord::{ChannelKind, Fault, Resumes, permission};
use crate::support::process::{Process, command};
use crate::support::rig::Rig;
use crate::support::time::eventually;

async fn readiness_becomes(rig: &Rig, wanted: bool) {
    let probe = async || (rig.service().is_ready() == wanted).then_some(()).ok_or(String::new());
    eventually(&format!("readiness to be {wanted}"), probe).await;
}

async fn comes_back_after(code: u16, shards: u64) {
    let rig = Rig::started().await;
    rig.reply(&rig.moderator(), "daily add", json!({ "when": "12:01" })).await;
    rig.discord.configure(|settings| {
        settings.gateway_open = false;
        settings.shards = shards;
    });
    rig.discord.close_connections(code);
    rig.advance(MINUTE).await;
    rig.post_in(rig.channel).await.0.has("15 March");
    readiness_becomes(&rig, false).await;

    rig.member().mention(rig.channel, "Said in the gap");
    rig.discord.configure(|settings| settings.gateway_open = true);
    rig.said().await.has("You asked: Said in the gap");
    readiness_becomes(&rig, true).await;
    assert_eq!(rig.discord.connections() as u64, shards);
    rig.finish().await;
}

#[tokio::test]
async fn a_shard_that_spins_starves_no_post_and_is_replaced() {
    comes_back_after(4003, 1).await;
}

#[tokio::test]
async fn it_starts_more_shards_when_discord_needs_them() {
    comes_back_after(4011, 2).await;
}

#[tokio::test]
async fn no_new_session_is_started_once_identifies_run_low() {
    let rig = Rig::started().await;
    rig.discord.configure(|settings| {
        settings.identifies_remaining = 5;
        settings.identifies_reset_after = std::time::Duration::ZERO;
    });
    rig.discord.drop_connections(false);
    let has_asked_twice =
        async || (rig.discord.reads("/gateway/bot") > 2).then_some(()).ok_or(String::new());
    eventually("the bot to ask again", has_asked_twice).await;
    assert!(rig.discord.identifies().len() == 1 && !rig.service().is_ready());
    rig.finish().await;
}

#[tokio::test]
async fn a_gateway_that_does_not_open_is_in_the_log_and_fails_the_doctor() {
    let rig = Rig::on_real_time().await;
    rig.discord.configure(|settings| settings.gateway_open = false);
    rig.ambo(&["doctor"]).await.assert(1, &["FAIL  Discord: the gateway does not open"]);
    let bot = Process::spawn(&mut command(rig.folder.path(), &["run"]));
    let warning = bot.line_with("gateway is down").await;
    assert!(warning.contains("WARN") && warning.contains("503"), "{warning}");
    bot.end_with("TERM").await.assert(0, &[]);
}

#[tokio::test]
async fn what_was_missed_is_answered_once_and_in_order_and_idle_channels_cost_nothing() {
    let mut rig = Rig::started().await;
    let [idle, hidden] = [rig.new_channel(), rig.new_channel()];
    rig.discord.deny(hidden, permission::VIEW);
    let role = rig.discord.add_role(rig.guild);
    rig.reply(&rig.moderator(), "settings allow", json!({ "role": role })).await;
    let member = rig.member().with_role(role);
    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    for channel in [member.dm, thread] {
        member.mention(channel, "Heard at once");
        rig.said_in(channel).await;
    }
    rig.stop().await;

    rig.advance(HOUR).await;
    for channel in [member.dm, thread, hidden] {
        member.mention(channel, "!help");
        for _ in 0..120 {
            member.say(channel, "Amen");
        }
        member.mention(channel, "!status");
    }
    member.delete(member.mention(thread, "Taken back"));
    rig.start().await;
    for channel in [member.dm, thread] {
        rig.said_in(channel).await.has("/ask");
        rig.said_in(channel).await.has("Questions waiting");
    }

    rig.kill().await;
    member.mention(thread, "Missed last");
    rig.start().await;
    rig.said_in(thread).await.has("Missed last");
    let reads = [idle, hidden].map(|channel| rig.discord.reads(&format!("/channels/{channel}")));
    assert_eq!((reads, rig.magisterium.calls().len()), ([0, 0], 4));
    rig.finish().await;
}

#[tokio::test]
async fn nothing_is_read_back_from_before_the_first_start_the_invitation_or_six_hours() {
    let mut rig = Rig::new().await;
    let member = rig.member();
    let later_guild = rig.discord.add_guild_without_bot();
    let later = rig.discord.add_channel(later_guild, ChannelKind::Text);
    let newcomer = rig.discord.member(later_guild);
    member.mention(rig.channel, "Before the first start");
    rig.advance(MINUTE / 6).await;
    rig.start().await;
    rig.stop().await;

    member.mention(rig.channel, "After the first start");
    newcomer.mention(later, "Before the invitation");
    rig.advance(MINUTE).await;
    let lobby = rig.discord.add_channel(later_guild, ChannelKind::Text);
    rig.discord.invite_bot(later_guild, Some(lobby));
    newcomer.mention(later, "After the invitation");
    rig.start().await;
    rig.said().await.has("After the first start");
    rig.said_in(later).await.has("After the invitation");
    rig.said_in(lobby).await.has("/setup");
    rig.stop().await;

    member.mention(rig.channel, "Seven hours ago");
    rig.advance(2 * HOUR).await;
    member.mention(rig.channel, "Five hours ago");
    rig.advance(5 * HOUR).await;
    rig.start().await;
    rig.said().await.has("Five hours ago");
    assert_eq!(rig.magisterium.calls().len(), 3);
    rig.finish().await;
}

#[tokio::test]
async fn forgetting_a_person_forgets_their_direct_chat() {
    let rig = Rig::started().await;
    let member = rig.member();
    let remembered = "records WHERE name LIKE 'discord-direct-chat %'";
    member.say(member.dm, "!help");
    rig.said_in(member.dm).await;
    assert_eq!(rig.count_rows(remembered).await, 1);
    member.say(member.dm, "!forget");
    rig.said_in(member.dm).await.has("I have deleted");
    assert_eq!(rig.count_rows(remembered).await, 0);
    rig.finish().await;
}

#[tokio::test]
async fn a_resume_that_is_not_confirmed_makes_the_bot_unready() {
    let rig = Rig::started().await;
    rig.discord.configure(|settings| settings.resumes = Resumes::Unanswered);
    rig.discord.drop_connections(true);
    readiness_becomes(&rig, false).await;
    assert_eq!(rig.discord.identifies().len(), 1);
}

#[tokio::test]
async fn resumes_that_keep_failing_give_way_to_a_new_session() {
    let rig = Rig::started().await;
    rig.discord.configure(|settings| settings.resumes = Resumes::RateLimited);
    rig.discord.drop_connections(true);
    rig.member().mention(rig.channel, "Said in the gap");
    rig.said().await.has("You asked: Said in the gap");
    assert_eq!(rig.discord.identifies().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn a_channel_is_read_again_after_a_passing_fault_and_holds_up_no_other() {
    let mut rig = Rig::started().await;
    let [hanging, failing] = [rig.new_channel(), rig.new_channel()];
    let member = rig.member();
    rig.stop().await;
    member.mention(hanging, "Behind a hang");
    member.mention(failing, "Behind faults");
    let path = format!("/channels/{hanging}/messages");
    rig.discord.fail_reads(&path, Fault::AcceptThenHang, 1);
    rig.discord.fail_reads(&format!("/channels/{failing}/messages"), Fault::BadGateway, 1);
    let limited = Fault::RateLimited { seconds: 0.1 };
    rig.discord.fail_reads(&format!("/members/{}", member.id), limited, 1);
    rig.advance(HOUR).await;
    rig.start().await;
    rig.said_in(failing).await.has("Behind faults");
    assert_eq!(rig.discord.reads(&path), 1, "the other channel waited for a second try");

    rig.advance(HOUR).await;
    rig.restart().await;
    rig.said_in(hanging).await.has("Behind a hang");
    rig.finish().await;
}

#[tokio::test]
async fn what_was_heard_and_ignored_is_not_read_back_but_a_missed_edit_is() {
    let mut rig = Rig::started().await;
    let [blocked, other] = [rig.member(), rig.member()];
    let person = json!({ "person": blocked.id });
    rig.reply(&rig.moderator(), "settings block", person.clone()).await;
    blocked.mention(rig.channel, "Said while blocked");
    other.edit_to_mention(other.say(rig.channel, "Edited"), "Edited");
    other.mention(rig.channel, "!help");
    rig.said().await.has("/ask");
    rig.reply(&rig.moderator(), "settings unblock", person).await;
    rig.stop().await;

    other.edit_to_mention(other.mention(rig.channel, "What is grcae?"), "What is grace?");
    rig.start().await;
    rig.said().await.has("You asked: What is grace?");
    assert_eq!(rig.magisterium.calls().len(), 1);
    rig.finish().await;
}

#[tokio::test]
async fn a_clock_that_was_ahead_hides_no_later_gap() {
    let mut rig = Rig::new().await;
    let now = (rig.now)();
    rig.set_clock(now + DAY);
    rig.start().await;
    rig.stop().await;
    rig.set_clock(now);
    rig.start().await;
    rig.stop().await;
    rig.advance(MINUTE).await;
    rig.member().mention(rig.channel, "Said in the gap");
    rig.start().await;
    rig.said().await.has("You asked: Said in the gap");
    rig.finish().await;
}
