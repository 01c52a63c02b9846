//! A message that a person is about to send.

use matrix_sdk::ruma::{EventId, UserId};
use serde_json::{Value, json};

pub struct Draft(pub(super) Value);

impl Draft {
    pub fn text(body: &str) -> Self {
        Self(json!({ "msgtype": "m.text", "body": body, "m.mentions": {} }))
    }

    /// What another bot would send.
    pub fn notice(body: &str) -> Self {
        let mut draft = Self::text(body);
        draft.0["msgtype"] = json!("m.notice");
        draft
    }

    pub fn edit(original: &EventId, body: &str) -> Self {
        let mut draft = Self::text(&format!("* {body}"));
        draft.0["m.new_content"] = Self::text(body).0;
        draft.0["m.relates_to"] = json!({ "rel_type": "m.replace", "event_id": original });
        draft
    }

    /// Opens with a pill, as Element writes one.
    pub fn mention(user: &UserId, body: &str) -> Self {
        let name = user.localpart();
        let html = html_escape::encode_text(body);
        let mut draft = Self::text(&format!("{name}: {body}"));
        draft.0["format"] = json!("org.matrix.custom.html");
        draft.0["formatted_body"] =
            json!(format!(r#"<a href="https://matrix.to/#/{user}">{name}</a>: {html}"#));
        draft.0["m.mentions"] = json!({ "user_ids": [user] });
        draft
    }

    /// Has a pill between two texts. Its plain body holds only the name.
    pub fn with_pill(before: &str, user: &UserId, name: &str, after: &str) -> Self {
        let mut draft = Self::text(&format!("{before}{name}{after}"));
        draft.0["format"] = json!("org.matrix.custom.html");
        draft.0["formatted_body"] =
            json!(format!(r#"{before}<a href="https://matrix.to/#/{user}">{name}</a>{after}"#));
        draft.0["m.mentions"] = json!({ "user_ids": [user] });
        draft
    }

    /// As a client from before `m.mentions` would send it.
    pub fn dated(mut self) -> Self {
        self.0.as_object_mut().unwrap().remove("m.mentions");
        self
    }

    /// Unless it is also a real reply, it carries the fallback for clients without threads.
    pub fn in_thread(mut self, root: &EventId) -> Self {
        let relation = &mut self.0["m.relates_to"];
        relation["rel_type"] = json!("m.thread");
        relation["event_id"] = json!(root);
        if relation["m.in_reply_to"].is_null() {
            relation["m.in_reply_to"] = json!({ "event_id": root });
            relation["is_falling_back"] = json!(true);
        }
        self
    }

    pub fn with(mut self, field: &str, value: &Value) -> Self {
        self.0[field] = value.clone();
        self
    }

    /// A reply mentions the sender of what it answers.
    pub fn replying_to(mut self, event: &EventId, sender: &UserId) -> Self {
        self.0["m.relates_to"]["m.in_reply_to"] = json!({ "event_id": event });
        self.0["m.relates_to"]["is_falling_back"] = json!(false);
        self.0["m.mentions"] = json!({ "user_ids": [sender] });
        self
    }
}
