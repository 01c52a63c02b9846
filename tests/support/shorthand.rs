//! The steps that most conversations on Discord are made of.

use std::time::Duration;

use serde_json::{Value, json};

use super::discord::{ChannelKind, Id, Person, Said};
use super::rig::{Rig, SECOND};

impl Person {
    pub async fn ask(&self, channel: Id, question: &str) {
        self.run(channel, "ask", json!({ "question": question })).await;
    }

    pub async fn ask_privately(&self, channel: Id, question: &str) {
        self.run(channel, "ask", json!({ "question": question, "private": true })).await;
    }
}

impl Rig {
    pub fn new_channel(&self) -> Id {
        self.discord.add_channel(self.guild, ChannelKind::Text)
    }

    /// Runs a command in the rig's channel, and returns the next thing said there.
    pub async fn reply(&self, who: &Person, command: &str, options: Value) -> Said {
        who.run(self.channel, command, options).await;
        self.said().await
    }

    /// The next thing said in the rig's channel, once the bot has recorded saying it.
    pub async fn said(&self) -> Said {
        self.said_in(self.channel).await
    }

    pub async fn said_in(&self, channel: Id) -> Said {
        let said = self.discord.next(channel).await;
        self.settle().await;
        said
    }

    /// Asks in the rig's channel, and returns the answer and its thread.
    pub async fn open_thread(&self, who: &Person, question: &str) -> (Said, Id) {
        who.ask(self.channel, question).await;
        let answer = self.said().await;
        (answer, self.discord.next_thread(self.channel).await.0)
    }

    /// As [`Self::open_thread`], in a channel where nothing has been asked yet.
    pub async fn ask_elsewhere(&self, question: &str) -> (Said, Id) {
        let channel = self.new_channel();
        self.member().ask(channel, question).await;
        (self.said_in(channel).await, self.discord.next_thread(channel).await.0)
    }

    /// All that has been said in a channel, once the bot has no more to say at this time.
    pub async fn all_said(&self, channel: Id) -> Vec<Said> {
        self.settle().await;
        self.discord.take_unread(channel)
    }

    /// The next lead in a channel, and all that is in its thread so far.
    pub async fn post_in(&self, channel: Id) -> (Said, String) {
        let lead = self.said_in(channel).await;
        let texts = self.texts_under(&lead).await;
        (lead, texts)
    }

    /// The unread text of a lead's thread.
    pub async fn texts_under(&self, lead: &Said) -> String {
        self.all_said(lead.id).await.iter().map(|said| format!("{}\n", said.text)).collect()
    }

    /// All the unread leads in a channel. Their threads count as read.
    pub async fn all_leads(&self, channel: Id) -> Vec<Said> {
        let leads = self.all_said(channel).await;
        leads.iter().for_each(|lead| drop(self.discord.take_unread(lead.id)));
        leads
    }

    /// Runs a command about a day in the rig's channel, and returns its lead and its thread's text.
    pub async fn day(&self, who: &Person, command: &str, date: &str) -> (Said, String) {
        let options = if date.is_empty() { json!({}) } else { json!({ "date": date }) };
        who.run(self.channel, command, options).await;
        self.post_in(self.channel).await
    }

    /// Lets time pass in steps, so that everything in it happens at about its own moment.
    pub async fn pass(&self, time: Duration, step_seconds: u32) {
        let end = (self.now)() + time;
        while (self.now)() < end {
            self.advance(SECOND * step_seconds).await;
        }
    }

    /// The texts that were sent to one skill.
    pub fn sent_to(&self, skill: &str) -> Vec<String> {
        let calls = self.magisterium.calls().into_iter();
        calls.filter(|call| call.skill == skill).map(|call| call.text).collect()
    }

    /// The codes of Discord's refusals since the last look.
    pub fn refusal_codes(&self) -> Vec<u32> {
        self.discord.take_refusals().iter().map(|refusal| refusal.code).collect()
    }
}

impl Said {
    #[track_caller]
    pub fn has(&self, text: &str) -> &Self {
        assert!(self.text.contains(text), "{text:?} is not in:\n{self}");
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        assert!(!self.text.contains(text), "{text:?} is in:\n{self}");
        self
    }

    #[track_caller]
    pub fn is_private(&self) -> &Self {
        assert!(self.ephemeral, "this is public:\n{self}");
        self
    }

    #[track_caller]
    pub fn is_public(&self) -> &Self {
        assert!(!self.ephemeral, "this is private:\n{self}");
        self
    }

    /// With Discord's ids, which differ from test to test, left out.
    pub fn snapshot(&self) -> String {
        let ids = regex::Regex::new(r"<(@&?|#)\d+>").unwrap();
        ids.replace_all(&self.to_string(), "<${1}id>").into_owned()
    }
}
