//! Pictures, which a Matrix client shows only once the bot has uploaded them.

use std::time::Duration;

use matrix_sdk::{Result, Room};
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use wildmatch::WildMatch;

use super::connection::Matrix;
use crate::chat::Picture;
use crate::document::Link;
use crate::web;

const LARGEST: usize = 8 << 20;
const DOWNLOAD_DEADLINE: Duration = Duration::from_secs(10);
/// This bounds their memory, and how many deliveries a host that hangs can hold up.
const DOWNLOADS_AT_ONCE: usize = 4;
/// After this long a card goes with a link in place of its picture.
const WAIT_FOR_A_TURN: Duration = Duration::from_millis(1500);

pub struct Pictures {
    downloads: Semaphore,
}

pub struct Image<'a> {
    bytes: Vec<u8>,
    kind: mime::Mime,
    alt: &'a str,
}

impl Pictures {
    pub fn new() -> Self {
        Self { downloads: Semaphore::new(DOWNLOADS_AT_ONCE) }
    }

    pub async fn load<'a>(&self, matrix: &Matrix, picture: &'a Picture) -> Option<Image<'a>> {
        match picture {
            Picture::Png { bytes, alt } => {
                Some(Image { bytes: bytes.clone(), kind: mime::IMAGE_PNG, alt })
            }
            Picture::Remote { link, alt } => self.download(matrix, link, alt).await,
        }
    }

    /// An address from upstream could name anything on the operator's network, so only listed
    /// hosts are asked.
    async fn download<'a>(&self, matrix: &Matrix, link: &Link, alt: &'a str) -> Option<Image<'a>> {
        let address = url::Url::parse(link.as_str()).ok()?;
        let host = address.host_str()?;
        matrix.config.picture_hosts.iter().find(|pattern| WildMatch::new(pattern).matches(host))?;
        let _turn = timeout(WAIT_FOR_A_TURN, self.downloads.acquire()).await.ok()?;
        let request = matrix.core.context.http.get(address).timeout(DOWNLOAD_DEADLINE);
        let response =
            request.send().await.ok().filter(|response| response.status().is_success())?;
        let kind: mime::Mime =
            response.headers().get(reqwest::header::CONTENT_TYPE)?.to_str().ok()?.parse().ok()?;
        if kind.type_() != mime::IMAGE || kind.subtype() == mime::SVG {
            return None;
        }
        Some(Image { bytes: web::body(response, LARGEST).await.ok()?, kind, alt })
    }
}

impl Image<'_> {
    /// Returns the content of the event that shows it.
    pub async fn upload(self, room: &Room) -> Result<Value> {
        let Self { bytes, kind, alt } = self;
        let mut content = json!({
            "msgtype": "m.image",
            "body": alt.replace('@', ""),
            "filename": format!("picture.{}", kind.subtype()),
            "info": { "mimetype": kind.essence_str(), "size": bytes.len() },
            "m.mentions": {},
        });
        // Without them a client cannot make room for the picture before it has loaded.
        if let Ok(header) = png::Decoder::new(bytes.as_slice()).read_header_info() {
            content["info"]["w"] = json!(header.width);
            content["info"]["h"] = json!(header.height);
        }
        let client = room.client();
        if room.latest_encryption_state().await?.is_encrypted() {
            content["file"] = json!(client.upload_encrypted_file(&mut bytes.as_slice()).await?);
        } else {
            content["url"] = json!(client.media().upload(&kind, bytes, None).await?.content_uri);
        }
        Ok(content)
    }
}
