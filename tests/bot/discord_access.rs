//! Who counts as what on Discord: servers, their moderators, and people who write directly.

use ambo::clock::MINUTE;
use serde_json::json;

use crate::support::discord::{ChannelKind, Fault, Id, OPERATOR, Person, permission};
use crate::support::rig::Rig;
use crate::support::time::eventually;

const NOT_ADMITTED: &str = "linked its own Magisterium account";

pub struct Server {
    pub id: Id,
    pub channel: Id,
    owner: Person,
}

/// A server that one of its members owns, and that the bot is not in yet.
pub fn strangers_server(rig: &Rig) -> Server {
    let id = rig.discord.add_guild();
    let owner = rig.discord.member(id);
    rig.discord.remove_bot(id);
    rig.discord.set_owner(id, owner.id);
    Server { id, channel: rig.discord.add_channel(id, ChannelKind::Text), owner }
}

pub async fn public_rig() -> Rig {
    let rig = Rig::new().await;
    rig.discord.configure(|settings| settings.bot_public = true);
    rig
}

async fn look_up(rig: &Rig, server: &Server) -> String {
    server.owner.mention(server.channel, "!saint Monica");
    rig.said_in(server.channel).await.text
}

#[tokio::test]
async fn a_public_bot_admits_its_first_servers_and_its_teams_but_no_strangers() {
    let mut rig = public_rig().await;
    let notices = rig.notices();
    let [first, teams, invitees, strangers] = [(); 4].map(|()| strangers_server(&rig));
    let team = vec![(teams.owner.id, true), (invitees.owner.id, false)];
    rig.discord.configure(|settings| settings.team = team);
    rig.discord.add_bot(first.id);
    rig.start().await;
    rig.discord.add_bot(teams.id);
    rig.discord.add_bot(invitees.id);
    assert!(look_up(&rig, &teams).await.contains("Monica"));
    assert!(look_up(&rig, &invitees).await.contains(NOT_ADMITTED));
    rig.said_in(notices).await.has(&invitees.id.to_string());

    rig.stop().await;
    rig.discord.add_bot(strangers.id);
    rig.start().await;
    rig.said_in(notices).await.has(&strangers.id.to_string());
    assert!(look_up(&rig, &strangers).await.contains(NOT_ADMITTED));
    assert!(look_up(&rig, &first).await.contains("Monica"));

    rig.discord.set_owner(strangers.id, OPERATOR);
    let is_admitted = async || {
        let said = look_up(&rig, &strangers).await;
        if said.contains(NOT_ADMITTED) { Err(said) } else { Ok(said) }
    };
    assert!(eventually("the new verdict", is_admitted).await.contains("Monica"));
    rig.finish().await;
}

#[tokio::test]
async fn a_known_guest_does_not_wait_while_the_application_cannot_be_read() {
    let mut rig = public_rig().await;
    let server = strangers_server(&rig);
    rig.start().await;
    rig.discord.add_bot(server.id);
    assert!(look_up(&rig, &server).await.contains(NOT_ADMITTED));
    rig.discord.fail_reads("/applications/@me", Fault::BadGateway, 1000);
    rig.restart().await;
    // If each waited for a verdict, they would outlast the patience of `eventually`.
    let before = rig.discord.public_messages(server.channel);
    for _ in 0..5 {
        server.owner.mention(server.channel, "!help");
    }
    let are_answered = async || {
        let new = rig.discord.public_messages(server.channel) - before;
        (new == 10).then_some(()).ok_or(format!("{new} messages"))
    };
    eventually("five replies", are_answered).await;
}

#[tokio::test]
async fn a_new_server_waits_for_its_verdict_while_the_application_cannot_be_read() {
    let mut rig = public_rig().await;
    let notices = rig.notices();
    let server = strangers_server(&rig);
    rig.start().await;
    // The operator turns Public Bot off while the bot runs, and then adds it.
    rig.discord.configure(|settings| settings.bot_public = false);
    rig.discord.fail_reads("/applications/@me", Fault::BadGateway, 2);
    rig.discord.add_bot(server.id);
    server.owner.ask(server.channel, "What is grace?").await;
    rig.said_in(server.channel).await.has("You asked: What is grace?");
    assert_eq!(rig.discord.reads("/applications/@me"), 3);
    assert!(rig.all_said(notices).await.is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_star_admits_every_server_and_a_list_stops_the_posts_of_the_rest() {
    let mut rig = public_rig().await;
    rig.set("discord.servers", json!(["*"]));
    let server = strangers_server(&rig);
    rig.start().await;
    rig.discord.add_bot(server.id);
    assert!(look_up(&rig, &server).await.contains("Monica"));
    for (guild, channel) in [(rig.guild, rig.channel), (server.id, server.channel)] {
        rig.discord.moderator(guild).run(channel, "daily add", json!({ "when": "12:01" })).await;
        rig.said_in(channel).await;
    }

    rig.set("discord.servers", json!([rig.guild]));
    rig.restart().await;
    rig.advance(MINUTE).await;
    rig.post_in(rig.channel).await.0.has("15 March");
    assert!(rig.all_said(server.channel).await.is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_moderator_is_one_by_mention_and_that_needs_no_look_up() {
    let rig = Rig::started().await;
    let is_moderator = async |person: &Person| {
        person.mention(rig.channel, "!daily list");
        !rig.said().await.text.contains("Only moderators")
    };
    let role = rig.discord.add_role(rig.guild);
    let member = rig.member().with_role(role);
    assert!(is_moderator(&rig.moderator()).await);
    assert!(!is_moderator(&member).await);
    rig.discord.set_role_permissions(rig.guild, role, permission::ADMINISTRATOR);
    assert!(is_moderator(&member).await);
    rig.discord.set_role_permissions(rig.guild, role, 0);
    assert!(!is_moderator(&member).await);
    rig.discord.set_owner(rig.guild, member.id);
    assert!(is_moderator(&member).await);

    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    member.mention(thread, "Can it be lost?");
    rig.said_in(thread).await.has("You asked");
    assert_eq!(rig.discord.reads("/channels/") + rig.discord.reads("/guilds/"), 0);
    rig.finish().await;
}

#[tokio::test]
async fn a_direct_message_waits_for_the_shard_that_has_its_writers_server() {
    let mut rig = Rig::new().await;
    rig.discord.configure(|settings| settings.shards = 2);
    let on_second_shard = |guild: &Id| (guild >> 22) % 2 == 1;
    let guild = std::iter::repeat_with(|| rig.discord.add_guild()).find(on_second_shard).unwrap();
    rig.set("discord.servers", json!([guild]));
    rig.launch().await;
    rig.discord.commands().await;
    let member = rig.discord.member(guild);
    member.say(member.dm, "Am I too early?");
    rig.said_in(member.dm).await.has("You asked: Am I too early?");
    rig.finish().await;
}

#[tokio::test]
async fn a_blocked_person_cannot_write_directly_and_a_failed_check_is_not_a_no() {
    let rig = Rig::started().await;
    let blocked = rig.member();
    rig.reply(&rig.moderator(), "settings block", json!({ "person": blocked.id })).await;
    blocked.ask(blocked.dm, "And here?").await;
    rig.said_in(blocked.dm).await.has("not open to you");
    rig.reply(&rig.moderator(), "settings unblock", json!({ "person": blocked.id })).await;

    rig.discord.fail_reads("/members/", Fault::Blocked, 1);
    blocked.say(blocked.dm, "And now?");
    rig.said_in(blocked.dm).await.has("could not check");
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_look_up_that_hangs_keeps_no_other_writer_waiting() {
    let rig = Rig::started().await;
    let [unlucky, other] = [rig.member(), rig.member()];
    let path = format!("/members/{}", unlucky.id);
    rig.discord.fail_reads(&path, Fault::AcceptThenHang, 1);
    unlucky.say(unlucky.dm, "Is anyone there?");
    let is_hanging =
        async || (rig.discord.reads(&path) > 0).then_some(()).ok_or("it is not".into());
    eventually("the look-up to hang", is_hanging).await;
    other.say(other.dm, "What is grace?");
    rig.said_in(other.dm).await.has("You asked");
    assert_eq!(rig.discord.reads(&path), 1, "the other writer waited for a second try");
}
