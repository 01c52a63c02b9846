//! Long documents, menus and pictures.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use serde_json::json;

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::magisterium::Reply;
use crate::support::stand_in::{listen, serve};

const LARGEST_EVENT: usize = 65_536;
/// For the hashes and signatures that a server adds, and does not show to clients.
const FEDERATION_FIELDS: usize = 2_000;

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_long_vietnamese_document_is_paged_whole_across_a_restart() {
    let mut parish = Parish::started().await;
    let room = parish.room(ENCRYPTED).await;
    let sentence = "Người ở lại để đọc những điều đã được viết về đức mến. ".repeat(10);
    let paragraphs: Vec<_> = (0..150).map(|number| format!("Đoạn {number}: {sentence}")).collect();
    let text = paragraphs.join("\n\n");
    assert!(text.len() > 120_000, "{}", text.len());
    let document = json!({ "found": true, "id": "thu", "title": "Thư mẫu", "text": text });
    parish.rig.magisterium.reply_with("document_fetch", move |_| Reply::data(document.clone()));

    let mut pages = vec![parish.command(&room, "!document thu", "only the opening").await];
    parish.rig.settle().await;
    parish.rig.restart().await;
    while pages.last().is_some_and(|page| page.body.contains("!more")) {
        pages.push(parish.command(&room, "!more", &format!("Page {} of", pages.len() + 1)).await);
    }
    parish.command(&room, "!more", "no more pages").await;

    assert!(
        pages.iter().all(|page| page.encrypted && page.size + FEDERATION_FIELDS < LARGEST_EVENT)
    );
    let read: String = pages.iter().map(|page| page.body.as_str()).collect();
    assert!((0..150).all(|number| read.matches(&format!("Đoạn {number}:")).count() == 1));
    assert_eq!(parish.rig.magisterium.calls().len(), 1);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn hits_are_picked_by_number_and_pictures_come_only_from_listed_hosts() {
    const PORTRAIT: &[u8] = b"the bytes of a portrait";
    let (listener, host) = listen().await;
    let portrait = get(async || ([(CONTENT_TYPE, "image/jpeg")], PORTRAIT));
    serve(listener, Router::new().route("/saint.jpg", portrait));
    let address = format!("{host}/saint.jpg");
    let saint = json!({ "name": "Saint Exempla", "feast_day": "June 5", "image_url": address });

    let mut parish = Parish::started().await;
    parish.rig.magisterium.reply_with("saint_lookup", move |_| Reply::data(saint.clone()));
    let (plain, encrypted) = (parish.room(PLAIN).await, parish.room(ENCRYPTED).await);
    parish.command(&plain, "!search Lumen Gentium", "!pick").await;
    parish.rig.settle().await;
    parish.command(&plain, "!pick 2", "The text of Lumen Gentium, number 2.").await;
    parish.command(&plain, "!saint Exempla", &address).await;

    parish.command(&encrypted, "!stats Exemplum", "Exemplum").await;
    let chart = parish.matrix.next(&encrypted).await;
    assert!(chart.content["file"].is_object() && chart.content["url"].is_null());
    assert!(chart.content["info"]["w"].is_number(), "{}", chart.content);
    assert!(parish.owner.download(&chart).await.starts_with(b"\x89PNG"));

    parish.rig.set("matrix.picture_hosts", json!(["127.0.0.1"]));
    parish.rig.restart().await;
    let card = parish.command(&plain, "!saint Exempla", "June 5").await;
    assert!(!card.body.contains(&address), "{}", card.body);
    assert_eq!(parish.owner.download(&parish.matrix.next(&plain).await).await, PORTRAIT);
    parish.finish().await;
}
