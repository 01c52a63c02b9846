//! The JSON that released versions wrote into rows and buttons must keep its meaning.
//!
//! `tests/fixtures/format-1.json` never changes. A private type is checked beside its definition.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::a2a::oauth::Login;
use crate::chat::{Action, Alert, Audience, ChannelKind, Platform, Reply, Route, Threading};
use crate::language::Language;
use crate::magisterium::{Content, Profile, Skill, Turn};
use crate::outbox::Purpose;
use crate::platform::matrix::Session;
use crate::queue::Job;
use crate::settings::{Length, Settings};

fn samples(name: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../tests/fixtures/format-1.json")).unwrap();
    all[name].as_array().unwrap().clone()
}

/// Reads each released sample, and fails if any part of it is lost or changed when it is written.
pub fn released<T: Serialize + DeserializeOwned>(name: &str) -> Vec<T> {
    let read = |sample: Value| {
        let value = T::deserialize(&sample).unwrap_or_else(|error| panic!("{sample}: {error}"));
        assert_kept(&sample, &serde_json::to_value(&value).unwrap());
        value
    };
    samples(name).into_iter().map(read).collect()
}

/// A later version may write more fields.
fn assert_kept(released: &Value, written: &Value) {
    match (released, written) {
        (Value::Object(fields), Value::Object(_)) => {
            for (name, value) in fields {
                let kept = written.get(name).unwrap_or_else(|| panic!("{name} is lost: {written}"));
                assert_kept(value, kept);
            }
        }
        (Value::Array(items), Value::Array(kept)) if items.len() == kept.len() => {
            items.iter().zip(kept).for_each(|(item, kept)| assert_kept(item, kept));
        }
        _ => assert_eq!(released, written),
    }
}

#[test]
fn every_stored_type_reads_as_it_was_released() {
    released::<Length>("length");
    released::<Language>("language");
    released::<Platform>("platform");
    released::<ChannelKind>("channel_kind");
    released::<Alert>("alert");
    released::<Threading>("threading");
    released::<Content>("content");
    released::<Profile>("profile");
    released::<Skill>("skill");
    released::<Job>("job");
    released::<Turn>("turn");
    released::<Reply>("reply");
    released::<Purpose>("purpose");
    released::<Login>("login");
    released::<Session>("matrix_session");
}

#[test]
fn a_released_route_keeps_its_audience() {
    use Audience::{Channel, Direct, Ephemeral, PrivateThread};
    let audiences = [Channel, PrivateThread, Ephemeral, Direct, Direct, Channel];
    for (mut sample, audience) in samples("route").into_iter().zip(audiences) {
        let route = Route::deserialize(&sample).unwrap();
        assert_eq!(route.audience, audience, "{sample}");
        // An ephemeral reply never leaves its token, so its thread's privacy says nothing more.
        if audience == Ephemeral {
            sample["secluded"] = false.into();
        }
        assert_kept(&sample, &serde_json::to_value(&route).unwrap());
    }
}

#[test]
fn a_paused_community_stays_paused() {
    let settings = released::<Settings>("settings");
    assert!(!settings[0].paused && settings[1].paused);
}

#[test]
fn every_posted_button_does_what_it_did() {
    let ids = released::<String>("button");
    let actions: Result<Vec<Action>, _> = ids.iter().map(|id| id.parse()).collect();
    assert_eq!(actions, Ok(released::<Action>("action")));
}
