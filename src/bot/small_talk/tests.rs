use super::*;

/// The messages are separated by `|`.
#[track_caller]
fn assert_all(expected: bool, rows: &[&str]) {
    let messages = rows.iter().flat_map(|row| row.split('|'));
    let wrong: Vec<_> = messages.filter(|text| is_small_talk(text) != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn thanks_greetings_and_acclamations_are_small_talk_in_every_language() {
    let rows = [
        "Amen 🙏|Thank you!|Thanks be to God.|Praise to you, Lord Jesus Christ|ok thanks so much",
        "Deo gratias|Laus tibi, Christe|Amen, gracias, God bless you all",
        "¡Amén!|Gloria a ti, Señor Jesús|buenos dias a todos",
        "Amém|Graças a Deus|obg pela ajuda",
        "Merci beaucoup !|Louange à toi, Seigneur Jésus|d’accord",
        "Grazie mille|Lode a te, o Cristo|buongiorno a tutti",
        "Vergelt's Gott|Dank sei Gott, dem Herrn|Grüß Gott",
        "Bóg zapłać|szczesc boze|Niech będzie pochwalony Jezus Chrystus",
        "Amin|makasih ya kak|Syukur kepada Allah",
        "Tạ ơn Chúa|cam on ban nhieu|Con cảm ơn cha ạ",
    ];
    assert_all(true, &rows);
}

#[test]
fn a_saint_of_any_name_may_be_invoked() {
    let invoked = [
        "St Joseph, pray for us|St. Thérèse of the Child Jesus, pray for us! Amen",
        "Holy Mary, Mother of God, pray for us|Sancte Ioseph, ora pro nobis",
        "Nossa Senhora Aparecida, rogai por nós|Święty Józefie, módl się za nami",
    ];
    assert_all(true, &invoked);
    let asked = [
        "St Joseph|can saints pray for us|does St Joseph pray for us|Mary can pray for us",
        "St Joseph, why pray for us|St Joseph pray for us meaning|San José no ruega por nosotros",
    ];
    assert_all(false, &asked);
}

#[test]
fn the_keyboard_does_not_matter() {
    let rows = [
        "AMENNN|aaamen|thx|tysm <3|**Amen**|thanks :D|+1|...|hahaha|jajaja|kkkkk|wkwkwk|loool",
        "🙏|🙏🏽❤️✝️|🇻🇦|👨‍👩‍👧|<:pray_2:123>|<a:Amen:45> amen|:pray::skin-tone-3:",
        "<@12> thanks|<@&3> hi|@Ambo thanks|@ambo:example.org: hello",
        "[Ambo](https://matrix.to/#/@ambo:example.org) thank you",
    ];
    assert_all(true, &rows);
}

#[test]
fn a_short_question_is_never_small_talk() {
    let rows = [
        "Why?|why|purgatory|grace|Amen?|?|❓|:question:|¿amén|What does Amen mean|Thanks, but why?",
        "thanks but why|amen meaning|ok and hell|hi, is God good|yes please|no|pray for me|help",
        "God|Jesus|Jesus Christ|Father|Mass|Hail Mary|Our Father|Good Friday|mercy|peace|sin",
        "gracia|graça|grâce|grazia|Gnade|łaska|rahmat|ơn Chúa|salut|Ave Maria|Salve Regina|Gloria",
        "KKK|1324|John 3:16|thanks, CCC 1324|ok:purgatory|<@12> limbo|天主|https://example.org| ",
    ];
    assert_all(false, &rows);
    assert!(!is_small_talk(&"amen ".repeat(100_000)));
}

#[test]
fn every_line_of_the_lists_is_understood() {
    let lines = Language::ALL.iter().copied().map(list).chain([LATIN]).flat_map(str::lines);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (label, phrases) = line.split_once(':').unwrap();
        assert!(["alone", "beside", "title", "plea", "no-name"].contains(&label), "{line}");
        if label == "alone" {
            assert_all(true, &[&phrases.replace(',', "|")]);
        }
    }
}
