//! Taking the ids of people, channels and servers out of a text that leaves the chat.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::language::Language;

/// Every platform's forms are known everywhere, since people paste links from one into another.
static IDS: LazyLock<Regex> = LazyLock::new(|| {
    let server = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?";
    let rest_of_link = r"[!-'*-;=?-~]*[a-z0-9_=/&-]";
    let room_link =
        r"(?:https?://matrix\.to/\#/|matrix:(?:r|roomid)/|https?://[a-z0-9./-]+/\#/room/)";
    let person_link =
        r"(?:https?://matrix\.to/\#/(?:@|%40)|matrix:u/|https?://[a-z0-9./-]+/\#/user/)";
    let discord = r"https?://(?:[a-z]+\.)?discord(?:app)?\.(?:com|net)";
    let label = r"\[(?u:[^\]\n]){0,100}\]";
    // Folding ASCII alone keeps the Unicode tables, and their memory, out of it.
    let pattern = format!(
        r"(?xi-u)
          (?<person> <@!?[0-9]+> | {label}\({person_link}{rest_of_link}\)
            | {person_link}{rest_of_link} | {discord}/users/[0-9]+ | @[a-z0-9._=/+'-]+:{server})
        | (?<role> <@&[0-9]+>)
        | (?<channel> <\#[0-9]+> | {label}\({room_link}{rest_of_link}\) | {room_link}{rest_of_link}
            | {discord}/(?:channels|events|guilds)/(?:[0-9]+|@me)(?:/[0-9]+)* | \B![a-z0-9_-]{{43}}
            | \B[\#!](?u-i:[^\ \t\n:])+:(?:localhost|[a-z0-9-]+\.[a-z]|(?:[0-9]+\.){{3}})
              [a-z0-9.:-]*\b)
        | (?<file> {discord}/[a-z-]+/[0-9]+/{rest_of_link})
        | <a?(?<emoji> :[a-z0-9_]+:)[0-9]+>
        | <(?<command> /[a-z0-9_\ -]+):[0-9]+>"
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

/// The text with a neutral word, such as "someone", in place of each mention and chat link.
pub fn without_ids(text: &str, language: Language) -> String {
    if !text.contains(['<', '@', '#', '!', '/']) {
        return text.to_owned();
    }
    let neutral = |found: &Captures| {
        let kind = ["person", "role", "channel", "file"]
            .into_iter()
            .find(|kind| found.name(kind).is_some());
        let own_name = found.name("emoji").or(found.name("command"));
        match kind {
            Some(kind) => language.text(&format!("neutral-{kind}")),
            None => own_name.map_or("", |name| name.as_str()).to_owned(),
        }
    };
    IDS.replace_all(text, neutral).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_id_becomes_a_word() {
        let cases = [
            ("is <@12> or <@!13> right in <#14>?", "is someone or someone right in a channel?"),
            ("<@&15> said <:amen:16> to </ask:17>", "a group said :amen: to /ask"),
            ("see https://discord.com/channels/1/2/3, please", "see a channel, please"),
            ("is @ann.b:example.org right?", "is someone right?"),
            ("ask @ann:localhost:8448.", "ask someone."),
            ("[Ánn B](https://matrix.to/#/@ann:example.org) says", "someone says"),
            ("(https://matrix.to/#/%40ann%3Aexample.org)", "(someone)"),
            ("in https://matrix.to/#/!room/$event?via=example.org.", "in a channel."),
            ("in !31hneApxJ_1o-63DmFrpeqnkFfWppnzWso1JvH3ogLM?", "in a channel?"),
            ("https://app.element.io/#/room/%21a%3Aexample.org", "a channel"),
            ("https://discord.com/events/1/2", "a channel"),
            ("is https://cdn.discordapp.com/attachments/1/2/a.png?ex=3& true", "is a file true"),
            ("#2027-rcia:example.org, #église:example.org", "a channel, a channel"),
            ("!4fG:example.org #stmary:192.168.1.4 @o'neil:a.org", "a channel a channel someone"),
            ("in #parish:example.org or !AbC:example.org.", "in a channel or a channel."),
        ];
        for (typed, sent) in cases {
            assert_eq!(without_ids(typed, Language::En), sent);
        }
    }

    #[test]
    fn other_text_is_left_as_it_is() {
        for text in ["John 3:16!", "Reason #1:faith", "Is 1 < 2 @ 10:30?", "https://vatican.va/#a"]
        {
            assert_eq!(without_ids(text, Language::En), text);
        }
    }
}
