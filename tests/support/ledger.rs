//! What the bot owes and what it has shown, for tests with too much traffic to read one by one.
//!
//! Each request holds a mark of its own, which the Magisterium stand-in repeats in its reply.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::discord::{Id, Said};

static MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new("mark[0-9]+x").unwrap());
static SAINTS_OF: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("remembered on ([0-9-]{10})").unwrap());
static LEAD_OF: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^## \w+, (.+)").unwrap());

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Everyone,
    /// Only the person with this id, in a response that nobody else can see.
    Asker(Id),
    /// Only this direct channel.
    Direct(Id),
}

#[derive(Default)]
pub struct Ledger {
    entries: BTreeMap<String, Entry>,
    post_channels: BTreeSet<Id>,
    /// The channel of each lead, whose id is also its thread's.
    leads: BTreeMap<Id, Id>,
}

struct Entry {
    audience: Audience,
    accepted: bool,
    messages: BTreeSet<Id>,
}

impl Ledger {
    /// Returns the mark for a new request.
    pub fn open(&mut self, audience: Audience) -> String {
        let mark = format!("mark{}x", self.entries.len());
        self.add(mark.clone(), audience, false);
        mark
    }

    /// From now on, every request whose mark is in this text must be answered.
    pub fn accept(&mut self, text: &str) {
        for mark in MARK.find_iter(text) {
            self.entries.get_mut(mark.as_str()).expect("nobody asked that").accepted = true;
        }
    }

    /// A private answer whose command was never acknowledged can only be kept for its asker.
    pub fn accept_unless_ephemeral(&mut self, text: &str) {
        for mark in MARK.find_iter(text) {
            let entry = self.entries.get_mut(mark.as_str()).expect("nobody asked that");
            entry.accepted |= !matches!(entry.audience, Audience::Asker(_));
        }
    }

    pub fn expect_post(&mut self, channel: Id, date: Date) {
        self.post_channels.insert(channel);
        for part in ["lead", "saints"] {
            self.add(post_name(part, channel, &date.to_string()), Audience::Everyone, true);
        }
    }

    /// Fails on a second copy, and on anything private in the wrong place.
    pub fn read(&mut self, said: &Said) {
        let marks = MARK.find_iter(&said.text).map(|mark| mark.as_str().to_owned());
        for name in marks.chain(self.part_of_post(said)) {
            let entry = self.entries.get_mut(&name);
            let entry = entry.unwrap_or_else(|| panic!("{name} was not expected:\n{said}"));
            entry.messages.insert(said.id);
            let (may_see, may_repeat) = match entry.audience {
                Audience::Everyone => (true, false),
                // If the bot cannot know that it was seen, it is kept for its asker to collect.
                Audience::Asker(_) => (said.ephemeral, true),
                Audience::Direct(channel) => (said.channel == channel, false),
            };
            assert!(may_see, "{name} was private, and is shown in {}:\n{said}", said.channel);
            assert!(may_repeat || entry.messages.len() == 1, "{name} is doubled:\n{said}");
        }
    }

    /// What was accepted and has not been shown.
    pub fn owed(&self) -> Vec<(String, Audience)> {
        let owed = self.entries.iter().filter(|(_, it)| it.accepted && it.messages.is_empty());
        owed.map(|(name, entry)| (name.clone(), entry.audience)).collect()
    }

    /// How many requests and posts have been shown.
    pub fn shown(&self) -> usize {
        self.entries.values().filter(|entry| !entry.messages.is_empty()).count()
    }

    /// A lead must be read before its thread.
    fn part_of_post(&mut self, said: &Said) -> Option<String> {
        if self.post_channels.contains(&said.channel) {
            let date = Date::strptime("%d %B %Y", &LEAD_OF.captures(&said.text)?[1]).unwrap();
            self.leads.insert(said.id, said.channel);
            return Some(post_name("lead", said.channel, &date.to_string()));
        }
        let date = SAINTS_OF.captures(&said.text)?;
        Some(post_name("saints", self.leads[&said.channel], &date[1]))
    }

    fn add(&mut self, name: String, audience: Audience, accepted: bool) {
        self.entries.insert(name, Entry { audience, accepted, messages: BTreeSet::new() });
    }
}

fn post_name(part: &str, channel: Id, date: &str) -> String {
    format!("the {part} of {date} in {channel}")
}
