//! Failures that a test asks for.

use std::io;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use futures_util::{StreamExt, stream};

use super::{CHAT, Call, Outcome, Service};
use crate::support::stand_in::dropped_connection;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A JSON-RPC error, with the HTTP status that goes with its code.
    Error(i64),
    RateLimited {
        seconds: u64,
    },
    FailedTask,
    FailedBecause(&'static str),
    /// The task is `working` when sent, and for this many `tasks/get` after that.
    Working {
        polls: usize,
    },
    /// A proxy's 502.
    HtmlPage,
    CutOff,
    Disconnect,
    Hang,
    /// A JSON body of 256 MiB.
    Oversized,
    /// A 307 to the same address, so that following it shows as one more call.
    Redirect,
}

pub struct Script {
    pub skill: Option<String>,
    pub fault: Fault,
    pub times: usize,
}

impl Service {
    pub fn take_fault(&mut self, call: &mut Call) -> Option<Fault> {
        let script = self.scripts.iter_mut().find(|script| {
            let skill = script.skill.as_ref();
            script.times > 0 && skill.map_or(call.skill != CHAT, |skill| *skill == call.skill)
        })?;
        script.times -= 1;
        call.outcome = Outcome::Scripted(script.fault);
        Some(script.fault)
    }
}

impl Fault {
    /// The response, for the faults that are the same whichever API is at `path`.
    pub(super) fn below_the_api(self, path: &str) -> Option<Response> {
        const OPENING: &str = r#"{"jsonrpc":"2.0","result":{"id":""#;
        const CHUNK: &[u8] = &[b'x'; 1 << 16];
        let opening = stream::iter([io::Result::Ok(OPENING.as_bytes())]);
        let json =
            |body: Body| ([(header::CONTENT_TYPE, "application/json")], body).into_response();
        Some(match self {
            Self::HtmlPage => {
                let page = Html("<!doctype html><title>Bad gateway</title><h1>Error 502</h1>");
                (StatusCode::BAD_GATEWAY, page).into_response()
            }
            Self::CutOff => json(Body::from_stream(opening.chain(stream::once(async {
                // Lets hyper flush the opening first.
                tokio::task::yield_now().await;
                Err(io::Error::other("cut off on purpose"))
            })))),
            Self::Oversized => {
                let filling = std::iter::repeat_n(CHUNK, 1 << 12).chain([&b"\"}}"[..]]);
                json(Body::from_stream(opening.chain(stream::iter(filling.map(Ok)))))
            }
            Self::Disconnect | Self::Hang => dropped_connection(),
            Self::Redirect => Redirect::temporary(path).into_response(),
            _ => return None,
        })
    }
}
