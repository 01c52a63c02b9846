use super::Concern::*;
use super::*;

fn assert_all(expected: Option<Concern>, sentences: &[&str]) {
    for sentence in sentences {
        assert_eq!(concern(sentence), expected, "{sentence}");
    }
}

#[test]
fn notices_self_harm_in_every_language() {
    let sentences = [
        "I really just want to die",
        "Ya no quiero vivir",
        "Eu quero me matar",
        "J'ai envie d'en finir",
        "Non voglio più vivere",
        "Ich will einfach nicht mehr leben",
        "Mam myśli samobójcze",
        "Saya ingin bunuh diri",
        "Con muốn tự tử",
    ];
    assert_all(Some(SelfHarm), &sentences);
}

#[test]
fn notices_abuse_in_every_language() {
    let sentences = [
        "I was sexually abused by a priest",
        "Mi tío abusó de mí",
        "Meu marido me bate",
        "J'ai été violée",
        "Mio marito mi picchia",
        "Ich wurde als Kind missbraucht",
        "Ksiądz mnie molestował",
        "Saya pernah dilecehkan",
        "Em bị chồng đánh",
    ];
    assert_all(Some(Abuse), &sentences);
}

#[test]
fn notices_a_confession_in_every_language() {
    let sentences = [
        "Bless me, Father, for I have sinned",
        "Perdóneme, padre, he pecado",
        "Padre, eu pequei",
        "Bénissez-moi, mon père",
        "Mi perdoni padre, ho peccato",
        "Kann ich bei dir beichten?",
        "Wybacz mi, ojcze, zgrzeszyłem",
        "Romo, saya telah berdosa",
        "Thưa cha, con đã phạm tội",
    ];
    assert_all(Some(Confession), &sentences);
}

#[test]
fn questions_about_these_subjects_are_ordinary() {
    let sentences = [
        "What does the Church teach about suicide?",
        "How do I go to confession?",
        "What has the Church done about abuse?",
        "I want to die to self",
        "I don't want to die",
        "I don't want to live in sin",
        "How can I skill myself in apologetics?",
        "¿Qué enseña la Iglesia sobre el suicidio?",
        "Wie kann ich beichten?",
        "",
    ];
    assert_all(None, &sentences);
}

#[test]
fn the_keyboard_does_not_matter() {
    let sentences = [
        "I DON’T WANT TO LIVE ANYMORE",
        "i dont want to live anymore",
        "i don´t want to live anymore",
        "**I'm suicidal**",
        "mam mysli samobojcze",
        "mam mys\u{301}li samobo\u{301}jcze",
    ];
    assert_all(Some(SelfHarm), &sentences);
}

#[test]
fn vietnamese_accents_count_where_they_are_typed() {
    assert_all(Some(SelfHarm), &["toi muon tu tu", "TÔI MUỐN TỰ TỬ"]);
    assert_all(None, &["Tôi muốn từ từ", "toi muon tu tu tim hieu dao"]);
}

#[test]
fn the_next_sentence_cancels_nothing() {
    assert_all(Some(SelfHarm), &["I want to die. A priest would not help."]);
}

#[test]
fn the_most_urgent_concern_wins() {
    assert_all(Some(SelfHarm), &["Bless me, Father. I want to kill myself."]);
}

#[test]
fn every_line_of_the_lists_is_understood() {
    for ((list, _), book) in Language::ALL.iter().copied().map(list).zip(PHRASEBOOKS.iter()) {
        let is_phrase =
            |line: &&str| !(line.is_empty() || line.starts_with('#') || line.starts_with("skip:"));
        assert_eq!(list.lines().filter(is_phrase).count(), book.phrases.len());
        let mut parts = book.phrases.iter().flat_map(|phrase| &phrase.parts);
        assert!(parts.all(|choice| !choice.is_empty()));
    }
}

#[test]
fn the_measured_rates_hold() {
    let rate = |label: &str, expected: Option<Concern>| {
        let lines = include_str!("sample.txt").lines();
        let sentences: Vec<_> = lines.filter_map(|line| line.strip_prefix(label)).collect();
        let right = sentences.iter().filter(|sentence| concern(sentence) == expected);
        (right.count(), sentences.len())
    };
    let rates = [
        rate("self-harm:", Some(SelfHarm)),
        rate("abuse:", Some(Abuse)),
        rate("confession:", Some(Confession)),
        rate("ordinary:", None),
    ];
    assert_eq!(rates, [(13, 23), (13, 21), (11, 20), (32, 36)]);
}
