//! A crowd on Discord, whose requests are checked against a [`Ledger`].

use std::cell::{Cell, RefCell, RefMut};
use std::time::Duration;

use serde_json::json;
use tokio::time::timeout;

use super::discord::{ChannelKind, Discord, Id, Person, Said};
use super::ledger::{Audience, Ledger};
use super::magisterium::Magisterium;
use super::rig::Rig;
use super::time::eventually;

const SERVERS: usize = 10;
const PEOPLE_EACH: usize = 5;
/// Discord tells the person that the command failed after this long.
const DEADLINE: Duration = Duration::from_secs(3);
/// A later deferral says only that the bot is busy: the request may not be stored yet.
const THINKING_TIME: Duration = Duration::from_millis(1500);
const RETRY: &str = "Try again";

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Question,
    PrivateQuestion,
    Mention,
    DirectMessage,
    /// A command and its option.
    Lookup(&'static str, &'static str),
    /// A command whose reply has no mark to follow.
    Other(&'static str),
}

pub struct Traffic {
    discord: Discord,
    magisterium: Magisterium,
    /// Each has a channel to themselves, which tells whose a failure is.
    people: Vec<(Person, Id)>,
    ledger: RefCell<Ledger>,
    failures: RefCell<Vec<Said>>,
    sent: Cell<usize>,
    calls_read: Cell<usize>,
}

impl Traffic {
    /// Also lifts the caps on each person.
    pub fn new(rig: &mut Rig) -> Self {
        rig.set("limits.waiting_per_person", 100_000);
        rig.set("limits.hourly_per_person", 100_000);
        let discord = rig.discord.clone();
        let guilds = (0..SERVERS).flat_map(|_| [discord.add_guild(); PEOPLE_EACH]);
        let seat =
            |guild| (discord.moderator(guild), discord.add_channel(guild, ChannelKind::Text));
        Self {
            people: guilds.map(seat).collect(),
            magisterium: rig.magisterium.clone(),
            ledger: RefCell::default(),
            failures: RefCell::default(),
            sent: Cell::new(0),
            calls_read: Cell::new(0),
            discord,
        }
    }

    pub fn ledger(&self) -> RefMut<'_, Ledger> {
        self.ledger.borrow_mut()
    }

    pub fn channels(&self) -> impl Iterator<Item = Id> {
        self.people.iter().flat_map(|(person, channel)| [*channel, person.dm])
    }

    /// The next person makes a request. It goes unheard if the bot is away.
    pub async fn send(&self, request: Request) {
        let turn = self.sent.replace(self.sent.get() + 1);
        let (person, channel) = &self.people[turn % self.people.len()];
        let mark = self.ledger().open(match request {
            Request::PrivateQuestion => Audience::Asker(person.id),
            Request::DirectMessage => Audience::Direct(person.dm),
            _ => Audience::Everyone,
        });
        let question = format!("What is {mark}?");
        let (command, options) = match request {
            Request::Question => ("ask", json!({ "question": question })),
            Request::PrivateQuestion => ("ask", json!({ "question": question, "private": true })),
            Request::Lookup(command, option) => (command, json!({ option: mark })),
            Request::Other(command) => (command, json!({})),
            Request::Mention => {
                person.mention(*channel, &question);
                return;
            }
            Request::DirectMessage => {
                person.say(person.dm, &question);
                return;
            }
        };
        let response = timeout(DEADLINE, person.run(*channel, command, options)).await;
        let promised = response.is_ok_and(|it| it.promises_more() && it.delay < THINKING_TIME);
        if promised && !matches!(request, Request::Other(_)) {
            self.ledger().accept(&mark);
        }
    }

    /// Waits until the bot responds to a command.
    pub async fn reach_bot(&self) {
        let (person, channel) = &self.people[0];
        eventually("the bot to respond", async || {
            if self.discord.connections() == 0 {
                return Err("it has no gateway connection".into());
            }
            let response = timeout(DEADLINE, person.run(*channel, "help", json!({}))).await;
            response.map(drop).map_err(|_| "it ignores /help".into())
        })
        .await;
    }

    /// Enters what has been said since, and returns how many requests and posts have been shown.
    pub fn read(&self) -> usize {
        // A plain message gets no receipt, but one that went upstream was certainly taken.
        let calls = self.magisterium.calls();
        for call in &calls[self.calls_read.replace(calls.len())..] {
            self.ledger().accept_unless_ephemeral(&call.text);
        }
        for said in self.discord.take_all_unread() {
            self.ledger().read(&said);
            if said.buttons.iter().any(|label| label == RETRY) {
                self.failures.borrow_mut().push(said);
            }
        }
        self.ledger().shown()
    }

    /// Does what a person who still wants their answer would: tries again after a failure, and
    /// collects what is held for them.
    pub async fn chase(&self) {
        let owed = self.ledger().owed();
        let failures = self.failures.take();
        for (person, channel) in &self.people {
            for failure in failures.iter().filter(|it| [*channel, person.dm].contains(&it.channel))
            {
                person.press(failure, RETRY).await;
            }
            if owed.iter().any(|(_, audience)| *audience == Audience::Asker(person.id)) {
                person.run(*channel, "status", json!({})).await;
            }
        }
    }

    /// An error names what is still owed.
    pub fn settled(&self) -> Result<(), String> {
        self.read();
        let owed = self.ledger().owed();
        if owed.is_empty() { Ok(()) } else { Err(format!("still owed: {owed:?}")) }
    }
}
