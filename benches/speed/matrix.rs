//! Encrypted Matrix, beside the least that a bot on the same SDK can do.

use std::time::Duration;

use ambo::chat::{Community, Platform};
use ambo::clock::between;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::events::room::message::{
    OriginalSyncRoomMessageEvent, RoomMessageEventContent,
};
use matrix_sdk::{Client, Room};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::sleep;

use crate::bot::{Bot, open_rig};
use crate::report::{SKIPPED, Samples, Table, mib};
use crate::support::matrix::{Draft, Matrix, NewRoom, PASSWORD, Person, Said};
use crate::support::rig::Rig;
use crate::support::time::PATIENCE;

const ROUNDS: usize = 60;
/// Looking for the reply any sooner would compete with it for the homeserver.
const UNDISTURBED: Duration = Duration::from_millis(120);

/// An encrypted room with a bot and its moderator in it.
pub struct Chat {
    matrix: Matrix,
    person: Person,
    room: OwnedRoomId,
}

/// An account that the rig's bot will sign in to, or `None` if there is no homeserver.
pub async fn add_account(rig: &mut Rig) -> Option<Matrix> {
    std::env::var_os("AMBO_TEST_SYNAPSE")?;
    let matrix = Matrix::start().await;
    let account = json!({
        "homeserver": matrix.url, "user": matrix.bot, "password": PASSWORD,
        "allow": ["@*:localhost"],
    });
    rig.set("matrix", account);
    Some(matrix)
}

impl Chat {
    pub async fn with(bot: &Bot<'_>, matrix: Matrix) -> Self {
        bot.process.line_with("Matrix is ready").await;
        let chat = Self::open(matrix).await;
        chat.command(bot, "!status").await;
        chat
    }

    /// The first reply, and the time from the command to it by the homeserver's stamps.
    pub async fn command(&self, bot: &Bot<'_>, text: &str) -> (Duration, Said) {
        let reply = self.exchange(Draft::text(text)).await;
        bot.idle(Platform::Matrix).await;
        reply
    }

    pub async fn reply(&self, bot: &Bot<'_>, to: &Said, text: &str) -> Duration {
        let (took, _) =
            self.exchange(Draft::text(text).replying_to(&to.id, &self.matrix.bot)).await;
        bot.idle(Platform::Matrix).await;
        took
    }

    pub fn community(&self) -> Community {
        Community::new(Platform::Matrix, &self.room)
    }

    async fn open(matrix: Matrix) -> Self {
        let person = matrix.person("ann").await;
        let room = person.create_room(NewRoom { encrypted: true, ..NewRoom::default() }).await;
        person.add_bot(&room).await;
        Self { matrix, person, room }
    }

    async fn exchange(&self, draft: Draft) -> (Duration, Said) {
        let event = self.person.send(&self.room, draft).await;
        sleep(UNDISTURBED).await;
        let sent = self.person.time_of(&self.room, &event).await;
        loop {
            // Anything earlier is the rest of the last reply.
            let said = self.matrix.next(&self.room).await;
            if said.at > sent {
                return (between(sent, said.at), said);
            }
        }
    }
}

pub async fn beside_an_echo_bot() -> Table {
    let note = "One encrypted room each, taking turns, timed between the homeserver's stamps on \
                `!status` and on its reply. The echo bot is built as this benchmark is.";
    let mut table = Table::new("Matrix", note, &["", "Ambo", "Bare matrix-sdk echo bot"]);
    let mut rig = open_rig().await;
    let Some(matrix) = add_account(&mut rig).await else {
        table.row("No homeserver", [SKIPPED.into(), SKIPPED.into()]);
        return table;
    };
    let bot = Bot::start(&rig).await;
    let chat = Chat::with(&bot, matrix).await;
    table.row("Idle memory, with Discord", [mib(bot.idle_memory().await), String::new()]);

    let (account, (_running, stopped)) = (Matrix::start().await, oneshot::channel::<()>());
    let for_the_bot = account.clone();
    std::thread::spawn(move || {
        crate::run(async {
            tokio::select! {
                never = echo(&for_the_bot) => never,
                _ = stopped => {}
            }
        })
    });
    let echo_chat = Chat::open(account).await;
    echo_chat.exchange(Draft::text("!status")).await;

    let (mut ours, mut bare) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        ours.push(chat.command(&bot, "!status").await.0);
        bare.push(echo_chat.exchange(Draft::text("!status")).await.0);
    }
    table.row("Command to reply, p50", [ours.p50(), bare.p50()]);
    let ratio = ours.percentile(50).div_duration_f64(bare.percentile(50));
    table.row("Against the echo bot", [format!("{:+.0}%", 100.0 * (ratio - 1.0)), String::new()]);
    table
}

/// Its keys are on disk, as any real bot's are.
async fn echo(account: &Matrix) -> ! {
    let folder = tempfile::tempdir().unwrap();
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let builder = Client::builder().homeserver_url(&account.url).http_client(http);
    let client = builder.sqlite_store(folder.path(), None).build().await.unwrap();
    client.matrix_auth().login_username(&account.bot, PASSWORD).await.unwrap();
    client.add_event_handler(|event: OriginalSyncRoomMessageEvent, room: Room| async move {
        if event.sender != room.own_user_id() {
            room.send(RoomMessageEventContent::notice_plain(event.content.body())).await.unwrap();
        }
    });
    loop {
        client.sync_once(SyncSettings::new().timeout(PATIENCE)).await.unwrap();
        for room in client.invited_rooms() {
            room.join().await.unwrap();
        }
    }
}
